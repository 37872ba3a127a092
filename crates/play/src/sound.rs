//! What a table asks to be heard.

use mancala_record::BoardSet;
use mancala_rules::Hole;
use mancala_timeline::{Noise, Playback};

use crate::LocalResult;

/// A noise of the game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sound {
    /// This many seeds are scooped up.
    Lift(u8),
    /// A seed lands in a hole, which then holds this many.
    Drop(Hole, u8),
    FreeTurn,
    /// This many seeds are won.
    Capture(u8),
    /// The final count has come this far, from 0 to 1.
    Count(f32),
    /// A player's time is nearly up.
    LowTime,
    End(LocalResult),
}

/// What is heard and felt of the seeds that are moving on screen.
#[derive(Clone, Debug, PartialEq)]
pub struct Accompaniment {
    pub playback: Playback,
    pub set: BoardSet,
    pub is_heard: bool,
    pub is_felt: bool,
}

impl Accompaniment {
    /// The sounds after one time and up to another, each with its own, all on the page's clock.
    pub fn sounds_between(&self, after: f64, until: f64) -> impl Iterator<Item = (f64, Sound)> {
        let noises = self.playback.timeline.noises.iter();
        let all = noises.map(|&(time, noise)| (self.playback.started + time, Sound::from(noise)));
        all.filter(move |&(time, _)| after < time && time <= until)
    }
}

impl From<Noise> for Sound {
    fn from(noise: Noise) -> Self {
        match noise {
            Noise::Lift(seeds) => Self::Lift(seeds),
            Noise::Landing(slot) => Self::Drop(slot.hole, slot.seeds as u8),
        }
    }
}
