//! What runs inside `<mancala-game>`: the app's own table, set up by attributes.
//!
//! `web/element/define.js` is the element itself, and opens a [`Handle`] for as long as it is in a page.

mod handle;
mod languages;
mod mount;
mod runtime;
mod sound;
mod storage;
mod view;

pub use handle::Handle;
pub use runtime::Runtime;

fn main() {}
