//! `sessionStorage` and `localStorage`.

use std::collections::BTreeMap;

use gloo::utils::window;
use mancala_protocol::Failure;
use web_sys::Storage;

use crate::js::failure;

/// Small texts that are read and written at once.
#[derive(Clone, Copy)]
pub enum WebStorage {
    /// Kept for as long as this tab.
    Tab,
    /// Kept for the site.
    Site,
}

impl WebStorage {
    fn open(self) -> Result<Storage, Failure> {
        let storage = match self {
            Self::Tab => window().session_storage(),
            Self::Site => window().local_storage(),
        };
        storage
            .map_err(failure)?
            .ok_or_else(|| Failure::broken("no storage"))
    }

    pub fn get(self, key: &str) -> Result<Option<String>, Failure> {
        self.open()?.get_item(key).map_err(failure)
    }

    pub fn set(self, key: &str, text: Option<&str>) -> Result<(), Failure> {
        let storage = self.open()?;
        let result = match text {
            Some(text) => storage.set_item(key, text),
            None => storage.remove_item(key),
        };
        result.map_err(failure)
    }

    /// An item that cannot be brought up to date is worse than none.
    pub fn set_or_drop(self, key: &str, text: Option<&str>) {
        if self.set(key, text).is_err() {
            let _ = self.set(key, None);
        }
    }

    /// Every item, or none if storage is blocked.
    pub fn entries(self) -> BTreeMap<String, String> {
        let mut entries = BTreeMap::new();
        let Ok(storage) = self.open() else {
            return entries;
        };
        for index in 0..storage.length().unwrap_or(0) {
            if let Ok(Some(key)) = storage.key(index)
                && let Ok(Some(text)) = storage.get_item(&key)
            {
                entries.insert(key, text);
            }
        }
        entries
    }
}
