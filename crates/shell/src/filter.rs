//! Searching My games.

use mancala_games::{Preset, Side};
use mancala_protocol::Level;
use mancala_record::{Overview, Seat, Standing, folded};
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
    /// Words that must all be in the names, the tags or the name of the game.
    pub words: String,
    pub preset: Option<Preset>,
    pub result: Option<ResultFilter>,
}

/// A word of a search, and what it names in the player's language.
struct Word {
    text: String,
    presets: Vec<Preset>,
    seats: Vec<Seat>,
}

impl Word {
    fn new(word: &str, text: &Text) -> Self {
        let word = folded(word);
        // Only from the start of a word, or "an" would find every game of Bantumi.
        let begins = |name: String| {
            let name = folded(&name);
            (name.split(|c: char| !c.is_alphanumeric())).any(|part| part.starts_with(&word))
        };
        let is_preset =
            |preset: &Preset| begins(text.named(&["game", preset.name()]) + " " + preset.name());
        let is_level = |level: &Level| {
            begins(text.named(&["level", &level.to_string()]) + " " + &t!(text, PlayerComputer))
        };
        Self {
            presets: Preset::ALL.iter().copied().filter(is_preset).collect(),
            seats: Level::all().filter(is_level).map(Seat::Computer).collect(),
            text: word,
        }
    }

    fn is_in(&self, game: &Overview) -> bool {
        Side::BOTH.into_iter().any(|side| self.names(game, side))
            || game.words.contains(&self.text)
            || self.presets.contains(&game.preset)
            || (!game.origin.is_study() && game.seats.iter().any(|seat| self.seats.contains(seat)))
    }

    fn names(&self, game: &Overview, side: Side) -> bool {
        game.names[side.index()].contains(&self.text)
    }
}

impl Filter {
    pub fn is_empty(&self) -> bool {
        self.words.trim().is_empty() && self.preset.is_none() && self.result.is_none()
    }

    pub(crate) fn matcher(&self, text: &Text) -> impl Fn(&Overview) -> bool {
        let words = self.words.split_whitespace();
        let words = Vec::from_iter(words.map(|word| Word::new(word, text)));
        move |game| {
            self.preset.is_none_or(|preset| preset == game.preset)
                && words.iter().all(|word| word.is_in(game))
                && self.result.is_none_or(|outcome| has(game, outcome, &words))
        }
    }
}

fn has(game: &Overview, outcome: ResultFilter, words: &[Word]) -> bool {
    let player = || {
        let named = |word: &Word| Side::BOTH.into_iter().find(|&side| word.names(game, side));
        words.iter().find_map(named).or(game.lone_human())
    };
    let is_won_by = |side| game.standing == Standing::won_by(side);
    match outcome {
        ResultFilter::YourTurn => game.is_awaited,
        ResultFilter::Unfinished => game.standing.mover().is_some(),
        ResultFilter::Won => player().is_some_and(is_won_by),
        ResultFilter::Lost => player().map(Side::opponent).is_some_and(is_won_by),
        ResultFilter::Drawn => game.standing == Standing::Drawn,
        ResultFilter::SouthWon => is_won_by(Side::South),
        ResultFilter::NorthWon => is_won_by(Side::North),
    }
}
