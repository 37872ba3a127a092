//! Reads a file of either kind: records or a backup.

use std::cell::Cell;
use std::io::{self, Cursor, Read, Seek, SeekFrom};

use mancala_protocol::files::MAX_FILE_BYTES;
use mancala_record::Record;
use thiserror::Error;

use crate::backup::{self, BackupEntry};
use crate::decode::is_binary;
use crate::{Assumptions, Cause, ImportError, Importer, decode};

/// So much of a file tells its kind.
const START_BYTES: u64 = 4096;

/// A piece of a file.
#[derive(Debug)]
pub enum Content {
    Game(Box<Record>),
    BackupEntry(BackupEntry),
}

#[derive(Debug, Error)]
pub enum ReadError {
    #[error(transparent)]
    Refused(#[from] ImportError),
    #[error(transparent)]
    Unreadable(#[from] io::Error),
}

impl From<Cause> for ReadError {
    fn from(cause: Cause) -> Self {
        Self::Refused(cause.into())
    }
}

/// Takes each piece of a file, with the percentage of the file that has been read.
pub type Receiver<'a> = &'a mut dyn FnMut(Content, u8);

/// Hands over the games or the entries of a file, in their order. A fault in a record is found
/// after the games before it, but a backup gives nothing unless all of it is sound.
pub fn read_file(
    mut file: impl Read + Seek,
    assumptions: Assumptions,
    receive: Receiver,
) -> Result<(), ReadError> {
    let size = file.seek(SeekFrom::End(0))?;
    let start = start_of(&mut file)?;
    if is_binary(&start) {
        return Err(Cause::NotText.into());
    }
    if backup::looks_like_json(&start) {
        return read_backup(file, size, receive);
    }
    if size > MAX_FILE_BYTES as u64 {
        return Err(Cause::TooLarge.into());
    }
    let text = decode(&read_whole(file, size)?);
    read_records(text, assumptions, receive)
}

/// The same for text that was pasted.
pub(crate) fn read_text(
    text: &str,
    assumptions: Assumptions,
    receive: Receiver,
) -> Result<(), ReadError> {
    let text = text.trim_start_matches('\u{feff}');
    if backup::looks_like_json(text) {
        read_backup(Cursor::new(text), text.len() as u64, receive)
    } else {
        read_records(text.to_owned(), assumptions, receive)
    }
}

fn start_of(file: &mut (impl Read + Seek)) -> io::Result<String> {
    file.rewind()?;
    let mut start = Vec::new();
    backup::utf8(file)
        .take(START_BYTES)
        .read_to_end(&mut start)?;
    Ok(String::from_utf8_lossy(&start).into_owned())
}

fn read_whole(mut file: impl Read + Seek, size: u64) -> io::Result<Vec<u8>> {
    file.rewind()?;
    let mut bytes = Vec::with_capacity(size as usize);
    file.take(size).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn read_records(
    text: String,
    assumptions: Assumptions,
    receive: Receiver,
) -> Result<(), ReadError> {
    let mut importer = Importer::new(text, assumptions)?;
    while !importer.is_done() {
        let records = importer.step()?;
        let (done, all) = importer.progress();
        for record in records {
            receive(
                Content::Game(Box::new(record)),
                percent(done as u64, all as u64),
            );
        }
    }
    Ok(())
}

/// Reads the file twice, so that it is never held whole and yet is never restored in part.
fn read_backup(mut file: impl Read + Seek, size: u64, receive: Receiver) -> Result<(), ReadError> {
    file.rewind()?;
    if backup::read_entries(&mut file, &mut |_| {}).is_err() {
        file.rewind()?;
        return Err(backup::diagnose(file));
    }
    file.rewind()?;
    let bytes_read = &Cell::new(0);
    let mut on_entry =
        |entry| receive(Content::BackupEntry(entry), percent(bytes_read.get(), size));
    backup::read_entries(Counted { file, bytes_read }, &mut on_entry).map_err(io::Error::from)?;
    Ok(())
}

fn percent(done: u64, all: u64) -> u8 {
    (100 * done.min(all) / all.max(1)) as u8
}

/// A file that counts what is read from it.
struct Counted<'a, R> {
    file: R,
    bytes_read: &'a Cell<u64>,
}

impl<R: Read> Read for Counted<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.file.read(buffer)?;
        self.bytes_read.set(self.bytes_read.get() + count as u64);
        Ok(count)
    }
}
