//! Where the search spends its time: the order of moves, and which get a shallower look or none.

use super::descend::Node;
use super::frame::Stage;
use super::{INFINITE, Tree, Value};
use crate::board::Choice;
use crate::knowledge::Judge;
use crate::model::{Model, Next};

/// From this depth up, it pays to estimate every move before searching any.
const GLANCE_DEPTH: i32 = 3;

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
            let glance = glances.then(|| match child.next {
                Next::Over(margin) => model.final_score(margin.into()),
                _ => self.estimate(model, judge, child.board),
            });
            let priority = match (glance, child.next) {
                _ if hint == Some(child.choice) => INFINITE,
                (Some(glance), Next::Opponent) => -glance,
                (Some(glance), _) => glance,
                (None, Next::Mover) => 100 + i32::from(child.gain),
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
            let score = if frame.child().next == Next::Opponent {
                -glance
            } else {
                glance
            };
            let shortfall = (frame.alpha - score).clamp(0, 4 * 150);
            let units = shortfall * 100 / 150 + (frame.tried as i32).min(3) * 60;
            (units / 100).min(frame.depth / 2)
        });
        if reduction == 0 {
            frame.stage = Stage::Scout;
        }
        reduction
    }

    /// Takes the estimate of a node near the horizon if it is far above the window.
    #[inline]
    pub(super) fn prune(
        &mut self,
        model: &impl Model,
        judge: &Judge,
        node: Node,
        glance: Option<i32>,
    ) -> Option<Value> {
        if !self.style.selective || node.depth > 2 {
            return None;
        }
        let score = glance.unwrap_or_else(|| self.estimate(model, judge, node.board));
        let doubt = 100 + 60 * node.depth;
        (score - doubt >= node.beta).then_some(Value::new(score - doubt, false))
    }
}
