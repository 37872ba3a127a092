//! A board in someone else's page as a pure state machine, set up by [`Attributes`].
//!
//! The element runs an [`Embedded`], and so does the app to preview a snippet.

mod attributes;
mod bookmark;
mod embedded;
mod fault;
mod quiz;

pub use attributes::{Attributes, Look, Mode, parse_ply};
pub use bookmark::{Bookmark, Storage};
pub use embedded::{Embedded, News};
pub use fault::Fault;
