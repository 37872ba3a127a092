//! The list of games, and the notation of a game with its options.

use std::fmt;
use std::str::FromStr;

use crate::options::Options;
use crate::variants::harvest::HarvestGame;
use crate::variants::kazan::KazanGame;
use crate::variants::mangala::Mangala;
use crate::variants::ouril::Ouril;
use crate::variants::store::StoreGame;
use crate::{
    IllegalMove, Layout, Outcome, Pit, Position, RulesError, Setting, Side, Sink, Sweep, Turn,
    Variant,
};

/// One of the files of [`variants`](crate::variants). Only the engine's fast boards ask which.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Family {
    /// Bantumi, Kalah and Avalanche.
    Store(StoreGame),
    /// Awélé and Oware.
    Harvest(HarvestGame),
    /// Mangala.
    Mangala(Mangala),
    /// Togyzkumalak and Bestemshe.
    Kazan(KazanGame),
    /// Ouril.
    Ouril(Ouril),
}

/// Evaluates an expression with the game that a [`Family`] holds.
macro_rules! dispatch {
    ($family:expr, $game:ident => $call:expr) => {
        match $family {
            Family::Store($game) => $call,
            Family::Harvest($game) => $call,
            Family::Mangala($game) => $call,
            Family::Kazan($game) => $call,
            Family::Ouril($game) => $call,
        }
    };
}

/// A named game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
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
    /// Turkey's school game.
    Mangala,
    /// The national game of Kazakhstan and Kyrgyzstan.
    Togyzkumalak,
    /// The small game that Togyzkumalak's players begin with.
    Bestemshe,
    /// Cape Verde's Oware.
    Ouril,
}

impl Preset {
    /// Every preset.
    pub const ALL: &[Self] = &[
        Self::Bantumi,
        Self::Kalah,
        Self::Avalanche,
        Self::Awele,
        Self::Oware,
        Self::Mangala,
        Self::Togyzkumalak,
        Self::Bestemshe,
        Self::Ouril,
    ];

    const fn definition(self) -> (&'static str, Family) {
        match self {
            Self::Bantumi => ("bantumi", Family::Store(StoreGame::BANTUMI)),
            Self::Kalah => ("kalah", Family::Store(StoreGame::KALAH)),
            Self::Avalanche => ("avalanche", Family::Store(StoreGame::AVALANCHE)),
            Self::Awele => ("awele", Family::Harvest(HarvestGame::AWELE)),
            Self::Oware => ("oware", Family::Harvest(HarvestGame::OWARE)),
            Self::Mangala => ("mangala", Family::Mangala(Mangala)),
            Self::Togyzkumalak => ("togyzkumalak", Family::Kazan(KazanGame::Togyzkumalak)),
            Self::Bestemshe => ("bestemshe", Family::Kazan(KazanGame::Bestemshe)),
            Self::Ouril => ("ouril", Family::Ouril(Ouril)),
        }
    }

    /// The preset's name in notation.
    pub const fn name(self) -> &'static str {
        self.definition().0
    }

    /// The preset of that name.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|known| known.name() == name)
    }

    /// The preset's rule set.
    pub const fn rules(self) -> Rules {
        Rules {
            preset: self,
            family: self.definition().1,
        }
    }
}

/// Any game with its options, written `preset[,option=value...]`.
///
/// Two rule sets with different presets are unequal even if they play alike; compare
/// [`Rules::family`] to ask that.
///
/// ```
/// let rules: mancala_games::Rules = "bantumi,chain=optional,capture=always,seeds=4".parse()?;
/// assert_eq!(rules.to_string(), "bantumi,seeds=4,chain=optional");
/// assert_eq!(rules.with("seeds", "3")?.changes()[0].value, "optional");
/// # Ok::<(), mancala_games::RulesError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    preset: Preset,
    family: Family,
}

impl Default for Rules {
    fn default() -> Self {
        Preset::default().rules()
    }
}

impl From<Family> for Rules {
    /// Names the game after its preset, or else after the first of its family.
    fn from(family: Family) -> Self {
        let kind = |family: Family| std::mem::discriminant(&family);
        let presets = Preset::ALL.iter().copied();
        let kin = presets.filter(|preset| kind(preset.rules().family) == kind(family));
        let preset = kin.min_by_key(|preset| preset.rules().family != family);
        Self {
            preset: preset.unwrap_or_default(),
            family,
        }
    }
}

impl Rules {
    /// The preset that the rule set is named after.
    pub const fn preset(&self) -> Preset {
        self.preset
    }

    /// The game and its options.
    pub const fn family(&self) -> Family {
        self.family
    }

    /// Every option with its value, in the order of notation.
    pub fn settings(&self) -> Vec<Setting> {
        dispatch!(self.family, game => game.settings())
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
        let setting = self.settings().into_iter().find(|s| s.name == option);
        let Setting { name, choices, .. } = setting.ok_or_else(|| RulesError::UnknownOption {
            option: option.into(),
            preset: self.preset.name(),
        })?;
        if !choices.contains(&value) {
            return Err(RulesError::BadValue {
                option: name,
                value: value.into(),
                choices,
            });
        }
        dispatch!(&mut self.family, game => game.set(name, value));
        Ok(self)
    }

    /// Every playable combination of options, each once.
    pub fn all() -> Vec<Self> {
        let mut all: Vec<Self> = Vec::new();
        for base in Preset::ALL.iter().map(|preset| preset.rules()) {
            if all.iter().any(|known| known.family == base.family) {
                continue;
            }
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
}

/// Implements methods by passing them on to the game that the rules hold.
macro_rules! delegate {
    ($(fn $name:ident($($argument:ident: $kind:ty),*) -> $result:ty;)+) => {$(
        #[inline]
        fn $name(self, $($argument: $kind),*) -> $result {
            dispatch!(self.family, game => game.$name($($argument),*))
        }
    )+};
}

impl Variant for Rules {
    delegate! {
        fn layout() -> Layout;
        fn seeds() -> u8;
        fn sow(position: &mut Position, side: Side, origin: Pit, sink: &mut impl Sink) -> Turn;
        fn settle(position: &mut Position, mover: Side, sink: &mut impl Sink) -> Option<Outcome>;
        fn allows(position: &Position, pit: Pit) -> Result<(), IllegalMove>;
        fn leftover() -> Sweep;
        fn can_circle() -> bool;
        fn must_feed(position: &Position) -> bool;
        fn lets_chains_wait() -> bool;
        fn favours_first_turn() -> bool;
        fn harvests() -> bool;
        fn may_claim(position: &Position, pit: Pit) -> bool;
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
        let preset = Preset::from_name(name).ok_or_else(|| RulesError::UnknownPreset {
            name: name.into(),
            choices: Preset::ALL.iter().map(|preset| preset.name()).collect(),
        })?;
        let mut rules = preset.rules();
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
