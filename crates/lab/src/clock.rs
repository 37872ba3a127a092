//! The time.

use std::sync::LazyLock;
use std::time::Instant;

/// Milliseconds since the first call.
pub fn clock() -> f64 {
    static BEGAN: LazyLock<Instant> = LazyLock::new(Instant::now);
    BEGAN.elapsed().as_secs_f64() * 1e3
}

/// A function that says, every few seconds, that a line of progress is due.
pub fn progress_timer() -> impl FnMut() -> bool {
    let mut shown_at = clock();
    move || {
        (clock() > shown_at + 5e3)
            .then(|| shown_at = clock())
            .is_some()
    }
}
