//! Principal variation search to a fixed depth.
//!
//! It keeps its own stack instead of recursing, so it can pause after any position and go on later
//! as if it never had.

mod aim;
mod descend;
mod frame;
mod select;
#[cfg(test)]
mod tests;

use fastrand::Rng;

pub use self::aim::{Aim, plain_score};
use self::frame::{Frame, Stage};
use crate::board::{Board, Choice};
use crate::hash::{Bound, Entry, HashTable};
use crate::knowledge::Judge;
use crate::levels::Style;
use crate::model::{Child, Model};

/// The greatest depth, in moves.
pub const MAX_DEPTH: u32 = 100;
/// More than any score.
pub const INFINITE: i32 = 30_000;

/// What a search found out about a position.
#[derive(Clone, Copy, Debug)]
pub struct Value {
    pub score: i32,
    /// Whether the score, or the bound if it is outside the window, rests on no estimate.
    pub proved: bool,
    /// The earliest place in the path whose repetition the score depends on.
    repeats: u32,
}

impl Value {
    const fn new(score: i32, proved: bool) -> Self {
        Self {
            score,
            proved,
            repeats: u32::MAX,
        }
    }
}

/// A search that can be paused.
pub struct Tree {
    /// The positions of the game since the last capture, then those of the stack.
    path: Vec<Board>,
    /// The root's place in the path.
    root: usize,
    frames: Vec<Frame>,
    /// The frame on top of the stack.
    ply: usize,
    style: Style,
    aim: Aim,

    /// Keeps rule sets apart in the hash table.
    salt: u64,
    rng: Rng,
    pub nodes: u64,
}

impl Tree {
    /// A search of `board`, which came after `history` with no capture between.
    pub fn new(
        history: Vec<Board>,
        board: Board,
        style: Style,
        aim: Aim,
        salt: u64,
        seed: u64,
    ) -> Self {
        let (root, mut path) = (history.len(), history);
        path.resize(root + MAX_DEPTH as usize + 1, board);
        Self {
            path,
            root,
            frames: vec![Frame::default(); MAX_DEPTH as usize + 1],
            ply: 0,
            style,
            aim,
            salt,
            rng: Rng::with_seed(seed),
            nodes: 0,
        }
    }

    /// Sets out to find the best of the root's `moves`, tried in order, within a window of scores.
    pub fn begin(&mut self, moves: &[Child], depth: u32, (alpha, beta): (i32, i32)) {
        self.ply = 0;
        let root = &mut self.frames[0];
        root.open(depth as i32, alpha, beta, self.root);
        moves.iter().for_each(|&child| root.add(child, 0, None));
    }

    /// Searches until the root's value is known, or until [`Tree::nodes`] reaches `pause_at`.
    pub fn resume<M: Model>(
        &mut self,
        model: &M,
        judge: &Judge,
        hash: &mut HashTable,
        pause_at: u64,
    ) -> Option<Value> {
        while self.nodes < pause_at {
            let Some(mut value) = self.descend(model, judge, hash) else {
                continue;
            };
            while self.absorb(value) {
                value = self.frames[self.ply].best;
                if self.ply == 0 {
                    return Some(value);
                }
                self.remember(hash);
                self.ply -= 1;
            }
        }
        None
    }

    /// The best line found so far and its score, if one has come above the foot of the window.
    pub fn best_line(&self) -> Option<(&[Choice], i32)> {
        let root = &self.frames[0];
        (root.best.score > root.floor).then_some((root.line.as_slice(), root.best.score))
    }

    /// Gives the top frame the value of its current child. Returns whether the frame is finished.
    #[inline]
    fn absorb(&mut self, mut value: Value) -> bool {
        let [frame, below] = &mut self.frames[self.ply..self.ply + 2] else {
            unreachable!("a slice of two");
        };
        let child = frame.child();
        value.score = child.for_mover(value.score);
        if value.score > frame.alpha {
            match frame.stage {
                Stage::Reduced => return frame.retry(Stage::Scout),
                Stage::Scout if value.score < frame.beta => return frame.retry(Stage::Full),
                _ => {}
            }
            if frame.is_principal() {
                frame.line.clear();
                frame.line.push(child.choice);
                frame.line.extend(&below.line);
            }
        }
        frame.record(value)
    }

    /// Stores the finished top frame.
    #[inline]
    fn remember(&self, hash: &mut HashTable) {
        let (frame, place) = (&self.frames[self.ply], self.root + self.ply);
        let bound = match frame.best.score {
            // A score that leans on how the position was reached is wrong for other ways there.
            _ if (frame.best.repeats as usize) < place => Bound::Unknown,
            score if score >= frame.beta => Bound::AtLeast,
            score if score <= frame.floor => Bound::AtMost,
            _ => Bound::Equal,
        };
        hash.put(Entry {
            key: frame.key,
            score: (frame.best.score - self.path[place].margin() * mancala_protocol::SEED) as i16,
            depth: frame.depth as u8,
            bound,
            choice: frame.best_choice,
            proved: frame.best.proved,
            age: 0,
        });
    }
}
