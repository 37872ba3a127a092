//! The end of a game: the count, and what it means to the people at this device.

use mancala_games::{Outcome, Side};
use mancala_record::{MatchState, Save, Tally};

use crate::script::Beat;
use crate::{Action, Effect, Env, Frame, Sound};

/// A count takes this many beats at most, however many seeds there are.
const MOST_COUNTS: u8 = 24;
const COUNT_MS: f64 = 70.0;
/// The pause on the last number, before the winner is named.
const SUSPENSE_MS: f64 = 400.0;

/// How a game has ended for those who played it here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// Someone here has won.
    Won,
    Lost,
    /// A draw, or a game that was only watched.
    Even,
}

impl Ending {
    pub fn of(save: &Save, outcome: Outcome) -> Self {
        match outcome.winner {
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
    pub ending: Ending,
    /// The series, with this game.
    pub tally: Tally,
    /// The most games of the match, and how it stands.
    pub in_match: Option<(u8, MatchState)>,
    /// How far the count has come. Until it is over, the rest is not to be shown.
    pub counted: Option<u8>,
    /// Whether the game has only just ended.
    pub is_fresh: bool,
}

/// The beats that count both stores together, on the board of `last`, and then sound the ending.
pub(crate) fn count(last: &Frame, counted: Option<Outcome>, ending: Ending, env: Env) -> Vec<Beat> {
    let beat = |action, millis, sound: Option<Sound>| Beat {
        frame: Frame {
            action,
            millis: millis * env.pace(),
            ..last.clone()
        },
        cue: sound.map(Effect::Sound),
    };
    let mut beats = Vec::new();
    if let Some(outcome) = counted.filter(Outcome::is_counted) {
        let most = outcome.score(Side::South).max(outcome.score(Side::North));
        let stride = usize::from(most.div_ceil(MOST_COUNTS)).max(1);
        for counted in (0..most).step_by(stride) {
            let tick = Sound::Count(f32::from(counted) / f32::from(most));
            beats.push(beat(Action::Count(counted), COUNT_MS, Some(tick)));
        }
        beats.push(beat(Action::Count(most), SUSPENSE_MS, None));
    }
    beats.push(beat(Action::Finish, 0.0, Some(Sound::End(ending))));
    beats
}
