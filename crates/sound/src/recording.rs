//! The few sounds that there are, as strikes on a track. A speaker makes each once, and keeps it.

use fastrand::Rng;
use mancala_play::LocalResult;
use mancala_record::BoardSet;

use crate::material::{BAR, BRUSH, Material};
use crate::track::Track;

/// Semitones above C5 on a scale whose notes all sound well together.
const PENTATONIC: [i8; 6] = [0, 4, 7, 9, 12, 16];
/// More seeds than this click no differently in the hand.
const FULL_HAND: u8 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Recording {
    /// Fingers sweep a pit in passing.
    Brush,
    /// They lift so many seeds.
    Lift(u8),
    /// A seed lands in a hole, which then holds about so many.
    Landing {
        is_store: bool,
        holds: u8,
        is_hurried: bool,
    },
    /// One step of the final count.
    Tick,
    FreeTurn,
    /// A run of so many notes up the scale.
    Capture(u8),
    LowTime,
    End(LocalResult),
}

impl Recording {
    pub(crate) fn lift(seeds: u8) -> Self {
        Self::Lift(seeds.min(FULL_HAND))
    }

    pub(crate) const fn landing(is_store: bool, holds: u8, is_hurried: bool) -> Self {
        let holds = match holds {
            ..=1 => 1,
            2..=5 => 3,
            _ => 10,
        };
        Self::Landing {
            is_store,
            holds,
            is_hurried,
        }
    }

    pub(crate) fn capture(seeds: u8) -> Self {
        let notes = 1 + seeds.div_ceil(3);
        Self::Capture(notes.min(PENTATONIC.len() as u8))
    }

    pub fn samples(self, set: BoardSet) -> Vec<f32> {
        let material = Material::of(set);
        let mut rng = Rng::with_seed(1);
        let mut track = Track::new(&mut rng);
        match self {
            Self::Brush => track.strike(BRUSH, 0.0, 0.03),
            Self::Lift(seeds) => lift(&mut track, &material, seeds),
            Self::Landing {
                is_store,
                holds,
                is_hurried,
            } => land(&mut track, &material, is_store, holds, is_hurried),
            Self::Tick => track.strike(material.board.tuned(1.0, 0.9), 0.0, 0.2),
            Self::FreeTurn => tune(&mut track, &[(7, 0.1), (14, 0.2)], 0.24),
            Self::Capture(notes) => run_up(&mut track, notes.into()),
            Self::LowTime => tune(&mut track, &[(19, 0.0), (19, 0.16), (19, 0.32)], 0.22),
            Self::End(LocalResult::Won) => {
                let call = [(0, 0.0), (4, 0.11), (7, 0.22), (12, 0.33), (7, 0.55)];
                tune(&mut track, &call, 0.26);
                tune(&mut track, &[(0, 0.68), (12, 0.68), (16, 0.7)], 0.18);
            }
            Self::End(LocalResult::Lost) => {
                tune(&mut track, &[(2, 0.0), (-1, 0.24), (-5, 0.48)], 0.2);
            }
            Self::End(LocalResult::Even) => {
                tune(&mut track, &[(0, 0.0), (7, 0.18), (0, 0.36)], 0.2);
            }
        }
        track.samples
    }
}

/// Fingers sweep the pit, and a few seeds click together in the hand.
fn lift(track: &mut Track, material: &Material, seeds: u8) {
    track.strike(BRUSH, 0.0, 0.1);
    for seed in 1..seeds {
        let pitch = track.jitter(0.12);
        let delay = 0.025 * f32::from(seed) * track.jitter(0.3);
        track.strike(material.seed.tuned(pitch, 0.8), delay, 0.13);
    }
}

/// A store is deep. The fuller a hole is, the less wood is heard.
fn land(track: &mut Track, material: &Material, is_store: bool, holds: u8, is_hurried: bool) {
    let (mut pitch, mut ring, mut loudness) = if is_store {
        (0.66, 1.7, 0.54)
    } else {
        (1.0, 1.0, 0.46)
    };
    let fullness = f32::from(holds - 1) / f32::from(holds + 3);
    pitch *= 1.0 + 0.2 * fullness;
    if is_hurried {
        ring *= 0.7;
        loudness *= 0.7;
    }

    let board = material.board.tuned(pitch, ring);
    track.strike(board, 0.0, loudness * (1.0 - 0.7 * fullness));
    track.strike(material.seed, 0.0, loudness * (0.1 + 0.6 * fullness));
    if is_hurried {
        return;
    }

    let bounces_on = if holds > 1 { material.seed } else { board };
    let bounce_loudness = loudness * material.bounce.max(0.3 * fullness);
    track.strike(bounces_on.tuned(1.07, 0.7), 0.05, bounce_loudness);
}

/// A longer run is also louder.
fn run_up(track: &mut Track, length: usize) {
    let mut notes = Vec::new();
    for (index, &note) in PENTATONIC[..length].iter().enumerate() {
        notes.push((note, 0.07 * index as f32));
    }
    tune(track, &notes, 0.15 + 0.02 * length as f32);
}

/// Notes on wooden bars, each in semitones above C5 and with its delay in seconds.
fn tune(track: &mut Track, notes: &[(i8, f32)], loudness: f32) {
    for &(semitones, delay) in notes {
        let pitch = (f32::from(semitones) / 12.0).exp2();
        let loudness = loudness * track.jitter(0.08);
        track.strike(BAR.tuned(pitch, 1.0), delay, loudness);
    }
}
