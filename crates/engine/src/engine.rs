//! The engine's front door: searches in slices, over tables that outlive them.

use mancala_protocol::{Analysis, Level};
use mancala_rules::{Family, Game, Rules};

use crate::deepening::Deepening;
use crate::exact::{Exact, Library};
use crate::hash::HashTable;
use crate::knowledge::Knowledge;
use crate::levels::{self, Style};
use crate::model::{HarvestModel, StoreModel};
use crate::network::{Kind, Network};
use crate::{Goal, Limits};

/// How many positions are searched between two looks at the clock.
const NODES_A_STEP: u64 = 1024;

/// Tells the time in milliseconds since any fixed moment.
pub type Clock<'a> = &'a dyn Fn() -> f64;

/// A finished game has no move to search for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the game is over")]
pub struct GameOver;

/// Where a search stands after a slice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Status {
    /// It wants another slice.
    Working,
    /// It waits for [`Engine::add_book`] with the file `books/<name>`.
    NeedBook(String),
    /// [`Search::analysis`] is final.
    Done,
}

/// One question to an [`Engine`]. To cancel it, drop it.
pub struct Search {
    rules: Rules,
    seeds_in_play: u8,
    limits: Limits,
    /// The time spent so far.
    millis: f64,
    deepening: Deepening,
    exact: Option<Exact>,
    /// Below the top level a search shares nothing.
    own_hash: Option<HashTable>,
    /// Whether to answer at once because there is no choice.
    forced: bool,
}

impl Search {
    /// The best answer so far. After the first slice it holds a line for each move that was asked for.
    pub fn analysis(&self) -> Analysis {
        let mut analysis = self.deepening.analysis();
        if let Some(exact) = &self.exact {
            exact.correct(&mut analysis);
        }
        // A level that misses moves proves nothing.
        for line in &mut analysis.lines {
            line.exact &= self.own_hash.is_none();
        }
        analysis
    }

    /// The time that its slices have taken.
    pub fn millis(&self) -> f64 {
        self.millis
    }

    fn is_done(&self) -> bool {
        let (limits, depth) = (self.limits, self.deepening.depth);
        let exact = self.exact.as_ref();
        depth > 0
            && (self.deepening.is_complete()
                || exact.is_some_and(Exact::is_complete)
                || self.forced && depth >= 8
                || limits.depth.is_some_and(|limit| depth >= limit)
                || limits
                    .nodes
                    .is_some_and(|limit| self.deepening.nodes() >= limit)
                || limits
                    .millis
                    .is_some_and(|limit| self.millis >= limit.into())
                    && !exact.is_some_and(|exact| exact.wants_longer(self.millis)))
    }

    /// Does a millisecond or so of work.
    fn step(&mut self, shared_hash: &mut HashTable, knowledge: &mut Knowledge) {
        if self.own_hash.is_none() && self.limits.depth.is_none() && self.limits.nodes.is_none() {
            knowledge.catch_up(self.rules.family(), self.seeds_in_play);
        }
        let mut pause_at = self.deepening.nodes() + NODES_A_STEP;
        if self.deepening.depth > 0 {
            pause_at = pause_at.min(self.limits.nodes.unwrap_or(u64::MAX));
        }
        let judge = knowledge.judge(self.rules.family(), self.own_hash.is_none());
        let hash = self.own_hash.as_mut().unwrap_or(shared_hash);
        // With no clock to keep to, it clears the whole table first, so that its answer is always the same.
        while hash.grow() && self.limits.millis.is_none() {}
        match self.rules.family() {
            Family::Store(options) => {
                self.deepening
                    .resume(&StoreModel(options), &judge, hash, pause_at)
            }
            Family::Harvest(options) => {
                self.deepening
                    .resume(&HarvestModel(options), &judge, hash, pause_at)
            }
        }
    }
}

/// The tables and books that searches share. It takes memory only when a search needs it.
pub struct Engine {
    hash: HashTable,
    hash_bytes: usize,
    library: Library,
    knowledge: Knowledge,
    /// Whether searches at full strength may use books.
    pub own_book: bool,
}

impl Default for Engine {
    fn default() -> Self {
        Self::with_hash(Self::DEFAULT_HASH_MB)
    }
}

impl Engine {
    /// The usual size of the hash table, in megabytes.
    pub const DEFAULT_HASH_MB: usize = 16;

