//! The keys of the database, or what they begin with. `docs/storage.md` describes their texts.

pub const ANALYSIS: &str = "analysis";
pub const ASIDE: &str = "aside/";
pub const BIN: &str = "bin/";
pub const COLLECTION: &str = "collection/";
pub const CURRENT: &str = "current";
pub const DONE: &str = "done/";
pub const EDIT: &str = "edit/";
pub const EMPTIED: &str = "emptied";
pub const GAME: &str = "game/";
/// The first key after those of the games.
pub const AFTER_GAMES: &str = "game0";
pub const PLAYER: &str = "player/";
pub const SETTINGS: &str = "settings";
pub const STORE: &str = "store/";
pub const UNCLAIMED_GAME: &str = "unclaimed/game/";
pub const UNCLAIMED_MARK: &str = "unclaimed/done/";
pub const UNFINISHED: &str = "unfinished/";
pub const UNFINISHED_RESTORE: &str = "unfinished/restore";

pub fn is_game(key: &str) -> bool {
    key.starts_with(GAME)
}

/// Whether an entry means nothing on another device, and so is in no backup.
pub fn is_local(key: &str) -> bool {
    [CURRENT, EMPTIED, UNFINISHED_RESTORE].contains(&key)
        || key.starts_with(BIN)
        || key.starts_with(STORE)
}
