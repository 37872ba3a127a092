//! Rule sets: their notation, and the moves that they allow.

use std::fmt;
use std::str::FromStr;

use mancala_games::Variant;

use crate::convert::{self, Relay, Twin};
use crate::{
    Capture, Chain, Family, FreeTurn, GrandSlam, HarvestOptions, IllegalMove, Leftover, Majority,
    Move, Moves, PITS_PER_SIDE, Position, Reason, RulesError, Setting, Sink, Starvation,
    StoreOptions, Turn,
};

const SEEDS: &str = "seeds";
const SEED_CHOICES: [&str; 6] = ["1", "2", "3", "4", "5", "6"];

/// A named game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Preset {
    /// Mancala with three seeds a pit, where a capture needs no facing seeds.
    #[default]
    Bantumi,
    /// Standard Kalah.
    Kalah,
    /// Forced chains and no captures.
    Avalanche,
    /// The harvest game in which the starved player reaps.
    Awele,
    /// Oware by the Abapa rules.
    Oware,
}

impl Preset {
    /// Every preset.
    pub const ALL: &[Self] = &[
        Self::Bantumi,
        Self::Kalah,
        Self::Avalanche,
        Self::Awele,
        Self::Oware,
    ];

    /// The preset's name in notation.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Bantumi => "bantumi",
            Self::Kalah => "kalah",
            Self::Avalanche => "avalanche",
            Self::Awele => "awele",
            Self::Oware => "oware",
        }
    }

    /// The preset's rule set.
    pub const fn rules(self) -> Rules {
        const fn store(capture: Capture, chain: Chain) -> Family {
            Family::Store(StoreOptions {
                free_turn: FreeTurn::On,
                capture,
                chain,
            })
        }
        const AWELE: Family = Family::Harvest(HarvestOptions {
            starvation: Starvation::Reap,
            grand_slam: GrandSlam::Captures,
            majority: Majority::PlayOn,
            leftover: Leftover::Nobody,
        });
        const OWARE: Family = Family::Harvest(HarvestOptions {
            starvation: Starvation::Feed,
            grand_slam: GrandSlam::NoCapture,
            majority: Majority::Ends,
            leftover: Leftover::Own,
        });
        let (seeds, family) = match self {
            Self::Bantumi => (3, store(Capture::Always, Chain::Off)),
            Self::Kalah => (4, store(Capture::Facing, Chain::Off)),
            Self::Avalanche => (4, store(Capture::Off, Chain::Forced)),
            Self::Awele => (4, AWELE),
            Self::Oware => (4, OWARE),
        };
        Rules {
            preset: self,
            seeds,
            family,
        }
    }
}

/// A rule set, written `preset[,option=value...]`.
///
/// Two rule sets with different presets are unequal even if they play alike; compare
/// [`Rules::family`] and [`Rules::seeds`] to ask that.
///
/// ```
/// let rules: mancala_rules::Rules = "bantumi,chain=optional,capture=always,seeds=4".parse()?;
/// assert_eq!(rules.to_string(), "bantumi,seeds=4,chain=optional");
/// # Ok::<(), mancala_rules::RulesError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    preset: Preset,
    seeds: u8,
    family: Family,
}

impl Default for Rules {
    fn default() -> Self {
        Preset::default().rules()
    }
}

impl Rules {
    /// The preset that the rule set is named after.
    pub const fn preset(&self) -> Preset {
        self.preset
    }

    /// The seeds in each pit of the usual start.
    pub const fn seeds(&self) -> u8 {
        self.seeds
    }

    /// The family and its options.
    pub const fn family(&self) -> Family {
        self.family
    }

    /// Every option with its value, in the order of notation.
    pub fn settings(&self) -> Vec<Setting> {
        let mut settings = self.family.settings();
        let value = SEED_CHOICES[usize::from(self.seeds) - 1];
        settings.insert(
            0,
            Setting {
                name: SEEDS,
                value,
                choices: &SEED_CHOICES,
            },
        );
        settings
    }

    /// The options that differ from the preset.
    pub fn changes(&self) -> Vec<Setting> {
        let usual = self.preset.rules().settings();
        let mut settings = self.settings();
        settings.retain(|setting| !usual.contains(setting));
        settings
    }

