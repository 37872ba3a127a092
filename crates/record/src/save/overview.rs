//! What a list needs to search, sort and count a save, read without replaying it.

use std::cmp::Ordering;

use mancala_games::{Preset, Rules, Side, Variant};
use serde::{Deserialize, Serialize};

use super::format::Stored;
use super::{ByLink, HeadStart, Membership, Origin, Save};
use crate::{DataError, LinkError, Record, Seat, folded};

/// Whose move it is, or how the game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Standing {
    SouthToMove,
    NorthToMove,
    SouthWon,
    NorthWon,
    Drawn,
}

impl Standing {
    /// A record's Result counts where the moves stop before the end.
    pub fn of(save: &Save) -> Self {
        let written = save.notes.tag(Record::RESULT).and_then(Self::of_result);
        match (save.game.outcome(), save.game.position().mover()) {
            (Some(outcome), _) => outcome.winner.map_or(Self::Drawn, Self::won_by),
            (None, Some(Side::North)) => written.unwrap_or(Self::NorthToMove),
            (None, _) => written.unwrap_or(Self::SouthToMove),
        }
    }

    fn of_result(result: &str) -> Option<Self> {
        let (south, north) = result.split_once(['-', '–', '—', '−', ':'])?;
        let order = match (south.trim(), north.trim()) {
            ("1/2" | "½", "1/2" | "½") => Ordering::Equal,
            (south, north) => south.parse::<u16>().ok()?.cmp(&north.parse().ok()?),
        };
        Some(match order {
            Ordering::Greater => Self::SouthWon,
            Ordering::Less => Self::NorthWon,
            Ordering::Equal => Self::Drawn,
        })
    }

    pub const fn won_by(side: Side) -> Self {
        [Self::SouthWon, Self::NorthWon][side.index()]
    }

    pub const fn mover(self) -> Option<Side> {
        match self {
            Self::SouthToMove => Some(Side::South),
            Self::NorthToMove => Some(Side::North),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Overview {
    pub id: String,
    pub preset: Preset,
    /// Every move, the undone ones included.
    pub moves: String,
    pub seats: [Seat; 2],
    /// The ids of South's profile and North's.
    pub profiles: [Option<String>; 2],
    /// South's name and North's, [`folded`].
    pub names: [String; 2],
    /// The date and the values of the other tags, [`folded`].
    pub words: String,
    pub standing: Standing,
    pub origin: Origin,
    /// That of a game which was played here from the usual start or a shuffled one.
    pub head_start: Option<HeadStart>,
    /// Whether it was last saved as version 1, when saves had no date and links no identity.
    pub is_first_format: bool,
    pub by_link: Option<ByLink>,
    /// Whether a friend waits for a move, or for the link to one.
    pub is_awaited: bool,
    pub membership: Option<Membership>,
}

impl Overview {
    pub fn from_json(text: &str) -> Result<Self, DataError> {
        let stored = Stored::from_json(text)?;
        let standing = match stored.standing {
            Some(standing) => standing,
            None => Standing::of(&Save::from_json(text)?),
        };
        let rules: Rules = stored.rules.parse().map_err(LinkError::from)?;
        let steps = stored.moves.len() + usize::from(stored.end.is_some());
        let is_awaited = stored.by_link.as_ref().is_some_and(|by_link| {
            let is_unsent = by_link.shared != Some(steps.saturating_sub(stored.undone));
            !by_link.superseded
                && (is_unsent || standing.mover() == Some(by_link.friend.opponent()))
        });
        let tags = stored.notes.tags.iter().map(|(_, value)| value);
        let words = tags.fold(stored.date, |words, value| words + "\n" + value);
        let head_start = match stored.position.as_deref() {
            _ if stored.origin != Origin::Played => None,
            None => Some(HeadStart::NONE),
            Some(start) => (rules.parse_position(start).ok())
                .and_then(|start| HeadStart::in_start(rules, start, stored.shuffled)),
        };
        let players = [stored.south, stored.north];
        Ok(Self {
            id: stored.id,
            preset: rules.preset(),
            moves: stored.moves,
            seats: players.each_ref().map(|player| player.seat),
            profiles: players.each_ref().map(|player| player.profile.clone()),
            names: players.map(|player| match player.seat {
                Seat::Human => folded(&player.name),
                Seat::Computer(_) => String::new(),
            }),
            words: folded(&words),
            standing,
            origin: stored.origin,
            head_start,
            is_first_format: stored.version < 2,
            by_link: stored.by_link,
            is_awaited,
            membership: stored.membership,
        })
    }

    /// The side of the only person here, in a game that was played.
    pub fn lone_human(&self) -> Option<Side> {
        let friend = self.by_link.as_ref().map(|by_link| by_link.friend);
        let computer = match self.seats {
            _ if self.origin.is_study() => None,
            [Seat::Computer(_), Seat::Human] => Some(Side::South),
            [Seat::Human, Seat::Computer(_)] => Some(Side::North),
            _ => None,
        };
        friend.or(computer).map(Side::opponent)
    }
}
