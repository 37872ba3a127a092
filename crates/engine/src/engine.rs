//! The engine's front door: searches in slices, over tables that outlive them.

use mancala_model::packed::{PackedModel, Solvable};
use mancala_model::{PlainModel, with_model};
use mancala_protocol::Evaluation;
use mancala_rules::{Game, Rules, Variant};

use crate::goal::Goal;
use crate::hash::HashTable;
use crate::knowledge::Knowledge;
use crate::network::{BadWeights, Kind, Network};
use crate::search::{GameOver, Search};
use crate::solving::{SolverCache, Solving};
use crate::{endgame, game_id};

/// Tells the time in milliseconds since any fixed moment.
pub type Clock<'a> = &'a dyn Fn() -> f64;

/// Where a search stands after a slice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Status {
    /// It wants another slice.
    Working,
    /// It waits for [`Engine::add_book`] with the file `books/<name>`.
    NeedBook(String),
    /// It cannot begin before [`Engine::add_weights`] with the file at [`Kind::path`].
    NeedWeights(Kind),
    /// [`Search::analysis`] is final.
    Done,
}

/// The tables and books that searches share. It takes memory only when a search needs it.
pub struct Engine {
    hash: HashTable,
    hash_bytes: usize,
    solver: SolverCache,
    knowledge: Knowledge,
    /// How many searches have been of games that [`Rules`] does not list.
    plain_searches: u64,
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
        let mut engine = Self {
            hash: HashTable::new(0),
            hash_bytes: 0,
            solver: SolverCache::default(),
            knowledge: Knowledge::default(),
            plain_searches: 0,
            own_book: true,
        };
        engine.set_hash(megabytes);
        engine
    }

    /// Gives the hash table a new size, and empties it.
    pub fn set_hash(&mut self, megabytes: usize) {
        self.hash_bytes = megabytes << 20;
        self.forget();
    }

    /// Forgets what earlier searches found. Endgame tables and books stay.
    pub fn forget(&mut self) {
        self.hash = HashTable::new(self.hash_bytes);
        self.solver.forget(self.hash_bytes);
    }

    /// Builds the tables for `rules` for about `millis`, and returns whether they are ready.
    ///
    /// Searches work without them, so this is for time that would otherwise be idle.
    pub fn prepare(&mut self, rules: Rules, clock: Clock, millis: f64) -> bool {
        let until = clock() + millis;
        while self.hash.grow() || self.grow_tables(rules) {
            if clock() >= until {
                return false;
            }
        }
        true
    }

    fn grow_tables(&mut self, rules: Rules) -> bool {
        match (Solvable::of(rules), PackedModel::of(rules)) {
            (Some(model), _) => self.solver.aimed(model).grow(rules.start().total_seeds()),
            (_, Some(PackedModel::Harvest(model))) => {
                self.knowledge.catch_up(model, endgame::MAX_SEEDS)
            }
            _ => false,
        }
    }

    /// Answers [`Status::NeedWeights`]. The trainer also puts its own in place of those that ship.
    pub fn add_weights(&mut self, kind: Kind, weights: &[u8]) -> Result<(), BadWeights> {
        self.knowledge
            .set_network(kind, Network::new(kind, weights)?);
        Ok(())
    }

    /// Answers [`Status::NeedBook`] with the file's contents, or with `None` to play without it.
    pub fn add_book(&mut self, name: &str, bytes: Option<Vec<u8>>) {
        self.solver.add_book(name, bytes);
    }

    /// Sets up a search of the current position of `game`. [`Engine::advance`] does the work.
    pub fn search(&mut self, game: &Game, goal: impl Into<Goal>) -> Result<Search, GameOver> {
        let rules = game.rules();
        let goal = goal.into();
        let hash = &mut self.hash;
        let Some(packed) = PackedModel::of(rules) else {
            return Search::new(
                PlainModel(rules),
                game_id::of_plain(rules),
                game,
                goal,
                hash,
            );
        };
        let id = game_id::of_packed(packed);
        let mut search = with_model!(packed, model => Search::new(model, id, game, goal, hash))?;
        search.packed = Some(packed);
        search.solving = Solving::new(game, goal, search.limits);
        Ok(search)
    }

    /// Like [`Engine::search`], for any game at all: it calls the real rules, and judges by what they say.
    pub fn search_plain(
        &mut self,
        game: &Game<impl Variant + 'static>,
        goal: impl Into<Goal>,
    ) -> Result<Search, GameOver> {
        // Nothing tells one such game from another, so no two searches share what they find.
        self.plain_searches += 1;
        let id = game_id::of_unlisted(self.plain_searches);
        Search::new(
            PlainModel(game.rules()),
            id,
            game,
            goal.into(),
            &mut self.hash,
        )
    }

    /// Works on `search` until it is done or about `millis` have passed.
    pub fn advance(&mut self, search: &mut Search, clock: Clock, millis: f64) -> Status {
        if let Some(kind) = search.packed.map(Kind::of)
            && !self.knowledge.wake(kind)
        {
            return Status::NeedWeights(kind);
        }
        if self.own_book
            && let Some(solving) = &search.solving
            && let Some(name) = solving.missing_book(&self.solver)
        {
            return Status::NeedBook(name.into());
        }
        let (began, before) = (clock(), search.millis);
        while !search.is_done() {
            search.step(&mut self.hash, &mut self.knowledge);
            if let Some(solving) = &mut search.solving {
                solving.step(&mut self.solver, self.own_book);
            }
            let elapsed = clock() - began;
            search.millis = before + elapsed;
            if elapsed >= millis && !search.is_done() {
                return Status::Working;
            }
        }
        Status::Done
    }

    /// Works on `search` to its end in one call, with only those books that have been added.
    /// A program that calls this holds the weights of every game.
    pub fn finish(&mut self, mut search: Search, clock: Clock) -> Evaluation {
        loop {
            match self.advance(&mut search, clock, f64::INFINITY) {
                Status::NeedBook(name) => self.add_book(&name, None),
                Status::NeedWeights(kind) => {
                    let added = self.add_weights(kind, kind.weights());
                    added.expect("the weights that ship fit their networks");
                }
                Status::Working | Status::Done => return search.analysis(),
            }
        }
    }

    /// [`Engine::search`] and [`Engine::finish`] in one.
    pub fn run(
        &mut self,
        game: &Game,
        goal: impl Into<Goal>,
        clock: Clock,
    ) -> Result<Evaluation, GameOver> {
        let search = self.search(game, goal)?;
        Ok(self.finish(search, clock))
    }
}
