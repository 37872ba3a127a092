//! The seeds on a board, its marks, and whose turn it is.

mod motions;
mod text;

use std::hash::{Hash, Hasher};

pub use self::text::Notes;
use crate::{Holds, Hole, Layout, Mark, Pit, PositionError, Row, Side};

/// What a position waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Turn {
    /// The player picks a pit.
    Pick(Side),
    /// The player chooses to sow on from the pit or to stop.
    Chain(Side, Pit),
    /// Nothing: the game is over.
    Over,
}

/// A hand that has paused with seeds in it, while the other player chooses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Hand {
    /// The seeds that it has yet to sow.
    pub seeds: u8,
    /// The hole where it last was.
    pub over: Hole,
}

// Every hole of any board has a slot: each player's pits, then the holes that are not pits.
const SLOTS_A_SIDE: usize = 2 * Pit::LONGEST_OF_TWO_ROWS as usize;
const FIRST_RESERVE: usize = 2 * SLOTS_A_SIDE;
const FIRST_SHARED_END: usize = FIRST_RESERVE + 2;
const FIRST_STORE: usize = FIRST_SHARED_END + 2;
const SLOTS: usize = FIRST_STORE + 2;

#[inline(always)]
const fn slot(hole: Hole) -> usize {
    match hole {
        Hole::Pit(pit) => {
            let first_of_row = match pit.row {
                Row::Back => Pit::LONGEST_OF_TWO_ROWS as usize,
                _ => 0,
            };
            pit.side.index() * SLOTS_A_SIDE + first_of_row + pit.column()
        }
        Hole::Reserve(side) => FIRST_RESERVE + side.index(),
        Hole::SharedEnd(side) => FIRST_SHARED_END + side.index(),
        Hole::Store(side) => FIRST_STORE + side.index(),
    }
}

/// Replaying a game is mostly counting, so this adds up eight slots by one multiplication. No
/// position has enough seeds to carry from one byte to the next.
#[inline(always)]
const fn sum_of_bytes(word: u64) -> u8 {
    (word.wrapping_mul(0x0101_0101_0101_0101) >> 56) as u8
}

/// A board with its seeds and all else that bears on the next move. It displays in notation.
///
/// ```
/// use mancala_rules::{Preset, Side, Variant};
///
/// let position = Preset::Oware.rules().parse_position("1-0-0-0-0-2-0-0-0-0-0-1-19-25-S")?;
/// assert_eq!(position.row(Side::South), [1, 0, 0, 0, 0, 2]);
/// assert_eq!(position.margin(Side::South), -6);
/// assert_eq!(position.majority(), Some(Side::North));
/// # Ok::<(), mancala_rules::PositionError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    /// The seeds of each slot, in eights so that they are quick to add up.
    counts: [[u8; 8]; SLOTS.div_ceil(8)],
    pub(crate) turn: Turn,
    /// For each of the layout's marks, a bit for each slot.
    marked: [u64; 2],
    /// A player who owes has an empty store.
    debts: [u8; 2],
    hands: [Option<Hand>; 2],
    memory: [u8; 2],
    /// Who won a finished game that has no stores to show it.
    winner: Option<Side>,
    layout: &'static Layout,
}

/// Making and editing positions. These keep to the limits of the board; whether the game allows the
/// result is checked when a [`Game`](crate::Game) starts from it.
impl Position {
    /// A position with the seeds that `seeds` gives for each hole, in the order of notation.
    pub fn new(
        layout: &'static Layout,
        turn: Turn,
        seeds: impl FnMut(Hole) -> u8,
    ) -> Result<Self, PositionError> {
        Self::empty(layout).with_turn(turn).with_seeds(seeds)
    }

    /// An empty board with South to move.
    pub(crate) const fn empty(layout: &'static Layout) -> Self {
        Self {
            counts: [[0; 8]; SLOTS.div_ceil(8)],
            turn: Turn::Pick(Side::South),
            marked: [0; 2],
            debts: [0; 2],
            hands: [None; 2],
            memory: [0; 2],
            winner: None,
            layout,
        }
    }

    /// South to move, with the seeds that `seeds` gives for each pit.
    pub(crate) fn start(layout: &'static Layout, seeds: impl Fn(Pit) -> u8) -> Self {
        let mut position = Self::empty(layout);
        for pit in layout.pits() {
            position.set_seeds(pit.into(), seeds(pit));
        }
        position
    }

