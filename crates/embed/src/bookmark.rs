//! What is kept of a board's game, and where.

use mancala_games::{End, Move};
use mancala_protocol::Failure;
use mancala_record::{DataError, LinkError, Save};
use serde::{Deserialize, Serialize};

use crate::{Attributes, Fault};

const VERSION: u32 = 2;

/// All that the attributes do not say. Version 1 was a whole save, which has these fields too.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Bookmark {
    version: u32,
    /// The game that the attributes described.
    id: String,
    moves: Option<String>,
    end: Option<String>,
    undone: usize,
    plays_on: bool,
}

impl Bookmark {
    pub(crate) fn of(save: &Save, attributes: &Attributes) -> Self {
        let game = save.whole_game();
        Self {
            version: VERSION,
            id: attributes.game_id(),
            moves: Some(Move::text(game.moves())),
            end: game.ended_by().map(|end| end.name().to_owned()),
            undone: save.undone.len(),
            plays_on: save.plays_on,
        }
    }

    /// The game, if it began from the same attributes.
    pub(crate) fn open(&self, attributes: &Attributes) -> Result<Option<Save>, DataError> {
        let damaged = |cause: &str| DataError::Damaged(cause.into());
        let moves = match (self.version, &self.moves) {
            (newer, _) if newer > VERSION => return Err(DataError::Newer(newer)),
            (_, None) => return Err(damaged("it has no moves")),
            _ if self.id != attributes.game_id() => return Ok(None),
            (_, Some(moves)) => moves,
        };
        let mut game = attributes.link.game.restarted();
        game.play_text(moves).map_err(LinkError::Moves)?;
        if let Some(name) = &self.end {
            let ended = End::from_name(name).and_then(|end| game.end(end).ok());
            ended.ok_or_else(|| damaged("its end does not fit"))?;
        }
        let mut save = attributes.save_of(game);
        let steps = save.steps().checked_sub(self.undone);
        save.go_to(steps.ok_or_else(|| damaged("more steps are undone than were played"))?);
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
    let Some(json) = storage.get(&item(key)).map_err(|_| Fault::CannotSave)? else {
        return Ok(None);
    };
    let read = storage.read(&json);
    let bookmark = read.map_err(|cause| DataError::Damaged(cause.as_str().into()));
    let opened = bookmark.and_then(|bookmark| bookmark.open(attributes));
    opened.map_err(|error| {
        let copied = storage.set(&format!("mancala-game-unreadable:{key}"), Some(&json));
        let moved = copied.and_then(|()| storage.set(&item(key), None));
        moved.map_or(Fault::CannotSave, |()| Fault::Unreadable(error))
    })
}

pub(crate) fn store(storage: &dyn Storage, key: &str, bookmark: &Bookmark) -> Result<(), Fault> {
    let stored = storage.set(&item(key), Some(&storage.write(bookmark)));
    stored.map_err(|_| Fault::CannotSave)
}

fn item(key: &str) -> String {
    format!("mancala-game:{key}")
}
