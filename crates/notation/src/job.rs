//! Does what the page asks of the worker.

use std::io::{Cursor, Read, Seek};

use mancala_protocol::Failure;
use mancala_protocol::files::{Assumed, ExportedLine, FileJob, FileReply};
use mancala_record::{DataError, Origin, Record, Save};
use mancala_rules::{RulesError, Variant};

use crate::backup::BackupEntry;
use crate::file::{Content, ReadError, Receiver, read_file, read_text};
use crate::{Assumptions, Cause, to_text};

/// A batch is sent once it reaches either size, so that the page's tasks stay short.
const BATCH_ITEMS: usize = 400;
const BATCH_BYTES: usize = 1_000_000;

/// Every reply to a job, as the worker would give them.
pub fn run(job: &FileJob, file: Option<&[u8]>) -> Vec<FileReply> {
    let mut replies = Vec::new();
    run_streaming(job, file.map(Cursor::new), &mut |reply| replies.push(reply));
    replies
}

/// Does a job, and sends each reply as soon as it is ready.
pub fn run_streaming(
    job: &FileJob,
    file: Option<impl Read + Seek>,
    send: &mut dyn FnMut(FileReply),
) {
    let last_reply = match (job, file) {
        (FileJob::ReadFile { assumed }, Some(file)) => {
            read(assumed, send, |assumptions, receive| {
                read_file(file, assumptions, receive)
            })
        }
        (FileJob::ReadFile { .. }, None) => FileReply::Failed(Failure::broken("no file was given")),
        (FileJob::ReadText { text, assumed }, _) => read(assumed, send, |assumptions, receive| {
            read_text(text, assumptions, receive)
        }),
        (
            FileJob::Write {
                saves,
                line,
                level_names,
            },
            _,
        ) => write(saves, *line, level_names),
    };
    send(last_reply);
}

/// Sends what `read_source` finds in batches, and returns the last reply.
fn read(
    assumed: &Assumed,
    send: &mut dyn FnMut(FileReply),
    read_source: impl FnOnce(Assumptions, Receiver) -> Result<(), ReadError>,
) -> FileReply {
    let assumptions = match parse_assumed(assumed) {
        Ok(assumptions) => assumptions,
        Err(error) => return FileReply::Failed(Failure::broken(error)),
    };
    let mut batch = Batch::new(send);
    let reading = read_source(assumptions, &mut |content, percent| {
        batch.add(content, percent)
    });
    match reading.and_then(|()| batch.finish()) {
        Ok(()) => FileReply::Finished,
        Err(ReadError::Refused(error)) => FileReply::Refused(error.to_refusal()),
        Err(ReadError::Unreadable(error)) => FileReply::Failed(Failure::broken(error)),
    }
}

fn parse_assumed(assumed: &Assumed) -> Result<Assumptions, RulesError> {
    let mut named = Vec::new();
    for (name, rules) in &assumed.named {
        named.push((name.clone(), rules.parse()?));
    }
    let unnamed = assumed.unnamed.parse()?;
    Ok(Assumptions { unnamed, named })
}

/// What has been read and not yet sent. A file has either saves or entries.
struct Batch<'a> {
    send: &'a mut dyn FnMut(FileReply),
    saves: Vec<String>,
    entries: Vec<BackupEntry>,
    bytes: usize,
    /// Why some game could not be read back once it was stored.
    unstorable: Option<DataError>,
}

impl<'a> Batch<'a> {
    fn new(send: &'a mut dyn FnMut(FileReply)) -> Self {
        Self {
            send,
            saves: Vec::new(),
            entries: Vec::new(),
            bytes: 0,
            unstorable: None,
        }
    }

    fn add(&mut self, content: Content, percent: u8) {
        match content {
            Content::Game(record) => self.add_game(&record),
            Content::BackupEntry((key, value)) => {
                self.bytes += key.len() + value.len();
                self.entries.push((key, value));
            }
        }
        if self.saves.len() + self.entries.len() >= BATCH_ITEMS || self.bytes >= BATCH_BYTES {
            self.flush(percent);
        }
    }

    fn add_game(&mut self, record: &Record) {
        let save = Save::of_record(String::new(), Origin::Imported, record).to_json();
        // A save has a size limit of its own, which only a very large one can reach.
        if save.len() > BATCH_BYTES
            && let Err(error) = Save::from_json(&save)
        {
            self.unstorable = Some(error);
            return;
        }
        self.bytes += save.len();
        self.saves.push(save);
    }

    fn flush(&mut self, percent: u8) {
        let saves = std::mem::take(&mut self.saves);
        let entries = std::mem::take(&mut self.entries);
        self.bytes = 0;
        if !saves.is_empty() {
            (self.send)(FileReply::Games { saves, percent });
        }
        if !entries.is_empty() {
            (self.send)(FileReply::Entries { entries, percent });
        }
    }

    fn finish(mut self) -> Result<(), ReadError> {
        if let Some(error) = self.unstorable {
            return Err(Cause::Unstorable(error).into());
        }
        self.flush(100);
        Ok(())
    }
}

fn write(saves: &[String], line: ExportedLine, level_names: &[String]) -> FileReply {
    let mut texts = Vec::new();
    let mut numbered_games = 0;
    for json in saves {
        let Ok(record) = exported_record(json, line, level_names) else {
            continue;
        };
        texts.push(to_text(&record));
        if record.tree.start().rules().writes_in_numbers() {
            numbered_games += 1;
        }
    }
    FileReply::Written {
        text: texts.join("\n"),
        games: texts.len(),
        numbered_games,
    }
}

fn exported_record(
    json: &str,
    line: ExportedLine,
    level_names: &[String],
) -> Result<Record, DataError> {
    let mut save = Save::from_json(json)?;
    save.name_computers(level_names);
    match line {
        ExportedLine::AsListed => save.export_as_listed(),
        ExportedLine::OnBoard => save.export_as_on_board(),
    }
}
