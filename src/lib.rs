//! The game in the browser.
//!
//! [`ui`] draws state and sends messages, [`platform`] has every side effect, and [`app`] puts them
//! together as a whole page. The embeddable element uses the first two without the third.

pub mod app;
pub mod platform;
pub mod ui;
