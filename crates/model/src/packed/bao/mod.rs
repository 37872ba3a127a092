//! Bao and Kujifunza. The margin is the lead in seeds on one's own side, and a win is worth them all.

mod board;
mod hand;
mod starts;

use mancala_rules::Position;

pub use self::board::BaoBoard;
use self::board::{HOUSE, facing};
use self::hand::Hand;
use self::starts::{SOW_ON, STOP, Starts, choice_of};
use crate::board::SearchBoard;
use crate::model::{Child, Choice, Cycles, Ending, Model, Next};

/// Either game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BaoModel {
    /// Whether it is the whole game, and not Kujifunza.
    pub has_takasia: bool,
    /// The laps after which a move is taken to end.
    sight: u32,
}

#[derive(Clone, Copy)]
pub struct Threats {
    /// How many moves would start by capturing.
    pub moves: usize,
    /// A bit for each of the other player's front pits that one of them would take first.
    pub pits: u8,
}

#[derive(Clone, Copy, PartialEq)]
enum MoveKind {
    Capturing,
    Takasa,
}

impl BaoBoard {
    /// What the mover (0) or the opponent (1) could capture.
    #[inline(always)]
    pub fn threats(&self, player: usize) -> Threats {
        let starts = Starts::capturing(self, player);
        Threats {
            moves: starts.count(),
            pits: starts.capture_points.reverse_bits(),
        }
    }

    fn has_legal_move(&self) -> bool {
        let starts = Starts::of_mover(self);
        let ends = |(pit, way)| {
            Hand::begin(self, pit, way, starts.are_captures())
                .sow(u32::MAX)
                .is_some()
        };
        starts.iter().any(ends)
    }

    /// A bit for the mover's pit that is blocked after the opponent's takasa, if one is.
    #[inline]
    fn takasia(&self) -> u8 {
        if self.reserves != [0, 0] {
            return 0;
        }
        let points = Starts::capturing(self, 1).capture_points;
        if !points.is_power_of_two() || Starts::capturing(self, 0).are_captures() {
            return 0;
        }
        let pit = facing(points.ilog2() as usize);
        let is_only_one_with = |least| self.front_pits_with(0, least) == 1 << pit;
        let is_working_house = pit == HOUSE && self.has_working_house(0);
        if is_working_house || is_only_one_with(1) || is_only_one_with(2) {
            return 0;
        }
        1 << pit
    }
}

impl BaoModel {
    pub(super) const KISWAHILI: Self = Self {
        has_takasia: true,
        sight: u32::MAX,
    };
    pub(super) const KUJIFUNZA: Self = Self {
        has_takasia: false,
        ..Self::KISWAHILI
    };

    /// The child that a move from `before` leads to, if its sowing leaves `sown`.
    #[inline(always)]
    fn child(
        self,
        before: &BaoBoard,
        sown: BaoBoard,
        choice: Choice,
        kind: MoveKind,
    ) -> Child<BaoBoard> {
        let mut child = Child {
            board: sown,
            choice,
            next: Next::Mover,
            gain: sown.seeds(0) - before.seeds(0),
        };
        if sown.is_waiting() {
            return child;
        }
        child.board = sown.flipped();
        if kind == MoveKind::Takasa && self.has_takasia {
            child.board.blocked = child.board.takasia();
        }
        let all_seeds = i32::from(sown.seeds_in_play());
        child.next = if sown.front_seeds(1) == 0 {
            Next::Over(Ending::by(all_seeds))
        } else if sown.front_seeds(0) == 0 {
            Next::Over(Ending::by(-all_seeds))
        } else if child.board.has_legal_move() {
            Next::Opponent
        } else {
            Next::Over(Ending::by(all_seeds))
        };
        child
    }
}

impl Model for BaoModel {
    type Board = BaoBoard;

    const FULLER_STORE_WINS: bool = false;

    fn board(self, position: &Position) -> BaoBoard {
        BaoBoard::new(position)
    }

    /// The laps are short, so a player follows a fifth more of them.
    fn with_sight(self, laps: u32) -> Self {
        Self {
            sight: laps.saturating_add(laps / 5),
            ..self
        }
    }

    #[inline]
    fn children(self, board: BaoBoard, mut visit: impl FnMut(Child<BaoBoard>)) {
        if let Some(way) = board.waiting {
            if let Some(sown) = Hand::resume(&board, way).sow(self.sight) {
                visit(self.child(&board, sown, SOW_ON, MoveKind::Capturing));
            }
            let stopped = BaoBoard {
                waiting: None,
                ..board
            };
            return visit(self.child(&board, stopped, STOP, MoveKind::Capturing));
        }
        let starts = Starts::of_mover(&board);
        let captures = starts.are_captures();
        let kind = if captures {
            MoveKind::Capturing
        } else {
            MoveKind::Takasa
        };
        // A capture of the first stage is named by the end that it enters, and is sown away from it.
        let names_end = captures && board.reserves[0] > 0;
        for (pit, way) in starts.iter() {
            let named_way = if names_end { way.reversed() } else { way };
            if let Some(sown) = Hand::begin(&board, pit, way, captures).sow(self.sight) {
                visit(self.child(&board, sown, choice_of(pit, named_way), kind));
            }
        }
    }

    #[inline]
    fn key(self, board: BaoBoard, salt: u64) -> u64 {
        board.hash(salt)
    }

    fn stores_matter(self) -> bool {
        true
    }

    fn is_wild(self) -> bool {
        true
    }

    #[inline]
    fn stakes(self) -> i32 {
        3
    }

    #[inline]
    fn swing(self) -> i32 {
        8
    }

    #[inline]
    fn at_stake(self, _: BaoBoard) -> Option<i32> {
        None
    }

    #[inline]
    fn cycles(self) -> Option<Cycles> {
        Some(Cycles {
            shortest: 2,
            step: 2,
        })
    }

    #[inline]
    fn is_quiet(self, board: &BaoBoard, _: &Child<BaoBoard>) -> bool {
        board.reserves[0] == 0 || board.is_waiting()
    }

    #[inline]
    fn stalemate(self, _: BaoBoard) -> i32 {
        0
    }
}
