//! One step down the tree: every way to value a position without searching its moves.

use mancala_protocol::SEED;

use super::frame::Stage;
use super::{Tree, Value};
use crate::board::Board;
use crate::endgame::{Endgame, Worth};
use crate::hash::{Bound, Entry, HashTable};
use crate::knowledge::Judge;
use crate::model::{Model, Next};

/// Every pit has to be sown before a position can come back.
const SHORTEST_CYCLE: usize = 12;

/// A position about to be searched.
#[derive(Clone, Copy)]
pub struct Node {
    pub board: Board,
    pub depth: i32,
    pub alpha: i32,
    pub beta: i32,
    /// How many positions came before this one since the last capture.
    pub quiet: usize,
}

impl Node {
    /// The nearer end of a range of scores, if all of it lies to one side of the window.
    #[inline]
    pub fn outside_window(&self, least: i32, most: i32) -> Option<i32> {
        if most <= self.alpha {
            Some(most)
        } else {
            (least >= self.beta).then_some(least)
        }
    }
}

impl Tree {
    /// Visits the top frame's current child. Returns its value, or else pushes a frame for it.
    #[inline]
    pub(super) fn descend<M: Model>(
        &mut self,
        model: &M,
        judge: &Judge,
        hash: &HashTable,
    ) -> Option<Value> {
        self.nodes += 1;
        self.frames[self.ply + 1].line.clear();
        let reduction = self.reduction();
        let parent = &self.frames[self.ply];
        let child = parent.child();
        let ceiling = if parent.stage == Stage::Full {
            parent.beta
        } else {
            parent.alpha + 1
        };
        let (alpha, beta) = match child.next {
            Next::Opponent => (-ceiling, -parent.alpha),
            Next::Mover => (parent.alpha, ceiling),
            Next::Over(margin) => {
                return Some(Value::new(self.aim.final_score(margin.into()), true));
            }
        };
        let (board, depth) = (child.board, parent.depth - 1 - reduction);
        let quiet = if M::REPEATS && child.gain == 0 {
            parent.quiet + 1
        } else {
            0
        };
        let node = Node {
            board,
            depth,
            alpha,
            beta,
            quiet,
        };
        let glance = parent.glance();

        let worth = judge.endgame.and_then(|table| table.get(board));
        if let Some(value) = self.settle(model, judge, node, worth) {
            return Some(value);
        }
        if depth <= 0 {
            let score = glance.unwrap_or_else(|| self.estimate(judge, board));
            return Some(Value::new(score, false));
        }

        let position = if model.stores_matter() {
            board
        } else {
            board.without_stores()
        };
        let key = position.hash(self.salt);
        let entry = hash.get(key);
        if beta - alpha == 1 {
            if let Some(value) = entry.and_then(|entry| recall(entry, node)) {
                return Some(value);
            }
            if let Some(value) = self.prune(model, judge, node, glance) {
                return Some(value);
            }
        }

        self.ply += 1;
        self.path[self.root + self.ply] = board;
        self.frames[self.ply].open(depth, alpha, beta, quiet);
        self.frames[self.ply].key = key;
        self.order_moves(model, judge, node, entry.map(|entry| entry.choice));
        None
    }

    /// The value of a node that repeats, that the endgame table answers, or that has too few seeds
    /// left to reach the window.
    #[inline]
    fn settle(
        &self,
        model: &impl Model,
        judge: &Judge,
        node: Node,
        worth: Option<Worth>,
    ) -> Option<Value> {
        let board = node.board;
        if let Some(earlier) = self.repetition(node) {
            let score = self.aim.final_score(model.stalemate(board));
            return Some(Value {
                score,
                proved: true,
                repeats: earlier as u32,
            });
        }
        let mut prospects = (-board.seeds_in_play(), board.seeds_in_play());
        if let (Some(worth), Some(table)) = (worth, judge.endgame) {
            let (margin, exact) = (worth.margin(), judge.endgame_is_exact);
            if node.quiet == 0 || exact && self.can_reach(table, node, worth) {
                return Some(Value::new((board.margin() + margin) * SEED, exact));
            }
            if exact {
                // A repetition can only cut the gain short.
                prospects = (margin.min(0), margin.max(0));
            }
        }
        let least = self.aim.final_score(board.margin() + prospects.0);
        let most = self.aim.final_score(board.margin() + prospects.1);
        node.outside_window(least, most)
            .map(|bound| Value::new(bound, true))
    }

    /// Where in the path the node's position has been before, if that ends the game.
    #[inline]
    fn repetition(&self, node: Node) -> Option<usize> {
        if node.quiet < SHORTEST_CYCLE || node.board.has_empty_row() {
            return None;
        }
        let place = self.root + self.ply + 1;
        let mut earlier = (SHORTEST_CYCLE..node.quiet + 1)
            .step_by(2)
            .map(|back| place - back);
        earlier.find(|&earlier| self.path[earlier] == node.board)
    }

    /// Whether the table's gain can be had without a repetition. On the way to it every position is
    /// worth more to the gainer than the last, so it can if none in the path is worth as much.
    fn can_reach(&self, table: &Endgame, node: Node, worth: Worth) -> bool {
        let path = self.path[..=self.root + self.ply]
            .iter()
            .rev()
            .take(node.quiet);
        worth.margin() == 0
            || path
                .zip([true, false].into_iter().cycle())
                .all(|(&board, opposed)| {
                    let earlier = table.get(board).unwrap_or_default();
                    let earlier = if opposed { earlier.opposed() } else { earlier };
                    if worth.margin() > 0 {
                        earlier < worth
                    } else {
                        earlier > worth
                    }
                })
    }

    /// The likely score of `board`, without looking ahead.
    #[inline]
    pub(super) fn estimate(&mut self, judge: &Judge, board: Board) -> i32 {
        if let Some(worth) = judge.endgame.and_then(|table| table.get(board)) {
            let delay = worth.margin().signum() * worth.wait().min(SEED / 2);
            return (board.margin() + worth.margin()) * SEED - delay;
        }
        let mut prospects = match self.style.judgement {
            0 => 0,
            100 => judge.prospects(board),
            percent => judge.prospects(board) * percent / 100,
        };
        if self.style.blur > 0 {
            prospects += self.rng.i32(-self.style.blur..=self.style.blur);
            prospects += self.style.liking(board);
        }
        let at_stake = board.seeds_in_play() * SEED;
        board.margin() * SEED + prospects.clamp(-at_stake, at_stake)
    }
}

/// The stored value, if it tells whether the score reaches `beta`.
#[inline]
fn recall(entry: Entry, node: Node) -> Option<Value> {
    let score = i32::from(entry.score) + node.board.margin() * SEED;
    let decides = match entry.bound {
        Bound::Unknown => false,
        Bound::AtLeast => score >= node.beta,
        Bound::AtMost => score < node.beta,
        Bound::Equal => true,
    };
    // A proof made on another path may run through a position that this path would repeat.
    let holds = if entry.proved {
        node.quiet == 0
    } else {
        i32::from(entry.depth) >= node.depth
    };
    (decides && holds).then_some(Value::new(score, entry.proved))
}
