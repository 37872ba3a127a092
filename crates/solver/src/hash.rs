//! Proved bounds on the shares of boards met before. Keys are exact, so a hit is never false.

use mancala_model::packed::{RANK_BITS, Solvable};

/// A rank, and five bits for the options.
const KEY_BITS: u32 = RANK_BITS + 5;
/// The last of those bits, which an entry holds.
const KEPT_BITS: u32 = 40;
/// How the game ends. These bits follow the key, and have no say in its bucket.
const ENDING_BITS: u32 = 3;
const TAG_BITS: u32 = KEPT_BITS + ENDING_BITS;
const MOST_EFFORT: u8 = u8::MAX >> ENDING_BITS;
/// The bucket's number has to supply the bits that the tag leaves out.
const FEWEST_BUCKETS: usize = 1 << (KEY_BITS - KEPT_BITS);
const WAYS: usize = 4;

/// A board under some options, scrambled one to one.
#[derive(Clone, Copy, Default)]
pub(crate) struct Key(u64);

impl Key {
    #[inline]
    pub fn new(model: Solvable, rank: u64) -> Self {
        let variant = match model {
            Solvable::Store(it) => {
                it.free_turn as u64 | (it.capture as u64) << 1 | (it.chain as u64) << 3
            }
            Solvable::Mangala => 3 << 1,
        };
        let ending = match model {
            Solvable::Store(it) => it.empty_row as u64 | (it.leftover as u64) << 1,
            // The store family has only three kinds of leftover, so this tells Mangala from it.
            Solvable::Mangala => 3 << 1,
        };
        let scrambled = (rank << 5 | variant).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        Self((scrambled << ENDING_BITS | ending) << (64 - KEY_BITS - ENDING_BITS))
    }

    #[inline]
    fn tag(self) -> u64 {
        self.0 << (KEY_BITS - KEPT_BITS)
    }
}

/// The least and the most that a share can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bounds {
    pub low: u8,
    pub high: u8,
}

impl Bounds {
    #[inline]
    pub fn between(one: u8, other: u8) -> Self {
        let (low, high) = (one.min(other), one.max(other));
        Self { low, high }
    }
}

/// Each entry holds, from the top, the tag, the effort, and a byte each for the complement of the
/// upper bound and for the lower bound. So zero is an entry that claims nothing.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Bucket([u64; WAYS]);

pub(crate) struct Hash {
    buckets: Vec<Bucket>,
    /// How many buckets there are once all are cleared: a power of two, or none.
    size: usize,
    shift: u32,
    /// The bytes that were asked for.
    asked: usize,
}

const fn matches(entry: u64, tag: u64) -> bool {
    (entry ^ tag) >> (64 - TAG_BITS) == 0
}

const fn effort(entry: u64) -> u8 {
    (entry >> 16) as u8 & MOST_EFFORT
}

const fn bounds(entry: u64) -> Bounds {
    Bounds {
        low: entry as u8,
        high: !(entry >> 8) as u8,
    }
}

impl Hash {
    /// Reserves up to `bytes`, or as much as memory allows.
    pub fn new(bytes: usize) -> Self {
        let mut buckets = Vec::new();
        let most = (bytes / size_of::<Bucket>()).max(1).ilog2();
        let size = (FEWEST_BUCKETS.ilog2()..=most)
            .rev()
            .map(|bits| 1 << bits)
            .find(|&size| buckets.try_reserve_exact(size).is_ok())
            .unwrap_or(0);
        Self {
            buckets,
            size,
            shift: 64 - size.max(2).ilog2(),
            asked: bytes,
        }
    }

    /// Clears a little more of the reserved memory. Returns whether any was left to clear.
    pub fn grow(&mut self) -> bool {
        let cleared = self.buckets.len();
        self.buckets
            .resize(self.size.min(cleared + FEWEST_BUCKETS), Bucket::default());
        cleared < self.size
    }

    /// Forgets everything. The memory is kept if as much was asked for before.
    pub fn reset(&mut self, bytes: usize) {
        self.buckets.clear();
        if bytes != self.asked {
            self.buckets = Vec::new();
            *self = Self::new(bytes);
        }
    }

    #[inline]
    fn bucket(&self, key: Key) -> Option<&Bucket> {
        self.buckets.get((key.0 >> self.shift) as usize)
    }

    /// Any word of the key's bucket, to bring it into the cache.
    #[inline]
    pub fn touch(&self, key: Key) -> u64 {
        self.bucket(key).map_or(0, |bucket| bucket.0[0])
    }

    #[inline]
    pub fn get(&self, key: Key) -> Bounds {
        let entries = self.bucket(key).map_or([0; WAYS], |bucket| bucket.0);
        let hit = |entry| if matches(entry, key.tag()) { entry } else { 0 };
        bounds(entries.iter().fold(0, |found, &entry| found | hit(entry)))
    }

    /// Adds what `work` has proved, in place of the bucket's cheapest entry.
    #[inline]
    pub fn put(&mut self, key: Key, mut new: Bounds, work: u64) {
        let Some(Bucket(entries)) = self.buckets.get_mut((key.0 >> self.shift) as usize) else {
            return;
        };
        let mut spent = MOST_EFFORT.min(work.max(1).ilog2() as u8 + 1);
        let worth = |way: usize| {
            if matches(entries[way], key.tag()) {
                way
            } else {
                (usize::from(effort(entries[way])) + 1) * WAYS + way
            }
        };
        let way = (0..WAYS).map(worth).min().unwrap_or(0) % WAYS;
        let old = entries[way];
        if matches(old, key.tag()) {
            new.low = new.low.max(bounds(old).low);
            new.high = new.high.min(bounds(old).high);
            spent = spent.max(effort(old));
        } else if effort(old) > spent + 2 {
            // Or else the dear entries of games long over would hold their places for ever.
            entries.iter_mut().for_each(|entry| *entry -= 1 << 16);
        }
        entries[way] =
            key.tag() | u64::from(spent) << 16 | u64::from(!new.high) << 8 | u64::from(new.low);
    }
}
