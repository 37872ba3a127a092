//! The ends of keys: a time, and a number that no other tab draws.

use fastrand::Rng;

/// The stamps of one tab. They sort in the order that they were made, even if the clock is set back.
#[derive(Debug)]
pub struct Stamps {
    /// Milliseconds since 1970.
    date: u64,
    last: u64,
    rng: Rng,
}

impl Stamps {
    pub fn new(seed: u64) -> Self {
        Self {
            date: 0,
            last: 0,
            rng: Rng::with_seed(seed),
        }
    }

    pub const fn date(&self) -> u64 {
        self.date
    }

    pub const fn set_date(&mut self, date: u64) {
        self.date = date;
    }

    pub fn make(&mut self) -> String {
        self.last = self.date.max(self.last + 1);
        format!("{:013}-{:x}", self.last, self.rng.u64(..))
    }

    /// A stamp that sorts after one from another clock.
    pub fn make_after(&mut self, other: &str) -> String {
        let after_other = time_of(other).unwrap_or(0).saturating_add(1);
        if after_other <= self.date.max(self.last) {
            return self.make();
        }
        format!("{after_other:013}-{:x}", self.rng.u64(..))
    }

    pub fn make_short_id(&mut self) -> String {
        format!("{:x}", self.rng.u64(..) >> 16)
    }
}

/// In milliseconds since 1970.
pub fn time_of(stamp: &str) -> Option<u64> {
    let (millis, _) = stamp.split_once('-')?;
    millis.parse().ok()
}
