//! A value that changes at known times.

#[derive(Clone, Debug, PartialEq)]
pub struct Track<T> {
    /// In order.
    times: Vec<f64>,
    /// The first value, and then one for each time.
    values: Vec<T>,
}

impl<T> Track<T> {
    pub(crate) fn new(first: T) -> Self {
        Self {
            times: Vec::new(),
            values: vec![first],
        }
    }

    /// Adds a change, at `time` or with the last one if that is later.
    pub(crate) fn change(&mut self, time: f64, value: T) {
        let earliest = self.times.last().copied().unwrap_or(time);
        self.times.push(time.max(earliest));
        self.values.push(value);
    }

    pub fn times(&self) -> &[f64] {
        &self.times
    }

    /// The value after so many changes.
    pub fn after(&self, changes: usize) -> &T {
        &self.values[changes]
    }

    pub fn at(&self, time: f64) -> &T {
        self.after(self.times.partition_point(|&change| change <= time))
    }
}
