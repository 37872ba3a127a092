//! Which rules a record is played by.

use mancala_record::folded;
use mancala_rules::{Preset, Rules, RulesError, Variant};

use crate::Cause;

/// Names that people give to any game that harvests twos and threes.
const HARVEST_NAMES: &str = "abapa adji auale awale aware awari awele ayo ayoayo ayoolopon \
    oure ouri ouril owari oware uril wale wari warri";

/// Names that people give to any game that sows into stores, or to any game at all.
const STORE_NAMES: &str = "avalanche bantumi kalah kalaha kalahari mancala mancale mankala \
    manqala standard калах манкала";

/// Other names of one game, with no spaces, dashes or brackets.
const ALIASES: [(Preset, &str); 10] = [
    (Preset::Oware, "abapa owareabapa"),
    (Preset::Bantumi, "mancalabantumi"),
    (Preset::Mangala, "turkmangalasi"),
    (
        Preset::Togyzkumalak,
        "togyzkumalak togyzqumalaq togizkumalak toguzkumalak toguzkorgool тоғызқұмалақ \
        тогызкумалак тогузкумалак тогузкоргоол",
    ),
    (Preset::Bestemshe, "бестемше"),
    (Preset::Ouril, "ouri uril"),
    (Preset::Sungka, "congklak dakon"),
    (Preset::Bao, "baolakiswahili"),
    (Preset::Kujifunza, "baolakujifunza baoforbeginners"),
    (Preset::OAnQuan, "oanquan"),
];

/// The rules of games whose records leave them open.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Assumptions {
    /// The rules of a game with no Variant.
    pub unnamed: Rules,
    /// The answers to [`Cause::WhichGame`], by its name.
    pub named: Vec<(String, Rules)>,
}

impl Default for Assumptions {
    fn default() -> Self {
        Self {
            unnamed: Preset::Oware.rules(),
            named: Vec::new(),
        }
    }
}

impl Assumptions {
    /// The rules that a Variant stands for.
    pub(crate) fn rules(&self, variant: &str) -> Result<Rules, Cause> {
        let name = folded(variant);
        let as_one_word = name.replace(['(', ')', ' ', '-'], "");
        for (preset, aliases) in ALIASES {
            if is_listed(&as_one_word, aliases) {
                return Ok(preset.rules());
            }
        }
        let unknown_preset = match name.replace(['(', ')'], "").parse() {
            Ok(rules) => return Ok(rules),
            Err(error @ RulesError::UnknownPreset { .. }) => error,
            Err(error) => return Err(error.into()),
        };
        let mut answers = self.named.iter();
        if let Some(&(_, rules)) = answers.rfind(|(asked, _)| folded(asked) == name) {
            return Ok(with_options(rules, &name)?);
        }
        let Some(likeliest) = likeliest_preset(&name) else {
            return Err(unknown_preset.into());
        };
        Err(Cause::WhichGame {
            name: variant.to_owned(),
            choices: presets_beginning_with(likeliest),
        })
    }
}

fn is_listed(folded_word: &str, names: &str) -> bool {
    names.split(' ').any(|name| folded(name) == folded_word)
}

/// An answer names the game, and leaves standing any options after it, as in `mancala,seeds=6`.
fn with_options(mut rules: Rules, name: &str) -> Result<Rules, RulesError> {
    for (option, value) in name.split(',').filter_map(|part| part.split_once('=')) {
        rules = rules.with(option.trim(), value.trim())?;
    }
    Ok(rules)
}

fn likeliest_preset(name: &str) -> Option<Preset> {
    for (preset, names) in [(Preset::Oware, HARVEST_NAMES), (Preset::Kalah, STORE_NAMES)] {
        let mut words = name.split(|c: char| !c.is_alphabetic());
        if words.any(|word| is_listed(word, names)) {
            return Some(preset);
        }
    }
    None
}

/// The games in order: this one, then those of its kind, then the rest.
fn presets_beginning_with(first: Preset) -> Vec<Preset> {
    let sows_stores = |preset: Preset| preset.rules().layout().sown_stores;
    let mut presets = Preset::ALL.to_vec();
    presets.sort_by_key(|&preset| (preset != first, sows_stores(preset) != sows_stores(first)));
    presets
}
