//! One game as a pure state machine, and the table that it is played at.
//!
//! A [`Session`] takes a [`Msg`] and the time, and returns [`Effect`]s. It commits each move at once
//! and queues its animation, and its [`TableView`] is all that the screen shows, so nothing gives an
//! outcome away early. The study machines do the same with a [`TableState`] of their own.

mod animation;
mod clock_face;
mod ending;
mod frame;
mod hint;
mod input;
mod keys;
mod machine;
mod mood;
mod name;
mod picking;
mod script;
mod sentence;
mod session;
mod sound;
mod table_state;
mod view;

pub use animation::{Animation, PlayedBy};
pub use clock_face::ClockFace;
pub use ending::{Conclusion, LocalResult, seeds_to_count};
pub use frame::{Action, Frame, Marks, Reward};
pub use hint::Hint;
pub use input::{Go, Input};
pub use keys::KeyPress;
pub use machine::{Effect, Env, Machine, Msg};
pub use mancala_timeline::Playback;
pub use mood::Mood;
pub use name::Name;
pub use picking::names_an_end;
pub use sentence::Sentence;
pub use session::{Session, SessionMode};
pub use sound::{Accompaniment, Sound};
pub use table_state::TableState;
pub use view::{Edge, StepCount, TableView, Tool};
