//! The game's sounds, computed as samples so that they can be tested and listened to without a browser.
//!
//! Each is a burst of noise through the few resonances of a board, a seed or a wooden bar.
//!
//! ```
//! use mancala_play::Sound;
//! use mancala_record::BoardSet;
//!
//! let samples = mancala_sound::Synth::default().render(Sound::Lift(4), BoardSet::Glass, 0.0);
//! assert!(samples.iter().any(|sample| sample.abs() > 0.01));
//! ```

mod material;
mod synth;
mod track;

pub use synth::Synth;
pub use track::SAMPLE_RATE;
