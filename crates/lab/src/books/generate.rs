//! Solves the positions that a perfect player can meet while the board is still full.

use std::io::Write;

use anyhow::Context;
use mancala_rules::{Moves, Position, Side, Variant};
use mancala_solver::{Book, BookEntry, Memory, Solution, Target, Verdict};

use super::file::BookFile;
use super::walk::walk;
use crate::journal;

#[derive(clap::Args)]
pub struct Generate {
    #[command(flatten)]
    file: BookFile,
    /// Cover the first player's positions with at least this many seeds in play.
    #[arg(long, default_value_t = 37, value_parser = above_floor())]
    first: u8,
    /// Likewise for the second player.
    #[arg(long, default_value_t = 40, value_parser = above_floor())]
    second: u8,
    /// The hash table's size in megabytes.
    #[arg(long, default_value_t = 512)]
    hash: u16,
    /// The seeds that the endgame table reaches: 18 take 86 MB, 20 take 226.
    #[arg(long, default_value_t = 18)]
    endgame: u8,
}

fn above_floor() -> clap::builder::RangedI64ValueParser<u8> {
    clap::value_parser!(u8).range(i64::from(Book::FLOOR) + 1..)
}

impl Generate {
    pub fn run(&self) -> anyhow::Result<()> {
        let (rules, name) = (self.file.rules, self.file.name()?);
        let path = self.file.folder.join(name);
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
            tables.build(u8::MAX);
            let mut solution = Solution::new(rules, position).context("the game is over")?;
            solution.finish(&mut tables, Target::Best);
            let Verdict { mv, low, .. } = solution.best();
            let entry = BookEntry {
                position,
                mv,
                margin: low,
            };
            file.write_all(format!("{entry}\n").as_bytes())?;
            book.push(entry);
            let (done, work) = (book.entries().len(), solution.work());
            eprintln!("{done} solved: {entry} ({work} boards)");
            Ok(mv)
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
