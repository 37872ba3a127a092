//! Files in and out. A worker reads and writes their notation, a job at a time.

mod export;
mod import;
mod name;
mod old_analysis;
mod pasted_link;
mod record_on_board;

use mancala_protocol::Level;
use mancala_protocol::files::{ExportedLine, FileJob, FileReply};
use mancala_record::Save;
use mancala_text::t;

pub(crate) use self::export::Export;
use self::export::Exporter;
use self::import::Importer;
pub use self::import::{ImportFault, ImportMsg, ImportView};
pub use self::name::FileName;
pub(crate) use self::name::title_of;
use self::old_analysis::OldAnalysis;
use self::record_on_board::RecordOnBoard;
pub use self::record_on_board::RecordView;
use crate::Effect;
use crate::context::Context;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct JobId(u32);

impl JobId {
    pub(crate) const fn next(self) -> Self {
        Self(self.0.wrapping_add(1))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FileEffect {
    /// A job that reads a file reads the one that the player has chosen last.
    StartJob(JobId, FileJob),
    StopJob(JobId),
    /// Add this to the download that is being made.
    AddToDownload(String),
    /// Offer what has been added as a file.
    SaveDownload(FileName),
    DiscardDownload,
}

/// The machines that have jobs for the worker.
#[derive(Debug, Default)]
pub(crate) struct Files {
    pub importer: Importer,
    pub exporter: Exporter,
    pub record_on_board: RecordOnBoard,
    old_analysis: OldAnalysis,
}

impl Files {
    /// `exported` is the game that the analysis board's Export dialog is open for, if it is.
    pub fn follow(&mut self, exported: Option<&Save>, ctx: &mut Context) {
        self.importer.follow(ctx);
        self.exporter.follow(ctx);
        self.record_on_board.follow(exported, ctx);
        self.old_analysis.follow(ctx);
    }

    pub fn go_on(&mut self, ctx: &mut Context) {
        self.importer.go_on(ctx);
        self.exporter.go_on(ctx);
    }

    /// A reply to a job that has been stopped is for nobody.
    pub fn take_reply(&mut self, job: JobId, reply: FileReply, ctx: &mut Context) {
        if self.importer.is_waiting_for(job) {
            self.importer.take_reply(reply, ctx);
        } else if self.exporter.is_waiting_for(job) {
            self.exporter.take_reply(reply, ctx);
        } else if self.record_on_board.is_waiting_for(job) {
            self.record_on_board.take_reply(reply, ctx);
        } else if self.old_analysis.is_waiting_for(job) {
            self.old_analysis.take_reply(reply, ctx);
        }
    }
}

fn start_job(job: FileJob, ctx: &mut Context) -> JobId {
    let id = ctx.new_job_id();
    ctx.emit(Effect::File(FileEffect::StartJob(id, job)));
    id
}

fn stop_job(id: JobId, ctx: &mut Context) {
    ctx.emit(Effect::File(FileEffect::StopJob(id)));
}

fn start_writing(saves: Vec<String>, line: ExportedLine, ctx: &mut Context) -> JobId {
    let job = FileJob::Write {
        saves,
        line,
        level_names: level_names(ctx),
    };
    start_job(job, ctx)
}

fn level_names(ctx: &Context) -> Vec<String> {
    let name = |level: Level| t!(ctx.text(), LevelNumbered, n = level);
    Level::all().map(name).collect()
}
