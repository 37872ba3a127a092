//! Principal variation search to a fixed depth.
//!
//! It keeps its own stack instead of recursing, so it can pause after any position and go on later
//! as if it never had.

mod estimate;
mod frame;
mod score;
mod select;
mod settle;

use mancala_model::{Child, Choice, Model, Next, SearchBoard};
use mancala_protocol::SEED;

pub use self::estimate::Estimator;
use self::frame::{Node, Probe, SearchFrame};
use self::score::INFINITE;
pub use self::score::{Aim, Value, margin_of};
use self::select::{order_moves, prune, reduction};
use self::settle::{recall, settle};
use crate::hash::{AT_LEAST, AT_MOST, Entry, HashTable, PROVED};
use crate::knowledge::Judge;

/// The greatest depth, in moves.
pub const MAX_DEPTH: u32 = 100;

/// A search that can be paused.
pub struct Tree<M: Model> {
    pub estimator: Estimator<M>,
    /// The positions of the game since the last capture, then those of the stack.
    path: Vec<M::Board>,
    frames: Vec<SearchFrame<M::Board>>,
    /// The frame on top of the stack.
    ply: usize,
    /// Keeps rule sets apart in the hash table.
    salt: u64,
    pub nodes: u64,
}

impl<M: Model> Tree<M> {
    /// A search of `board`, which came after the positions of `path` with no capture between.
    pub fn new(
        estimator: Estimator<M>,
        mut path: Vec<M::Board>,
        board: M::Board,
        salt: u64,
    ) -> Self {
        let root = Node {
            board,
            depth: 0,
            alpha: -INFINITE,
            beta: INFINITE,
            quiet: path.len(),
        };
        path.push(board);
        Self {
            estimator,
            path,
            frames: vec![SearchFrame::new(root)],
            ply: 0,
            salt,
            nodes: 0,
        }
    }

    /// Sets out to find the best of the root's `moves`, tried in order. The last search must be over.
    pub fn begin(&mut self, moves: impl Iterator<Item = Child<M::Board>>, depth: u32) {
        let root = &mut self.frames[0];
        root.node.depth = depth as i32;
        root.open(root.node, 0);
        moves.for_each(|child| root.add(child, 0, None));
    }

    /// Searches until the root's value is known, or until [`Tree::nodes`] reaches `pause_at`.
    pub fn resume(&mut self, judge: &Judge, hash: &mut HashTable, pause_at: u64) -> Option<Value> {
        while self.nodes < pause_at {
            let Some(mut value) = self.descend(judge, hash) else {
                continue;
            };
            while let [frame, below, ..] = &mut self.frames[self.ply..]
                && frame.absorb(value, &below.line)
            {
                value = frame.best;
                if self.ply == 0 {
                    return Some(value);
                }
                self.path.pop();
                remember(frame, self.path.len(), hash);
                self.ply -= 1;
            }
        }
        None
    }

    /// The best line found so far and its score, once a move of the root is finished.
    pub fn best_line(&self) -> Option<(&[Choice], i32)> {
        let root = &self.frames[0];
        (root.tried > 0).then_some((root.line.as_slice(), root.best.score))
    }

    /// Visits the top frame's current child. Returns its value, or else pushes a frame for it.
    #[inline]
    fn descend(&mut self, judge: &Judge, hash: &HashTable) -> Option<Value> {
        self.nodes += 1;
        if self.frames.len() == self.ply + 1 {
            self.frames.push(self.frames[0].clone());
        }
        let [parent, frame, ..] = &mut self.frames[self.ply..] else {
            unreachable!("there is a frame above the top one");
        };
        frame.line.clear();
        let Estimator { model, aim, .. } = self.estimator;
        let depth = parent.node.depth - 1 - reduction(parent, model.swing());
        let (child, estimate) = *parent.current();
        let ceiling = match parent.probe {
            Probe::Full => parent.node.beta,
            Probe::Reduced | Probe::Scout => parent.alpha + 1,
        };
        let (alpha, beta) = match child.next {
            Next::Opponent => (-ceiling, -parent.alpha),
            Next::Mover => (parent.alpha, ceiling),
            Next::Over(ending) => return Some(Value::new(aim.final_score(ending), true)),
        };
        let is_quiet = model.cycles().is_some() && model.is_quiet(&parent.node.board, &child);
        let node = Node {
            board: child.board,
            depth,
            alpha,
            beta,
            quiet: if is_quiet { parent.node.quiet + 1 } else { 0 },
        };

        if let Some(value) = settle(model, aim, judge, &self.path, node) {
            return Some(value);
        }
        if depth <= 0 {
            let score = estimate.unwrap_or_else(|| self.estimator.estimate(judge, node.board));
            return Some(Value::new(score, false));
        }
        let key = model.key(node.board, self.salt);
        let entry = hash.get(key);
        if beta - alpha == 1 {
            let recalled = entry.and_then(|entry| recall(entry, node));
            let value = recalled.or_else(|| prune(&mut self.estimator, judge, node, estimate));
            if value.is_some() {
                return value;
            }
        }

        self.ply += 1;
        self.path.push(node.board);
        frame.open(node, key);
        let hint = entry.map(|entry| entry.choice);
        order_moves(&mut self.estimator, judge, frame, hint);
        None
    }
}

/// Stores a finished frame, whose position had this `place` in the path.
#[inline]
fn remember(frame: &SearchFrame<impl SearchBoard>, place: usize, hash: &mut HashTable) {
    let (node, best) = (frame.node, frame.best);
    // A score that leans on how the position was reached is wrong for other ways there.
    let sound = best.repeats as usize >= place;
    let at_least = u8::from(sound && best.score > node.alpha) * AT_LEAST;
    let at_most = u8::from(sound && best.score < node.beta) * AT_MOST;
    hash.put(Entry {
        key: frame.key,
        score: best.score - node.board.margin() * SEED,
        depth: node.depth as u8,
        flags: at_least | at_most | (u8::from(best.proved) * PROVED),
        choice: frame.best_choice,
        age: 0,
    });
}
