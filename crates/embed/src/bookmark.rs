//! What an embedded board stores of its game, and under which keys.

use mancala_protocol::Failure;
use mancala_record::{DataError, Save, StepsText};
use serde::{Deserialize, Serialize};

use crate::{Attributes, Fault};

const VERSION: u32 = 2;

/// The stored format. The rules, the start and the players come from the attributes, and [`Save`]
/// writes and replays the steps. Version 1 was a whole save, which has these fields too.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Bookmark {
    version: u32,
    /// Names the game that the attributes described.
    id: String,
    moves: Option<String>,
    end: Option<String>,
    undone: usize,
    plays_on: bool,
}

impl Bookmark {
    pub(crate) fn of(save: &Save, attributes: &Attributes) -> Self {
        let StepsText { moves, end, undone } = save.steps_text();
        Self {
            version: VERSION,
            id: attributes.game_id(),
            moves: Some(moves),
            end,
            undone,
            plays_on: save.plays_on,
        }
    }

    /// The game, if it began from the same attributes.
    pub(crate) fn open(self, attributes: &Attributes) -> Result<Option<Save>, DataError> {
        if self.version > VERSION {
            return Err(DataError::Newer(self.version));
        }
        let Some(moves) = self.moves else {
            return Err(DataError::Damaged("it has no moves".into()));
        };
        if self.id != attributes.game_id() {
            return Ok(None);
        }
        let steps = StepsText {
            moves,
            end: self.end,
            undone: self.undone,
        };
        let mut save = attributes.fresh_save().with_steps(&steps)?;
        save.plays_on = self.plays_on;
        Ok(Some(save))
    }
}

/// The page's `localStorage`, and its JSON.
pub trait Storage {
    fn get(&self, key: &str) -> Result<Option<String>, Failure>;
    fn set(&self, key: &str, text: Option<&str>) -> Result<(), Failure>;
    fn read(&self, json: &str) -> Result<Bookmark, String>;
    fn write(&self, bookmark: &Bookmark) -> String;
}

/// A game that cannot be read is moved aside, where the next move will not replace it.
pub(crate) fn load(
    storage: &dyn Storage,
    key: &str,
    attributes: &Attributes,
) -> Result<Option<Save>, Fault> {
    let json = match storage.get(&item(key)) {
        Ok(Some(json)) => json,
        Ok(None) => return Ok(None),
        Err(_) => return Err(Fault::CannotSave),
    };
    let error = match storage.read(&json) {
        Ok(bookmark) => match bookmark.open(attributes) {
            Ok(save) => return Ok(save),
            Err(error) => error,
        },
        Err(cause) => DataError::Damaged(cause.as_str().into()),
    };
    set_aside(storage, key, &json).map_err(|_| Fault::CannotSave)?;
    Err(Fault::Unreadable(error))
}

/// Whether this very game is the stored one. It is quicker to ask than to load, which replays it.
pub(crate) fn is_stored(storage: &dyn Storage, key: &str, bookmark: &Bookmark) -> bool {
    storage.get(&item(key)) == Ok(Some(storage.write(bookmark)))
}

fn set_aside(storage: &dyn Storage, key: &str, json: &str) -> Result<(), Failure> {
    storage.set(&format!("mancala-game-unreadable:{key}"), Some(json))?;
    storage.set(&item(key), None)
}

pub(crate) fn store(storage: &dyn Storage, key: &str, bookmark: &Bookmark) -> Result<(), Fault> {
    let stored = storage.set(&item(key), Some(&storage.write(bookmark)));
    stored.map_err(|_| Fault::CannotSave)
}

fn item(key: &str) -> String {
    format!("mancala-game:{key}")
}
