//! Chooses a recording for each sound, and varies it.

use fastrand::Rng;
use mancala_play::Sound;
use mancala_rules::Hole;

use crate::Recording;

/// Clicks that come closer than this, in milliseconds, fuse into a buzz, so the later is left out.
const FUSING_MS: f64 = 62.0;
/// Closer than this they are softer and drier.
const HURRIED_MS: f64 = 150.0;

/// What to play, how and when.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cue {
    pub recording: Recording,
    /// So many times faster, and higher, than it was made.
    pub rate: f32,
    /// In milliseconds.
    pub time: f64,
}

/// Makes each sound a little different from the last.
pub struct Cues {
    rng: Rng,
    last_click: f64,
}

impl Default for Cues {
    fn default() -> Self {
        Self {
            rng: Rng::with_seed(1),
            last_click: f64::MIN,
        }
    }
}

impl Cues {
    /// How to play a sound that is due at `time`, unless it is better left out.
    pub fn next(&mut self, sound: Sound, time: f64) -> Option<Cue> {
        let gap = (time - self.last_click).abs();
        if matches!(sound, Sound::Drop(..) | Sound::Count(_)) {
            if gap < FUSING_MS {
                return None;
            }
            self.last_click = time;
        }
        let (recording, rate) = match sound {
            Sound::Drop(hole, holds) => return Some(self.landing(hole, holds, time, gap)),
            // In a chain, a lift comes on the heels of a drop and is barely heard.
            Sound::Lift(_) if gap < HURRIED_MS => (Recording::Brush, self.jitter(0.1)),
            Sound::Lift(seeds) => (Recording::lift(seeds), self.jitter(0.1)),
            Sound::Count(share) => (Recording::Tick, 1.3 + share),
            Sound::Capture(seeds) => (Recording::capture(seeds), 1.0),
            Sound::FreeTurn => (Recording::FreeTurn, 1.0),
            Sound::LowTime => (Recording::LowTime, 1.0),
            Sound::End(result) => (Recording::End(result), 1.0),
        };
        Some(Cue {
            recording,
            rate,
            time,
        })
    }

    /// Each pit has a pitch of its own.
    fn landing(&mut self, hole: Hole, holds: u8, mut time: f64, gap: f64) -> Cue {
        let is_hurried = gap < HURRIED_MS;
        if is_hurried {
            // An uneven beat is heard as seeds, and an even one as a motor.
            time += 12.0 * self.rng.f64();
        }
        let column = hole.pit().map_or(0, |pit| pit.column());
        Cue {
            recording: Recording::landing(hole.pit().is_none(), holds, is_hurried),
            rate: (1.0 + 0.045 * column as f32) * self.jitter(0.03),
            time,
        }
    }

    /// A random factor within `share` of 1.
    fn jitter(&mut self, share: f32) -> f32 {
        1.0 + share * (2.0 * self.rng.f32() - 1.0)
    }
}
