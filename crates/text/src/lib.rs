//! Every word that a player reads, from the [Fluent](https://projectfluent.org) files in `locales/`.
//!
//! `$n` and `$seeds` are numbers, and take the language's plurals. `$you` is `true` where the player
//! `$name` is the only person at the board. All other variables are text. In a browser, large numbers
//! are grouped as the language does.
//!
//! ```
//! use mancala_text::{Text, t};
//!
//! assert_eq!(t!(Text::default(), WhyCapture, seeds = 1), "It captures 1 seed.");
//! ```

#[cfg_attr(target_arch = "wasm32", path = "bundle/browser.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "bundle/native.rs")]
mod bundle;
mod catalogue;
mod full_stops;
mod language;

pub use catalogue::{Args, Key, Text};
pub use language::Language;

/// The message of a [`Key`], with its variables filled in.
#[macro_export]
macro_rules! t {
    ($text:expr, $key:ident $(, $name:ident = $value:expr)* $(,)?) => {
        $text.with($crate::Key::$key, &[$((stringify!($name), &$value)),*])
    };
}
