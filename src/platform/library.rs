//! Everything that the app stores, and the keys that it is stored under.
//!
//! Each save of a game goes under a new key and removes the key before it. Nothing is overwritten,
//! and nothing has to be read first: if two tabs go on from one save, both games are kept.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::utils::window;
use mancala_record::{Backup, DataError, Save, Settings};

use super::database::Database;
use super::random_id;

const GAMES: &str = "game/";
const ASIDE: &str = "aside/";
const TOLD: &str = "told/";
const SETTINGS: &str = "settings";
/// Holds the key of the game that was saved last, in any tab.
const CURRENT: &str = "current";
/// The same for this tab alone, in `sessionStorage`.
const TAB_CURRENT: &str = "mancala.current";
/// Also there, until the database has it: the keys that the latest save replaces, and its text.
const TAB_UNWRITTEN: &str = "mancala.unwritten";

/// The app's storage. Clones share it. Every error is a sentence part that names the cause.
#[derive(Clone)]
pub struct Library(Rc<RefCell<Result<Database, String>>>);

/// The keys that one open game has been saved under and that may still exist, the newest last.
#[derive(Clone, Default)]
pub struct Slot(Rc<RefCell<Vec<String>>>);

/// A game as it was found in storage.
#[derive(Clone, Debug, PartialEq)]
pub struct StoredGame {
    /// Where it is stored.
    pub key: String,
    /// What is stored.
    pub text: String,
    /// The game, or why it cannot be read.
    pub save: Result<Save, DataError>,
}

impl StoredGame {
    fn new((key, text): (String, String)) -> Self {
        Self {
            save: Save::from_json(&text),
            key,
            text,
        }
    }

    /// When it was saved, in milliseconds since 1970.
    pub fn saved_at(&self) -> Option<u64> {
        self.key
            .strip_prefix(GAMES)?
            .split('-')
            .next()?
            .parse()
            .ok()
    }
}

impl Slot {
    /// The slot of a game that was loaded from `key`.
    pub fn of(key: String) -> Self {
        Self(Rc::new(RefCell::new(vec![key])))
    }

    /// The key of the latest save.
    pub fn key(&self) -> Option<String> {
        self.0.borrow().last().cloned()
    }
}

impl PartialEq for Library {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

fn fresh_key(prefix: &str) -> String {
    format!("{prefix}{}-{}", js_sys::Date::now() as u64, random_id())
}

fn tab_storage() -> Option<web_sys::Storage> {
    window().session_storage().ok()?
}

fn tab_item(name: &str) -> Option<String> {
    tab_storage()?.get_item(name).ok()?
}

impl Library {
    /// Opens storage. If it is blocked, each later call says so.
    pub async fn open() -> Self {
        Self(Rc::new(RefCell::new(Database::open().await)))
    }

    fn database(&self) -> Result<Database, String> {
        self.0.borrow().clone()
    }

    /// The entries whose keys begin with `prefix`, in the order of their keys.
    pub async fn entries(&self, prefix: &str) -> Result<Vec<(String, String)>, String> {
        self.database()?.entries(prefix).await
    }

    /// Puts and removes entries, all or none. The write begins before this returns.
    pub fn write(
        &self,
        put: &[(String, String)],
        remove: &[String],
    ) -> impl Future<Output = Result<(), String>> + use<> {
        let written = self.database().map(|database| database.write(put, remove));
        let library = self.clone();
        async move {
            let result = async { written?.await }.await;
            // Safari drops the connection of a tab that was long in the background.
            if result.is_err()
                && let Ok(database) = Database::open().await
            {
                *library.0.borrow_mut() = Ok(database);
            }
            result
        }
    }

    /// The settings, if any were stored. Unreadable ones are moved aside.
    pub async fn settings(&self) -> Result<Option<Result<Settings, DataError>>, String> {
        let Some(text) = self.database()?.get(SETTINGS).await? else {
            return Ok(None);
        };
        let settings = Settings::from_json(&text);
        if settings.is_err() {
            self.write(&[(fresh_key(ASIDE), text)], &[SETTINGS.to_owned()])
                .await?;
        }
        Ok(Some(settings))
    }

