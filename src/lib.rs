//! The game in the browser.
//!
//! [`ui`] draws state and sends messages, [`platform`] has every side effect, and [`app`] puts them
//! together as a whole page, with the screens of [`study`]. The embeddable element uses only the first two.

pub mod app;
pub mod platform;
pub mod study;
pub mod ui;
