//! Learning and study as pure state machines: no browser and no search.

mod advisor;
mod analysis;
mod board_entry;
mod case;
mod cursor;
mod demonstration;
mod editor;
mod exercise;
mod move_table;
mod playout;
mod puzzle;
mod questions;
mod review;
mod teaching;
mod total;
mod trainer;
mod walk;
mod walkthrough;

pub use advisor::{Advice, Advisor, PlanDraft, WholeTurn};
pub use analysis::{Analysis, AnalysisMsg, Field, Tab, Viewpoint};
pub use board_entry::{BoardEntry, EntryDraft, EntryError, EntryMsg};
pub use case::Case;
pub use cursor::Cursor;
pub use demonstration::Demonstration;
pub use editor::{Brush, Editor, EditorMsg};
pub use exercise::Exercise;
pub use move_table::MoveRow;
pub use playout::{Playout, Setback};
pub use puzzle::{BadPuzzle, Grade, Puzzle, PuzzleSet};
pub use questions::{Question, questions};
pub use review::{Mistake, Review};
pub use teaching::{LessonStep, RulesSection, lesson, rules_page, taught_rules};
pub use total::Total;
pub use trainer::{ExerciseProgress, Marking, Trainer};
pub use walk::Walk;
pub use walkthrough::{Stage, Walkthrough};
