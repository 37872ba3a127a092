//! What the app decides: which screen and game are open, what a link or a restore does, what is
//! stored, and what is announced.
//!
//! A [`Shell`] takes a [`Msg`] and returns [`Effect`]s. The page draws it and carries them out.

mod calendar;
mod export;
mod filter;
mod fingerprint;
mod game_list;
mod history;
mod import;
mod ladder;
mod library;
mod link_match;
mod message;
mod new_game;
mod notice;
mod page;
mod results;
mod route;
mod share;
mod shell;
mod snippet;

pub use calendar::Calendar;
pub use export::{Export, SavedFile};
pub use filter::{Filter, ResultFilter};
use fingerprint::fingerprint;
pub use game_list::{GameAction, GameList, ListMsg, ListStatus, Row};
pub use history::{Address, Navigation};
pub use import::{FileText, ImportFault, ImportForm, ImportMsg};
pub use ladder::{Ladder, MOST_STARS, Victory};
pub use library::{Entries, Library, Progress, Read, Restored, StoredGame, Write};
pub use message::{Delivery, Device, Download, Effect, File, Msg, Offline, Speech};
pub use new_game::{FormMsg, NewGameForm, Opponent};
pub use notice::Notice;
pub use page::Page;
pub use results::{Results, Score};
pub use route::{Dialog, Route, Screen};
pub use share::{Kind, ShareForm, ShareMsg, ShareTab};
pub use shell::{PlayerMsg, Shell, Startup};
pub use snippet::{Carrier, Snippet};
