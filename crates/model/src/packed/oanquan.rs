//! Ô ăn quan, on a ring of twelve: the mover's fields and right end, then the opponent's.

use mancala_rules::{Hole, Position, Rules, Side};

use super::options::{Gap, Mandarin, Young};
use super::ring::{Ring, Way, seeds_of};
use crate::board::{AnyBoard, SearchBoard, mix};
use crate::model::{Child, Choice, Cycles, Ending, Model, Next};

const FIELDS: usize = 5;
/// A player's fields and the end after them.
const HALF: usize = FIELDS + 1;
const HOLES: usize = 2 * HALF;
/// A bit for each end.
const ENDS: u16 = 1 << FIELDS | 1 << (HALF + FIELDS);
/// A citizen in each of the mover's fields.
const ONE_IN_EACH_FIELD: u64 = 0x01_0101_0101;
/// With fewer citizens beside it, a mandarin is young.
const GROWN: usize = 5;
const MOST_DEBT: i16 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OAnQuanBoard {
    ring: Ring,
    /// A bit for each end that has its mandarin.
    mandarins: u16,
    /// The mover's score and the opponent's. A debt is negative.
    scores: [i16; 2],
}

impl OAnQuanBoard {
    pub const HOLES: usize = HOLES;

    /// The board of a game that is not over.
    pub fn new(position: &Position) -> Self {
        let mover = position.mover().unwrap_or(Side::South);
        let sides = [mover, mover.opponent()];
        let mut board = Self {
            ring: Ring::default(),
            mandarins: 0,
            scores: sides.map(|side| position.score(side) as i16),
        };
        for (index, hole) in position.layout().track(mover).enumerate() {
            board.ring.add(index, position.seeds(hole).into());
            if matches!(hole, Hole::SharedEnd(_)) && position.is_marked(hole) {
                board.mandarins |= 1 << index;
            }
        }
        board
    }

    #[inline(always)]
    pub const fn citizens(&self, hole: usize) -> usize {
        self.ring.get(hole)
    }

    #[inline(always)]
    pub const fn has_mandarin(&self, hole: usize) -> bool {
        self.mandarins & 1 << hole != 0
    }

    /// The citizens in the mover's fields (0) or the opponent's (1).
    #[inline(always)]
    pub const fn row_seeds(&self, player: usize) -> u8 {
        let ring = if player == 0 {
            self.ring
        } else {
            self.flipped().ring
        };
        seeds_of(ring.0[0] & (0xff * ONE_IN_EACH_FIELD))
    }

    #[inline(always)]
    const fn is_empty(&self, hole: usize) -> bool {
        self.citizens(hole) == 0 && !self.has_mandarin(hole)
    }

    /// The same board as the opponent sees it.
    #[inline(always)]
    const fn flipped(&self) -> Self {
        let [low, high] = self.ring.0;
        let own = low & (u64::MAX >> 16);
        let other = low >> 48 | high << 16;
        Self {
            ring: Ring([other | own << 48, own >> 16]),
            mandarins: (self.mandarins >> HALF | self.mandarins << HALF) & ENDS,
            scores: [self.scores[1], self.scores[0]],
        }
    }

    /// The margin if each player took their own fields.
    #[inline]
    fn margin_with_rows(&self) -> i32 {
        self.margin() + i32::from(self.row_seeds(0)) - i32::from(self.row_seeds(1))
    }

    /// Does what is due before the mover picks a field. Returns whether the game goes on.
    #[inline(always)]
    fn settle(&mut self) -> bool {
        if self.is_empty(FIELDS) && self.is_empty(HALF + FIELDS) {
            return false;
        }
        if self.row_seeds(0) > 0 {
            return true;
        }
        let left = self.scores[0] - FIELDS as i16;
        if left + self.scores[1] < 0 || left < -MOST_DEBT {
            return false;
        }
        self.scores[0] = left;
        self.ring.0[0] += ONE_IN_EACH_FIELD;
        true
    }
}

#[inline(always)]
const fn is_end(hole: usize) -> bool {
    ENDS & 1 << hole != 0
}

impl From<OAnQuanBoard> for AnyBoard {
    #[inline]
    fn from(board: OAnQuanBoard) -> Self {
        Self::OAnQuan(board)
    }
}

impl SearchBoard for OAnQuanBoard {
    #[inline]
    fn columns(self) -> usize {
        FIELDS
    }

    #[inline]
    fn pit(self, pit: usize) -> usize {
        self.citizens(pit + pit / FIELDS)
    }

    #[inline]
    fn handful(self, choice: Choice) -> Option<usize> {
        Some(self.citizens(usize::from(choice) / 2))
    }

    #[inline]
    fn margin(self) -> i32 {
        i32::from(self.scores[0] - self.scores[1])
    }

    #[inline]
    fn seeds_in_play(self) -> u8 {
        self.ring.seeds()
    }

