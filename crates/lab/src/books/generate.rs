//! Solves the positions that a perfect player can meet while the board is still full.

use std::io::Write;

use anyhow::Context;
use mancala_rules::{Moves, Position, Rules, Side, Variant};
use mancala_solver::{Book, BookEntry, Memory, Solution, Tables, Target, Verdict};

use super::file::BookFile;
use super::walk::walk;
use crate::journal;

#[derive(clap::Args)]
pub struct Generate {
    #[command(flatten)]
    file: BookFile,
    /// Cover the first player's positions with at least this many seeds in play.
    #[arg(long, default_value_t = 37, value_parser = above_handover())]
    first: u8,
    /// Likewise for the second player.
    #[arg(long, default_value_t = 40, value_parser = above_handover())]
    second: u8,
    /// The hash table's size in megabytes.
    #[arg(long, default_value_t = 512)]
    hash: u16,
    /// The seeds that the endgame table reaches: 18 take 86 MB, 20 take 226.
    #[arg(long, default_value_t = 18)]
    endgame: u8,
}

fn above_handover() -> clap::builder::RangedI64ValueParser<u8> {
    clap::value_parser!(u8).range(i64::from(Book::HANDOVER) + 1..)
}

/// Solves a position for the book.
pub fn best_entry(
    rules: Rules,
    position: Position,
    tables: &mut Tables,
) -> anyhow::Result<BookEntry> {
    tables.build(u8::MAX);
    let mut solution = Solution::new(rules, position).context("the game is over")?;
    solution.finish(tables, Target::Best);
    let Verdict { mv, low, .. } = solution.best();
    Ok(BookEntry {
        position,
        mv,
        margin: low,
    })
}

impl Generate {
    pub fn run(&self) -> anyhow::Result<()> {
        let (rules, name) = (self.file.rules, self.file.name()?);
        let path = self.file.path()?;
        let parse = |text: &str| Ok(Book::parse(name, text)?);
        // Each entry is appended as it is found, so the book is its own record of progress.
        let (mut file, mut book) = journal::open(&path, &rules.to_string(), parse)?;
        let mut tables = self.file.tables(Memory {
            hash_bytes: usize::from(self.hash) << 20,
            endgame_seeds: self.endgame,
        })?;
        let mut best_move = |position: Position| {
            if let Some(entry) = book.get(&position) {
                return anyhow::Ok(entry.mv);
            }
            let entry = best_entry(rules, position, &mut tables)?;
            file.write_all(format!("{entry}\n").as_bytes())?;
            book.push(entry);
            eprintln!("{} solved: {entry}", book.entries().len());
            Ok(entry.mv)
        };
        for (side, seeds) in [(Side::South, self.first), (Side::North, self.second)] {
            walk(rules, |position| match position.mover() {
                _ if position.seeds_in_play() < seeds => Ok(Moves::default()),
                Some(mover) if mover == side => Ok(Moves::from_iter([best_move(position)?])),
                _ => Ok(rules.legal_moves(&position)),
            })?;
        }
        println!("{}: {} positions", path.display(), book.entries().len());
        Ok(())
    }
}