    /// The same board, waiting for something else. What belonged to the old turn is forgotten, and
    /// the seeds of a paused hand lie in the hole under it.
    #[must_use]
    pub fn with_turn(mut self, turn: Turn) -> Self {
        if turn != self.turn {
            self.change_turn(turn, &mut ());
        }
        self
    }

    /// The same board and turn, with what [`Position::with_turn`] forgets forgotten.
    #[must_use]
    pub fn afresh(mut self) -> Self {
        if let Some(side) = self.mover() {
            self.change_turn(Turn::Pick(side), &mut ());
        }
        self
    }

    /// The same position with other seeds. A mark or a debt that does not fit them is dropped.
    pub fn with_seeds(self, mut seeds: impl FnMut(Hole) -> u8) -> Result<Self, PositionError> {
        let mut filled = self;
        for hole in self.layout.holes() {
            filled.set_seeds(hole, seeds(hole));
        }
        for (hole, mark) in self.marks() {
            if !mark.fits(filled.seeds(hole)) {
                filled = filled.without_mark(hole, mark);
            }
        }
        for side in Side::BOTH {
            if filled.store(side) > 0 {
                filled.debts[side.index()] = 0;
            }
        }
        filled.check_limits()?;
        Ok(filled)
    }

    /// The same position with one of [`Layout::marks`] on a hole, which is emptied if need be.
    #[must_use]
    pub fn with_mark(mut self, hole: Hole, mark: Mark) -> Self {
        if let Some(kind) = self.kind_of(mark) {
            self.marked[kind] |= 1 << slot(hole);
            if mark.holds == Holds::Nothing {
                self.set_seeds(hole, 0);
            }
        }
        self
    }

    /// The same position without that mark on that hole.
    #[must_use]
    pub fn without_mark(mut self, hole: Hole, mark: Mark) -> Self {
        if let Some(kind) = self.kind_of(mark) {
            self.marked[kind] &= !(1 << slot(hole));
        }
        self
    }

    #[inline(always)]
    pub(crate) const fn set_seeds(&mut self, hole: Hole, seeds: u8) {
        self.counts[slot(hole) / 8][slot(hole) % 8] = seeds;
    }

    fn kind_of(&self, mark: Mark) -> Option<usize> {
        self.layout.marks.iter().position(|&known| known == mark)
    }

    /// Refuses seeds and debts that the board cannot hold, so that no later sum overflows.
    fn check_limits(&self) -> Result<(), PositionError> {
        let counts = self.counts.as_flattened().iter();
        let in_holes: u32 = counts.map(|&seeds| u32::from(seeds)).sum();
        let hands = self.hands.iter().flatten();
        let in_hands: u32 = hands.map(|hand| u32::from(hand.seeds)).sum();
        let owed = u32::from(self.debts[0]) + u32::from(self.debts[1]);
        if owed > self.layout.max_debt.into() {
            return Err(PositionError::TooMuchDebt(self.layout.max_debt));
        }
        if self.score(Side::South) + self.score(Side::North) < 0 {
            return Err(PositionError::UnlentDebt);
        }
        if in_holes + in_hands > u32::from(self.layout.max_seeds) + owed {
            return Err(PositionError::TooManySeeds(self.layout.max_seeds));
        }
        // A chain waits where a seed fell on others.
        if let Turn::Chain(_, pit) = self.turn
            && self.pit(pit) < 2
        {
            return Err(PositionError::BadChain(pit.to_string().as_str().into()));
        }
        Ok(())
    }
}

