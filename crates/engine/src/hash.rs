//! The hash table: what earlier visits found out about a position.

use mancala_model::Choice;

/// The true score is at least the stored one.
pub const AT_LEAST: u8 = 1;
/// It is at most that. With neither bound, only the move is of use.
pub const AT_MOST: u8 = 2;
/// The bounds rest on no estimate, and so hold at any depth.
pub const PROVED: u8 = 4;

#[derive(Clone, Copy, Debug, Default)]
pub struct Entry {
    pub key: u64,
    /// Without the stores, so that it serves however the earlier seeds were shared.
    pub score: i32,
    pub depth: u8,
    /// Any of the three above, in one byte so that an entry fits in 16.
    pub flags: u8,
    pub choice: Choice,
    pub age: u8,
}

/// One entry for the deepest result and one for the latest.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Bucket([Entry; 2]);

pub struct HashTable {
    /// Those that have been cleared so far. The rest hold nothing and take nothing.
    buckets: Vec<Bucket>,
    /// How many there are once all are cleared.
    count: usize,
    age: u8,
}

impl HashTable {
    /// A table of `bytes`, or of as much of that as can be had. It takes no memory until it grows.
    pub fn new(bytes: usize) -> Self {
        Self {
            buckets: Vec::new(),
            count: bytes / size_of::<Bucket>(),
            age: 0,
        }
    }

    /// Clears another megabyte, since all at once would overrun a slice. Returns whether any is left.
    pub fn grow(&mut self) -> bool {
        const BUCKETS_A_STEP: usize = (1 << 20) / size_of::<Bucket>();
        while self.buckets.is_empty() && self.buckets.try_reserve_exact(self.count).is_err() {
            self.count /= 2;
        }
        let cleared = self.count.min(self.buckets.len() + BUCKETS_A_STEP);
        self.buckets.resize(cleared, Bucket::default());
        cleared < self.count
    }

    /// Lets a new search overwrite what earlier ones left.
    pub fn grow_older(&mut self) {
        self.age = self.age.wrapping_add(1);
    }

    #[inline]
    fn index(&self, key: u64) -> usize {
        (((key >> 32) * self.count as u64) >> 32) as usize
    }

    #[inline]
    pub fn get(&self, key: u64) -> Option<Entry> {
        let Bucket(entries) = self.buckets.get(self.index(key))?;
        entries.iter().find(|entry| entry.key == key).copied()
    }

    #[inline]
    pub fn put(&mut self, entry: Entry) {
        let (index, age) = (self.index(entry.key), self.age);
        let Some(Bucket([deepest, latest])) = self.buckets.get_mut(index) else {
            return;
        };
        let replaces =
            deepest.key == entry.key || deepest.age != age || entry.depth >= deepest.depth;
        *(if replaces { deepest } else { latest }) = Entry { age, ..entry };
    }
}
