//! What the shell takes in and gives out.

use mancala_library::{Changes, Entries, Read};
use mancala_play::{Input, Msg as TableMsg, Name, Sentence, Sound};
use mancala_protocol::Failure;
use mancala_protocol::files::FileReply;
use mancala_record::{BoardSet, Settings};
use mancala_study::{AnalysisMsg, EditorMsg, EntryMsg};

use crate::{
    Address, CoachMsg, Dialog, File, FileEffect, FormMsg, GameMsg, ImportMsg, JobId, ListMsg,
    Navigation, Notice, OurRulesMsg, PlayerMsg, Screen, ShareMsg, StudyMsg,
};

/// The clocks and the state of the device, as each message arrives.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Device {
    /// Milliseconds on a clock that never goes back.
    pub now: f64,
    /// Milliseconds since 1970.
    pub date: u64,
    pub reduced_motion: bool,
    pub hidden: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Msg {
    /// For the table in front.
    Table(TableMsg),
    /// The same from the menu, which closes.
    Command(Input),
    /// Show a screen. The analysis board and the editor begin from the game on screen.
    Open(Screen),
    /// Show the analysis board with a review under way.
    Review,
    /// Begin a game from this position of what is being studied.
    PlayFrom(mancala_rules::Game),
    OpenDialog(Dialog),
    Close,
    Back,
    Game(GameMsg),
    Form(FormMsg),
    Player(PlayerMsg),
    List(ListMsg),
    Import(ImportMsg),
    Coach(CoachMsg),
    Analysis(AnalysisMsg),
    Editor(EditorMsg),
    Entry(EntryMsg),
    Study(StudyMsg),
    OurRules(OurRulesMsg),
    Share(ShareMsg),
    /// The link to what is on screen has been handed over, or could not be.
    Sent(Delivery),
    Settings(Settings),
    Dismiss(Notice),
    /// Try again whatever has failed: a download, or storage.
    Retry,
    /// The browser is at another entry of its history.
    Arrived(Address),
    /// Another tab has written to storage, or may have while this one slept.
    StorageChanged,
    /// The answer to [`Effect::Yield`].
    GoOn,
    /// The answer to [`Effect::Write`].
    Written(Result<(), Failure>),
    /// The answer to [`Effect::Read`].
    Read(Result<Entries, Failure>),
    /// The answer to [`Effect::Download`].
    Downloaded(File, Result<String, Failure>),
    /// An answer to [`FileEffect::StartJob`].
    FileReply(JobId, FileReply),
    /// The answer to [`Effect::AskToPersist`].
    Persisted(bool),
    Offline(Offline),
}

impl Msg {
    /// Whether the player has done something in this tab.
    pub(crate) const fn is_from_player(&self) -> bool {
        match self {
            Self::Table(TableMsg::Input(input)) => {
                !matches!(input, Input::Hover(_) | Input::Focus(_) | Input::Leave)
            }
            Self::Table(_)
            | Self::StorageChanged
            | Self::GoOn
            | Self::Written(_)
            | Self::Read(_)
            | Self::Downloaded(..)
            | Self::FileReply(..)
            | Self::Persisted(_)
            | Self::Offline(_) => false,
            _ => true,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    Sound(Sound, BoardSet),
    Vibrate(Sound),
    /// Tell a screen reader.
    Say([Name; 2], Vec<Sentence>),
    /// Read aloud, in place of whatever is being read, or fall silent.
    Speak(Option<Speech>),
    Navigate(Navigation),
    /// Make all of these changes in the database, or none.
    Write(Changes),
    Read(Read),
    /// Set or remove an item of the tab's own storage.
    Remember(String, Option<String>),
    Download(File),
    File(FileEffect),
    /// Send them [`Msg::StorageChanged`].
    TellOtherTabs,
    /// Let the browser draw and hear the player before a long task goes on.
    Yield,
    /// Ask the browser never to evict the games.
    AskToPersist,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Speech {
    Words(String),
    Table([Name; 2], Vec<Sentence>),
}

/// How a link left the app.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Delivery {
    /// Through the device's share sheet.
    Shared,
    Copied,
    Failed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Offline {
    NotYet,
    Ready,
    UpdateWaits,
}
