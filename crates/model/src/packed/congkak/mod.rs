//! Congkak and Sungka.

mod board;
mod opening;

use mancala_rules::{Game, Position, Variant};

pub use self::board::CongkakBoard;
use self::board::{COLUMNS, OTHER_STORE, STORE, facing};
use self::opening::Race;
use super::ring::Way;
use crate::board::SearchBoard;
use crate::model::{Child, Choice, Ending, Model, Next};

/// A hand sows into every hole but the opponent's store, which is the last.
const TRACK: usize = OTHER_STORE;

/// Either game, with either opening: the board knows whether both hands live.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CongkakModel {
    /// Whether a hand may shoot only once its move has passed its store.
    pub must_pass_store: bool,
    /// The laps after which a hand is taken to die.
    sight: u32,
}

impl CongkakModel {
    pub(super) const CONGKAK: Self = Self {
        must_pass_store: true,
        sight: u32::MAX,
    };
    pub(super) const SUNGKA: Self = Self {
        must_pass_store: false,
        ..Self::CONGKAK
    };

    #[inline(always)]
    const fn may_shoot(self, has_passed_store: bool) -> bool {
        has_passed_store || !self.must_pass_store
    }

    /// Plays `pit` with one hand. Returns who picks next, and the board as that player sees it.
    #[inline(always)]
    fn sow_alone(self, mut board: CongkakBoard, pit: usize) -> (Next, CongkakBoard) {
        let ring = &mut board.ring;
        let banked = ring.get(STORE);
        let mut last = pit;
        for _ in 0..self.sight {
            let seeds = ring.take(last);
            last = ring.sow::<TRACK>(last, seeds, Way::Forward);
            if last == STORE {
                return (Next::Mover, board);
            }
            if ring.get(last) > 1 {
                continue;
            }
            let has_target = last < COLUMNS && ring.get(facing(last)) > 0;
            if has_target && self.may_shoot(ring.get(STORE) > banked) {
                let seeds = ring.take(last) + ring.take(facing(last));
                ring.add(STORE, seeds);
            }
            break;
        }
        (Next::Opponent, board.flipped())
    }

    #[inline(always)]
    fn child(self, before: CongkakBoard, pit: usize) -> Child<CongkakBoard> {
        let (mut next, mut board) = match before.opening {
            Some(opening) => Race::new(self, before.ring, opening, pit).run(),
            None => self.sow_alone(before, pit),
        };
        // A player with an empty row passes.
        if board.row_seeds(0) == 0 {
            next = match next {
                Next::Mover => Next::Opponent,
                _ => Next::Mover,
            };
            board = board.flipped();
        }
        let store = if next == Next::Mover {
            STORE
        } else {
            OTHER_STORE
        };
        let mut child = Child {
            board,
            choice: pit as Choice,
            next,
            gain: (board.ring.get(store) - before.ring.get(STORE)) as u8,
        };
        if board.row_seeds(0) == 0 {
            child.next = Next::Over(Ending::by(child.for_mover(board.margin())));
        }
        child
    }
}

impl Model for CongkakModel {
    type Board = CongkakBoard;

    fn board(self, position: &Position) -> CongkakBoard {
        CongkakBoard::new(position)
    }

    /// A player who may not know the opponent's choice is searched as if choosing first.
    fn root(self, game: &Game<impl Variant>) -> CongkakBoard {
        match (game.before_hidden_move(), game.position().mover()) {
            (Some(before), Some(mover)) => CongkakBoard::seen_by(&before, mover),
            _ => self.board(&game.position()),
        }
    }

    fn with_sight(self, laps: u32) -> Self {
        Self {
            sight: laps,
            ..self
        }
    }

    #[inline]
    fn children(self, board: CongkakBoard, mut visit: impl FnMut(Child<CongkakBoard>)) {
        for pit in (0..COLUMNS).rev() {
            if board.ring.get(pit) > 0 {
                visit(self.child(board, pit));
            }
        }
    }

    #[inline]
    fn key(self, board: CongkakBoard, salt: u64) -> u64 {
        board.without_stores().hash(salt)
    }

    fn stores_matter(self) -> bool {
        false
    }

    fn is_wild(self) -> bool {
        true
    }

    #[inline]
    fn swing(self) -> i32 {
        3
    }
}