    #[inline]
    fn has_empty_row(self) -> bool {
        self.row_seeds(0) == 0 || self.row_seeds(1) == 0
    }

    #[inline]
    fn hash(self, salt: u64) -> u64 {
        let [own, other] = self.scores.map(|score| u64::from(score as u16));
        mix(self.ring.hash(salt) ^ own ^ other << 16 ^ u64::from(self.mandarins) << 32)
    }
}

/// The game with its options.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OAnQuanModel {
    pub mandarin: Mandarin,
    pub young: Young,
    pub gap: Gap,
    /// The laps after which a move is taken to end.
    sight: u32,
}

impl OAnQuanModel {
    pub(super) fn of(rules: Rules) -> Option<Self> {
        Some(Self {
            mandarin: Mandarin::of(rules)?,
            young: Young::of(rules)?,
            gap: Gap::of(rules)?,
            sight: u32::MAX,
        })
    }

    const fn mandarin_worth(self) -> u8 {
        match self.mandarin {
            Mandarin::Ten => 10,
            Mandarin::Five => 5,
        }
    }

    #[inline(always)]
    fn child(self, mut board: OAnQuanBoard, field: usize, way: Way) -> Child<OAnQuanBoard> {
        let mut next = field;
        for _ in 0..self.sight {
            let citizens = board.ring.take(next);
            let last = board.ring.sow::<HOLES>(next, citizens, way);
            next = way.step::<HOLES>(last, 1);
            if is_end(next) || board.citizens(next) == 0 {
                break;
            }
        }
        let gain = self.capture(&mut board, next, way);
        board.scores[0] += i16::from(gain);
        board = board.flipped();
        let goes_on = board.settle();
        Child {
            board,
            choice: (2 * field + usize::from(way == Way::Forward)) as Choice,
            next: if goes_on {
                Next::Opponent
            } else {
                Next::Over(Ending::by(-board.margin_with_rows()))
            },
            gain,
        }
    }

    /// Empties each full hole that follows an empty one, from `gap` on. Returns what they were worth.
    #[inline(always)]
    fn capture(self, board: &mut OAnQuanBoard, mut gap: usize, way: Way) -> u8 {
        let mut worth = 0;
        loop {
            let prize = way.step::<HOLES>(gap, 1);
            let may_be_gap = self.gap == Gap::Any || !is_end(gap);
            if !may_be_gap || !board.is_empty(gap) || board.is_empty(prize) {
                return worth;
            }
            if board.has_mandarin(prize) {
                if self.young == Young::Safe && board.citizens(prize) < GROWN {
                    return worth;
                }
                board.mandarins &= !(1 << prize);
                worth += self.mandarin_worth();
            }
            worth += board.ring.take(prize) as u8;
            gap = way.step::<HOLES>(prize, 1);
        }
    }
}

impl Model for OAnQuanModel {
    type Board = OAnQuanBoard;

    fn board(self, position: &Position) -> OAnQuanBoard {
        OAnQuanBoard::new(position)
    }

    fn with_sight(self, laps: u32) -> Self {
        Self {
            sight: laps,
            ..self
        }
    }

    #[inline]
    fn children(self, board: OAnQuanBoard, mut visit: impl FnMut(Child<OAnQuanBoard>)) {
        for field in 0..FIELDS {
            if board.citizens(field) > 0 {
                visit(self.child(board, field, Way::Backward));
                visit(self.child(board, field, Way::Forward));
            }
        }
    }

    #[inline]
    fn key(self, board: OAnQuanBoard, salt: u64) -> u64 {
        board.hash(salt)
    }

    fn stores_matter(self) -> bool {
        true
    }

    /// A player who keeps borrowing can make the game last for hundreds of moves.
    fn is_hopeless(self, board: OAnQuanBoard) -> bool {
        let mandarins = board.mandarins.count_ones() as i32 * i32::from(self.mandarin_worth());
        board.margin() + i32::from(board.seeds_in_play()) + mandarins < 0
    }

    fn is_wild(self) -> bool {
        true
    }

    #[inline]
    fn stakes(self) -> i32 {
        2
    }

    /// Winnings come back into play when a player's fields are empty.
    #[inline]
    fn at_stake(self, _: OAnQuanBoard) -> Option<i32> {
        None
    }

    #[inline]
    fn cycles(self) -> Option<Cycles> {
        Some(Cycles {
            shortest: 2,
            step: 2,
        })
    }

    /// Only a mandarin never comes back.
    #[inline]
    fn is_quiet(self, board: &OAnQuanBoard, child: &Child<OAnQuanBoard>) -> bool {
        board.mandarins.count_ones() == child.board.mandarins.count_ones()
    }

    #[inline]
    fn ends_if_repeated(self, _: OAnQuanBoard) -> bool {
        true
    }

    #[inline]
    fn stalemate(self, board: OAnQuanBoard) -> i32 {
        board.margin_with_rows()
    }
}
