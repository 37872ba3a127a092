//! Where the search spends its time: the order of moves, and which get a shallower look or none.

use mancala_protocol::SEED;

use super::descend::Node;
use super::frame::Stage;
use super::{INFINITE, Tree, Value};
use crate::board::Choice;
use crate::knowledge::Judge;
use crate::model::{Model, Next};

/// From this depth up, it pays to estimate every move before searching any.
const GLANCE_DEPTH: i32 = 3;
/// A move's demerit is how far its estimate falls short of the best so far, and some more for each
/// move that was tried before it. This much costs it one move of depth.
const DEMERIT_A_MOVE: i32 = SEED * 13 / 10;
const DEMERIT_FOR_LATENESS: i32 = SEED * 8 / 10;
/// Up to this depth, an estimate far outside the window is believed.
const PRUNING_DEPTH: i32 = 6;

/// How far a search of `depth` moves is likely to move an estimate.
const fn doubt(depth: i32) -> i32 {
    SEED * (10 + 7 * depth) / 25
}

impl Tree {
    /// Fills the top frame with the node's moves, the most promising first.
    #[inline]
    pub(super) fn order_moves(
        &mut self,
        model: &impl Model,
        judge: &Judge,
        node: Node,
        hint: Option<Choice>,
    ) {
        let glances = self.style.selective && node.depth >= GLANCE_DEPTH;
        model.children(node.board, |child| {
            if self.style.overlooks(node.board, &child) && self.frames[self.ply].count > 0 {
                return;
            }
            let glance = glances.then(|| match child.next {
                Next::Over(margin) => self.aim.final_score(margin.into()),
                _ => self.estimate(judge, child.board),
            });
            let priority = match (glance, child.next) {
                _ if hint == Some(child.choice) => INFINITE,
                (Some(glance), _) => child.for_mover(glance),
                (None, Next::Mover) => SEED + i32::from(child.gain),
                (None, _) => child.gain.into(),
            };
            self.frames[self.ply].add(child, priority, glance);
        });
    }

    /// How much less deeply to search the top frame's current move.
    #[inline]
    pub(super) fn reduction(&mut self) -> i32 {
        let frame = &mut self.frames[self.ply];
        if frame.stage != Stage::Reduced {
            return 0;
        }
        let reduction = frame.glance().map_or(0, |glance| {
            let shortfall = frame.alpha - frame.child().for_mover(glance);
            let lateness = frame.tried.min(3) as i32 * DEMERIT_FOR_LATENESS;
            let demerit = shortfall.clamp(0, 4 * DEMERIT_A_MOVE) + lateness;
            (demerit / DEMERIT_A_MOVE).min(frame.depth / 2)
        });
        if reduction == 0 {
            frame.stage = Stage::Scout;
        }
        reduction
    }

    /// A bound from the estimate, for a node near the horizon that is far outside its null window.
    #[inline]
    pub(super) fn prune(
        &mut self,
        model: &impl Model,
        judge: &Judge,
        node: Node,
        glance: Option<i32>,
    ) -> Option<Value> {
        if !self.style.selective || node.depth > PRUNING_DEPTH || model.is_wild() {
            return None;
        }
        let score = glance.unwrap_or_else(|| self.estimate(judge, node.board));
        let (least, most) = (score - doubt(node.depth), score + doubt(node.depth));
        node.outside_window(least, most)
            .map(|bound| Value::new(bound, false))
    }
}
