//! Components that draw state and send messages. Many can share a page.
//! They are struct components, which leaves Yew's hooks out of the download.
//!
//! Yew matches unkeyed children from the last one back, and `None` is no child at all. So a child
//! that comes and goes is written with `if` or `unwrap_or_default` when a sibling before it must keep
//! its state or its focus.

pub mod board;
mod dialog;
pub mod errors;
mod hint;
mod icon;
mod table;
pub mod widgets;
pub mod words;

pub use dialog::Dialog;
pub use icon::Icon;
pub use table::{Coach, Table, TableProps};
