//! The end of a game: the count, and what it means to the people at this device.

use mancala_record::{MatchState, Save, Tally};
use mancala_rules::{Outcome, Side};

use crate::script::Beat;
use crate::{Action, Effect, Env, Frame, Sound};

/// A count takes this many beats at most, however many seeds there are.
const MOST_COUNTS: u8 = 24;
const COUNT_MS: f64 = 70.0;
/// The pause on the last number, before the winner is named.
const SUSPENSE_MS: f64 = 400.0;

/// How a game has ended for those who played it here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LocalResult {
    /// Someone here has won.
    Won,
    Lost,
    /// A draw, or a game that was only watched.
    Even,
}

impl LocalResult {
    pub fn of(save: &Save, outcome: Outcome) -> Self {
        match outcome.winner() {
            Some(winner) if save.is_played_here(winner) => Self::Won,
            Some(winner) if save.is_played_here(winner.opponent()) => Self::Lost,
            _ => Self::Even,
        }
    }
}

/// A finished game, as the table shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Conclusion {
    pub outcome: Outcome,
    pub local_result: LocalResult,
    /// The score of the series, this game included.
    pub tally: Tally,
    /// In a match, how many games it has at most, and how it stands.
    pub in_match: Option<(u8, MatchState)>,
    /// The number that the count has reached, while it runs. The winner is hidden until then.
    pub counted: Option<u8>,
    /// Whether the game has only just ended.
    pub is_fresh: bool,
}

/// The seeds that a player's store ends with. A debt has none to count.
pub fn seeds_to_count(outcome: Outcome, side: Side) -> u8 {
    u8::try_from(outcome.score(side)).unwrap_or(0)
}

/// The beats that count both stores of `to_count` up together, and then play the result's sound.
pub(crate) fn plan(
    last_frame: &Frame,
    to_count: Option<Outcome>,
    result: LocalResult,
    env: Env,
) -> Vec<Beat> {
    let beat = |action, millis, sound: Option<Sound>| Beat {
        frame: Frame {
            action,
            millis: millis * env.pace(),
            ..last_frame.clone()
        },
        cue: sound.map(Effect::Sound),
        ends_step: false,
    };
    let mut beats = Vec::new();
    if let Some(outcome) = to_count
        && outcome.is_counted()
    {
        let highest =
            seeds_to_count(outcome, Side::South).max(seeds_to_count(outcome, Side::North));
        let stride = usize::from(highest.div_ceil(MOST_COUNTS)).max(1);
        for counted in (0..highest).step_by(stride) {
            let tick = Sound::Count(f32::from(counted) / f32::from(highest));
            beats.push(beat(Action::Count(counted), COUNT_MS, Some(tick)));
        }
        beats.push(beat(Action::Count(highest), SUSPENSE_MS, None));
    }
    beats.push(beat(Action::Finish, 0.0, Some(Sound::End(result))));
    beats
}
