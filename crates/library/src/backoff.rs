//! When to try again after a failure.

use mancala_protocol::Failure;

const FIRST_WAIT_MS: f64 = 1_000.0;
const LONGEST_WAIT_MS: f64 = 30_000.0;

/// Times are milliseconds on a clock that never goes back.
#[derive(Debug, Default)]
pub struct Backoff {
    failure: Option<Failure>,
    wait_ms: f64,
    retry_at: Option<f64>,
}

impl Backoff {
    pub fn fail(&mut self, failure: Failure, now: f64) {
        self.failure = Some(failure);
        self.wait_ms = (2.0 * self.wait_ms).clamp(FIRST_WAIT_MS, LONGEST_WAIT_MS);
        self.retry_at = Some(now + self.wait_ms);
    }

    pub fn succeed(&mut self) {
        *self = Self::default();
    }

    pub const fn stop_waiting(&mut self) {
        self.retry_at = None;
    }

    pub fn advance(&mut self, now: f64) {
        if self.retry_at.is_some_and(|time| now >= time) {
            self.stop_waiting();
        }
    }

    /// Absent when there is no need to wait.
    pub const fn retry_at(&self) -> Option<f64> {
        self.retry_at
    }

    /// The latest failure, until something succeeds.
    pub const fn failure(&self) -> Option<&Failure> {
        self.failure.as_ref()
    }
}
