//! Any game with its options, and their notation.

use std::fmt;
use std::str::FromStr;

use crate::games::{Family, dispatch};
use crate::options::Options;
use crate::{
    Course, Hole, IllegalMove, Layout, Mark, Move, Moves, Outcome, Position, PositionError, Preset,
    RulesError, Setting, Side, Sink, Sowing, Sweep, Turn, Variant,
};

/// The option that only mirrors the board.
const DIRECTION: &str = "direction";

/// Any game with its options, written `preset[,option=value...]`. What the rules say is asked
/// through [`Variant`].
///
/// Two rule sets with different presets are unequal even if they [play alike](Rules::plays_like).
///
/// ```
/// let rules: mancala_rules::Rules = "bantumi,chain=optional,capture=always,seeds=4".parse()?;
/// assert_eq!(rules.to_string(), "bantumi,seeds=4,chain=optional");
/// assert_eq!(rules.option("capture"), Some("always"));
/// assert_eq!(rules.with("seeds", "3")?.changes()[0].value, "optional");
/// # Ok::<(), mancala_rules::RulesError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    preset: Preset,
    family: Family,
}

impl Preset {
    /// The preset's rule set.
    pub const fn rules(self) -> Rules {
        Rules {
            preset: self,
            family: self.family(),
        }
    }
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

    /// Whether two rule sets are one game, under whichever names and whichever way round.
    pub fn plays_like(&self, other: Self) -> bool {
        self.unmirrored().family == other.unmirrored().family
    }

    fn unmirrored(self) -> Self {
        if self.layout().course != Course::Clockwise {
            return self;
        }
        self.with(DIRECTION, "counter-clockwise").unwrap_or(self)
    }

    /// Every option with its value, in the order of notation.
    pub fn settings(&self) -> Vec<Setting> {
        dispatch!(self.family, game => game.settings())
    }

    /// The value of an option in notation, if the game has that option.
    pub fn option(&self, name: &str) -> Option<&'static str> {
        self.setting(name).map(|setting| setting.value)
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
        let Some(Setting { name, choices, .. }) = self.setting(option) else {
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
        dispatch!(&mut self.family, game => game.set(name, choice));
        Ok(self)
    }

    /// Every playable combination of options, each once and without its mirror image.
    pub fn all() -> Vec<Self> {
        let mut all: Vec<Self> = Vec::new();
        for preset in Preset::ALL {
            let rules = preset.rules();
            if !all.iter().any(|known| known.plays_like(rules)) {
                all.extend(rules.with_any_options());
            }
        }
        all
    }

    fn with_any_options(self) -> Vec<Self> {
        let mut combinations = vec![self];
        for setting in self.settings() {
            if setting.name == DIRECTION {
                continue;
            }
            let with_each_value = |rules: Self| {
                let values = setting.choices.iter();
                values.filter_map(move |value| rules.with(setting.name, value).ok())
            };
            combinations = combinations.into_iter().flat_map(with_each_value).collect();
        }
        combinations
    }

    fn setting(&self, name: &str) -> Option<Setting> {
        let mut settings = self.settings().into_iter();
        settings.find(|setting| setting.name == name)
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
        fn layout() -> &'static Layout;
        fn seeds() -> u8;
        fn sow(position: &mut Position, sowing: Sowing, sink: &mut impl Sink) -> Turn;
        fn settle(position: &mut Position, mover: Side, sink: &mut impl Sink) -> Option<Outcome>;
        fn start() -> Position;
        fn allows(position: &Position, sowing: Sowing) -> Result<(), IllegalMove>;
        fn allows_position(position: &Position) -> Result<(), PositionError>;
        fn may_mark(position: &Position, hole: Hole, mark: Mark) -> bool;
        fn lets_chains_wait() -> bool;
        fn leftover() -> Sweep;
        fn can_circle() -> bool;
        fn ends_if_repeated(position: &Position) -> bool;
        fn countdown(position: &Position) -> u8;
        fn stores_only_grow() -> bool;
        fn standing(position: &Position, side: Side) -> i32;
        fn can_still_win(position: &Position, side: Side) -> bool;
        fn hides_choice(position: &Position) -> bool;
        fn before_hidden_move(position: &Position) -> Option<Position>;
        fn must_feed(position: &Position) -> bool;
        fn must_capture(position: &Position) -> bool;
        fn suits_head_start() -> bool;
        fn suits_shuffle() -> bool;
        fn suits_end_and_count() -> bool;
        fn favours_first_turn() -> bool;
        fn harvests() -> bool;
        fn writes_in_numbers() -> bool;
        fn parse_move(text: &str) -> Option<Move>;
        fn legal_moves(position: &Position) -> Moves;
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.preset.name())?;
        for setting in self.changes() {
            write!(f, ",{}={}", setting.name, setting.value)?;
        }
        Ok(())
    }
}

impl FromStr for Rules {
    type Err = RulesError;

    /// Letter case and spaces around the words do not matter.
    fn from_str(text: &str) -> Result<Self, RulesError> {
        let text = text.to_ascii_lowercase();
        let mut parts = text.split(',').map(str::trim);
        let preset: Preset = parts.next().unwrap_or_default().parse()?;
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
