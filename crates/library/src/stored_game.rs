//! One entry of My games.

use std::cell::OnceCell;
use std::rc::Rc;

use mancala_record::{DataError, Overview, Revision, Save};

use crate::{Calendar, keys, stamps};

/// One save of a game, under its key. It never changes, and clones share it.
#[derive(Clone, Debug)]
pub struct StoredGame(Rc<Contents>);

#[derive(Debug)]
struct Contents {
    key: Rc<str>,
    text: Rc<str>,
    overview: Option<Overview>,
    /// A game is replayed only when more than its overview is needed.
    revision: OnceCell<Box<Result<Revision, DataError>>>,
    calendar: Calendar,
    is_from_this_tab: bool,
}

impl StoredGame {
    pub(crate) fn new(key: &str, text: Rc<str>, calendar: Calendar) -> Self {
        let overview = Overview::from_json(&text).ok();
        let revision = OnceCell::new();
        Self(Rc::new(Contents {
            key: key.into(),
            overview,
            text,
            revision,
            calendar,
            is_from_this_tab: false,
        }))
    }

    pub(crate) fn made_in_this_tab(key: &str, revision: Revision, calendar: Calendar) -> Self {
        let text = revision.to_json();
        Self(Rc::new(Contents {
            key: key.into(),
            overview: Overview::from_json(&text).ok(),
            text: text.into(),
            revision: Box::new(Ok(revision)).into(),
            calendar,
            is_from_this_tab: true,
        }))
    }

    /// Another save of the same library.
    pub(crate) fn with(&self, key: &str, text: Rc<str>) -> Self {
        Self::new(key, text, self.0.calendar)
    }

    pub fn key(&self) -> &Rc<str> {
        &self.0.key
    }

    /// The JSON that is stored.
    pub fn text(&self) -> &Rc<str> {
        &self.0.text
    }

    /// Absent if the game cannot be read.
    pub fn overview(&self) -> Option<&Overview> {
        self.0.overview.as_ref()
    }

    pub fn id(&self) -> Option<&str> {
        Some(&self.overview()?.id)
    }

    /// The id of the collection that it belongs to.
    pub fn collection(&self) -> Option<&str> {
        Some(&self.overview()?.membership.as_ref()?.collection)
    }

    /// When it was saved, in milliseconds since 1970.
    pub fn saved_at(&self) -> Option<u64> {
        stamps::time_of(self.key().strip_prefix(keys::GAME)?)
    }

    /// Whether this tab made the last change to it.
    pub fn is_from_this_tab(&self) -> bool {
        self.0.is_from_this_tab
    }

    /// Whether nothing would be lost with it.
    pub fn is_blank(&self) -> bool {
        self.revision().is_ok_and(|revision| revision.is_blank())
    }

    /// Replays the game, once however often it is asked for.
    pub fn save(&self) -> Result<Save, DataError> {
        let replay = || Box::new(Revision::from_json(self.text()));
        match &**self.0.revision.get_or_init(replay) {
            Ok(revision) => Ok(self.dated(revision.save.clone())),
            Err(error) => Err(error.clone()),
        }
    }

    /// Does not keep the game in memory, since a restore may go through thousands.
    pub(crate) fn revision(&self) -> Result<Revision, DataError> {
        match self.0.revision.get() {
            Some(replayed) => (**replayed).clone(),
            None => Revision::from_json(self.text()),
        }
    }

    /// The JSON of [`StoredGame::save`].
    pub fn json_for_export(&self) -> String {
        if self.is_first_format()
            && let Ok(revision) = self.revision()
        {
            return self.dated(revision.save).to_json();
        }
        self.text().to_string()
    }

    /// The first format has no date, and the day of the last move is the nearest to it.
    pub(crate) fn dated(&self, mut save: Save) -> Save {
        if self.is_first_format()
            && save.date.is_empty()
            && let Some(millis) = self.saved_at()
        {
            save.date = self.0.calendar.day(millis);
        }
        save
    }

    fn is_first_format(&self) -> bool {
        self.overview().is_some_and(|game| game.is_first_format)
    }
}
