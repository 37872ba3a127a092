//! Where the search spends its time: the order of moves, and which get a shallower look or none.

use mancala_model::{Choice, Model, Next};
use mancala_protocol::SEED;

use super::estimate::Estimator;
use super::frame::{Node, Probe, SearchFrame};
use super::score::{INFINITE, Value};
use crate::knowledge::Judge;

/// From this depth up, it pays to estimate every move before searching any.
const ESTIMATING_DEPTH: i32 = 3;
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

/// Fills a frame with its moves, the most promising first.
#[inline]
pub fn order_moves<M: Model>(
    estimator: &mut Estimator<M>,
    judge: &Judge,
    frame: &mut SearchFrame<M::Board>,
    hint: Option<Choice>,
) {
    let Node { board, depth, .. } = frame.node;
    let estimates = estimator.style.selective && depth >= ESTIMATING_DEPTH;
    estimator.model.children(board, |child| {
        if estimator.style.overlooks(board, &child) && frame.count > 0 {
            return;
        }
        let estimate = estimates.then(|| match child.next {
            Next::Over(ending) => estimator.aim.final_score(ending),
            _ => estimator.estimate(judge, child.board),
        });
        let priority = match (estimate, child.next) {
            _ if hint == Some(child.choice) => INFINITE,
            (Some(estimate), _) => child.for_mover(estimate),
            (None, Next::Mover) => SEED + i32::from(child.gain),
            (None, _) => child.gain.into(),
        };
        frame.add(child, priority, estimate);
    });
}

/// How much less deeply to search a frame's current move.
#[inline]
pub fn reduction(frame: &mut SearchFrame<impl Copy>, swing: i32) -> i32 {
    if frame.probe != Probe::Reduced {
        return 0;
    }
    let (child, estimate) = frame.current();
    let reduction = estimate.map_or(0, |estimate| {
        let shortfall = (frame.alpha - child.for_mover(estimate)) / swing;
        let lateness = frame.tried.min(3) as i32 * DEMERIT_FOR_LATENESS;
        let demerit = shortfall.clamp(0, 4 * DEMERIT_A_MOVE) + lateness;
        (demerit / DEMERIT_A_MOVE).min(frame.node.depth / 2)
    });
    if reduction == 0 {
        frame.probe = Probe::Scout;
    }
    reduction
}

/// A bound from the estimate, for a node near the horizon that is far outside its null window.
#[inline]
pub fn prune<M: Model>(
    estimator: &mut Estimator<M>,
    judge: &Judge,
    node: Node<M::Board>,
    estimate: Option<i32>,
) -> Option<Value> {
    if !estimator.style.selective || node.depth > PRUNING_DEPTH || estimator.model.is_wild() {
        return None;
    }
    let score = estimate.unwrap_or_else(|| estimator.estimate(judge, node.board));
    let doubt = doubt(node.depth) * estimator.model.swing();
    let bound = node.outside_window(score - doubt, score + doubt)?;
    Some(Value::new(bound, false))
}
