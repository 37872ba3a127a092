//! What the shell takes in and gives out.

use mancala_games::{Game, Preset, Side};
use mancala_play::{Input, Name, Sentence, Sound};
use mancala_protocol::Failure;
use mancala_record::{BoardSet, Settings};
use mancala_study::{AnalysisMsg, EditorMsg};
use mancala_text::Language;

use crate::{
    Address, Dialog, Entries, FormMsg, ImportMsg, ListMsg, Navigation, Notice, Opponent, PlayerMsg,
    Read, SavedFile, Screen, ShareMsg, Write,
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
    Table(mancala_play::Msg),
    /// The same from the menu, which closes.
    Command(Input),
    /// Show a screen. The analysis board and the editor begin from the game on screen.
    Open(Screen),
    /// Show the analysis board with a review under way.
    Review,
    OpenDialog(Dialog),
    Close,
    Back,
    Begin,
    Rematch,
    /// The same with the head start that has been suggested.
    FairerRematch,
    /// Begin a game as it comes, with no questions asked.
    QuickGame(Preset, Opponent),
    /// Begin the same game against the character after the one who has just been beaten.
    NextOpponent,
    /// Begin a game from a position that is being studied.
    PlayFrom(Game),
    Form(FormMsg),
    Player(PlayerMsg),
    List(ListMsg),
    /// For the import form, which opens if there is something to say.
    Import(ImportMsg),
    Analysis(AnalysisMsg),
    Editor(EditorMsg),
    Share(ShareMsg),
    /// The link to the game has been handed over, or could not be.
    Sent(Delivery),
    /// Name a player of the game in progress.
    Name(Side, String),
    Settings(Settings),
    Dismiss(Notice),
    /// Download again what did not arrive.
    Retry,
    /// The browser is at another entry of its history.
    Arrived(Address),
    /// Another tab has written to storage, or may have while this one slept.
    StorageChanged,
    /// The answer to [`Effect::Yield`].
    GoOn,
    /// The answer to [`Effect::Write`].
    Written(Write, Result<(), Failure>),
    /// The answer to [`Effect::Read`].
    Read(Read, Result<Entries, Failure>),
    /// The answer to [`Effect::Download`].
    Downloaded(File, Result<String, Failure>),
    /// The answer to [`Effect::AskToPersist`].
    Persisted(bool),
    Offline(Offline),
}

impl Msg {
    /// Whether it comes with no decision of the player's.
    pub(crate) const fn is_background(&self) -> bool {
        use mancala_play::Msg::{Answer, Input as Table, Tick};
        matches!(
            self,
            Self::Table(
                Tick | Answer(..) | Table(Input::Hover(_) | Input::Focus(_) | Input::Leave)
            ) | Self::StorageChanged
                | Self::GoOn
                | Self::Written(..)
                | Self::Read(..)
        )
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
    Write(Write),
    Read(Read),
    /// Set or remove an item of the tab's own storage.
    Remember(String, Option<String>),
    Download(File),
    SaveFile(SavedFile),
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

/// A file that is loaded on demand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum File {
    Language(Language),
    Puzzles,
}

impl File {
    pub fn path(self) -> String {
        match self {
            Self::Language(language) => language.path(),
            Self::Puzzles => "data/puzzles.tsv".to_owned(),
        }
    }
}

#[derive(Debug)]
pub enum Download<T> {
    Unasked,
    Loading,
    Ready(T),
    Failed(Failure),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Offline {
    NotYet,
    Ready,
    UpdateWaits,
}
