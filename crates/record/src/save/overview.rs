//! What a list needs to search, sort and count a save, read without replaying it.

use mancala_rules::{End, Preset, Rules, Side, Variant};

use super::format::Stored;
use super::{ByLink, HeadStart, Membership, Origin, Save, Standing, given_name, lone_human};
use crate::fingerprint::hash;
use crate::{DataError, LinkError, Seat, folded};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Overview {
    pub id: String,
    pub preset: Preset,
    /// The start position, unless it is the usual one.
    pub start: Option<String>,
    /// Every move, the undone ones included.
    pub moves: MovesDigest,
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
    /// How many games of its series came before it.
    pub games_before: u32,
    /// The id of the first of those, if that is known.
    pub series: Option<String>,
}

/// Enough of a text of moves to recognise it, since a library holds one for every game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MovesDigest {
    bytes: usize,
    hash: u64,
}

impl MovesDigest {
    fn of(moves: &str) -> Self {
        Self {
            bytes: moves.len(),
            hash: hash(moves),
        }
    }

    pub const fn is_empty(self) -> bool {
        self.bytes == 0
    }

    /// Whether `moves` begins with these.
    pub fn is_start_of(self, moves: &str) -> bool {
        moves.get(..self.bytes).map(Self::of) == Some(self)
    }
}

impl Overview {
    pub fn from_json(text: &str) -> Result<Self, DataError> {
        let stored = Stored::from_json(text)?;
        let rules: Rules = stored.rules.parse().map_err(LinkError::from)?;
        let standing = match standing_without_replay(&stored) {
            Some(standing) => standing,
            None => Standing::of(&Save::from_json(text)?),
        };
        let moves = rules.split_moves(&stored.moves).count();
        let all_steps = moves + usize::from(stored.end.is_some());
        let steps = all_steps.saturating_sub(stored.undone);
        let is_awaited = (stored.by_link.as_ref())
            .is_some_and(|by_link| by_link.is_awaited(steps, standing.mover()));
        let mut words = stored.date.clone();
        for (_, value) in &stored.notes.tags {
            words.push('\n');
            words.push_str(value);
        }
        let players = [&stored.south, &stored.north];
        let name = |side: Side| folded(given_name(players[side.index()], side, &stored.notes));
        Ok(Self {
            preset: rules.preset(),
            seats: players.map(|player| player.seat),
            profiles: players.map(|player| player.profile.clone()),
            names: Side::BOTH.map(name),
            words: folded(&words),
            standing,
            origin: stored.origin,
            head_start: head_start(&stored, rules),
            is_first_format: stored.version < 2,
            is_awaited,
            games_before: stored.tally().games(),
            id: stored.id,
            start: stored.position,
            moves: MovesDigest::of(&stored.moves),
            by_link: stored.by_link,
            membership: stored.membership,
            series: stored.series,
        })
    }

    /// The side of the only person here, in a game that was played.
    pub fn lone_human(&self) -> Option<Side> {
        if self.origin.is_study() {
            return None;
        }
        lone_human(self.seats, self.by_link.as_ref())
    }
}

fn standing_without_replay(stored: &Stored) -> Option<Standing> {
    match stored.end.as_deref().and_then(End::from_name) {
        // The stored standing may be from when every loss on time was a loss.
        Some(End::Timeout(_)) => None,
        Some(_) => stored.standing,
        None => Standing::stated_in(&stored.notes).or(stored.standing),
    }
}

fn head_start(stored: &Stored, rules: Rules) -> Option<HeadStart> {
    if stored.origin != Origin::Played {
        return None;
    }
    let Some(start) = &stored.position else {
        return Some(HeadStart::NONE);
    };
    let start = rules.parse_position(start).ok()?;
    HeadStart::in_start(rules, start, stored.shuffled)
}
