//! Writes games or a backup to the player's downloads, a part at a time.

use std::collections::VecDeque;

use mancala_library::{BackupWriter, StoredGame};
use mancala_protocol::files::{ExportedLine, FileReply, MAX_FILE_BYTES, MAX_FILE_GAMES};

use super::{FileEffect, FileName, JobId, start_writing, stop_job};
use crate::context::{Context, Request};
use crate::{Effect, ListStatus};

/// A part ends at either size.
const GAMES_A_PART: usize = 400;
const BYTES_A_PART: usize = 1_000_000;

#[derive(Debug)]
pub(crate) enum Export {
    Games(GamesExport),
    Backup(BackupWriter),
}

impl Export {
    pub fn of_games(title: String, games: Vec<StoredGame>) -> Self {
        Self::Games(GamesExport {
            title,
            games,
            sent: 0,
            written: 0,
            files: 0,
            file: OpenFile::default(),
            job: None,
        })
    }

    fn is_same_file(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Backup(_), Self::Backup(_)) => true,
            (Self::Games(one), Self::Games(other)) => {
                let keys = one.games.iter().map(StoredGame::key);
                keys.eq(other.games.iter().map(StoredGame::key))
            }
            _ => false,
        }
    }
}

#[derive(Debug)]
pub(crate) struct GamesExport {
    title: String,
    games: Vec<StoredGame>,
    /// How many of the games have gone to the worker.
    sent: usize,
    /// How many of those could be read.
    written: usize,
    /// How many files have been saved.
    files: usize,
    file: OpenFile,
    job: Option<JobId>,
}

/// What the download that is being made holds.
#[derive(Debug, Default)]
struct OpenFile {
    bytes: usize,
    games: usize,
    numbered_games: usize,
}

/// There is one download at a time, so the others wait their turn.
#[derive(Debug, Default)]
pub(crate) struct Exporter {
    export: Option<Export>,
    waiting: VecDeque<Export>,
}

impl Exporter {
    /// How much is done, and how much there is.
    pub fn progress(&self) -> Option<(usize, usize)> {
        Some(match self.export.as_ref()? {
            Export::Games(export) => (export.sent, export.games.len()),
            Export::Backup(backup) => backup.progress(),
        })
    }

    /// A second tap on one button starts its file again, and does not make two.
    pub fn start(&mut self, export: Export, ctx: &mut Context) {
        if self
            .export
            .as_ref()
            .is_some_and(|running| running.is_same_file(&export))
        {
            self.stop(ctx);
        }
        self.waiting.retain(|other| !other.is_same_file(&export));
        self.waiting.push_back(export);
    }

    pub fn follow(&mut self, ctx: &mut Context) {
        if self.export.is_some() {
            return;
        }
        let Some(mut export) = self.waiting.pop_front() else {
            return;
        };
        match &mut export {
            Export::Games(export) => export.send_next_part(ctx),
            Export::Backup(_) => ctx.ask_to_go_on(),
        }
        self.export = Some(export);
    }

    pub fn cancel(&mut self, ctx: &mut Context) {
        self.waiting.clear();
        self.stop(ctx);
    }

    fn stop(&mut self, ctx: &mut Context) {
        let Some(export) = self.export.take() else {
            return;
        };
        if let Export::Games(GamesExport { job: Some(job), .. }) = export {
            stop_job(job, ctx);
        }
        ctx.emit(Effect::File(FileEffect::DiscardDownload));
    }

    pub fn go_on(&mut self, ctx: &mut Context) {
        let Some(Export::Backup(backup)) = &mut self.export else {
            return;
        };
        ctx.emit(Effect::File(FileEffect::AddToDownload(backup.next_part())));
        if !backup.is_finished() {
            return ctx.ask_to_go_on();
        }
        self.export = None;
        let name = FileName::of_backup(&ctx.today());
        ctx.emit(Effect::File(FileEffect::SaveDownload(name)));
        ctx.request(Request::Report(ListStatus::BackedUp));
    }

    pub fn is_waiting_for(&self, job: JobId) -> bool {
        matches!(&self.export, Some(Export::Games(export)) if export.job == Some(job))
    }

    pub fn take_reply(&mut self, reply: FileReply, ctx: &mut Context) {
        let Some(Export::Games(export)) = &mut self.export else {
            return;
        };
        match reply {
            FileReply::Written {
                text,
                games,
                numbered_games,
            } => {
                export.add(text, games, numbered_games, ctx);
                if export.sent < export.games.len() {
                    export.send_next_part(ctx);
                } else {
                    export.finish(ctx);
                    self.export = None;
                }
            }
            FileReply::Failed(failure) => {
                self.stop(ctx);
                ctx.request(Request::Report(ListStatus::ExportFailed(failure)));
            }
            _ => {}
        }
    }
}

impl GamesExport {
    fn send_next_part(&mut self, ctx: &mut Context) {
        let mut saves = Vec::new();
        let mut bytes = 0;
        for game in self.games[self.sent..].iter().take(GAMES_A_PART) {
            saves.push(game.json_for_export());
            bytes += game.text().len();
            if bytes >= BYTES_A_PART {
                break;
            }
        }
        self.sent += saves.len();
        self.job = Some(start_writing(saves, ExportedLine::AsListed, ctx));
    }

    /// A file ends before it would be more than an import takes.
    fn add(&mut self, mut text: String, games: usize, numbered_games: usize, ctx: &mut Context) {
        if games == 0 {
            return;
        }
        let is_full = self.file.bytes + 1 + text.len() > MAX_FILE_BYTES
            || self.file.games + games > MAX_FILE_GAMES;
        if is_full && self.file.games > 0 {
            self.save_file(Some(self.files + 1), ctx);
        }
        if self.file.games > 0 {
            text.insert(0, '\n');
        }
        self.written += games;
        self.file.bytes += text.len();
        self.file.games += games;
        self.file.numbered_games += numbered_games;
        ctx.emit(Effect::File(FileEffect::AddToDownload(text)));
    }

    fn finish(&mut self, ctx: &mut Context) {
        if self.file.games > 0 {
            let part = (self.files > 0).then_some(self.files + 1);
            self.save_file(part, ctx);
        }
        ctx.request(Request::Report(ListStatus::Exported {
            games: self.written,
            unreadable: self.games.len() - self.written,
            files: self.files,
        }));
    }

    fn save_file(&mut self, part: Option<usize>, ctx: &mut Context) {
        let file = std::mem::take(&mut self.file);
        let name = FileName::of_records(&self.title, file.numbered_games == file.games, part);
        ctx.emit(Effect::File(FileEffect::SaveDownload(name)));
        self.files += 1;
    }
}
