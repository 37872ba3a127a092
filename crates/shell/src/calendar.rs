//! The day on the player's own calendar.

use time::OffsetDateTime;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Calendar {
    pub minutes_ahead_of_utc: i32,
}

impl Calendar {
    /// The day of a time in milliseconds since 1970, as a record has it: `2025.03.01`.
    pub(crate) fn day(self, millis: u64) -> String {
        OffsetDateTime::from_unix_timestamp(self.seconds(millis)).map_or(String::new(), |time| {
            let (year, month, day) = time.to_calendar_date();
            format!("{year}.{:02}.{day:02}", u8::from(month))
        })
    }

    pub(crate) fn days_since_1970(self, millis: u64) -> u32 {
        (self.seconds(millis).max(0) / (24 * 60 * 60)) as u32
    }

    fn seconds(self, millis: u64) -> i64 {
        (millis / 1000) as i64 + 60 * i64::from(self.minutes_ahead_of_utc)
    }
}
