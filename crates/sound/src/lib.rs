//! The game's sounds, computed as samples so that they can be tested and listened to without a browser.
//!
//! Each is a burst of noise through the few resonances of a board, a seed or a wooden bar.
//!
//! ```
//! use mancala_play::Sound;
//! use mancala_record::BoardSet;
//!
//! let cue = mancala_sound::Cues::default().next(Sound::Lift(4), 0.0).unwrap();
//! let samples = cue.recording.samples(BoardSet::Glass);
//! assert!(samples.iter().any(|sample| sample.abs() > 0.01));
//! ```

mod cue;
mod material;
mod recording;
mod track;

pub use cue::{Cue, Cues};
pub use recording::Recording;
pub use track::SAMPLE_RATE;
