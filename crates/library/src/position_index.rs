//! Finds the stored games that have come to a position.

use std::collections::BTreeMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::rc::Rc;

use mancala_record::{Origin, Overview, Standing};
use mancala_rules::{Move, Position, Preset, Rules};

use crate::{Library, StoredGame};

/// Games of about so much text are replayed at a time.
const BYTES_A_SLICE: usize = 40_000;

/// A game in which a move was played from a position.
#[derive(Clone, Debug)]
pub struct Visit {
    pub game: StoredGame,
    /// How many moves came before.
    pub index: usize,
    pub mv: Move,
    pub standing: Standing,
}

#[derive(Debug)]
struct Replayed {
    game: StoredGame,
    rules: Rules,
    standing: Standing,
    /// The hash of the position before each move. A million are searched in a few milliseconds.
    hashes: Box<[u64]>,
    moves: Box<[Move]>,
}

impl Replayed {
    /// `None` for a game that cannot be read, or may not be studied yet.
    fn of(game: StoredGame) -> Option<Self> {
        let save = game.revision().ok()?.save;
        if save.bars_aids() {
            return None;
        }
        Some(Self {
            rules: save.game.rules(),
            standing: Standing::of(&save),
            hashes: save.game.history().iter().map(hash).collect(),
            moves: save.game.moves().into(),
            game,
        })
    }
}

/// It holds the games of one preset that were played or imported, and is never stored.
#[derive(Debug, Default)]
pub struct PositionIndex {
    /// By their keys.
    replayed: BTreeMap<Rc<str>, Option<Replayed>>,
    waiting: Vec<StoredGame>,
}

impl PositionIndex {
    /// Forgets the games that have gone, and notes those that are new.
    pub fn follow(&mut self, library: &Library, preset: Preset) {
        let mut known = std::mem::take(&mut self.replayed);
        self.waiting.clear();
        for game in library.games() {
            if !game.overview().is_some_and(|it| counts_for(it, preset)) {
                continue;
            }
            match known.remove(game.key()) {
                Some(replayed) => {
                    self.replayed.insert(game.key().clone(), replayed);
                }
                None => self.waiting.push(game.clone()),
            }
        }
    }

    /// Replays a few of the new games, so few that the page is not held up.
    pub fn work(&mut self) {
        let mut bytes = 0;
        while bytes < BYTES_A_SLICE
            && let Some(game) = self.waiting.pop()
        {
            bytes += game.text().len();
            self.replayed.insert(game.key().clone(), Replayed::of(game));
        }
    }

    pub const fn is_complete(&self) -> bool {
        self.waiting.is_empty()
    }

    /// How many games it has replayed, and how many there are.
    pub fn progress(&self) -> (usize, usize) {
        let done = self.replayed.len();
        (done, done + self.waiting.len())
    }

    /// The latest first. A game that came back to the position counts with its first move there.
    pub fn visits(&self, rules: Rules, position: &Position) -> Vec<Visit> {
        let wanted = hash(position);
        let mut visits = Vec::new();
        for replayed in self.replayed.values().rev().flatten() {
            if let Some(index) = replayed.hashes.iter().position(|&hash| hash == wanted)
                && replayed.rules.plays_like(rules)
            {
                visits.push(Visit {
                    game: replayed.game.clone(),
                    index,
                    mv: replayed.moves[index],
                    standing: replayed.standing,
                });
            }
        }
        visits
    }
}

/// Moves that were tried on the analysis board are no game.
fn counts_for(game: &Overview, preset: Preset) -> bool {
    let is_superseded = game.by_link.as_ref().is_some_and(|it| it.superseded);
    game.preset == preset && game.origin != Origin::SetUp && !is_superseded
}

fn hash(position: &Position) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(position)
}
