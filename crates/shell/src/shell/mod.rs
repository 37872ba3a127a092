//! The app's state, and the one place where it changes.

mod analysis;
mod fair_play;
mod feats;
mod form;
mod games;
mod imports;
mod links;
mod list;
mod players;
mod screens;
mod sharing;
mod storage;
mod voice;

use std::collections::BTreeMap;
use std::mem::discriminant;

use fastrand::Rng;
use mancala_embed::Embedded;
use mancala_play::{Env, Msg as TableMsg, Session, SessionMode};
use mancala_protocol::{Failure, Query};
use mancala_record::{Backup, NamedLink, Settings};
use mancala_study::{AnalysisMsg, PuzzleSet};
use mancala_text::{Language, Text};

pub use self::players::PlayerMsg;
use crate::history::History;
use crate::{
    Address, Calendar, Device, Dialog, Download, Effect, Entries, File, GameList, ImportForm,
    Library, Msg, NewGameForm, Notice, Offline, Page, Route, Screen, ShareForm,
};

/// What is found as the page opens.
#[derive(Debug, Default)]
pub struct Startup {
    /// The entries of [`Library::FIRST_READ`] and [`Library::current_keys`].
    pub entries: Entries,
    pub tab: Entries,
    pub address: Address,
    /// The browser's languages, the favourite first.
    pub languages: Vec<String>,
    /// Whether the browser has agreed never to evict the games.
    pub persisted: bool,
    pub calendar: Calendar,
    /// The source of ids and lots.
    pub seed: u64,
}

/// The whole app. The page reads its public fields, and changes it by [`Shell::update`] alone.
pub struct Shell {
    pub settings: Settings,
    pub text: Text,
    pub session: Session,
    /// The game as it would be embedded, while the share dialog shows that.
    pub preview: Option<Embedded>,
    /// The share dialog's choices, while it is open.
    pub share: Option<ShareForm>,
    pub library: Library,
    pub puzzles: Download<PuzzleSet>,
    pub form: NewGameForm,
    /// Whether the players' dialog shows the ways to change one.
    pub is_editing_player: bool,
    pub list: GameList,
    pub import: ImportForm,
    /// The notices, each with the time when it goes by itself.
    pub notices: Vec<(Notice, Option<f64>)>,
    pub offline: Offline,
    /// Whether the browser has agreed never to evict the games.
    pub persisted: bool,
    /// Whether no game has been stored here, begun or linked to.
    is_first_visit: bool,
    history: History,
    /// The screens that have a state of their own, by their depth in the history.
    pages: BTreeMap<usize, (Screen, Page)>,
    /// The route that the forms were last set up for.
    entered: Route,
    /// Where the game in progress is stored, unless it is only a stand-in.
    open_key: Option<String>,
    /// Whether that game was last changed elsewhere, so that the computer's move is not for this tab.
    is_onlooker: bool,
    /// A link that stays in the address: until it is opened, or to be put right if it was refused.
    held_link: Option<String>,
    /// These need every game to have been read.
    waiting_link: Option<NamedLink>,
    waiting_backup: Option<Backup>,
    is_yielding: bool,
    /// The words of a lesson that were last read aloud.
    voiced_lesson: Option<String>,
    /// The time in the latest key that this tab has made.
    last_stamp: u64,
    /// Whether the address holds the game in progress for as long as the database does not.
    is_game_in_address: bool,
    is_saving_failing: bool,
    /// What the tab's own storage holds.
    tab: Entries,
    languages: Vec<String>,
    device: Device,
    rng: Rng,
    /// What the form's game will draw its lots from, so that its link can have the same start.
    next_lots: u64,
    effects: Vec<Effect>,
}

