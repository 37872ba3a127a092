//! `mancala import`: the games of a file of records or of a backup, one a line.

use std::fmt::Write as _;
use std::fs::File;
use std::io::{self, Cursor, Read, Seek, Write};
use std::path::Path;

use anyhow::{Context, bail};
use mancala_notation::{Assumptions, Cause, Content, ReadError, read_file};
use mancala_protocol::files::MAX_FILE_BYTES;
use mancala_record::Save;
use mancala_rules::{Game, Move, Rules};

/// What the keys of a backup's games begin with.
const GAME_KEY: &str = "game/";

/// `rules` are those of every game that leaves its own open.
pub fn run(path: &Path, rules: Option<Rules>, mut out: impl Write) -> anyhow::Result<()> {
    let cannot_read = || format!("cannot read {path:?}");
    let mut file = open(path).with_context(cannot_read)?;
    let mut assumptions = Assumptions::default();
    if let Some(rules) = rules {
        assumptions.unnamed = rules;
    }
    loop {
        let error = match list_games(&mut file, assumptions.clone()) {
            Ok(lines) => return Ok(out.write_all(lines.as_bytes())?),
            Err(ReadError::Unreadable(error)) => return Err(error).with_context(cannot_read),
            Err(ReadError::Refused(error)) => error,
        };
        match (&error.cause, rules) {
            (Cause::WhichGame { name, .. }, Some(rules)) => {
                assumptions.named.push((name.clone(), rules));
            }
            (Cause::WhichGame { .. }, None) => bail!("{error}, and give it with --rules"),
            _ => bail!(error),
        }
    }
}

trait Source: Read + Seek {}

impl<T: Read + Seek> Source for T {}

/// A pipe can be read only once, so it is kept in memory.
fn open(path: &Path) -> io::Result<Box<dyn Source>> {
    let file = File::open(path)?;
    if file.metadata()?.is_file() {
        return Ok(Box::new(file));
    }
    // One byte more than the limit is enough to refuse a stream of any length.
    let mut bytes = Vec::new();
    file.take(MAX_FILE_BYTES as u64 + 1)
        .read_to_end(&mut bytes)?;
    Ok(Box::new(Cursor::new(bytes)))
}

/// Nothing is printed until the whole file has been read, since a refused file gives no games.
fn list_games(file: impl Source, assumptions: Assumptions) -> Result<String, ReadError> {
    let mut lines = String::new();
    read_file(file, assumptions, &mut |content, _| match content {
        Content::Game(record) => add_line(&mut lines, &record.tree.main_game()),
        Content::BackupEntry((key, json)) if key.starts_with(GAME_KEY) => {
            match Save::from_json(&json) {
                Ok(save) => add_line(&mut lines, &save.whole_game()),
                Err(error) => eprintln!("mancala: {key:?} is left out, since {error}"),
            }
        }
        Content::BackupEntry(_) => {}
    })?;
    Ok(lines)
}

fn add_line(lines: &mut String, game: &Game) {
    let moves = Move::text(game.moves());
    let _ = writeln!(lines, "{}\t{moves}\t{}", game.rules(), game.position());
}