/// Reading a position.
impl Position {
    /// The board that it stands on.
    pub const fn layout(&self) -> &'static Layout {
        self.layout
    }

    /// What the position waits for.
    pub const fn turn(&self) -> Turn {
        self.turn
    }

    /// The player to move, unless the game is over.
    pub const fn mover(&self) -> Option<Side> {
        match self.turn {
            Turn::Pick(side) | Turn::Chain(side, _) => Some(side),
            Turn::Over => None,
        }
    }

    /// The seeds in any hole.
    #[inline(always)]
    pub const fn seeds(&self, hole: Hole) -> u8 {
        self.counts[slot(hole) / 8][slot(hole) % 8]
    }

    /// The seeds in a pit.
    #[inline(always)]
    pub const fn pit(&self, pit: Pit) -> u8 {
        self.seeds(Hole::Pit(pit))
    }

    /// The seeds in a player's store.
    #[inline(always)]
    pub const fn store(&self, side: Side) -> u8 {
        self.seeds(Hole::Store(side))
    }

    /// A player's store less what they owe. It is 0 on a board without stores.
    pub const fn score(&self, side: Side) -> i32 {
        self.store(side) as i32 - self.debts[side.index()] as i32
    }

    /// How far a player's score is ahead of the other's. For a measure that suits every game, there
    /// is [`Variant::standing`](crate::Variant::standing).
    pub const fn margin(&self, side: Side) -> i32 {
        self.score(side) - self.score(side.opponent())
    }

    /// The seeds in each pit of [`Layout::row`].
    #[inline]
    pub fn row(&self, side: Side) -> &[u8] {
        &self.counts.as_flattened()[side.index() * SLOTS_A_SIDE..][..self.layout.columns.into()]
    }

    /// The seeds in all the pits of [`Layout::row`].
    #[inline]
    pub fn row_seeds(&self, side: Side) -> u8 {
        let first = side.index() * SLOTS_A_SIDE / 8;
        let mut seeds = sum_of_bytes(u64::from_le_bytes(self.counts[first]));
        if self.layout.columns > 8 {
            seeds += self.counts[first + 1][0];
        }
        seeds
    }

    /// Whether either player's [`Layout::row`] has no seeds.
    pub fn has_empty_row(&self) -> bool {
        self.row_seeds(Side::South) == 0 || self.row_seeds(Side::North) == 0
    }

    /// The seeds that are not in a store.
    #[inline]
    pub fn seeds_in_play(&self) -> u8 {
        self.total_seeds() - self.store(Side::South) - self.store(Side::North)
    }

    /// The seeds in play and in both stores.
    pub fn total_seeds(&self) -> u8 {
        let mut words = 0;
        for eight in &self.counts {
            words += u64::from_le_bytes(*eight);
        }
        sum_of_bytes(words) + self.seeds_in_hand(Side::South) + self.seeds_in_hand(Side::North)
    }

    #[inline(always)]
    const fn seeds_in_hand(&self, side: Side) -> u8 {
        match self.hand(side) {
            Some(hand) => hand.seeds,
            None => 0,
        }
    }

    /// The player whose store holds more than half of all seeds. Where
    /// [stores only grow](crate::Variant::stores_only_grow), that assures the win.
    pub fn majority(&self) -> Option<Side> {
        let half = self.total_seeds() / 2;
        Side::BOTH.into_iter().find(|&side| self.store(side) > half)
    }

    /// Who won a finished game that has no stores.
    pub(crate) const fn declared_winner(&self) -> Option<Side> {
        self.winner
    }

    /// A player's hand, if it has paused with seeds in it.
    pub const fn hand(&self, side: Side) -> Option<Hand> {
        self.hands[side.index()]
    }

    /// Whether a hole has any mark.
    #[inline]
    pub const fn is_marked(&self, hole: Hole) -> bool {
        (self.marked[0] | self.marked[1]) >> slot(hole) & 1 != 0
    }

    /// Whether a hole has this mark.
    #[inline]
    pub fn has_mark(&self, hole: Hole, mark: Mark) -> bool {
        let is_set = |kind: usize| self.marked[kind] >> slot(hole) & 1 != 0;
        self.is_marked(hole) && self.kind_of(mark).is_some_and(is_set)
    }

    /// Every mark with its hole, in the order of notation.
    pub fn marks(&self) -> impl Iterator<Item = (Hole, Mark)> + use<> {
        let position = *self;
        let holes = self.layout.holes();
        let marked = holes.filter(move |&hole| position.is_marked(hole));
        marked.flat_map(move |hole| position.marks_on(hole).map(move |mark| (hole, mark)))
    }

    /// The marks of one hole.
    pub fn marks_on(&self, hole: Hole) -> impl Iterator<Item = Mark> + use<> {
        let position = *self;
        let marks = self.layout.marks.iter().copied();
        marks.filter(move |&mark| position.has_mark(hole, mark))
    }
}

/// It feeds a hasher only bytes, so a hash need not differ from one device to another.
impl Hash for Position {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let turn = match self.turn {
            Turn::Pick(side) => [side as u8, u8::MAX],
            Turn::Chain(side, pit) => [side as u8, slot(pit.into()) as u8],
            Turn::Over => [u8::MAX; 2],
        };
        state.write(self.counts.as_flattened());
        state.write([turn, self.debts, self.memory].as_flattened());
        for marked in self.marked {
            state.write(&marked.to_le_bytes());
        }
        for hand in self.hands.iter().flatten() {
            state.write(&[hand.seeds, slot(hand.over) as u8]);
        }
    }
}
