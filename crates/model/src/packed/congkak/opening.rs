//! The opening, in which both hands sow at once, a seed a beat.

use mancala_rules::{Hole, Position, Side};

use super::CongkakModel;
use super::board::{COLUMNS, CongkakBoard, OTHER_STORE, STORE, facing};
use crate::model::Next;
use crate::packed::ring::Ring;

const HOLES: usize = OTHER_STORE + 1;
/// The mover's store and the opponent's.
const STORES: [usize; 2] = [STORE, OTHER_STORE];
/// What the rules make a position remember of a hand that has passed its store.
const MEMORY_OF_PASSING: u8 = 3;

/// What a board knows while both hands live. The mover's waits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Opening {
    other_hand: Hand,
    /// Ties go to South.
    mover_is_south: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Hand {
    Dead,
    /// Its player has to pick a pit.
    Waiting,
    Sowing(Sower),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Sower {
    seeds: u8,
    /// The hole of the mover's ring where it last was.
    over: u8,
    has_passed_store: bool,
}

impl Opening {
    /// What `mover` sees of the opening, unless it is over.
    pub fn of(position: &Position, mover: Side) -> Option<Self> {
        let other = mover.opponent();
        if position.memory(other) == 0 {
            return None;
        }
        let first_hole = |side| if side == mover { 0 } else { COLUMNS + 1 };
        let sower = position.hand(other).map(|hand| {
            let over = match hand.over {
                Hole::Pit(pit) => first_hole(pit.side()) + pit.column(),
                _ => OTHER_STORE,
            };
            Sower {
                seeds: hand.seeds,
                over: over as u8,
                has_passed_store: position.memory(other) == MEMORY_OF_PASSING,
            }
        });
        Some(Self {
            other_hand: sower.map_or(Hand::Waiting, Hand::Sowing),
            mover_is_south: mover == Side::South,
        })
    }

    pub fn seeds_in_hand(self) -> u8 {
        match self.other_hand {
            Hand::Sowing(sower) => sower.seeds,
            Hand::Waiting | Hand::Dead => 0,
        }
    }

    /// A different number for each opening, and never 0.
    pub fn number(self) -> u64 {
        let [seeds, over, has_passed] = match self.other_hand {
            Hand::Sowing(sower) => [sower.seeds, sower.over, sower.has_passed_store.into()],
            Hand::Waiting | Hand::Dead => [0; 3],
        };
        u32::from_le_bytes([seeds, over, has_passed, 1 + u8::from(self.mover_is_south)]).into()
    }
}

/// Both hands on the ring. In each array the mover comes first, and then the opponent.
pub struct Race {
    model: CongkakModel,
    ring: Ring,
    hands: [Hand; 2],
    /// The laps that each hand has finished.
    laps: [u32; 2],
    /// Which of the two players is South.
    south: usize,
}

impl Race {
    /// Lets the mover pick `pit`.
    pub fn new(model: CongkakModel, mut ring: Ring, opening: Opening, pit: usize) -> Self {
        let sower = Sower {
            seeds: ring.take(pit) as u8,
            over: pit as u8,
            has_passed_store: false,
        };
        Self {
            model,
            ring,
            hands: [Hand::Sowing(sower), opening.other_hand],
            laps: [0; 2],
            south: usize::from(!opening.mover_is_south),
        }
    }

    /// Sows until somebody has to pick a pit. Returns who, and the board as that player sees it.
    pub fn run(mut self) -> (Next, CongkakBoard) {
        let south_first = [self.south, 1 - self.south];
        let mut first_to_die = None;
        loop {
            for player in south_first {
                if self.hands[player] == Hand::Waiting && self.board().row_seeds(player) == 0 {
                    self.hands[player] = Hand::Dead;
                }
                if self.hands[player] == Hand::Dead {
                    first_to_die.get_or_insert(player);
                }
            }
            let waits = |&player: &usize| self.hands[player] == Hand::Waiting;
            if let Some(player) = south_first.into_iter().find(waits) {
                return self.turn_of(player);
            }
            if let (Some(player), [Hand::Dead, Hand::Dead]) = (first_to_die, self.hands) {
                return self.turn_of(player);
            }
            self.beat();
        }
    }

    /// Each living hand drops one seed, and then the last seeds are judged: lifts first, then shots.
    fn beat(&mut self) {
        let landings = [0, 1].map(|player| self.drop_seed(player));
        let is_clash = landings[0] == landings[1];
        let mut shooters = [None; 2];
        for player in 0..2 {
            let (Some(hole), Hand::Sowing(mut sower)) = (landings[player], self.hands[player])
            else {
                continue;
            };
            self.laps[player] += 1;
            let is_own = hole / (COLUMNS + 1) == player;
            let may_lift = self.ring.get(hole) > 1 && (is_own || !is_clash);
            self.hands[player] = Hand::Dead;
            if hole == STORES[player] {
                self.hands[player] = Hand::Waiting;
            } else if may_lift && self.laps[player] < self.model.sight {
                sower.seeds = self.ring.take(hole) as u8;
                self.hands[player] = Hand::Sowing(sower);
            } else if !may_lift && is_own && self.model.may_shoot(sower.has_passed_store) {
                shooters[player] = Some(hole);
            }
        }
        self.shoot(shooters);
    }

    /// Drops a seed from a hand that is sowing. Returns where it fell if it was the last.
    fn drop_seed(&mut self, player: usize) -> Option<usize> {
        let Hand::Sowing(sower) = &mut self.hands[player] else {
            return None;
        };
        let mut hole = (usize::from(sower.over) + 1) % HOLES;
        if hole == STORES[1 - player] {
            hole = (hole + 1) % HOLES;
        }
        self.ring.add(hole, 1);
        sower.over = hole as u8;
        sower.seeds -= 1;
        if hole == STORES[player] {
            sower.has_passed_store = true;
        }
        (sower.seeds == 0).then_some(hole)
    }

    fn shoot(&mut self, shooters: [Option<usize>; 2]) {
        let shoot_each_other = shooters[0].map(facing) == shooters[1];
        for (shooter, store) in shooters.into_iter().zip(STORES) {
            let Some(pit) = shooter else {
                continue;
            };
            let mut seeds = 0;
            if shoot_each_other {
                seeds = self.ring.take(pit);
            } else if self.ring.get(facing(pit)) > 0 {
                seeds = self.ring.take(pit) + self.ring.take(facing(pit));
            }
            self.ring.add(store, seeds);
        }
    }

    fn board(&self) -> CongkakBoard {
        CongkakBoard {
            ring: self.ring,
            opening: None,
        }
    }

    fn turn_of(&self, player: usize) -> (Next, CongkakBoard) {
        let mut board = self.board();
        let mut other_hand = self.hands[1 - player];
        if player == 1 {
            board = board.flipped();
            if let Hand::Sowing(sower) = &mut other_hand {
                sower.over = (sower.over + HOLES as u8 / 2) % HOLES as u8;
            }
        }
        if other_hand != Hand::Dead {
            board.opening = Some(Opening {
                other_hand,
                mover_is_south: player == self.south,
            });
        }
        let next = if player == 0 {
            Next::Mover
        } else {
            Next::Opponent
        };
        (next, board)
    }
}
