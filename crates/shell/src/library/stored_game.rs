//! One entry of My games.

use std::cell::OnceCell;

use mancala_record::{DataError, Overview, Save};

use super::GAMES;
use crate::Calendar;

/// A game as it is in storage. It is replayed only when more than its overview is needed.
#[derive(Clone, Debug)]
pub struct StoredGame {
    pub key: String,
    pub(super) text: String,
    overview: Option<Overview>,
    save: OnceCell<Box<Result<Save, DataError>>>,
    calendar: Calendar,
}

impl StoredGame {
    pub(crate) fn new(key: String, text: String, calendar: Calendar) -> Self {
        Self {
            overview: Overview::from_json(&text).ok(),
            key,
            text,
            save: OnceCell::new(),
            calendar,
        }
    }

    /// Absent if the game cannot be read.
    pub const fn overview(&self) -> Option<&Overview> {
        self.overview.as_ref()
    }

    pub fn save(&self) -> Result<&Save, &DataError> {
        Result::as_ref(self.save.get_or_init(|| self.read().into()))
    }

    /// The same, without keeping it in memory.
    pub(crate) fn read(&self) -> Result<Save, DataError> {
        let mut save = Save::from_json(&self.text)?;
        // The first format has no date, and the day of the last move is the nearest to it.
        if self
            .overview()
            .is_some_and(|overview| overview.is_first_format)
        {
            let day = self.saved_at().map(|millis| self.calendar.day(millis));
            save.date = day.unwrap_or_default();
        }
        Ok(save)
    }

    pub(crate) fn id(&self) -> Option<&str> {
        Some(&self.overview()?.id)
    }

    /// The id of the collection that it belongs to.
    pub fn collection(&self) -> Option<&str> {
        Some(&self.overview()?.membership.as_ref()?.collection)
    }

    /// When it was saved, in milliseconds since 1970.
    pub fn saved_at(&self) -> Option<u64> {
        let (millis, _) = self.key.strip_prefix(GAMES)?.split_once('-')?;
        millis.parse().ok()
    }
}
