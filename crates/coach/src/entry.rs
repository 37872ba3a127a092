//! One thing that a player has done, as a line of text.

use std::fmt;

use mancala_explain::Idea;
use mancala_play::LocalResult;
use mancala_protocol::Level;
use mancala_record::{GameOptions, HeadStart, Origin, Save, fingerprint};
use mancala_rules::{Preset, Side, Variant};

use crate::Slip;

/// With fewer seeds a pit, a game is too short to tell anything.
const LEAST_RATED_SEEDS: u8 = 2;

/// It displays as its words with spaces between, and never has a slash.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// Milliseconds since 1970.
    pub time: u64,
    /// The days since then, on the player's own calendar.
    pub day: u32,
    pub game: Preset,
    pub deed: Deed,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Deed {
    /// A game that counts for the rating.
    Played {
        id: String,
        level: Level,
        moved_first: bool,
        result: GameResult,
    },
    /// The first try at a puzzle. It is solved only without a hint or a wrong move.
    Tried {
        id: String,
        rating: u16,
        is_solved: bool,
    },
    /// A later try at a puzzle, which is not rated.
    Repeated { id: String },
    /// A mistake that a review has found.
    Slipped(Slip),
    /// A try at the mistake of this id.
    Drilled { id: String, is_solved: bool },
    /// A step of the course, counted from 1.
    Studied { unit: Idea, step: usize },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameResult {
    Won,
    Drawn,
    Lost,
}

impl GameResult {
    const ALL: [Self; 3] = [Self::Won, Self::Drawn, Self::Lost];

    const fn name(self) -> &'static str {
        match self {
            Self::Won => "won",
            Self::Drawn => "drawn",
            Self::Lost => "lost",
        }
    }
}

impl Deed {
    /// The id of the puzzle, if it is a try at one.
    pub(crate) fn puzzle(&self) -> Option<&str> {
        match self {
            Self::Tried { id, .. } | Self::Repeated { id } => Some(id),
            _ => None,
        }
    }

    /// That of a finished game against the computer, if it was unaided and from a fair start.
    pub fn of_game(save: &Save) -> Option<Self> {
        let side = save.lone_human()?;
        let options = GameOptions {
            rules: save.game.rules(),
            shuffled: save.shuffled,
        };
        let is_fair = save.origin == Origin::Played
            && save.head_start() == Some(HeadStart::NONE)
            && can_be_rated(options);
        if save.helped || !is_fair {
            return None;
        }
        Some(Self::Played {
            id: fingerprint(&save.id),
            level: save.seat(side.opponent()).level()?,
            moved_first: side == Side::South,
            result: match LocalResult::of(save, save.game.outcome()?) {
                LocalResult::Won => GameResult::Won,
                LocalResult::Lost => GameResult::Lost,
                _ => GameResult::Drawn,
            },
        })
    }
}

/// Whether a game with these options says enough about its player.
pub fn can_be_rated(GameOptions { rules, shuffled }: GameOptions) -> bool {
    let has_enough_seeds = rules.seeds() > LEAST_RATED_SEEDS || rules == rules.preset().rules();
    has_enough_seeds && (shuffled || !rules.favours_first_turn())
}

impl Entry {
    /// Every entry begins so. The number is the version of the format.
    pub const PREFIX: &str = "coach-1 ";

    /// `None` for one of another version, or of a kind that this version does not know.
    pub fn parse(text: &str) -> Option<Self> {
        let words = Vec::from_iter(text.strip_prefix(Self::PREFIX)?.split(' '));
        let [time, day, game, deed @ ..] = words.as_slice() else {
            return None;
        };
        Some(Self {
            time: time.parse().ok()?,
            day: day.parse().ok()?,
            game: Preset::from_name(game)?,
            deed: parse_deed(deed)?,
        })
    }

    /// Two entries with the same subject tell of one thing, and the earlier counts.
    pub(crate) fn subject(&self) -> String {
        match &self.deed {
            Deed::Played { id, .. } => format!("played {id}"),
            Deed::Tried { id, .. } => format!("tried {id}"),
            Deed::Repeated { id } => format!("repeated {id} {}", self.day),
            Deed::Slipped(slip) => format!("slipped {} {}", slip.id(), slip.source()),
            Deed::Drilled { id, .. } => format!("drilled {id} {}", self.day),
            Deed::Studied { unit, step } => format!("{} {} {step}", self.game.name(), unit.name()),
        }
    }
}

fn parse_deed(words: &[&str]) -> Option<Deed> {
    Some(match *words {
        ["played", id, level, order, result] => Deed::Played {
            id: id.to_owned(),
            level: Level::try_from(level.parse::<u8>().ok()?).ok()?,
            moved_first: order == "first",
            result: GameResult::ALL.into_iter().find(|it| it.name() == result)?,
        },
        ["tried", id, rating, verdict] => Deed::Tried {
            id: id.to_owned(),
            rating: rating.parse().ok()?,
            is_solved: verdict == "solved",
        },
        ["repeated", id] => Deed::Repeated { id: id.to_owned() },
        ["slipped", ref slip @ ..] => Deed::Slipped(Slip::parse(slip)?),
        ["drilled", id, verdict] => Deed::Drilled {
            id: id.to_owned(),
            is_solved: verdict == "solved",
        },
        ["studied", unit, step] => Deed::Studied {
            unit: Idea::from_name(unit)?,
            step: step.parse().ok()?,
        },
        _ => return None,
    })
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (time, day, game) = (self.time, self.day, self.game.name());
        write!(f, "{}{time} {day} {game} ", Self::PREFIX)?;
        let verdict = |is_solved: &bool| if *is_solved { "solved" } else { "missed" };
        match &self.deed {
            Deed::Played {
                id,
                level,
                moved_first,
                result,
            } => {
                let order = if *moved_first { "first" } else { "second" };
                write!(f, "played {id} {level} {order} {}", result.name())
            }
            Deed::Tried {
                id,
                rating,
                is_solved,
            } => {
                write!(f, "tried {id} {rating} {}", verdict(is_solved))
            }
            Deed::Repeated { id } => write!(f, "repeated {id}"),
            Deed::Slipped(slip) => write!(f, "slipped {slip}"),
            Deed::Drilled { id, is_solved } => write!(f, "drilled {id} {}", verdict(is_solved)),
            Deed::Studied { unit, step } => write!(f, "studied {} {step}", unit.name()),
        }
    }
}
