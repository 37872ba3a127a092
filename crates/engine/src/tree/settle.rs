//! The ways to know a position's value without searching its moves. `path` holds the positions
//! before it.

use mancala_model::{Ending, Model, SearchBoard};
use mancala_protocol::SEED;

use super::frame::Node;
use super::score::{Aim, Value};
use crate::endgame::Worth;
use crate::hash::{AT_LEAST, AT_MOST, Entry, PROVED};
use crate::knowledge::Judge;

/// The value of a node that repeats, that the endgame table answers, or that has too few seeds left
/// to reach the window.
#[inline]
pub fn settle<M: Model>(
    model: M,
    aim: Aim,
    judge: &Judge,
    path: &[M::Board],
    node: Node<M::Board>,
) -> Option<Value> {
    let board = node.board;
    if let Some(earlier) = repetition(model, path, node) {
        return Some(Value {
            score: aim.final_score(Ending::by(model.stalemate(board))),
            proved: true,
            repeats: earlier as u32,
        });
    }
    let at_stake = model.at_stake(board)?;
    let mut prospects = [-at_stake, at_stake];
    if let Some(worth) = judge.worth(board) {
        let (margin, exact) = (worth.margin(), judge.endgame_is_exact);
        let quiet = path.iter().rev().take(node.quiet);
        if node.quiet == 0 || exact && can_reach(worth, quiet.map(|&board| judge.worth(board))) {
            return Some(Value::new((board.margin() + margin) * SEED, exact));
        }
        if exact {
            // A repetition can only cut the gain short.
            prospects = [margin.min(0), margin.max(0)];
        }
    }
    let [mut worst, mut best] = prospects.map(|gain| Ending::by(board.margin() + gain));
    if !M::FULLER_STORE_WINS {
        worst.result = -1;
        best.result = 1;
    }
    let bound = node.outside_window(aim.final_score(worst), aim.final_score(best))?;
    Some(Value::new(bound, true))
}

/// Where in the path the node's position has been before, if that ends the game.
#[inline]
fn repetition<M: Model>(model: M, path: &[M::Board], node: Node<M::Board>) -> Option<usize> {
    let cycles = model.cycles()?;
    if node.quiet < cycles.shortest || !model.ends_if_repeated(node.board) {
        return None;
    }
    let lengths = (cycles.shortest..node.quiet + 1).step_by(cycles.step);
    let mut earlier = lengths.map(|back| path.len() - back);
    earlier.find(|&earlier| path[earlier] == node.board)
}

/// Whether the table's gain can be had without a repetition. On the way to it every position is
/// worth more to the gainer than the last, so it can if no `earlier` one is worth as much. Those come
/// latest first, and in the table's games the turns alternate.
fn can_reach(worth: Worth, earlier: impl Iterator<Item = Option<Worth>>) -> bool {
    let mut earlier = earlier.map(Option::unwrap_or_default).enumerate();
    worth.margin() == 0
        || earlier.all(|(back, earlier)| {
            let earlier = [earlier.opposed(), earlier][back % 2];
            worth.cmp(&earlier) == worth.margin().cmp(&0)
        })
}

/// The stored value, if it tells whether the score reaches `beta`.
#[inline]
pub fn recall(entry: Entry, node: Node<impl SearchBoard>) -> Option<Value> {
    let score = entry.score + node.board.margin() * SEED;
    let needed = if score >= node.beta {
        AT_LEAST
    } else {
        AT_MOST
    };
    let proved = entry.flags & PROVED != 0;
    // A proof made on another path may run through a position that this path would repeat.
    let holds = if proved {
        node.quiet == 0
    } else {
        i32::from(entry.depth) >= node.depth
    };
    (entry.flags & needed != 0 && holds).then_some(Value::new(score, proved))
}
