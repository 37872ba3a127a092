//! A board in someone else's page as a pure state machine, set up by [`Attributes`].
//!
//! The element runs an [`Embedded`], and so does the app to preview a snippet. Both draw its
//! [`EmbeddedView`].

mod attributes;
mod bookmark;
mod embedded;
mod fault;
mod quiz;
mod solution;

pub use attributes::{Attributes, EmbedMode, Look, parse_ply};
pub use bookmark::{Bookmark, Storage};
pub use embedded::{Embedded, EmbeddedView, News, Presentation};
pub use fault::Fault;
pub use quiz::Verdict;
