//! What the app decides: which screen and game are open, what a link or a file does, and what is announced.
//!
//! A [`Shell`] takes a [`Msg`] and returns [`Effect`]s. The page draws it and carries them out. Each
//! feature is a machine with private state and a view model, and the shell only passes messages to
//! them and between them.

mod coach;
mod context;
mod downloads;
mod explorer;
mod files;
mod form;
mod game;
mod history;
mod links;
mod list;
mod message;
mod notices;
mod players;
mod route;
mod screens;
mod share;
mod shell;
mod tab_storage;
mod voice;

pub use coach::{CoachMsg, Readiness, TrainView};
pub use downloads::{Download, File};
pub use explorer::{ExplorerView, MoveResults};
pub use files::{FileEffect, FileName, ImportFault, ImportMsg, ImportView, JobId, RecordView};
pub use form::{FormMsg, FormPart, FormView, Opponent};
pub use game::{GameMsg, GameView};
pub use history::{Address, Navigation};
pub use list::{
    Activity, BinRow, CollectionView, Filter, GameAction, ListMsg, ListStatus, ListView,
    ResultFilter, Row,
};
pub use message::{Delivery, Device, Effect, Msg, Offline, Speech};
pub use notices::Notice;
pub use players::{
    Ladder, MOST_STARS, People, PlayerMsg, PlayersView, Progress, Results, Victory, WinsAndLosses,
};
pub use route::{Dialog, Route, Screen};
pub use screens::{LessonView, OurRulesMsg, PuzzlesView, ScreenState, StudyMsg};
pub use share::{Carrier, Kind, ShareForm, ShareMsg, ShareTab, ShareView, Snippet};
pub use shell::{LaterParts, MenuView, Shell, Startup};
