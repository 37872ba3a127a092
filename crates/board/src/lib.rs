//! The board. It knows no rules and no words: it draws a [`Scene`] on any [`Layout`], plays the
//! scene's timeline by itself, and reports each [`Gesture`].
//!
//! [`Layout`]: mancala_rules::Layout

mod art;
mod board;
mod cursor;
mod emblem;
mod flights;
mod geometry;
mod hand;
mod heap;
mod holes;
mod input;
mod preview;
mod scene;
mod signs;
mod sprite;
mod stage;
mod still;
mod svg;
mod tally;
mod thumbnail;

pub use board::Board;
pub use emblem::Emblem;
pub use input::{Gesture, Spot};
pub use scene::{Appearance, Colours, Labels, Note, Scene, Sign};
pub use signs::AGAIN_ARROW;
pub use stage::fresh_id;
pub use still::Still;
pub use svg::number;
pub use tally::Tally;
pub use thumbnail::Thumbnail;
