//! Brings in a file or a text, be it records or a backup. Nothing is stored until all of it has
//! been read, so one that is refused changes nothing.

use mancala_library::{Import, IncomingGame, ReadState, Restore};
use mancala_protocol::Failure;
use mancala_protocol::files::{Assumed, FileJob, FileReply, Refusal, WhichGame};
use mancala_rules::Preset;

use super::pasted_link::{PastedLink, our_rules_in};
use super::{JobId, start_job, stop_job};
use crate::context::{Context, Request};
use crate::{Dialog, ListStatus, Screen};

/// A longer text would make the form slow, and is no longer something to mend by hand.
const MOST_BYTES_TO_EDIT: usize = 100_000;
/// Reading takes about this many hundredths of the time, and storing the rest.
const READING_SHARE: usize = 60;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ImportMsg {
    Typed(String),
    /// Choose the game of a record that names none.
    Assume(Preset),
    /// Read what is typed.
    Open,
    /// Read this text, which was pasted or dropped.
    Text(String),
    /// Read the file that the player has just chosen, which has this name.
    File(String),
    /// Say which game a record means by the name that was asked about.
    Answer(Preset),
    Cancel,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ImportFault {
    Refused(Refusal),
    Unreadable(Failure),
}

impl ImportFault {
    const fn question(&self) -> Option<&WhichGame> {
        match self {
            Self::Refused(refusal) => refusal.question.as_ref(),
            Self::Unreadable(_) => None,
        }
    }
}

pub struct ImportView<'a> {
    pub typed: &'a str,
    /// The game of a record that names none.
    pub assumed: Preset,
    /// Why the last try failed.
    pub fault: Option<&'a ImportFault>,
    /// The games that the fault asks the player to choose from.
    pub choices: Vec<Preset>,
    /// The hundredths that are done of the import under way.
    pub percent: Option<usize>,
}

/// What is being brought in.
#[derive(Clone, Debug)]
struct Source {
    contents: Contents,
    assumed: Assumed,
    /// Where its progress and its faults are shown.
    dialog: Dialog,
}

#[derive(Clone, Debug)]
enum Contents {
    File { name: String },
    Text(String),
}

#[derive(Debug, Default)]
enum Stage {
    #[default]
    Idle,
    Reading(Box<Reading>),
    /// The source is read again if the fault has a question, and that is answered.
    Refused(Source, ImportFault),
    /// The games that are here have to be read first, so that they are recognised.
    WaitingToStore(Vec<IncomingGame>, Option<String>),
    Storing(Box<Import>),
    Restoring(Box<Restore>),
}

#[derive(Debug)]
struct Reading {
    job: JobId,
    source: Source,
    percent: u8,
    games: Vec<IncomingGame>,
    backup: Restore,
}

#[derive(Debug)]
pub(crate) struct Importer {
    typed: String,
    assumed: Preset,
    stage: Stage,
    /// Whether the Import dialog was open when last looked. To close it cancels an import.
    was_shown: bool,
}

impl Default for Importer {
    fn default() -> Self {
        Self {
            typed: String::new(),
            assumed: Preset::Oware,
            stage: Stage::Idle,
            was_shown: false,
        }
    }
}

