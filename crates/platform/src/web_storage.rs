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
        text.map_or_else(
            || storage.remove_item(key),
            |text| storage.set_item(key, text),
        )
        .map_err(failure)
    }

    /// An item that cannot be brought up to date is worse than none.
    pub fn set_or_drop(self, key: &str, text: Option<&str>) {
        let _ = self.set(key, text).or_else(|_| self.set(key, None));
    }

    /// Every item, or none if storage is blocked.
    pub fn entries(self) -> BTreeMap<String, String> {
        let keys = (0..).map_while(|index| self.open().ok()?.key(index).ok()?);
        keys.filter_map(|key| Some((key.clone(), self.get(&key).ok()??)))
            .collect()
    }
}
