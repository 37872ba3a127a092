//! Up to sixteen holes in a circle, a byte each, so that a lap of any length is a few additions.

use crate::board::mix;

const ONE_IN_EACH_BYTE: u64 = 0x0101_0101_0101_0101;

/// Holes 0 to 7, and holes 8 to 15. All of them together hold at most 255 seeds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ring(pub [u64; 2]);

/// A seed in each of the first so many holes.
static FIRST_HOLES: [[u64; 2]; 17] = {
    let mut table = [[0; 2]; 17];
    let mut hole = 0;
    while hole < 16 {
        table[hole + 1] = table[hole];
        table[hole + 1][hole / 8] += 1 << (8 * (hole % 8));
        hole += 1;
    }
    table
};

/// The seeds in the eight holes of a word.
#[inline(always)]
pub const fn seeds_of(word: u64) -> u8 {
    (word.wrapping_mul(ONE_IN_EACH_BYTE) >> 56) as u8
}

/// A bit for each hole of a word that has at least `least` seeds. None may have more than 127.
#[inline(always)]
pub const fn holes_with(word: u64, least: u8) -> u8 {
    let raised = word + ONE_IN_EACH_BYTE * (128 - least as u64);
    let flags = raised >> 7 & ONE_IN_EACH_BYTE;
    (flags.wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8
}

/// The places of the bits that are set, lowest first.
#[inline(always)]
pub fn bits(mut set: u16) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        if set == 0 {
            return None;
        }
        let place = set.trailing_zeros() as usize;
        set &= set - 1;
        Some(place)
    })
}

/// A way round a ring.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    /// Towards the higher numbers.
    Forward,
    Backward,
}

impl Way {
    #[inline(always)]
    pub const fn reversed(self) -> Self {
        match self {
            Self::Forward => Self::Backward,
            Self::Backward => Self::Forward,
        }
    }

    /// The hole that is `steps` from `hole` in a ring of `HOLES`.
    #[inline(always)]
    pub const fn step<const HOLES: usize>(self, hole: usize, steps: usize) -> usize {
        match self {
            Self::Forward => (hole + steps) % HOLES,
            Self::Backward => (hole + steps * (HOLES - 1)) % HOLES,
        }
    }
}

impl Ring {
    /// A ring with these seeds in its first holes.
    pub fn new(seeds: impl IntoIterator<Item = u8>) -> Self {
        let mut ring = Self::default();
        for (hole, count) in seeds.into_iter().enumerate() {
            ring.add(hole, count.into());
        }
        ring
    }

    #[inline(always)]
    pub const fn get(self, hole: usize) -> usize {
        let word = if hole < 8 { self.0[0] } else { self.0[1] };
        (word >> (8 * (hole % 8))) as u8 as usize
    }

    #[inline(always)]
    pub const fn seeds(self) -> u8 {
        seeds_of(self.0[0] + self.0[1])
    }

    #[inline(always)]
    pub const fn add(&mut self, hole: usize, seeds: usize) {
        let [low, high] = only(hole, seeds);
        self.0[0] += low;
        self.0[1] += high;
    }

    #[inline(always)]
    pub const fn remove(&mut self, hole: usize, seeds: usize) {
        let [low, high] = only(hole, seeds);
        self.0[0] -= low;
        self.0[1] -= high;
    }

    /// Empties a hole, and returns what it held.
    #[inline(always)]
    pub const fn take(&mut self, hole: usize) -> usize {
        let seeds = self.get(hole);
        self.remove(hole, seeds);
        seeds
    }

    /// Sows `seeds` round the first `HOLES`, from the hole beyond `from`. Returns the hole of the last.
    #[inline(always)]
    pub fn sow<const HOLES: usize>(&mut self, from: usize, seeds: usize, way: Way) -> usize {
        let last = way.step::<HOLES>(from, seeds);
        // Going backward fills the same holes as going forward from the far end.
        let start = match way {
            Way::Forward => from + 1,
            Way::Backward => last,
        };
        let rounds = ((start + seeds) / HOLES) as u64;
        let end = (start + seeds) % HOLES;
        for (half, word) in self.0.iter_mut().enumerate() {
            let from_first_hole = FIRST_HOLES[HOLES][half] * rounds + FIRST_HOLES[end][half];
            *word += from_first_hole - FIRST_HOLES[start][half];
        }
        last
    }

    #[inline(always)]
    pub const fn hash(self, salt: u64) -> u64 {
        mix(mix(self.0[0] ^ salt) ^ self.0[1])
    }
}

/// The words of a ring that has seeds in one hole.
#[inline(always)]
const fn only(hole: usize, seeds: usize) -> [u64; 2] {
    let word = (seeds as u64) << (8 * (hole % 8));
    if hole < 8 { [word, 0] } else { [0, word] }
}
