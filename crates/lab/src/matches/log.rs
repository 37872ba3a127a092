//! The file that lets a match go on after an interruption: its conditions, then a line a game.

use std::fs::File;
use std::io::{Read, Write};
use std::path::Path;

use anyhow::{Context, ensure};
use mancala_rules::{Game, Move};

use super::tally::Played;

pub struct Log(Option<File>);

impl Log {
    /// Opens or begins the log, and returns the games that it holds.
    pub fn open(path: Option<&Path>, conditions: &str) -> anyhow::Result<(Self, Vec<Played>)> {
        let Some(path) = path else {
            return Ok((Self(None), Vec::new()));
        };
        let name = || path.display().to_string();
        let mut file = File::options()
            .read(true)
            .append(true)
            .create(true)
            .open(path)
            .with_context(name)?;
        let mut text = String::new();
        file.read_to_string(&mut text).with_context(name)?;
        if text.is_empty() {
            text = format!("{conditions}\n");
            file.write_all(text.as_bytes())?;
        }
        ensure!(
            text.lines().next() == Some(conditions),
            "{} is not a log of this match",
            name()
        );
        // An interruption may have left half a line.
        text.truncate(text.rfind('\n').map_or(0, |end| end + 1));
        file.set_len(text.len() as u64)?;
        let games: Option<_> = text.lines().skip(1).map(parse).collect();
        Ok((
            Self(Some(file)),
            games.with_context(|| format!("{} is damaged", name()))?,
        ))
    }

    pub fn add(&mut self, played: &Played, game: &Game) -> std::io::Result<()> {
        let Played {
            margin,
            millis: [ms1, ms2],
            moves: [n1, n2],
        } = played;
        let (start, moves) = (game.start(), Move::text(game.moves()));
        let line = format!("{margin}\t{ms1:.1}\t{ms2:.1}\t{n1}\t{n2}\t{start}\t{moves}\n");
        self.0
            .iter_mut()
            .try_for_each(|file| file.write_all(line.as_bytes()))
    }
}

fn parse(line: &str) -> Option<Played> {
    let mut fields = line.split('\t');
    let mut next = || fields.next()?.parse().ok();
    Some(Played {
        margin: next()?,
        millis: [next()?, next()?],
        moves: [next()?, next()?],
    })
}
