//! One step down the tree: every way to value a position at once, and else the order of its moves.

use mancala_protocol::SEED;

use super::frame::Stage;
use super::{Tree, Value};
use crate::board::Board;
use crate::hash::{Bound, Entry, HashTable};
use crate::model::{Model, Next};

/// Every pit has to be sown before a position can come back.
const SHORTEST_CYCLE: usize = 12;

impl Tree {
    /// Visits the top frame's current child. Returns its value, or else pushes a frame for it.
    #[inline]
    pub(super) fn descend<M: Model>(&mut self, model: &M, hash: &HashTable) -> Option<Value> {
        self.nodes += 1;
        self.frames[self.ply + 1].line.clear();
        let parent = &mut self.frames[self.ply];
        let child = parent.child();
        let board = child.board;
        let mut depth = parent.depth - 1;
        if parent.stage == Stage::Reduced {
            if self.style.selective
                && parent.tried >= 2
                && depth >= 3
                && child.gain == 0
                && self.ply > 0
            {
                depth -= 1;
            } else {
                parent.stage = Stage::Scout;
            }
        }
        let ceiling = if parent.stage == Stage::Full {
            parent.beta
        } else {
            parent.alpha + 1
        };
        let (alpha, beta) = match child.next {
            Next::Opponent => (-ceiling, -parent.alpha),
            Next::Mover => (parent.alpha, ceiling),
            Next::Over(margin) => return Some(Value::new(model.final_score(margin.into()), true)),
        };
        let quiet = if M::REPEATS && child.gain == 0 {
            parent.quiet + 1
        } else {
            0
        };
        let place = self.root + self.ply + 1;
        if let Some(earlier) = self.repetition(board, place, quiet) {
            let score = model.final_score(model.stalemate(board));
            return Some(Value {
                score,
                proved: true,
                repeats: earlier as u32,
            });
        }

        let most = model.final_score(board.margin() + board.seeds_in_play());
        let least = model.final_score(board.margin() - board.seeds_in_play());
        if most <= alpha || least >= beta {
            return Some(Value::new(if most <= alpha { most } else { least }, true));
        }
        if depth <= 0 {
            return Some(Value::new(self.estimate(model, board), false));
        }

        let key = if model.stores_matter() {
            board
        } else {
            board.without_stores()
        }
        .hash(self.salt);
        let entry = hash.get(key);
        if let Some(entry) = entry
            && beta - alpha == 1
            && let Some(value) = recall(entry, board, depth, beta, quiet)
        {
            return Some(value);
        }

        self.ply += 1;
        self.path[place] = board;
        let frame = &mut self.frames[self.ply];
        frame.open(depth, alpha, beta, quiet);
        frame.key = key;
        model.children(board, |child| {
            let priority = match child.next {
                _ if entry.is_some_and(|entry| entry.choice == child.choice) => 1000,
                Next::Mover => 100 + i32::from(child.gain),
                _ => child.gain.into(),
            };
            frame.add(child, priority);
        });
        None
    }

    /// Where in the path `board` has been before, if that ends the game.
    #[inline]
    fn repetition(&self, board: Board, place: usize, quiet: usize) -> Option<usize> {
        if quiet < SHORTEST_CYCLE || board.has_empty_row() {
            return None;
        }
        let mut earlier = (SHORTEST_CYCLE..quiet + 1)
            .step_by(2)
            .map(|back| place - back);
        earlier.find(|&earlier| self.path[earlier] == board)
    }

    #[inline]
    fn estimate(&mut self, model: &impl Model, board: Board) -> i32 {
        let mut prospects = if self.style.judges {
            model.prospects(board)
        } else {
            0
        };
        if self.style.blur > 0 {
            prospects += self.rng.i32(-self.style.blur..=self.style.blur);
        }
        let at_stake = board.seeds_in_play() * SEED;
        board.margin() * SEED + prospects.clamp(-at_stake, at_stake)
    }
}

/// The stored value, if it tells whether the score reaches `beta`.
#[inline]
fn recall(entry: Entry, board: Board, depth: i32, beta: i32, quiet: usize) -> Option<Value> {
    let score = i32::from(entry.score) + board.margin() * SEED;
    let decides = match entry.bound {
        Bound::Unknown => false,
        Bound::AtLeast => score >= beta,
        Bound::AtMost => score < beta,
        Bound::Equal => true,
    };
    // A proof made on another path may run through a position that this path would repeat.
    let holds = if entry.proved {
        quiet == 0
    } else {
        i32::from(entry.depth) >= depth
    };
    (decides && holds).then_some(Value::new(score, entry.proved))
}
