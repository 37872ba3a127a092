//! A save as JSON. Version 2 adds fields to version 1, so one reader takes both.

use mancala_rules::Side;
use serde::{Deserialize, Serialize};

use super::edits::Edits;
use super::{ByLink, Clocks, Membership, Notes, Origin, Save, Standing, StepsText, Tally};
use crate::link::{unplayed_game, unusual_start};
use crate::{DataError, LinkError, Player, Record, Seat, Terms, versioned};

const VERSION: u32 = 2;
/// Above what the largest import can make of one game.
const MAX_BYTES: usize = 50_000_000;

#[derive(Serialize, Deserialize)]
pub(super) struct Stored {
    pub version: u32,
    pub id: String,
    pub rules: String,
    pub position: Option<String>,
    pub moves: String,
    pub end: Option<String>,
    pub undone: usize,
    pub south: Player,
    pub north: Player,
    player_one_is_north: bool,
    flipped: bool,
    pub shuffled: bool,
    plays_on: bool,
    south_wins: u16,
    north_wins: u16,
    draws: u16,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub series: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    margins: Vec<i16>,
    #[serde(default, skip_serializing_if = "Terms::is_friendly")]
    terms: Terms,
    #[serde(skip_serializing_if = "Option::is_none")]
    clocks: Option<Clocks>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    helped: bool,
    /// Follows from the rest. It is here so that a long list need not replay every game.
    pub standing: Option<Standing>,
    #[serde(default)]
    pub origin: Origin,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub date: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub by_link: Option<ByLink>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    is_named_in_links: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub membership: Option<Membership>,
    #[serde(default, skip_serializing_if = "Notes::is_empty")]
    pub notes: Notes,
    #[serde(default, skip_serializing_if = "Edits::is_empty")]
    edits: Edits,
}

impl Stored {
    pub fn from_json(text: &str) -> Result<Self, DataError> {
        let mut stored = versioned::read(text, VERSION, MAX_BYTES, |stored: &Self| stored.version)?;
        take_name_from_tag(&mut stored.south, &mut stored.notes, Side::South);
        take_name_from_tag(&mut stored.north, &mut stored.notes, Side::North);
        Ok(stored)
    }

    pub const fn tally(&self) -> Tally {
        Tally {
            wins: [self.south_wins, self.north_wins],
            draws: self.draws,
        }
    }
}

/// Some records were stored with their players' names in the tags of chess.
fn take_name_from_tag(player: &mut Player, notes: &mut Notes, side: Side) {
    let tag = Record::colour_tag(side);
    if let Some(name) = notes.tag(tag)
        && player.name.is_empty()
        && player.seat == Seat::Human
    {
        player.name = name.to_owned();
        notes.set_tag(tag, None);
    }
}

impl Save {
    pub fn to_json(&self) -> String {
        self.to_json_with(Edits::default())
    }

    /// Reads a save of any released format.
    pub fn from_json(text: &str) -> Result<Self, DataError> {
        let (save, _) = Self::with_edits_from_json(text)?;
        Ok(save)
    }

    /// Gives the JSON of an imported game its id and its place in a collection, without replaying it.
    pub fn json_in_collection(
        json: &str,
        id: String,
        membership: Membership,
    ) -> Result<String, DataError> {
        let mut stored = Stored::from_json(json)?;
        stored.id = id;
        stored.membership = Some(membership);
        Ok(versioned::write(&stored))
    }

    pub(super) fn to_json_with(&self, edits: Edits) -> String {
        let StepsText { moves, end, undone } = self.steps_text();
        let [south, north] = self.players.clone();
        versioned::write(&Stored {
            version: VERSION,
            id: self.id.clone(),
            rules: self.game.rules().to_string(),
            position: unusual_start(&self.game),
            moves,
            end,
            undone,
            south,
            north,
            player_one_is_north: self.player_one == Side::North,
            flipped: self.flipped,
            shuffled: self.shuffled,
            plays_on: self.plays_on,
            south_wins: self.tally.wins[0],
            north_wins: self.tally.wins[1],
            draws: self.tally.draws,
            series: self.series.clone(),
            margins: self.margins.iter().map(|&margin| margin as i16).collect(),
            terms: self.terms,
            clocks: self.clocks,
            helped: self.helped,
            standing: Some(Standing::of(self)),
            origin: self.origin,
            date: self.date.clone(),
            by_link: self.by_link.clone(),
            membership: self.membership.clone(),
            is_named_in_links: self.is_named_in_links,
            notes: self.notes.clone(),
            edits,
        })
    }

    pub(super) fn with_edits_from_json(text: &str) -> Result<(Self, Edits), DataError> {
        let stored = Stored::from_json(text)?;
        let tally = stored.tally();
        let player_one = if stored.player_one_is_north {
            Side::North
        } else {
            Side::South
        };
        let rules = stored.rules.parse().map_err(LinkError::from)?;
        let game = unplayed_game(rules, stored.position.as_deref())?;
        let steps = StepsText {
            moves: stored.moves,
            end: stored.end,
            undone: stored.undone,
        };
        let unplayed = Self {
            id: stored.id,
            game,
            undone: Vec::new(),
            players: [stored.south, stored.north],
            player_one,
            flipped: stored.flipped,
            shuffled: stored.shuffled,
            plays_on: stored.plays_on,
            tally,
            series: stored.series,
            margins: stored.margins.into_iter().map(i32::from).collect(),
            terms: stored.terms,
            clocks: stored.clocks,
            helped: stored.helped,
            origin: stored.origin,
            date: stored.date,
            by_link: stored.by_link,
            membership: stored.membership,
            is_named_in_links: stored.is_named_in_links,
            notes: stored.notes,
        };
        Ok((unplayed.with_steps(&steps)?, stored.edits))
    }
}

pub(super) mod side_name {
    use mancala_rules::Side;
    use serde::{Deserialize, Deserializer, Serializer, de};

    pub fn serialize<S: Serializer>(side: &Side, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(side.name())
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Side, D::Error> {
        let name = String::deserialize(deserializer)?;
        let side = Side::BOTH.into_iter().find(|side| side.name() == name);
        side.ok_or_else(|| de::Error::custom("a side is south or north"))
    }
}
