//! The browser: storage, the engine's worker, sound and the device. It decides nothing about the
//! game, and knows nothing of Yew.

mod accompanist;
pub mod address;
mod computer;
mod database;
mod dates;
pub mod device;
pub mod dom;
mod driver;
mod file_worker;
pub mod files;
mod host;
mod js;
pub mod json;
pub mod picture;
mod speaker;
pub mod state;
mod tabs;
mod voice;
mod wake_lock;
mod web_storage;

pub use accompanist::Accompanist;
pub use computer::{Computer, Search};
pub use database::Database;
pub use driver::Driver;
pub use file_worker::{FileWorker, RunningJob};
pub use host::Host;
pub use js::{next_task, now, object, random_seed};
pub use speaker::Speaker;
pub use tabs::OtherTabs;
pub use voice::Voice;
pub use wake_lock::WakeLock;
pub use web_storage::WebStorage;
