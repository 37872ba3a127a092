//! The game of an element that has a `storage-key`, in the page's `localStorage`.

use mancala_record::Save;
use web_sys::Storage;

use crate::view::Fault;

fn storage() -> Option<Storage> {
    web_sys::window()?.local_storage().ok()?
}

fn item(key: &str) -> String {
    format!("mancala-game:{key}")
}

/// The stored game. One that cannot be read is moved aside, where the next move will not replace it.
pub fn load(key: &str) -> Result<Option<Save>, Fault> {
    let storage = storage().ok_or(Fault::CannotSave)?;
    let Some(json) = storage
        .get_item(&item(key))
        .map_err(|_| Fault::CannotSave)?
    else {
        return Ok(None);
    };
    Save::from_json(&json).map(Some).or_else(|error| {
        storage
            .set_item(&format!("mancala-game-unreadable:{key}"), &json)
            .and_then(|()| storage.remove_item(&item(key)))
            .map_err(|_| Fault::CannotSave)?;
        Err(Fault::Unreadable(error))
    })
}

pub fn store(key: &str, save: &Save) -> Result<(), Fault> {
    let stored = storage().and_then(|storage| storage.set_item(&item(key), &save.to_json()).ok());
    stored.ok_or(Fault::CannotSave)
}