impl Importer {
    pub fn view(&self) -> ImportView<'_> {
        let mut view = ImportView {
            typed: &self.typed,
            assumed: self.assumed,
            fault: None,
            choices: Vec::new(),
            percent: self.percent(),
        };
        if let Stage::Refused(_, fault) = &self.stage {
            view.fault = Some(fault);
            if let Some(question) = fault.question() {
                let names = question.choices.iter();
                view.choices = names.filter_map(|name| Preset::from_name(name)).collect();
            }
        }
        view
    }

    /// The hundredths that are done of what is under way.
    pub fn percent(&self) -> Option<usize> {
        let (stored, all) = match &self.stage {
            Stage::Idle | Stage::Refused(..) => return None,
            Stage::Reading(reading) => {
                return Some(READING_SHARE * usize::from(reading.percent) / 100);
            }
            Stage::WaitingToStore(..) => (0, 1),
            Stage::Storing(import) => import.progress(),
            Stage::Restoring(restore) => restore.progress(),
        };
        Some(READING_SHARE + (100 - READING_SHARE) * stored / all.max(1))
    }

    pub const fn needs_all_games(&self) -> bool {
        !matches!(self.stage, Stage::Idle | Stage::Refused(..))
    }

    pub fn update(&mut self, msg: ImportMsg, ctx: &mut Context) {
        match msg {
            ImportMsg::Typed(typed) => self.typed = typed,
            ImportMsg::Assume(preset) => self.assumed = preset,
            ImportMsg::Open => self.begin(Contents::Text(self.typed.clone()), ctx),
            ImportMsg::Text(text) => {
                if text.len() <= MOST_BYTES_TO_EDIT {
                    self.typed.clone_from(&text);
                }
                self.begin(Contents::Text(text), ctx);
            }
            ImportMsg::File(name) => self.begin(Contents::File { name }, ctx),
            ImportMsg::Answer(preset) => {
                if let Stage::Refused(source, fault) = &self.stage
                    && let Some(question) = fault.question()
                {
                    let mut source = source.clone();
                    let answer = (question.name.clone(), preset.name().to_owned());
                    source.assumed.named.push(answer);
                    self.read(source, ctx);
                }
            }
            ImportMsg::Cancel => self.cancel(ctx),
        }
    }

    pub fn follow(&mut self, ctx: &mut Context) {
        let is_shown = ctx.shows_dialog(Dialog::Import);
        if self.was_shown && !is_shown {
            self.typed.clear();
            self.assumed = Self::default().assumed;
            if !matches!(self.stage, Stage::Restoring(_)) {
                self.cancel(ctx);
            }
        }
        self.was_shown = is_shown;
        if self.can_go_on(ctx) {
            ctx.ask_to_go_on();
        }
    }

    /// Each batch waits for the one before it to be written.
    fn can_go_on(&self, ctx: &Context) -> bool {
        let is_unread = ctx.library.games_state() == ReadState::Unread;
        match self.stage {
            Stage::Idle | Stage::Reading(_) | Stage::Refused(..) => false,
            Stage::WaitingToStore(..) => !is_unread,
            Stage::Storing(_) => !ctx.library.is_busy_saving(),
            Stage::Restoring(_) => !is_unread && !ctx.library.is_busy_saving(),
        }
    }

    pub fn go_on(&mut self, ctx: &mut Context) {
        if !self.can_go_on(ctx) {
            return;
        }
        self.stage = match std::mem::take(&mut self.stage) {
            Stage::WaitingToStore(games, file_name) => {
                store_on(Import::new(&ctx.library, games, file_name).into(), ctx)
            }
            Stage::Storing(import) => store_on(import, ctx),
            Stage::Restoring(restore) => restore_on(restore, ctx),
            other => other,
        };
    }

    pub fn is_waiting_for(&self, job: JobId) -> bool {
        matches!(&self.stage, Stage::Reading(reading) if reading.job == job)
    }

    pub fn take_reply(&mut self, reply: FileReply, ctx: &mut Context) {
        let Stage::Reading(mut reading) = std::mem::take(&mut self.stage) else {
            return;
        };
        self.stage = match reply {
            FileReply::Games { saves, percent } => {
                let games = saves.into_iter().map(IncomingGame::new);
                reading.games.extend(games);
                reading.goes_on(percent, ctx)
            }
            FileReply::Entries { entries, percent } => {
                reading.backup.add_entries(entries);
                reading.goes_on(percent, ctx)
            }
            FileReply::Written { .. } => Stage::Reading(reading),
            _ if reading.follows_link(ctx) => Stage::Idle,
            FileReply::Finished => reading.finish(ctx),
            FileReply::Refused(refusal) => refused(reading.source, refusal, ctx),
            FileReply::Failed(failure) => {
                show_fault(reading.source, ImportFault::Unreadable(failure), ctx)
            }
        };
    }

    fn begin(&mut self, contents: Contents, ctx: &mut Context) {
        if let Contents::Text(text) = &contents
            && let Some(screen) = our_rules_in(text)
        {
            return ctx.request(Request::Open(screen));
        }
        let is_from_settings = ctx.shows_dialog(Dialog::Settings);
        let source = Source {
            contents,
            assumed: Assumed {
                unnamed: self.assumed.name().to_owned(),
                named: Vec::new(),
            },
            dialog: if is_from_settings {
                Dialog::Settings
            } else {
                Dialog::Import
            },
        };
        self.read(source, ctx);
    }

    fn read(&mut self, source: Source, ctx: &mut Context) {
        self.cancel(ctx);
        let assumed = source.assumed.clone();
        let job = match &source.contents {
            Contents::File { .. } => FileJob::ReadFile { assumed },
            Contents::Text(text) => FileJob::ReadText {
                text: text.clone(),
                assumed,
            },
        };
        ctx.library.refresh();
        self.stage = Stage::Reading(Box::new(Reading {
            job: start_job(job, ctx),
            source,
            percent: 0,
            games: Vec::new(),
            backup: Restore::default(),
        }));
    }

    /// An import is taken back whole. A restore stops, and stays marked as unfinished.
    fn cancel(&mut self, ctx: &mut Context) {
        match std::mem::take(&mut self.stage) {
            Stage::Reading(reading) => stop_job(reading.job, ctx),
            Stage::Storing(import) => import.cancel(&mut ctx.library),
            Stage::Idle | Stage::Refused(..) | Stage::WaitingToStore(..) | Stage::Restoring(_) => {}
        }
    }
}

