//! What the shell takes in and gives out.

use mancala_games::{Game, Preset};
use mancala_play::{Input, Mode, Name, Sentence, Sound};
use mancala_protocol::Failure;
use mancala_record::Settings;
use mancala_study::{AnalysisMsg, EditorMsg};
use mancala_text::Language;

use crate::{
    Address, Dialog, Entries, FormMsg, ImportMsg, ListMsg, Navigation, Notice, Read, Screen, Write,
};

/// The clocks and the state of the device, as each message arrives.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Device {
    /// Milliseconds on a clock that never goes back.
    pub now: f64,
    /// Milliseconds since 1970.
    pub date: u64,
    /// Whether the system asks for less motion.
    pub reduced_motion: bool,
    /// Whether the page is out of sight.
    pub hidden: bool,
}

/// Something that happens to the app.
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
    /// Show a dialog.
    OpenDialog(Dialog),
    /// Close it.
    Close,
    /// Go one screen back.
    Back,
    /// Begin the game of the new-game form.
    Begin,
    /// Begin the next game of the series.
    Rematch,
    /// Begin a game against the gentlest opponent.
    FirstGame(Preset),
    /// Begin a game from a position that is being studied.
    PlayFrom(Game),
    /// For the new-game form.
    Form(FormMsg),
    /// For "My games".
    List(ListMsg),
    /// For the import form, which opens if there is something to say.
    Import(ImportMsg),
    /// For the panel of the analysis board.
    Analysis(AnalysisMsg),
    /// For the position editor.
    Editor(EditorMsg),
    /// Show the game as it would be embedded, or stop.
    Preview(Option<Mode>),
    /// Change the settings.
    Settings(Settings),
    /// Take a notice away.
    Dismiss(Notice),
    /// Download again what did not arrive.
    Retry,
    /// The browser is at another entry of its history.
    Arrived(Address),
    /// The answer to [`Effect::Write`].
    Written(Write, Result<(), Failure>),
    /// The answer to [`Effect::Read`].
    Read(Read, Result<Entries, Failure>),
    /// The answer to [`Effect::Download`].
    Downloaded(File, Result<String, Failure>),
    /// The answer to [`Effect::AskToPersist`].
    Persisted(bool),
    /// The offline copy has changed.
    Offline(Offline),
}

/// Something for the page to do.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Play a sound.
    Sound(Sound),
    /// Vibrate to go with one.
    Vibrate(Sound),
    /// Tell a screen reader about these players.
    Say([Name; 2], Vec<Sentence>),
    /// Change the browser's history.
    Navigate(Navigation),
    /// Change the database.
    Write(Write),
    /// Read from it.
    Read(Read),
    /// Set or remove an item of the tab's own storage.
    Remember(String, Option<String>),
    /// Fetch a file of the site.
    Download(File),
    /// Offer this text as a file.
    SaveBackup(String),
    /// Ask the browser never to evict the games.
    AskToPersist,
}

/// A file that is loaded on demand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum File {
    /// The messages of a language.
    Language(Language),
    /// The puzzles.
    Puzzles,
}

impl File {
    /// Where it is, within the site.
    pub fn path(self) -> String {
        match self {
            Self::Language(language) => language.path(),
            Self::Puzzles => "data/puzzles.tsv".to_owned(),
        }
    }
}

/// How far such a file has got.
#[derive(Debug)]
pub enum Download<T> {
    /// Nothing has needed it.
    Unasked,
    /// It is on its way.
    Loading,
    /// It is here.
    Ready(T),
    /// It did not arrive.
    Failed(Failure),
}

/// The state of the copy for offline use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Offline {
    /// There is none yet.
    NotYet,
    /// The game works offline.
    Ready,
    /// A newer version waits.
    UpdateWaits,
}
