//! Learning and study as pure logic: no browser and no search.
//!
//! Whatever needs the engine hands out a query and takes an `Analysis` back.

mod editor;
mod exercise;
mod explorer;
mod hint;
mod lesson;
mod ply;
mod puzzle;
mod review;
mod score;

pub use editor::Editor;
pub use exercise::{Exercise, Stage};
pub use explorer::{Explorer, Go};
pub use hint::{Hint, Why};
pub use lesson::{Idea, LessonStep, lesson};
pub use ply::Ply;
pub use puzzle::{BadPuzzle, Grade, Puzzle, PuzzleSet};
pub use review::{Mistake, Review};
pub use score::Score;
