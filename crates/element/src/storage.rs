//! Where an element keeps its game.

use mancala_embed::{Bookmark, Storage};
use mancala_platform::{WebStorage, json};
use mancala_protocol::Failure;

pub struct LocalStorage;

impl Storage for LocalStorage {
    fn get(&self, key: &str) -> Result<Option<String>, Failure> {
        WebStorage::Site.get(key)
    }

    fn set(&self, key: &str, text: Option<&str>) -> Result<(), Failure> {
        WebStorage::Site.set(key, text)
    }

    fn read(&self, text: &str) -> Result<Bookmark, String> {
        json::read(text)
    }

    fn write(&self, bookmark: &Bookmark) -> String {
        json::write(bookmark).unwrap_or_default()
    }
}
