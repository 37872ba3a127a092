//! Awélé, Oware and Ouril.

use mancala_rules::{Position, Rules};

use super::board::{COLUMNS, PITS, PackedBoard, ROW};
use super::options::{GrandSlam, HarvestLeftover, Majority, Starvation};
use super::sowing::Laps;
use crate::board::SearchBoard;
use crate::model::{Child, Choice, Cycles, Ending, Model, Next};

static LAPS: Laps<COLUMNS> = Laps::new(false);

/// The harvest family.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HarvestModel {
    pub starvation: Starvation,
    pub grand_slam: GrandSlam,
    pub majority: Majority,
    pub leftover: HarvestLeftover,
    /// Whether single seeds wait for fuller pits, and a grand slam earns another move.
    pub is_ouril: bool,
}

/// Whether a column of the mover's holds enough seeds to reach the other row.
#[inline]
fn reaches_across(board: PackedBoard, column: usize) -> bool {
    board.pit(column) + column >= COLUMNS
}

impl HarvestModel {
    pub(super) const OURIL: Self = Self {
        starvation: Starvation::Feed,
        grand_slam: GrandSlam::Captures,
        majority: Majority::Ends,
        leftover: HarvestLeftover::Own,
        is_ouril: true,
    };

    pub(super) fn of(rules: Rules) -> Option<Self> {
        Some(Self {
            starvation: Starvation::of(rules)?,
            grand_slam: GrandSlam::of(rules)?,
            majority: Majority::of(rules)?,
            leftover: HarvestLeftover::of(rules)?,
            is_ouril: false,
        })
    }

    #[inline(always)]
    fn sow(self, mut board: PackedBoard, column: usize) -> Child {
        let mut pit = LAPS.sow(&mut board, column);
        let (mut reaped, mut gain) = (board, 0);
        while pit >= COLUMNS && matches!(reaped.pit(pit), 2 | 3) {
            gain += reaped.take(pit);
            pit -= 1;
        }
        if reaped.other & ROW == 0 && self.grand_slam == GrandSlam::NoCapture {
            gain = 0;
        } else {
            board = reaped;
            board.bank(gain);
        }
        if board.other & ROW == 0 && self.is_ouril {
            return self.after_grand_slam(board, column, gain);
        }
        let board = board.flipped();
        let over = |margin: i32| Next::Over(Ending::by(-margin));
        Child {
            board,
            choice: column as Choice,
            next: self.final_margin(board).map_or(Next::Opponent, over),
            gain: gain as u8,
        }
    }

    #[cold]
    fn after_grand_slam(self, board: PackedBoard, column: usize, gain: usize) -> Child {
        let over = |margin| Next::Over(Ending::by(margin));
        Child {
            board,
            choice: column as Choice,
            next: self.final_margin(board).map_or(Next::Mover, over),
            gain: gain as u8,
        }
    }

    /// The mover's margin, if the board ends the game.
    #[inline]
    fn final_margin(self, board: PackedBoard) -> Option<i32> {
        if board.has_empty_row() {
            match self.starvation {
                Starvation::Reap if board.own & ROW == 0 => {
                    return Some(board.margin() + i32::from(board.seeds_in_play()));
                }
                Starvation::Feed if !(0..COLUMNS).any(|column| reaches_across(board, column)) => {
                    return Some(board.margin_with_rows());
                }
                _ => {}
            }
        }
        (self.stores_matter() && board.margin().abs() > board.seeds_in_play().into())
            .then(|| self.stalemate(board))
    }
}

impl Model for HarvestModel {
    type Board = PackedBoard;

    fn board(self, position: &Position) -> PackedBoard {
        PackedBoard::new(position)
    }

    #[inline]
    fn children(self, board: PackedBoard, mut visit: impl FnMut(Child)) {
        let must_feed = self.starvation == Starvation::Feed && board.other & ROW == 0;
        let feeds = |column| !must_feed || reaches_across(board, column);
        let singles_wait =
            self.is_ouril && (0..COLUMNS).any(|column| board.pit(column) > 1 && feeds(column));
        for column in board.filled_columns() {
            if feeds(column) && !(singles_wait && board.pit(column) == 1) {
                visit(self.sow(board, column));
            }
        }
    }

    #[inline]
    fn key(self, board: PackedBoard, salt: u64) -> u64 {
        match self.majority {
            Majority::Ends => board.hash(salt),
            Majority::PlayOn => board.without_stores().hash(salt),
        }
    }

    fn stores_matter(self) -> bool {
        self.majority == Majority::Ends
    }

    fn is_wild(self) -> bool {
        false
    }

    /// Every pit has to be sown before a position can come back, and the turns alternate.
    fn cycles(self) -> Option<Cycles> {
        Some(Cycles {
            shortest: PITS,
            step: 2,
        })
    }

    #[inline]
    fn stalemate(self, board: PackedBoard) -> i32 {
        match self.leftover {
            HarvestLeftover::Nobody => board.margin(),
            HarvestLeftover::Own => board.margin_with_rows(),
        }
    }
}
