//! Everything that the app stores, as a machine that asks for reads and writes and is told how they went.
//!
//! Any of those may fail, come late or be cut short, and other tabs write at the same time. So no
//! write depends on having read what it replaces: each save of a game and each edit of a setting
//! goes under a new key, and whoever finds two versions puts them together.

mod achievements;
mod backoff;
mod backup;
mod bin;
mod calendar;
mod catalogue;
mod fields;
mod import;
mod keys;
mod library;
mod outbox;
mod position_index;
mod read;
mod reader;
mod restore;
mod roster;
mod stamps;
mod store;
mod stored_game;
mod unwritten_save;

pub use achievements::{Achievement, Achievements};
pub use backup::BackupWriter;
pub use bin::Deletion;
pub use calendar::Calendar;
pub use import::{Import, IncomingGame};
pub use library::{Library, News, Opening, ReadState, Trouble, Whereabouts};
pub use outbox::Changes;
pub use position_index::{PositionIndex, Visit};
pub use read::{Entries, KeyRange, Read};
pub use restore::{Restore, Restored};
pub use roster::Roster;
pub use stored_game::StoredGame;
pub use unwritten_save::changes_of_unwritten_save;
