//! Searching My games.

use std::collections::{BTreeMap, BTreeSet};

use mancala_protocol::Level;
use mancala_record::{Overview, Seat, Standing, folded};
use mancala_rules::{Preset, Side};
use mancala_text::{Text, t};

/// How a game stands. "Won" and "lost" are said of the player who is searched for, or else of the
/// only person at this device.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ResultFilter {
    YourTurn,
    Unfinished,
    Won,
    Lost,
    Drawn,
    SouthWon,
    NorthWon,
}

impl ResultFilter {
    pub const ALL: [Self; 7] = [
        Self::YourTurn,
        Self::Unfinished,
        Self::Won,
        Self::Lost,
        Self::Drawn,
        Self::SouthWon,
        Self::NorthWon,
    ];
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Filter {
    /// Words that must all be in the names, the tags, or the name of the game, level or collection.
    pub words: String,
    pub preset: Option<Preset>,
    pub result: Option<ResultFilter>,
}

impl Filter {
    pub fn is_empty(&self) -> bool {
        self.words.trim().is_empty() && self.preset.is_none() && self.result.is_none()
    }
}

/// A filter that is ready to be held against many games.
pub(super) struct Search<'a> {
    filter: &'a Filter,
    terms: Vec<Term>,
}

/// A word of a search or a level's number with its word, and what that names in the player's language.
struct Term {
    /// It is [`folded`].
    text: String,
    presets: Vec<Preset>,
    seats: Vec<Seat>,
    collections: BTreeSet<String>,
}

/// How well a term fits a name.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    None,
    InsideWord,
    StartOfWord,
    WholeWord,
}

/// How well a search fits a player. The fields count in this order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Likeness {
    sum_of_fits: usize,
    is_whole_name: bool,
    /// That of each term, so that of two players who are both named, the first is meant.
    fits: Vec<Fit>,
}

impl<'a> Search<'a> {
    /// `collections` has the name of each collection by its id.
    pub fn new(filter: &'a Filter, text: &Text, collections: &BTreeMap<&str, String>) -> Self {
        let mut rest = format!(" {} ", in_single_spaces(&folded(&filter.words)));
        let mut terms = Vec::new();
        for level in Level::all() {
            let phrase = in_single_spaces(&folded(&t!(text, LevelNumbered, n = level)));
            let between_spaces = format!(" {phrase} ");
            if rest.contains(&between_spaces) {
                rest = rest.replace(&between_spaces, " ");
                let mut term = Term::new(phrase, text, collections);
                term.seats = vec![Seat::Computer(level)];
                terms.push(term);
            }
        }
        for word in rest.split_whitespace() {
            terms.push(Term::new(word.to_owned(), text, collections));
        }
        Self { filter, terms }
    }

    pub fn finds(&self, game: &Overview) -> bool {
        let filter = self.filter;
        filter.preset.is_none_or(|preset| preset == game.preset)
            && self.terms.iter().all(|term| term.is_in(game))
            && filter.result.is_none_or(|result| self.has(game, result))
    }

    fn has(&self, game: &Overview, result: ResultFilter) -> bool {
        let is_won_by = |side: Side| game.standing == Standing::won_by(side);
        match result {
            ResultFilter::YourTurn => game.is_awaited,
            ResultFilter::Unfinished => game.standing.mover().is_some(),
            ResultFilter::Won => self.sides_meant(game).into_iter().any(is_won_by),
            ResultFilter::Lost => {
                let sides = self.sides_meant(game);
                sides.into_iter().map(Side::opponent).any(is_won_by)
            }
            ResultFilter::Drawn => game.standing == Standing::Drawn,
            ResultFilter::SouthWon => is_won_by(Side::South),
            ResultFilter::NorthWon => is_won_by(Side::North),
        }
    }

    /// The player whose name fits best, or both if they fit equally well.
    fn sides_meant(&self, game: &Overview) -> Vec<Side> {
        let [south, north] = game.names.each_ref().map(|name| self.likeness(name));
        if south.sum_of_fits == 0 && north.sum_of_fits == 0 {
            return Vec::from_iter(game.lone_human());
        }
        match south.cmp(&north) {
            std::cmp::Ordering::Greater => vec![Side::South],
            std::cmp::Ordering::Less => vec![Side::North],
            std::cmp::Ordering::Equal => Side::BOTH.to_vec(),
        }
    }

    fn likeness(&self, name: &str) -> Likeness {
        let fits: Vec<Fit> = self.terms.iter().map(|term| term.fit(name)).collect();
        let is_searched = |word: &str| self.terms.iter().any(|term| term.text == word);
        Likeness {
            sum_of_fits: fits.iter().map(|&fit| fit as usize).sum(),
            is_whole_name: words_of(name).all(is_searched),
            fits,
        }
    }
}

impl Term {
    fn new(term: String, text: &Text, collections: &BTreeMap<&str, String>) -> Self {
        // Only from the start of a word, or "an" would find every game of Bantumi.
        let begins_word_of =
            |name: &str| words_of(&folded(name)).any(|word| word.starts_with(&term));
        let mut presets = Preset::ALL.to_vec();
        presets.retain(|preset| {
            begins_word_of(preset.name()) || begins_word_of(&text.named(&["game", preset.name()]))
        });
        let is_any_computer = begins_word_of(&t!(text, PlayerComputer));
        let mut seats = Vec::new();
        for level in Level::all() {
            let character = text.named(&["level", &level.to_string()]);
            // The word for a level comes before its number while that is being typed.
            let numbered = t!(text, LevelNumbered, n = level);
            if is_any_computer || begins_word_of(&character) || begins_word_of(&numbered) {
                seats.push(Seat::Computer(level));
            }
        }
        let mut named_collections = BTreeSet::new();
        for (&id, name) in collections {
            if folded(name).contains(&term) {
                named_collections.insert(id.to_owned());
            }
        }
        Self {
            text: term,
            presets,
            seats,
            collections: named_collections,
        }
    }

    fn is_in(&self, game: &Overview) -> bool {
        let is_played_against = |seat| !game.origin.is_study() && self.seats.contains(seat);
        let collection = game.membership.as_ref().map(|member| &member.collection);
        game.names.iter().any(|name| name.contains(&self.text))
            || game.words.contains(&self.text)
            || self.presets.contains(&game.preset)
            || game.seats.iter().any(is_played_against)
            || collection.is_some_and(|id| self.collections.contains(id))
    }

    fn fit(&self, name: &str) -> Fit {
        if !name.contains(&self.text) {
            Fit::None
        } else if name == self.text || words_of(name).any(|word| word == self.text) {
            Fit::WholeWord
        } else if words_of(name).any(|word| word.starts_with(&self.text)) {
            Fit::StartOfWord
        } else {
            Fit::InsideWord
        }
    }
}

fn words_of(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split(|letter: char| !letter.is_alphanumeric());
    words.filter(|word| !word.is_empty())
}

fn in_single_spaces(text: &str) -> String {
    Vec::from_iter(text.split_whitespace()).join(" ")
}
