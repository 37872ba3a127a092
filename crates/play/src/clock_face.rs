//! What a clock shows.

use std::fmt;

/// Under this, tenths of a second show.
const LAST_SECONDS_MS: u32 = 10_000;

/// It displays as `4:07`, `1:30:00` or `9.4`. It rounds up, so that only a clock that has run out shows zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ClockFace {
    pub millis: u32,
    pub is_running: bool,
    pub is_low: bool,
}

impl ClockFace {
    /// How long a running clock with `millis` left keeps showing the same number.
    pub(crate) const fn millis_until_change(millis: u32) -> u32 {
        let step = if millis > LAST_SECONDS_MS { 1000 } else { 100 };
        1 + millis.saturating_sub(1) % step
    }
}

impl fmt::Display for ClockFace {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let tenths = self.millis.div_ceil(100);
        if tenths < LAST_SECONDS_MS / 100 {
            return write!(f, "{}.{}", tenths / 10, tenths % 10);
        }
        let all_seconds = self.millis.div_ceil(1000);
        let hours = all_seconds / 3600;
        let minutes = all_seconds / 60 % 60;
        let seconds = all_seconds % 60;
        if hours == 0 {
            write!(f, "{minutes}:{seconds:02}")
        } else {
            write!(f, "{hours}:{minutes:02}:{seconds:02}")
        }
    }
}
