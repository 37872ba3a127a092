//! Components that draw state and send messages. Many can share a page.

pub mod board;
mod dialog;
pub mod errors;
mod icon;
mod table;
pub mod widgets;
pub mod words;

pub use dialog::Dialog;
pub use icon::Icon;
pub use table::{Table, TableProps};
