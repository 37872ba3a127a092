//! One game as a pure state machine, and the animation that follows it.
//!
//! A [`Session`] takes a [`Msg`] and the time, and returns [`Effect`]s for the platform to carry
//! out. It commits each move at once and queues it on a [`Stage`], whose [`Frame`] is all that the
//! screen shows, so nothing gives an outcome away early. Times are milliseconds on any one clock.

mod caption;
mod preview;
mod script;
mod session;
mod stage;
mod tray;

pub use caption::{Caption, Cue, Marks, Sound};
pub use preview::Preview;
pub use script::Pace;
pub use session::{Aside, Effect, Mode, Msg, Session};
pub use stage::{Frame, Stage};
pub use tray::{Place, Tray};