    /// The same rules with one option set, both given in notation.
    pub fn with(mut self, option: &str, value: &str) -> Result<Self, RulesError> {
        let settings = self.settings();
        let Some(&Setting { name, choices, .. }) = settings.iter().find(|s| s.name == option)
        else {
            return Err(RulesError::UnknownOption {
                option: option.into(),
                preset: self.preset.name(),
            });
        };
        let Some(choice) = choices.iter().position(|&choice| choice == value) else {
            return Err(RulesError::BadValue {
                option: name,
                value: value.into(),
                choices,
            });
        };
        if name == SEEDS {
            self.seeds = choice as u8 + 1;
        } else {
            self.family.set(name, value);
        }
        Ok(self)
    }

    /// Every playable combination of options, each once.
    pub fn all() -> Vec<Self> {
        let mut all = Vec::new();
        for base in [Preset::Bantumi.rules(), Preset::Awele.rules()] {
            all.extend(base.settings().iter().fold(vec![base], |partial, setting| {
                let vary = |rules: Self| {
                    let choices = setting.choices.iter();
                    choices.filter_map(move |value| rules.with(setting.name, value).ok())
                };
                partial.into_iter().flat_map(vary).collect()
            }));
        }
        all
    }

    /// The usual start: the same number of seeds in every pit, South to move.
    pub fn start(&self) -> Position {
        Position::start([self.seeds; PITS_PER_SIDE])
    }

    /// Whether the usual start hands the game to the first player, so that a shuffled one is better.
    pub fn favours_first_turn(&self) -> bool {
        self.inner().favours_first_turn()
    }

    /// The moves that can be played in `position`.
    pub fn legal_moves(&self, position: &Position) -> Moves {
        let rules = self.inner();
        rules
            .legal_moves(&position.inner(rules))
            .map(Move::outer)
            .collect()
    }

    /// Says why `mv` cannot be played in `position`, if it cannot.
    pub fn check(&self, position: &Position, mv: Move) -> Result<(), IllegalMove> {
        let rules = self.inner();
        rules
            .check(&position.inner(rules), mv.inner(rules))
            .map_err(convert::refusal)
    }

    /// Whether the player to move may play only moves that reach the opponent's empty row.
    pub fn must_feed(&self, position: &Position) -> bool {
        let rules = self.inner();
        rules.must_feed(&position.inner(rules))
    }

    /// Plays `mv` on `position`, and returns the reason if that ends the game.
    ///
    /// A position has no history, so this never finds a stalemate; [`Game`](crate::Game) does.
    pub fn play(
        &self,
        position: &mut Position,
        mv: Move,
        sink: &mut impl Sink,
    ) -> Result<Option<Reason>, IllegalMove> {
        let rules = self.inner();
        let mut inner = position.inner(rules);
        // A game that has no chains passes the turn where another game's position has one waiting.
        let mv = match (self.family, position.turn, mv) {
            (Family::Harvest(_), Turn::Chain(..), Move::SowOn) => Move::Stop,
            _ => mv,
        };
        let outcome = rules.play(&mut inner, mv.inner(rules), &mut Relay(sink));
        *position = Position::outer(inner);
        Ok(outcome.map_err(convert::refusal)?.map(convert::reason))
    }

    /// The board after an end by stalemate or agreement.
    pub fn counted(&self, position: Position, sink: &mut impl Sink) -> Position {
        let rules = self.inner();
        let mut inner = position.inner(rules);
        inner.finish(
            mancala_games::Reason::Stalemate,
            rules.leftover(),
            &mut Relay(sink),
        );
        Position::outer(inner)
    }

    pub(crate) fn inner(&self) -> mancala_games::Rules {
        convert::rules(self.family, self.seeds)
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.preset.name())?;
        self.changes()
            .iter()
            .try_for_each(|s| write!(f, ",{}={}", s.name, s.value))
    }
}

impl FromStr for Rules {
    type Err = RulesError;

    /// Letter case and spaces around the words do not matter.
    fn from_str(text: &str) -> Result<Self, RulesError> {
        let text = text.to_ascii_lowercase();
        let mut parts = text.split(',').map(str::trim);
        let name = parts.next().unwrap_or_default();
        let preset = Preset::ALL.iter().find(|preset| preset.name() == name);
        let mut rules = preset
            .ok_or_else(|| RulesError::UnknownPreset(name.into()))?
            .rules();
        let mut given = Vec::new();
        for part in parts.filter(|part| !part.is_empty()) {
            let (option, value) = part.split_once('=').unwrap_or((part, ""));
            let option = option.trim();
            let changed = rules.with(option, value.trim())?;
            if !given.contains(&option) {
                given.push(option);
            } else if changed != rules {
                return Err(RulesError::Contradiction(option.into()));
            }
            rules = changed;
        }
        Ok(rules)
    }
}
