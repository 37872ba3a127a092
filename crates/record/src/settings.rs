//! The player's preferences and last choice of game.

use mancala_games::{Game, Preset, Rules, Side};
use serde::{Deserialize, Serialize};

use crate::versioned;
use crate::{ByLink, DataError, HeadStart, Player, Save, Seat, Terms};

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
        ["slow", "normal", "fast", "instant"][self as usize]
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
}

impl BoardSet {
    pub const ALL: [Self; 3] = [Self::Glass, Self::Nickernuts, Self::Pebbles];

    pub const fn name(self) -> &'static str {
        ["glass", "nickernuts", "pebbles"][self as usize]
    }

    pub const fn suiting(preset: Preset) -> Self {
        match preset {
            Preset::Bantumi | Preset::Kalah | Preset::Mangala => Self::Glass,
            Preset::Avalanche => Self::Pebbles,
            Preset::Awele
            | Preset::Oware
            | Preset::Ouril
            | Preset::Togyzkumalak
            | Preset::Bestemshe => Self::Nickernuts,
        }
    }
}

/// Who makes the first move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Starter {
    /// The player at the bottom.
    #[default]
    PlayerOne,
    /// The player at the top.
    PlayerTwo,
    Lot,
}

/// The answers to the new-game form.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    #[serde(with = "rules_text")]
    pub rules: Rules,
    /// The player at the bottom.
    pub player_one: Player,
    /// The player at the top.
    pub player_two: Player,
    pub starter: Starter,
    pub shuffled: bool,
    /// Whether the second of two people plays on another device.
    #[serde(default)]
    pub by_link: bool,
    /// Seeds in the store of player one, or if negative in that of player two.
    #[serde(default)]
    pub head_start: i32,
    #[serde(default)]
    pub terms: Terms,
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            rules: Rules::default(),
            player_one: Seat::Human.into(),
            player_two: Seat::usual_computer().into(),
            starter: Starter::default(),
            shuffled: false,
            by_link: false,
            head_start: 0,
            terms: Terms::default(),
        }
    }
}

impl Setup {
    /// The answers that begin a game as `save` began, with nobody in its seats yet. There are none for
    /// a position of its own. A link does not say that its start is shuffled, but equal rows do.
    pub fn like(save: &Save) -> Option<Self> {
        let (one, start) = (save.player_one, save.game.start());
        let has_equal_rows = start.row(Side::South) == start.row(Side::North);
        has_equal_rows.then(|| Self {
            rules: save.game.rules(),
            player_one: save.seat(one).into(),
            player_two: save.seat(one.opponent()).into(),
            starter: match one {
                Side::South => Starter::PlayerOne,
                Side::North => Starter::PlayerTwo,
            },
            shuffled: save.shuffled || save.head_start().is_none(),
            by_link: save.by_link.is_some(),
            head_start: start.margin(one),
            terms: save.terms,
        })
    }

    pub fn is_by_link(&self) -> bool {
        self.by_link && [self.player_one.seat, self.player_two.seat] == [Seat::Human; 2]
    }

    /// The terms that hold: two devices cannot share a clock.
    pub fn terms_in_force(&self) -> Terms {
        let clock = self.terms.clock.filter(|_| !self.is_by_link());
        Terms {
            clock,
            ..self.terms
        }
    }

    /// The game asked for, with lots drawn from `seed`. Whoever starts is South.
    pub fn begin(&self, id: String, seed: u64) -> Save {
        let game = if self.shuffled {
            Game::shuffled(self.rules, seed)
        } else {
            Game::new(self.rules)
        };
        self.begin_from(&game, id, seed)
    }

    /// The same with the rows that `game` starts with.
    pub fn begin_from(&self, game: &Game, id: String, seed: u64) -> Save {
        let player_one = match self.starter {
            Starter::PlayerOne => Side::South,
            Starter::PlayerTwo => Side::North,
            Starter::Lot => Side::BOTH[(seed % 2) as usize],
        };
        let game = HeadStart::of_lead(self.rules, player_one, self.head_start).given_in(game);
        let mut players = [self.player_one.clone(), self.player_two.clone()];
        players.swap(0, player_one.index());
        let mut save = Save {
            by_link: (self.is_by_link()).then(|| ByLink::new(&id, player_one.opponent())),
            player_one,
            shuffled: self.shuffled,
            terms: self.terms_in_force(),
            ..Save::new(id, game, players)
        };
        save.flipped = save.lone_human() == Some(player_one.opponent());
        save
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
    pub seating: Seating,
    /// Whether the analysis board shows the engine's scores.
    pub engine: bool,
    /// The id of the profile of whoever has the device.
    pub player: Option<String>,
    /// The last answers to the new-game form.
    pub setup: Setup,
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
            seating: Seating::default(),
            engine: true,
            player: None,
            setup: Setup::default(),
        }
    }
}

impl Settings {
    pub fn set_for(&self, preset: Preset) -> BoardSet {
        self.board.unwrap_or(BoardSet::suiting(preset))
    }

    pub fn to_json(&self) -> String {
        versioned::write(self)
    }

    /// Reads settings of any released format.
    pub fn from_json(text: &str) -> Result<Self, DataError> {
        versioned::read(text, VERSION, MAX_BYTES, |settings: &Self| settings.version)
    }
}

mod rules_text {
    use mancala_games::Rules;
    use serde::{Deserialize, Deserializer, Serializer, de};

    pub fn serialize<S: Serializer>(rules: &Rules, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&rules.to_string())
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Rules, D::Error> {
        String::deserialize(deserializer)?
            .parse()
            .map_err(de::Error::custom)
    }
}