impl Shell {
    /// Opens the app. Nothing that storage or the address holds can prevent it.
    pub fn start(startup: Startup, device: Device) -> (Self, Vec<Effect>) {
        let (library, stored) = Library::open(startup.entries, &startup.tab, startup.calendar);
        let settings = Settings::default();
        let mut shell = Self {
            session: Session::new(settings.setup.begin(String::new(), 0), SessionMode::Play, 0),
            form: NewGameForm::new(&settings.setup),
            settings,
            text: Text::default(),
            preview: None,
            share: None,
            library,
            puzzles: Download::Unasked,
            is_editing_player: false,
            list: GameList::default(),
            import: ImportForm::default(),
            notices: Vec::new(),
            offline: Offline::NotYet,
            persisted: startup.persisted,
            is_first_visit: true,
            history: History::default(),
            pages: BTreeMap::new(),
            entered: Route::default(),
            open_key: None,
            is_onlooker: false,
            held_link: None,
            waiting_link: None,
            waiting_backup: None,
            is_yielding: false,
            voiced_lesson: None,
            last_stamp: 0,
            is_game_in_address: false,
            is_saving_failing: false,
            tab: startup.tab,
            languages: startup.languages,
            device,
            rng: Rng::with_seed(startup.seed),
            next_lots: startup.seed,
            effects: Vec::new(),
        };
        shell.load(stored);

        shell.arrive(startup.address, true);

        shell.fetch_language();
        let effects = shell.update(Msg::Table(TableMsg::Tick), device);
        (shell, effects)
    }

    pub fn update(&mut self, msg: Msg, device: Device) -> Vec<Effect> {
        self.device = device;
        self.notices
            .retain(|(_, until)| until.is_none_or(|until| device.now < until));
        let is_background = msg.is_background();
        self.handle(msg);
        self.enter_route();
        self.pause_if_out_of_sight();
        self.catch_up();
        if !self.is_yielding {
            self.export_on();
        }
        self.is_onlooker &= is_background && !device.hidden;
        // A table that has just come to the front may have a computer to move.
        self.tell_table(TableMsg::Tick);
        self.voice_lesson();
        if !is_background {
            self.keep_draft();
        }
        self.flush_storage();
        if !self.is_yielding && (self.is_reading_import() || self.list.export.is_some()) {
            self.is_yielding = true;
            self.effects.push(Effect::Yield);
        }
        let game = self.is_game_in_address.then(|| self.own_link());
        let steps = self.history.sync(self.held_link.clone().or(game));
        self.effects.extend(steps.into_iter().map(Effect::Navigate));
        std::mem::take(&mut self.effects)
    }

    /// Does whatever has been waiting for storage, and shows what has changed in it.
    fn catch_up(&mut self) {
        self.restore_waiting_backup();
        self.follow_game();
        self.open_waiting_link();
        self.export_listed();
        self.finish_import();
        self.enter_route();
        self.note_analysis_as_help();
        self.follow_analysis();
    }

    fn handle(&mut self, msg: Msg) {
        match msg {
            Msg::Table(msg) => self.tell_table(msg),
            Msg::Command(input) => {
                self.history.close_dialog();
                self.tell_table(TableMsg::Input(input));
            }
            Msg::Open(screen) => self.open(screen),
            Msg::Review => {
                self.open(Screen::Analysis);
                self.edit_analysis(AnalysisMsg::Review);
            }
            Msg::OpenDialog(dialog) => {
                if dialog == Dialog::Games {
                    self.open_list();
                }
                self.history.open_dialog(dialog);
            }
            Msg::Close => self.history.close_dialog(),
            Msg::Back => self.history.back(),
            Msg::Begin => self.begin(),
            Msg::Rematch => self.rematch(&self.session.save().clone()),
            Msg::FairerRematch => self.rematch_more_fairly(),
            Msg::QuickGame(preset, opponent) => self.quick_game(preset, opponent),
            Msg::NextOpponent => self.play_next_opponent(),
            Msg::PlayFrom(game) => self.play_from(game),
            Msg::Form(msg) => self.edit_form(msg),
            Msg::Player(msg) => {
                self.edit_players(msg);
                self.change_player_in_form();
            }
            Msg::List(msg) => self.edit_list(msg),
            Msg::Import(msg) => self.import(msg),
            Msg::Analysis(msg) => self.edit_analysis(msg),
            Msg::Editor(msg) => {
                if let Some(Page::Editor(editor)) = self.page_mut() {
                    editor.update(msg);
                }
            }
            Msg::Share(msg) => self.edit_share(msg),
            Msg::Sent(delivery) => self.sent(delivery),
            Msg::Name(side, name) => self.name_player(side, name),
            Msg::StorageChanged => self.storage_changed(),
            Msg::GoOn => {
                self.is_yielding = false;
                self.import_on();
            }
            Msg::Settings(settings) => self.change_settings(settings),
            Msg::Dismiss(notice) => self.dismiss(&notice),
            Msg::Retry => {
                if matches!(self.puzzles, Download::Failed(_)) {
                    self.puzzles = Download::Unasked;
                }
                self.fetch_language();
            }
            Msg::Arrived(address) => self.arrive(address, false),
            Msg::Written(write, result) => self.written(&write, result),
            Msg::Read(read, result) => self.read(read, result),
            Msg::Downloaded(file, result) => self.downloaded(file, result),
            Msg::Persisted(persisted) => self.persisted = persisted,
            Msg::Offline(offline) => self.offline = self.offline.max(offline),
        }
    }