    /// An engine with a hash table of `megabytes`, or less if that much cannot be had.
    pub fn with_hash(megabytes: usize) -> Self {
        let hash_bytes = megabytes << 20;
        let mut library = Library::default();
        library.forget(hash_bytes);
        Self {
            hash: HashTable::new(hash_bytes),
            hash_bytes,
            library,
            knowledge: Knowledge::default(),
            own_book: true,
        }
    }

    /// Gives the hash table a new size, and empties it.
    pub fn set_hash(&mut self, megabytes: usize) {
        self.hash_bytes = megabytes << 20;
        self.forget();
    }

    /// Forgets what earlier searches found. Endgame tables and books stay.
    pub fn forget(&mut self) {
        self.hash = HashTable::new(self.hash_bytes);
        self.library.forget(self.hash_bytes);
    }

    /// Builds the tables for `rules` for about `millis`, and returns whether they are ready.
    ///
    /// Searches work without them, so this is for time that would otherwise be idle.
    pub fn prepare(&mut self, rules: Rules, clock: Clock, millis: f64) -> bool {
        let until = clock() + millis;
        while self.hash.grow() || self.library.grow(rules) || self.knowledge.grow(rules.family()) {
            if clock() >= until {
                return false;
            }
        }
        true
    }

    /// Judges with other weights than those that ship, as the trainer has to.
    pub fn set_network(&mut self, kind: Kind, network: Box<Network>) {
        self.knowledge.set_network(kind, network);
    }

    /// Answers [`Status::NeedBook`] with the file's contents, or with `None` to play without it.
    pub fn add_book(&mut self, name: &str, bytes: Option<Vec<u8>>) {
        self.library.add_book(name, bytes);
    }

    /// Sets up a search of the current position of `game`. [`Engine::advance`] does the work.
    pub fn search(&mut self, game: &Game, goal: impl Into<Goal>) -> Result<Search, GameOver> {
        let (goal, rules) = (goal.into(), game.rules());
        let side = game.position().mover().ok_or(GameOver)?;
        let (style, limits, seed) = match goal {
            Goal::Analyse(limits) => (Style::BEST, limits, 0),
            Goal::Play {
                level,
                seed,
                limits,
            } => {
                let (style, own) = levels::manner(level, seed);
                let limits = limits.map_or(own, |given| {
                    if level == Level::TOP {
                        given
                    } else {
                        given.and(own)
                    }
                });
                (style, limits, seed)
            }
        };
        let score_all = matches!(goal, Goal::Analyse(_));
        let deepening = match rules.family() {
            Family::Store(options) => {
                Deepening::new(&StoreModel(options), game, side, style, seed, score_all)
            }
            Family::Harvest(options) => {
                Deepening::new(&HarvestModel(options), game, side, style, seed, score_all)
            }
        };
        if goal.is_full_strength() {
            self.hash.grow_older();
        }
        Ok(Search {
            rules,
            seeds_in_play: game.position().seeds_in_play(),
            limits,
            millis: 0.0,
            deepening,
            exact: Exact::new(game, goal, limits),
            own_hash: (!goal.is_full_strength()).then(|| HashTable::new(levels::HASH_BYTES)),
            forced: !score_all && limits.millis.is_some() && game.legal_moves().len() == 1,
        })
    }

    /// Works on `search` until it is done or about `millis` have passed.
    pub fn advance(&mut self, search: &mut Search, clock: Clock, millis: f64) -> Status {
        if let Some(exact) = search.exact.as_ref().filter(|_| self.own_book)
            && let Some(name) = exact.missing_book(&self.library)
        {
            return Status::NeedBook(name.into());
        }
        let (began, before) = (clock(), search.millis);

        while !search.is_done() {
            search.step(&mut self.hash, &mut self.knowledge);
            if let Some(exact) = &mut search.exact {
                exact.step(&mut self.library, self.own_book);
            }

            let elapsed = clock() - began;
            search.millis = before + elapsed;
            if elapsed >= millis && !search.is_done() {
                return Status::Working;
            }
        }
        Status::Done
    }

    /// Searches to the end in one call, with only those books that have been added.
    pub fn run(
        &mut self,
        game: &Game,
        goal: impl Into<Goal>,
        clock: Clock,
    ) -> Result<Analysis, GameOver> {
        let mut search = self.search(game, goal)?;
        loop {
            match self.advance(&mut search, clock, f64::INFINITY) {
                Status::Working => {}
                Status::NeedBook(name) => self.add_book(&name, None),
                Status::Done => return Ok(search.analysis()),
            }
        }
    }
}
