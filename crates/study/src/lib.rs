//! Learning and study as pure state machines: no browser and no search.

mod analysis;
mod case;
mod demonstration;
mod editor;
mod explorer;
mod puzzle;
mod questions;
mod review;
mod teaching;
mod trainer;
mod walkthrough;

pub use analysis::{Analysis, AnalysisMsg, Field, Tab, Viewpoint, Walk};
pub use case::Case;
pub use demonstration::Demonstration;
pub use editor::{Brush, Editor, EditorMsg};
pub use explorer::Explorer;
pub use puzzle::{BadPuzzle, Grade, Puzzle, PuzzleSet};
pub use questions::{Question, questions};
pub use review::{Mistake, Review};
pub use teaching::{LessonStep, RulesSection, lesson, rules_page, taught_rules};
pub use trainer::{Exercise, ExerciseProgress, Marking, Trainer};
pub use walkthrough::{Stage, Walkthrough};
