//! The file that lets a match go on after an interruption: its conditions, then a line a game.

use std::fs::File;
use std::io::Write;
use std::path::Path;

use anyhow::{Context, ensure};
use mancala_rules::{Game, Move};

use super::tally::Played;
use crate::journal;

pub struct Log(Option<File>);

impl Log {
    /// Opens or begins the log, and returns the games that it holds.
    pub fn open(path: Option<&Path>, conditions: &str) -> anyhow::Result<(Self, Vec<Played>)> {
        let Some(path) = path else {
            return Ok((Self(None), Vec::new()));
        };
        let (file, games) = journal::open(path, conditions, |text| {
            let mut lines = text.lines();
            ensure!(lines.next() == Some(conditions), "not a log of this match");
            let games: Option<_> = lines.map(parse).collect();
            games.context("the log is damaged")
        })?;
        Ok((Self(Some(file)), games))
    }

    pub fn add(&mut self, played: &Played, game: &Game) -> std::io::Result<()> {
        let (margin, [ms1, ms2], [n1, n2]) = (played.margin, played.millis, played.moves);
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
