//! All that is chosen before a game begins, whether in the form or by a link.

use mancala_rules::{Game, Preset, Rules, Side, Variant};
use serde::{Deserialize, Serialize};

use crate::{ByLink, HeadStart, NamedLink, Player, Save, Seat, Seating, Terms};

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

/// The choices that belong to one game, and are remembered for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameOptions {
    #[serde(with = "rules_text")]
    pub rules: Rules,
    pub shuffled: bool,
}

impl GameOptions {
    pub fn usual(preset: Preset) -> Self {
        let rules = preset.rules();
        Self {
            rules,
            shuffled: rules.favours_first_turn(),
        }
    }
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
    /// The shuffled start that a link has given, so that all devices that follow it begin alike.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub given_start: Option<String>,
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
            given_start: None,
            by_link: false,
            head_start: 0,
            terms: Terms::default(),
        }
    }
}

impl Setup {
    /// The answers that begin a game as `save` began. A position of its own is left out.
    pub fn of(save: &Save) -> Self {
        let one = save.player_one;
        let starter = match one {
            Side::South => Starter::PlayerOne,
            Side::North => Starter::PlayerTwo,
        };
        let mut given_start = None;
        if save.shuffled && save.steps() == 0 {
            given_start = Some(save.game.start().to_string());
        }
        Self {
            rules: save.game.rules(),
            player_one: save.players[one.index()].clone(),
            player_two: save.players[one.opponent().index()].clone(),
            starter,
            shuffled: save.shuffled,
            given_start,
            by_link: save.by_link.is_some(),
            head_start: save.head_start().map_or(0, |given| given.lead(one)),
            terms: save.terms,
        }
    }

    pub const fn options(&self) -> GameOptions {
        GameOptions {
            rules: self.rules,
            shuffled: self.shuffled,
        }
    }

    pub fn set_options(&mut self, options: GameOptions) {
        if options != self.options() {
            self.given_start = None;
        }
        self.rules = options.rules;
        self.shuffled = options.shuffled;
    }

    pub fn is_between_people(&self) -> bool {
        self.player_one.seat == Seat::Human && self.player_two.seat == Seat::Human
    }

    pub fn is_by_link(&self) -> bool {
        self.by_link && self.is_between_people()
    }

    /// The terms that hold: two devices cannot share a clock.
    pub fn terms_in_force(&self) -> Terms {
        let mut terms = self.terms;
        if self.is_by_link() {
            terms.clock = None;
        }
        terms
    }

    /// The game asked for, with lots drawn from `seed`. Whoever starts is South.
    pub fn begin(&self, id: String, seed: u64) -> Save {
        let player_one = match self.starter {
            Starter::PlayerOne => Side::South,
            Starter::PlayerTwo => Side::North,
            Starter::Lot if seed.is_multiple_of(2) => Side::South,
            Starter::Lot => Side::North,
        };
        let head_start = HeadStart::of_lead(self.rules, player_one, self.head_start);
        let game = head_start.given_in(&self.rows(seed));
        let mut players = [self.player_one.clone(), self.player_two.clone()];
        if player_one == Side::North {
            players.reverse();
        }
        let mut save = Save::new(id, game, players);
        if self.is_by_link() {
            save.by_link = Some(ByLink::new(&save.id, player_one.opponent()));
        }
        save.player_one = player_one;
        save.shuffled = self.shuffled;
        save.terms = self.terms_in_force();
        save.flipped = save.lone_human() == Some(player_one.opponent());
        save
    }

    /// The link that begins the same game on any device, with nobody's name.
    pub fn link(&self, seed: u64, seating: Seating) -> NamedLink {
        let on_one_device = Self {
            by_link: false,
            ..self.clone()
        };
        let save = on_one_device.begin(String::new(), seed);
        let mut link = NamedLink::of(&save).without_people();
        // Where the usual seating was left as it is, each device keeps its own.
        if self.is_between_people() && seating != Seating::default() {
            link.seating = Some(seating);
        }
        if save.lone_human().is_none() && save.player_one == Side::North {
            link.view = Some(Side::North);
        }
        link
    }

    /// A game with the rows to begin from.
    fn rows(&self, seed: u64) -> Game {
        if !self.shuffled {
            return Game::new(self.rules);
        }
        if let Some(start) = &self.given_start
            && let Ok(game) = Game::from_text(self.rules, start)
        {
            return game;
        }
        Game::shuffled(self.rules, seed)
    }
}

pub(crate) mod rules_text {
    use mancala_rules::Rules;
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
