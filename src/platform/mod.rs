//! The browser: the only code with side effects.

pub mod address;
mod computer;
mod database;
pub mod device;
pub mod dom;
pub mod files;
mod host;
mod js;
mod library;
mod live_game;
mod speaker;
pub mod state;

pub use computer::{Answer, Computer, Search};
pub use host::Host;
pub use js::{now, object, random_id, random_seed};
pub use library::{Library, Slot, StoredGame};
pub use live_game::{LiveGame, Watch};
pub use speaker::Speaker;
