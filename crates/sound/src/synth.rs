//! Turns what happens at the table into strikes on a track.

use fastrand::Rng;
use mancala_play::{LocalResult, Sound};
use mancala_record::BoardSet;
use mancala_rules::Hole;

use crate::material::{BAR, BRUSH, Material};
use crate::track::Track;

/// Clicks that come closer than this, in milliseconds, fuse into a buzz, so the later is left out.
const FUSING_MS: f64 = 62.0;
/// Closer than this they are softer and drier.
const HURRIED_MS: f64 = 150.0;
/// Semitones above C5 on a scale whose notes all sound well together.
const PENTATONIC: [i8; 6] = [0, 4, 7, 9, 12, 16];

/// Makes each sound a little different from the last.
pub struct Synth {
    rng: Rng,
    last_click: f64,
}

impl Default for Synth {
    fn default() -> Self {
        Self {
            rng: Rng::with_seed(1),
            last_click: f64::MIN,
        }
    }
}

impl Synth {
    /// The samples of a sound that begins at `now`, in milliseconds. There may be none.
    pub fn render(&mut self, sound: Sound, set: BoardSet, now: f64) -> Vec<f32> {
        let gap = now - self.last_click;
        if matches!(sound, Sound::Drop(..) | Sound::Count(_)) {
            if gap < FUSING_MS {
                return Vec::new();
            }
            self.last_click = now;
        }
        let material = Material::of(set);
        let mut track = Track::new(&mut self.rng);
        match sound {
            // In a chain, a lift comes on the heels of a drop and is barely heard.
            Sound::Lift(_) if gap < FUSING_MS => brush(&mut track, 0.03),
            Sound::Lift(seeds) => lift(&mut track, &material, seeds),
            Sound::Drop(hole, holds) => land(&mut track, &material, hole, holds, gap),
            Sound::Pour(seeds, landings) => pour(&mut track, &material, seeds, landings),
            Sound::Count(share) => track.strike(material.board.tuned(1.3 + share, 0.5), 0.0, 0.2),
            Sound::FreeTurn => tune(&mut track, &[(7, 0.1), (14, 0.2)], 0.24),
            Sound::Capture(seeds) => capture(&mut track, seeds),
            Sound::LowTime => tune(&mut track, &[(19, 0.0), (19, 0.16), (19, 0.32)], 0.22),
            Sound::End(LocalResult::Won) => {
                let call = [(0, 0.0), (4, 0.11), (7, 0.22), (12, 0.33), (7, 0.55)];
                tune(&mut track, &call, 0.26);
                tune(&mut track, &[(0, 0.68), (12, 0.68), (16, 0.7)], 0.18);
            }
            Sound::End(LocalResult::Lost) => {
                tune(&mut track, &[(2, 0.0), (-1, 0.24), (-5, 0.48)], 0.2)
            }
            Sound::End(LocalResult::Even) => {
                tune(&mut track, &[(0, 0.0), (7, 0.18), (0, 0.36)], 0.2)
            }
        }
        track.samples
    }
}

fn brush(track: &mut Track, loudness: f32) {
    let pitch = track.jitter(0.1);
    track.strike(BRUSH.tuned(pitch, 1.0), 0.0, loudness);
}

/// Fingers sweep the pit, and a few seeds click together in the hand.
fn lift(track: &mut Track, material: &Material, seeds: u8) {
    brush(track, 0.1);
    for seed in 1..seeds.min(6) {
        let pitch = track.jitter(0.12);
        let delay = 0.025 * f32::from(seed) * track.jitter(0.3);
        track.strike(material.seed.tuned(pitch, 0.8), delay, 0.13);
    }
}

/// Each pit has a pitch of its own and a store is deep. The fuller it is, the less wood is heard.
fn land(track: &mut Track, material: &Material, hole: Hole, holds: u8, millis_since_click: f64) {
    let (mut pitch, mut ring, mut loudness) = match hole {
        Hole::Pit(pit) => (1.0 + 0.045 * pit.column() as f32, 1.0, 0.46),
        _ => (0.66, 1.7, 0.54),
    };
    let fullness = f32::from(holds - 1) / f32::from(holds + 3);
    pitch *= 1.0 + 0.2 * fullness;
    loudness *= track.jitter(0.12);

    let is_hurried = millis_since_click < HURRIED_MS;
    let mut delay = 0.0;
    if is_hurried {
        // An uneven beat is heard as seeds, and an even one as a motor.
        delay = 0.006 * track.jitter(1.0);
        ring *= 0.7;
        loudness *= 0.7;
    }

    let board = material.board.tuned(pitch * track.jitter(0.03), ring);
    track.strike(board, delay, loudness * (1.0 - 0.7 * fullness));
    let seed = material.seed.tuned(track.jitter(0.1), 1.0);
    track.strike(seed, delay, loudness * (0.1 + 0.6 * fullness));
    if is_hurried {
        return;
    }

    let bounces_on = if holds > 1 { seed } else { board };
    let bounce_delay = 0.05 * track.jitter(0.25);
    let bounce_loudness = loudness * material.bounce.max(0.3 * fullness);
    track.strike(bounces_on.tuned(1.07, 0.7), bounce_delay, bounce_loudness);
}

/// Seeds fall into a store, the first and the last after so many milliseconds.
fn pour(track: &mut Track, material: &Material, seeds: u8, [first, last]: [f64; 2]) {
    let clicks = seeds.min(1 + ((last - first) / 45.0) as u8);
    for click in 0..clicks {
        let share = f64::from(click) / f64::from(clicks.max(2) - 1);
        let millis = first + share * (last - first);
        let delay = millis as f32 / 1000.0 + 0.015 * track.jitter(1.0);
        let pitch = track.jitter(0.12);
        let loudness = 0.2 * track.jitter(0.3);
        track.strike(material.board.tuned(0.66 * pitch, 1.0), delay, loudness);
        track.strike(material.seed.tuned(pitch, 1.0), delay, loudness);
    }
}

/// A run up the scale, longer and louder for more seeds.
fn capture(track: &mut Track, seeds: u8) {
    let length = usize::from(1 + seeds.div_ceil(3)).min(PENTATONIC.len());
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
