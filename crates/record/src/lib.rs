//! Games written down: links, saves, settings, backups and records.

mod backup;
mod link;
mod save;
mod seat;
mod settings;
mod versioned;

pub use backup::{Backup, Merge};
pub use link::{Link, LinkError, LinkParts};
pub use save::{Save, Step, Tally};
pub use seat::{Player, Seat};
pub use settings::{Seating, Settings, Setup, Speed, Starter, Theme};
pub use versioned::DataError;
