//! Which rules a record is played by.

use mancala_games::{Preset, Rules, RulesError, Variant};

use crate::Cause;
use mancala_record::folded;

/// Names that people give to any game that harvests twos and threes.
const HARVEST_NAMES: &str = "abapa adji auale awale aware awari awele ayo ayoayo ayoolopon \
    oure ouri ouril owari oware uril wale wari warri";

/// Names that people give to any game that sows into stores, or to any game at all.
const STORE_NAMES: &str = "avalanche bantumi kalah kalaha kalahari mancala mancale mankala \
    manqala standard калах манкала";

/// Other names of one game, as [`folded`] leaves them, with no spaces, dashes or brackets.
const ALIASES: [(Preset, &str); 6] = [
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
    pub(crate) fn rules(&self, name: &str) -> Result<Rules, Cause> {
        let plain = folded(name);
        let joined = plain.replace(['(', ')', ' ', '-'], "");
        let is_alias =
            |(_, names): &(_, &str)| names.split(' ').any(|known| folded(known) == joined);
        if let Some((preset, _)) = ALIASES.into_iter().find(is_alias) {
            return Ok(preset.rules());
        }
        let unknown = match plain.replace(['(', ')'], "").parse() {
            Err(unknown @ RulesError::UnknownPreset { .. }) => unknown,
            parsed => return Ok(parsed?),
        };
        let mut answers = self.named.iter();
        if let Some(&(_, rules)) = answers.rfind(|(asked, _)| folded(asked) == plain) {
            return Ok(with_options(rules, &plain)?);
        }
        Err(match choices(&plain) {
            Some(choices) => Cause::WhichGame {
                name: name.to_owned(),
                choices,
            },
            None => unknown.into(),
        })
    }
}

/// An answer names the game, and leaves standing any options after it, as in `mancala,seeds=6`.
fn with_options(rules: Rules, name: &str) -> Result<Rules, RulesError> {
    let mut options = name.split(',').filter_map(|part| part.split_once('='));
    options.try_fold(rules, |rules, (option, value)| {
        rules.with(option.trim(), value.trim())
    })
}

/// Every preset, the likeliest first, if the name may mean one of them.
fn choices(name: &str) -> Option<Vec<Preset>> {
    let is_among = |names: &str| {
        let mut words = name.split(|c: char| !c.is_alphabetic());
        words.any(|word| names.split(' ').any(|known| folded(known) == word))
    };
    let likeliest = [(HARVEST_NAMES, Preset::Oware), (STORE_NAMES, Preset::Kalah)]
        .into_iter()
        .find_map(|(names, preset)| is_among(names).then_some(preset))?;
    let sows_stores = |preset: &Preset| preset.rules().layout().sown_stores;
    let others = Preset::ALL.iter().filter(|&&preset| preset != likeliest);
    let (akin, unlike): (Vec<_>, Vec<_>) =
        others.partition(|preset| sows_stores(preset) == sows_stores(&likeliest));
    Some([vec![likeliest], akin, unlike].concat())
}