impl Reading {
    /// A paste or a drop opens the dialog only if there is something to show.
    fn goes_on(mut self: Box<Self>, percent: u8, ctx: &mut Context) -> Stage {
        let is_first_reply = self.percent == 0;
        if is_first_reply && percent < 100 && self.source.dialog == Dialog::Import {
            ctx.history.open_dialog(Dialog::Import);
        }
        self.percent = percent.max(1);
        Stage::Reading(self)
    }

    /// Follows a friend's link if that is all that was pasted, and returns whether it was.
    fn follows_link(&self, ctx: &mut Context) -> bool {
        let Contents::Text(text) = &self.source.contents else {
            return false;
        };
        let Some(link) = PastedLink::in_message(text) else {
            return false;
        };
        if self.games.len() > link.copies {
            return false;
        }
        ctx.history.open(Screen::Play);
        ctx.request(Request::FollowLink(link.fragment));
        true
    }

    fn finish(self, ctx: &mut Context) -> Stage {
        if self.games.is_empty() {
            if self.source.dialog == Dialog::Import || ctx.shows_dialog(Dialog::Settings) {
                ctx.history.open_dialog(Dialog::Games);
            }
            ctx.request(Request::ShowInList(None));
            return Stage::Restoring(self.backup.into());
        }
        let file_name = match self.source.contents {
            Contents::File { name } => Some(name),
            Contents::Text(_) => None,
        };
        Stage::WaitingToStore(self.games, file_name)
    }
}

fn refused(mut source: Source, refusal: Refusal, ctx: &mut Context) -> Stage {
    // Only the Import dialog has a place for the answers.
    if refusal.question.is_some() {
        source.dialog = Dialog::Import;
    }
    show_fault(source, ImportFault::Refused(refusal), ctx)
}

fn show_fault(source: Source, fault: ImportFault, ctx: &mut Context) -> Stage {
    ctx.history.open_dialog(source.dialog);
    if source.dialog == Dialog::Settings {
        ctx.request(Request::Report(ListStatus::FileRefused(fault)));
        return Stage::Idle;
    }
    Stage::Refused(source, fault)
}

fn store_on(mut import: Box<Import>, ctx: &mut Context) -> Stage {
    if import.finished_collection().is_none() {
        import.step(&mut ctx.library);
    }
    let Some(collection) = import.finished_collection() else {
        return Stage::Storing(import);
    };
    if ctx.library.is_busy_saving() {
        return Stage::Storing(import);
    }
    if let Some(game) = import.only_game() {
        ctx.request(Request::ShowAnalysis(game.clone()));
    } else {
        ctx.history.open_dialog(Dialog::Games);
        ctx.request(Request::ShowInList(Some(collection.to_owned())));
        ctx.request(Request::Report(ListStatus::Imported(import.added())));
    }
    Stage::Idle
}

fn restore_on(mut restore: Box<Restore>, ctx: &mut Context) -> Stage {
    if let ReadState::Failed(failure) = ctx.library.games_state() {
        ctx.request(Request::Report(ListStatus::Failed(failure.clone())));
        return Stage::Idle;
    }
    restore.step(&mut ctx.library);
    let Some(restored) = restore.outcome() else {
        return Stage::Restoring(restore);
    };
    ctx.request(Request::Report(ListStatus::Restored(restored)));
    Stage::Idle
}
