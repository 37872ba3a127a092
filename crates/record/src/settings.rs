//! The player's preferences and last choice of game.

use std::collections::BTreeMap;

use mancala_rules::{Preset, Rules};
use serde::{Deserialize, Serialize};

use crate::{DataError, GameOptions, OurRules, Setup, versioned};

const VERSION: u32 = 1;
const MAX_BYTES: usize = 1_000_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Theme {
    /// As the device is set.
    #[default]
    Auto,
    Light,
    Dark,
}

impl Theme {
    pub const ALL: [Self; 3] = [Self::Auto, Self::Light, Self::Dark];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Auto => "auto",
            Self::Light => "light",
            Self::Dark => "dark",
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Speed {
    Slow,
    #[default]
    Normal,
    Fast,
    /// Seeds do not travel.
    Instant,
}

impl Speed {
    pub const ALL: [Self; 4] = [Self::Slow, Self::Normal, Self::Fast, Self::Instant];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Slow => "slow",
            Self::Normal => "normal",
            Self::Fast => "fast",
            Self::Instant => "instant",
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Seating {
    /// Everything is upright and stays where it is.
    #[default]
    SideBySide,
    /// The board turns to whoever moves.
    HandOver,
    /// The far player's half is upside down.
    FaceToFace,
}

impl Seating {
    pub const ALL: [Self; 3] = [Self::SideBySide, Self::HandOver, Self::FaceToFace];

    pub const fn name(self) -> &'static str {
        match self {
            Self::SideBySide => "side-by-side",
            Self::HandOver => "hand-over",
            Self::FaceToFace => "face-to-face",
        }
    }
}

/// What the board and its seeds are made of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum BoardSet {
    /// Glass on beech.
    #[default]
    Glass,
    /// Grey nickernuts on dark carved wood.
    Nickernuts,
    /// Pebbles in sand.
    Pebbles,
    /// Bone balls on walnut, with the ram's horns of the steppe.
    Kumalaks,
    /// Cowries in a boat.
    Cowries,
    /// Pebbles on a pavement, in fields of chalk.
    Chalk,
}

impl BoardSet {
    pub const ALL: [Self; 6] = [
        Self::Glass,
        Self::Nickernuts,
        Self::Pebbles,
        Self::Kumalaks,
        Self::Cowries,
        Self::Chalk,
    ];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Glass => "glass",
            Self::Nickernuts => "nickernuts",
            Self::Pebbles => "pebbles",
            Self::Kumalaks => "kumalaks",
            Self::Cowries => "cowries",
            Self::Chalk => "chalk",
        }
    }

    pub const fn suiting(preset: Preset) -> Self {
        match preset {
            Preset::Bantumi | Preset::Kalah | Preset::Mangala => Self::Glass,
            Preset::Avalanche => Self::Pebbles,
            Preset::Togyzkumalak | Preset::Bestemshe => Self::Kumalaks,
            Preset::Congkak | Preset::Sungka => Self::Cowries,
            Preset::OAnQuan => Self::Chalk,
            _ => Self::Nickernuts,
        }
    }
}

/// Format version 1. A field that is missing takes its default, so new ones need no new version.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// The format that they were read from.
    pub version: u32,
    pub theme: Theme,
    /// The set for every game, or `None` for the one that suits each.
    pub board: Option<BoardSet>,
    /// A language tag, or `None` to follow the browser.
    pub language: Option<String>,
    pub speed: Speed,
    pub sound: bool,
    pub vibration: bool,
    /// Whether lessons and the table's messages are read aloud.
    pub voice: bool,
    /// Whether the first tap on a pit only previews its move, for someone with no profile.
    pub confirm_taps: bool,
    /// Whether the table is drawn for poor eyesight, likewise.
    pub large_and_clear: bool,
    pub seating: Seating,
    /// Whether the analysis board shows the engine's scores.
    pub engine: bool,
    /// The id of the profile of whoever has the device.
    pub player: Option<String>,
    /// The last answers to the new-game form.
    pub setup: Setup,
    /// The options that each game was last begun with, by the name of its preset.
    pub options: BTreeMap<String, GameOptions>,
    /// The family's own game, once it has been described.
    pub our_rules: Option<OurRules>,
    /// The rule set of each game that Best move was used with, in notation, with spaces between.
    /// The latest is first.
    pub best_move_rules: Option<String>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: VERSION,
            theme: Theme::default(),
            board: None,
            language: None,
            speed: Speed::default(),
            sound: true,
            vibration: true,
            voice: false,
            confirm_taps: false,
            large_and_clear: false,
            seating: Seating::default(),
            engine: true,
            player: None,
            setup: Setup::default(),
            options: BTreeMap::new(),
            our_rules: None,
            best_move_rules: None,
        }
    }
}

impl Settings {
    pub fn set_for(&self, preset: Preset) -> BoardSet {
        self.board.unwrap_or(BoardSet::suiting(preset))
    }

    /// The family's own game, if it has these rules.
    pub fn card_of(&self, rules: Rules) -> Option<&OurRules> {
        self.our_rules.as_ref().filter(|ours| ours.rules == rules)
    }

    pub fn to_json(&self) -> String {
        versioned::write(self)
    }

    /// Reads settings of any released format.
    pub fn from_json(text: &str) -> Result<Self, DataError> {
        versioned::read(text, VERSION, MAX_BYTES, |settings: &Self| settings.version)
    }
}
