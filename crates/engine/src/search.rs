//! One question to the engine: the ordinary search, the solver beside it, and when they stop.

use std::cmp::Reverse;

use mancala_model::Model;
use mancala_model::packed::PackedModel;
use mancala_protocol::Evaluation;
use mancala_rules::{Game, Variant};

use crate::deepening::{AnyDeepening, Deepening};
use crate::goal::{Goal, Limits};
use crate::hash::HashTable;
use crate::knowledge::Knowledge;
use crate::levels;
use crate::solving::Solving;

/// How many positions are searched between two looks at the clock.
const NODES_A_STEP: u64 = 1024;

/// A finished game has no move to search for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the game is over")]
pub struct GameOver;

/// One question to an [`Engine`](crate::Engine). To cancel it, drop it.
pub struct Search {
    /// The model that the networks and tables know the game by, if they do.
    pub(crate) packed: Option<PackedModel>,
    pub(crate) solving: Option<Solving>,
    pub(crate) limits: Limits,
    /// The time spent so far.
    pub(crate) millis: f64,
    seeds_in_play: u8,
    deepening: Box<dyn AnyDeepening>,
    /// Below the top level a search shares nothing.
    own_hash: Option<HashTable>,
    /// Whether to answer at once because there is no choice.
    forced: bool,
}

impl Search {
    /// A search with no tables and no solver. `game_id` keeps its game apart in the hash table.
    pub(crate) fn new(
        model: impl Model + 'static,
        game_id: u64,
        game: &Game<impl Variant + 'static>,
        goal: Goal,
        shared_hash: &mut HashTable,
    ) -> Result<Self, GameOver> {
        game.position().mover().ok_or(GameOver)?;
        if goal.is_full_strength() {
            shared_hash.grow_older();
        }
        let (style, limits) = levels::style_and_limits(goal);
        let score_all = matches!(goal, Goal::Analyse(_));
        Ok(Self {
            packed: None,
            solving: None,
            limits,
            millis: 0.0,
            seeds_in_play: game.position().seeds_in_play(),
            deepening: Box::new(Deepening::new(model, game, style, score_all, game_id)),
            own_hash: (!goal.is_full_strength()).then(|| HashTable::new(levels::HASH_BYTES)),
            forced: !score_all && limits.millis.is_some() && game.legal_moves().len() == 1,
        })
    }

    /// The best answer so far. After the first slice it holds a line for each move that was asked for.
    pub fn analysis(&self) -> Evaluation {
        let (mut lines, mut nodes) = (self.deepening.lines(), self.deepening.nodes());
        if let Some(solving) = &self.solving {
            lines.iter_mut().for_each(|line| solving.correct(line));
            nodes += solving.work();
        }
        lines.sort_by_key(|line| (Reverse(line.score), !line.exact, line.moves[0]));
        // A level that misses moves proves nothing.
        for line in &mut lines {
            line.exact &= self.own_hash.is_none();
        }
        Evaluation {
            lines,
            depth: self.deepening.depth(),
            nodes,
        }
    }

    /// The time that its slices have taken.
    pub fn millis(&self) -> f64 {
        self.millis
    }

    pub(crate) fn is_done(&self) -> bool {
        let (limits, solving) = (self.limits, self.solving.as_ref());
        let (depth, nodes) = (self.deepening.depth(), self.deepening.nodes());
        let out_of_time = limits.millis.is_some_and(|most| self.millis >= most.into());
        depth > 0
            && (self.deepening.is_complete()
                || solving.is_some_and(Solving::is_complete)
                || self.forced && depth >= 8
                || limits.depth.is_some_and(|most| depth >= most)
                || limits.nodes.is_some_and(|most| nodes >= most)
                || out_of_time && !solving.is_some_and(|solving| solving.wants_longer(self.millis)))
    }

    /// Does a millisecond or so of the ordinary search.
    pub(crate) fn step(&mut self, shared_hash: &mut HashTable, knowledge: &mut Knowledge) {
        if let Some(PackedModel::Harvest(model)) = self.packed
            && self.own_hash.is_none()
            && !self.limits.is_repeatable()
        {
            knowledge.catch_up(model, self.seeds_in_play);
        }
        let mut pause_at = self.deepening.nodes() + NODES_A_STEP;
        if self.deepening.depth() > 0 {
            pause_at = pause_at.min(self.limits.nodes.unwrap_or(u64::MAX));
        }
        let judge = knowledge.judge(self.packed, self.own_hash.is_none());
        let hash = self.own_hash.as_mut().unwrap_or(shared_hash);
        // With no clock to keep to, it clears the whole table first, so that its answer never varies.
        while hash.grow() && self.limits.millis.is_none() {}
        self.deepening.resume(&judge, hash, pause_at);
    }
}
