//! One game as a pure state machine, and the table that it is played at.
//!
//! A [`Session`] takes a [`Msg`] and the time, and returns [`Effect`]s. It commits each move at once
//! and queues its animation, and its [`TableView`] is all that the screen shows, so nothing gives an
//! outcome away early. The study machines do the same with a [`Tabletop`] of their own.

mod animation;
mod clock_face;
mod ending;
mod frame;
mod hint;
mod input;
mod keys;
mod machine;
mod mood;
mod script;
mod sentence;
mod session;
mod sound;
mod tabletop;
mod tray;
mod view;

pub use animation::Animation;
pub use clock_face::ClockFace;
pub use ending::{Conclusion, Ending};
pub use frame::{Action, Frame, Lap, Marks, Reward};
pub use hint::{Hint, Why};
pub use input::{Go, Input};
pub use keys::KeyPress;
pub use machine::{Effect, Env, Machine, Msg};
pub use mood::Mood;
pub use sentence::{Name, Sentence};
pub use session::{Mode, Session};
pub use sound::Sound;
pub use tabletop::Tabletop;
pub use tray::{Place, Tray};
pub use view::{Edge, TableView};
