//! The games that the solver knows: no position comes back, and the stores do not affect play.

use mancala_rules::Rules;

use super::board::{PackedBoard, row_seeds};
use super::options::{Chain, EmptyRow, StoreLeftover};
use super::{MangalaModel, PackedModel, StoreModel};
use crate::board::SearchBoard;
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
            _ => None,
        }
    }

    /// Whether a move can go on as a chain.
    #[inline]
    pub fn has_chains(self) -> bool {
        matches!(self, Self::Store(model) if model.chain != Chain::Off)
    }

    /// Whether the game goes on when only the opponent's row is empty.
    pub fn waits_for_empty_row(self) -> bool {
        matches!(self, Self::Store(model) if model.empty_row == EmptyRow::Waits)
    }

    /// The shares that one seed makes. The two sides' shares have to add up, so where the last seeds
    /// count for nobody a seed makes two, and each side gets one of those that are left.
    #[inline(always)]
    pub fn shares_a_seed(self) -> u8 {
        match self {
            Self::Store(model) if model.leftover == StoreLeftover::Nobody => 2,
            _ => 1,
        }
    }

    /// The shares that the seeds in play make.
    #[inline(always)]
    pub fn stake(self, board: PackedBoard) -> u8 {
        board.seeds_in_play() * self.shares_a_seed()
    }

    /// Calls `visit` for each move on `board`, with its gain in shares. A move that ends the game
    /// gains the final count too.
    #[inline(always)]
    pub fn for_each_move(self, board: PackedBoard, mut visit: impl FnMut(Child)) {
        match self {
            Self::Store(model) => model.children(
                board,
                #[inline(always)]
                |child| visit(self.counted(child, model.leftover)),
            ),
            Self::Mangala => MangalaModel.children(
                board,
                #[inline(always)]
                |child| visit(self.counted(child, StoreLeftover::Finisher)),
            ),
        }
    }

    /// `child` with its gain in shares, the mover's part of any final count included.
    #[inline(always)]
    fn counted(self, mut child: Child, leftover: StoreLeftover) -> Child {
        child.gain *= self.shares_a_seed();
        if let Next::Over(_) = child.next {
            child.gain += match leftover {
                StoreLeftover::Own => row_seeds(child.board.own),
                StoreLeftover::Finisher => row_seeds(child.board.other),
                StoreLeftover::Nobody => child.board.seeds_in_play(),
            };
            child.board = PackedBoard::default();
        }
        child
    }
}
