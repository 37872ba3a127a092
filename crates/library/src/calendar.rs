//! The day on the player's own calendar.

use time::OffsetDateTime;

const SECONDS_A_DAY: i64 = 24 * 60 * 60;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Calendar {
    pub minutes_ahead_of_utc: i32,
}

impl Calendar {
    /// The day of a time in milliseconds since 1970, as a record has it: `2025.03.01`.
    pub fn day(self, millis: u64) -> String {
        let Ok(time) = OffsetDateTime::from_unix_timestamp(self.local_seconds(millis)) else {
            return String::new();
        };
        let (year, month, day) = time.to_calendar_date();
        format!("{year}.{:02}.{day:02}", u8::from(month))
    }

    pub fn days_since_1970(self, millis: u64) -> u32 {
        (self.local_seconds(millis).max(0) / SECONDS_A_DAY) as u32
    }

    fn local_seconds(self, millis: u64) -> i64 {
        (millis / 1000) as i64 + 60 * i64::from(self.minutes_ahead_of_utc)
    }
}
