//! The way that one family plays Mancala, under a name of its own.

use mancala_rules::{Preset, Rules};
use serde::{Deserialize, Serialize};

use crate::setup::rules_text;
use crate::words::one_line;
use crate::{Family, GameOptions};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OurRules {
    /// Empty if the family has given none.
    pub name: String,
    #[serde(with = "rules_text")]
    pub rules: Rules,
}

impl Default for OurRules {
    /// The answers that most homes would give.
    fn default() -> Self {
        let rules = "bantumi,seeds=4,capture=facing".parse();
        Self {
            name: String::new(),
            rules: rules.unwrap_or(Preset::Bantumi.rules()),
        }
    }
}

impl OurRules {
    pub const MAX_NAME_CHARS: usize = 40;

    /// `None` unless the game is one of those that sow into a store.
    pub fn new(name: &str, rules: Rules) -> Option<Self> {
        if Family::of(rules.preset()) != Family::Store {
            return None;
        }
        let name = one_line(name).chars().take(Self::MAX_NAME_CHARS).collect();
        Some(Self { name, rules })
    }

    /// A family begins with the same seeds in every pit, whoever that favours.
    pub const fn options(&self) -> GameOptions {
        GameOptions {
            rules: self.rules,
            shuffled: false,
        }
    }
}
