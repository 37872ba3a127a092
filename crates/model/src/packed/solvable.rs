//! The games that the solver knows: no position comes back, and the stores do not affect play.

use mancala_games::Rules;
use mancala_games::variants::store::Chain;

use super::board::{PackedBoard, row_seeds};
use super::{MangalaModel, PackedModel, StoreModel};
use crate::model::{Child, Model, Next};

/// The model of such a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solvable {
    /// Bantumi, Kalah and Avalanche.
    Store(StoreModel),
    /// Mangala.
    Mangala,
}

impl Solvable {
    /// The model for `rules`, if they are of such a game.
    pub fn of(rules: Rules) -> Option<Self> {
        match PackedModel::of(rules)? {
            PackedModel::Store(model) => Some(Self::Store(model)),
            PackedModel::Mangala(_) => Some(Self::Mangala),
            PackedModel::Harvest(_) | PackedModel::Kazan(_) => None,
        }
    }

    /// Whether a move can go on as a chain.
    #[inline]
    pub fn has_chains(self) -> bool {
        matches!(self, Self::Store(model) if model.chain != Chain::Off)
    }

    /// Calls `visit` for each move on `board`. A move that ends the game gains the final count too.
    #[inline(always)]
    pub fn for_each_move(self, board: PackedBoard, mut visit: impl FnMut(Child)) {
        match self {
            Self::Store(model) => model.children(
                board,
                #[inline(always)]
                |child| visit(counted(child, |board| row_seeds(board.own))),
            ),
            Self::Mangala => MangalaModel.children(
                board,
                #[inline(always)]
                |child| {
                    // One of the rows is empty.
                    let rest = |board: PackedBoard| row_seeds(board.other);
                    visit(counted(child, rest));
                },
            ),
        }
    }
}

/// `child` with the mover's part of any final count, which `rest` tells.
#[inline(always)]
fn counted(mut child: Child, rest: impl Fn(PackedBoard) -> u8) -> Child {
    if let Next::Over(_) = child.next {
        child.gain += rest(child.board);
        child.board = PackedBoard::default();
    }
    child
}
