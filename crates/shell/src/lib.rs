//! What the app decides: which screen and game are open, what a link or a restore does, what is
//! stored, and what is announced.
//!
//! A [`Shell`] takes a [`Msg`] and returns [`Effect`]s. The page draws it and carries them out.

mod game_list;
mod history;
mod import;
mod library;
mod message;
mod new_game;
mod notice;
mod page;
mod route;
mod shell;

pub use game_list::{GameList, ListMsg, ListStatus, Results};
pub use history::{Address, Navigation};
pub use import::{FileText, ImportFault, ImportForm, ImportMsg};
pub use library::{Entries, Library, Read, StoredGame, Write};
pub use message::{Device, Download, Effect, File, Msg, Offline};
pub use new_game::{FormMsg, NewGameForm};
pub use notice::Notice;
pub use page::Page;
pub use route::{Dialog, Route, Screen};
pub use shell::{Shell, Startup};
