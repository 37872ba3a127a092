//! One game as a pure state machine, and the table that it is played at.
//!
//! A [`Session`] takes a [`Msg`] and the time, and returns [`Effect`]s. It commits each move at once
//! and queues its animation, and its [`TableView`] is all that the screen shows, so nothing gives an
//! outcome away early. The study machines do the same with a [`Tabletop`] of their own.

mod animation;
mod frame;
mod hint;
mod input;
mod keys;
mod machine;
mod script;
mod sentence;
mod session;
mod tabletop;
mod tray;
mod view;

pub use animation::Animation;
pub use frame::{Frame, Marks};
pub use hint::{Hint, Why};
pub use input::{Go, Input};
pub use keys::KeyPress;
pub use machine::{Effect, Env, Machine, Msg, Sound};
pub use sentence::{Name, Sentence};
pub use session::{Mode, Session};
pub use tabletop::Tabletop;
pub use tray::{Place, Tray};
pub use view::{Edge, TableView};