    /// What the table's machines go by.
    pub fn env(&self) -> Env {
        Env {
            now: self.device.now,
            reduced_motion: self.device.reduced_motion,
            speed: self.settings.speed,
            aids: self.aids_at_table(),
            seating: self.settings.seating,
        }
    }

    /// When to send the table the next tick.
    pub fn next_tick(&self) -> Option<f64> {
        let table = self.table_in_front().and_then(|table| table.next_tick());
        self.notices
            .iter()
            .filter_map(|notice| notice.1)
            .chain(table)
            .reduce(f64::min)
    }

    /// What the engine is to answer. Only a table that the player can see has anything to ask, so
    /// the game waits under every other screen and dialog, and in a hidden tab.
    pub fn query(&self) -> Option<&Query> {
        let is_covered = self.route().dialog.is_some() && self.preview.is_none();
        let is_elsewhere = self.is_onlooker && self.route().screen == Screen::Play;
        self.table_in_front()?
            .query()
            .filter(|_| !self.may_analysis_be_outdated())
            .filter(|_| !is_covered && !is_elsewhere && !self.device.hidden)
    }

    /// Whether an unfinished game is on screen, which is worth keeping the screen on for.
    pub fn is_playing(&self) -> bool {
        let is_unfinished = self.session.save().game.outcome().is_none();
        self.route().screen == Screen::Play && is_unfinished && !self.is_welcome()
    }

    fn notify(&mut self, notice: Notice) {
        self.dismiss(&notice);
        let until = notice.lifetime_ms().map(|millis| self.device.now + millis);
        self.notices.push((notice, until));
    }

    /// Removes the notice of the same kind as `notice`.
    fn dismiss(&mut self, notice: &Notice) {
        self.notices
            .retain(|(shown, _)| discriminant(shown) != discriminant(notice));
    }

    fn language(&self) -> Language {
        Language::preferred(self.settings.language.iter().chain(&self.languages))
    }

    fn fetch_language(&mut self) {
        self.notices
            .retain(|(notice, _)| !matches!(notice, Notice::NoLanguage(_)));
        match self.language() {
            language if language == self.text.language() => {}
            Language::English => self.text = Text::default(),
            language => self
                .effects
                .push(Effect::Download(File::Language(language))),
        }
    }

    fn downloaded(&mut self, file: File, result: Result<String, Failure>) {
        match (file, result) {
            // Files may arrive in another order than they were asked for.
            (File::Language(language), _) if language != self.language() => {}
            (File::Language(language), Ok(file)) => self.text = Text::new(language, &file),
            (File::Language(_), Err(failure)) => self.notify(Notice::NoLanguage(failure)),
            (File::Puzzles, result) => {
                let puzzles =
                    result.and_then(|file| PuzzleSet::parse(&file).map_err(Failure::broken));
                self.puzzles = puzzles.map_or_else(Download::Failed, Download::Ready);
            }
        }
    }
}