    /// Stores the settings.
    pub fn keep_settings(
        &self,
        settings: &Settings,
    ) -> impl Future<Output = Result<(), String>> + use<> {
        self.write(&[(SETTINGS.to_owned(), settings.to_json())], &[])
    }

    /// Whether `advice` has never been given before. From now on it has.
    pub async fn is_first_time(&self, advice: &str) -> bool {
        let key = format!("{TOLD}{advice}");
        self.entries(&key).await.is_ok_and(|told| told.is_empty())
            && self.write(&[(key, String::new())], &[]).await.is_ok()
    }

    /// The game that this tab had open, or else the one saved last.
    pub async fn current_game(&self) -> Result<Option<StoredGame>, String> {
        let database = self.database()?;
        let in_this_tab = tab_item(TAB_CURRENT);
        // A reload can cut a write short.
        if let (Some(key), Some(unwritten)) = (&in_this_tab, tab_item(TAB_UNWRITTEN))
            && let Some((earlier, text)) = unwritten.split_once('\n')
        {
            let earlier: Vec<String> = earlier.split(' ').map(str::to_owned).collect();
            let _ = self.write_game(key, text, &earlier).await;
            return Ok(Some(StoredGame::new((key.clone(), text.to_owned()))));
        }
        for key in [in_this_tab, database.get(CURRENT).await?]
            .into_iter()
            .flatten()
        {
            if let Some(text) = database.get(&key).await? {
                return Ok(Some(StoredGame::new((key, text))));
            }
        }
        Ok(None)
    }

    /// Saves a game in place of its earlier saves, and makes it the current one.
    pub fn keep_game(
        &self,
        slot: &Slot,
        save: &Save,
    ) -> impl Future<Output = Result<(), String>> + use<> {
        let key = fresh_key(GAMES);
        let earlier = slot.0.borrow().clone();
        let written = self.write_game(&key, &save.to_json(), &earlier);
        slot.0.borrow_mut().push(key.clone());
        let slot = slot.clone();
        async move {
            let result = written.await;
            let gone = if result.is_ok() { earlier } else { vec![key] };
            slot.0.borrow_mut().retain(|key| !gone.contains(key));
            result
        }
    }

    fn write_game(
        &self,
        key: &str,
        text: &str,
        earlier: &[String],
    ) -> impl Future<Output = Result<(), String>> + use<> {
        let key = key.to_owned();
        let written = self.write(
            &[
                (key.clone(), text.to_owned()),
                (CURRENT.to_owned(), key.clone()),
            ],
            earlier,
        );
        if let Some(storage) = tab_storage() {
            let _ = storage.set_item(TAB_CURRENT, &key);
            let _ = storage.set_item(TAB_UNWRITTEN, &format!("{}\n{text}", earlier.join(" ")));
        }
        async move {
            written.await?;
            if tab_item(TAB_CURRENT) == Some(key) {
                tab_storage().and_then(|storage| storage.remove_item(TAB_UNWRITTEN).ok());
            }
            Ok(())
        }
    }

    /// Every game, the latest first.
    pub async fn games(&self) -> Result<Vec<StoredGame>, String> {
        Ok(self
            .entries(GAMES)
            .await?
            .into_iter()
            .rev()
            .map(StoredGame::new)
            .collect())
    }

    /// Everything, unreadable entries included.
    pub async fn backup(&self) -> Result<Backup, String> {
        let mut entries = self.entries("").await?;
        entries.retain(|entry| entry.0 != CURRENT && !entry.0.starts_with(TOLD));
        Ok(Backup::new(entries))
    }

    /// Merges a backup with what is stored, and returns how many games that added.
    pub async fn restore(&self, backup: Backup) -> Result<usize, String> {
        let merge = backup.merge_into(&self.entries("").await?);
        self.write(&merge.add, &merge.remove).await?;
        Ok(merge.games)
    }
}
