//! Solves the positions that a perfect player can meet while the board is still full.

use std::collections::HashSet;
use std::fs::File;
use std::io::{Read, Write};

use anyhow::Context;
use mancala_rules::{Position, Rules, Side};
use mancala_solver::{Book, Entry, Goal, Memory, Solution, Tables};

use super::{Shelf, after, store_options};

#[derive(clap::Args)]
pub struct Generate {
    #[command(flatten)]
    shelf: Shelf,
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

struct Writer {
    rules: Rules,
    tables: Tables,
    book: Book,
    /// Each entry is appended as it is found, so the book is its own record of progress.
    file: File,
}

impl Generate {
    pub fn run(&self) -> anyhow::Result<()> {
        let (rules, book_name) = (self.shelf.rules, self.shelf.name()?);
        let path = self.shelf.folder.join(book_name);
        let name = || path.display().to_string();
        let file = File::options()
            .read(true)
            .append(true)
            .create(true)
            .open(&path);
        let (mut file, mut text) = (file.with_context(name)?, String::new());
        file.read_to_string(&mut text).with_context(name)?;
        if text.is_empty() {
            text = format!("{rules}\n");
            file.write_all(text.as_bytes())?;
        }
        // An interruption may have left half a line.
        text.truncate(text.rfind('\n').map_or(0, |end| end + 1));
        let book = Book::parse(book_name, &text).with_context(name)?;
        file.set_len(text.len() as u64)?;
        let memory = Memory {
            hash_bytes: usize::from(self.hash) << 20,
            endgame_seeds: self.endgame,
        };
        let tables = Tables::new(store_options(rules)?, memory);
        let mut writer = Writer {
            rules,
            tables,
            book,
            file,
        };
        writer.cover(Side::South, self.first)?;
        writer.cover(Side::North, self.second)?;
        println!("{}: {} positions", name(), writer.book.entries().len());
        Ok(())
    }
}

impl Writer {
    /// Follows the book's move for `side` and every move of the opponent, down to `seeds` in play.
    fn cover(&mut self, side: Side, seeds: u8) -> anyhow::Result<()> {
        let mut waiting = vec![self.rules.start()];
        let mut seen = HashSet::new();
        while let Some(position) = waiting.pop() {
            if position.seeds_in_play() < seeds || !seen.insert(position) {
                continue;
            }
            let mut moves = self.rules.legal_moves(&position);
            if position.mover() == Some(side) {
                moves = [self.entry(position, waiting.len())?.mv]
                    .into_iter()
                    .collect();
            }
            for mv in moves {
                waiting.push(after(self.rules, position, mv)?);
            }
        }
        Ok(())
    }

    fn entry(&mut self, position: Position, waiting: usize) -> anyhow::Result<Entry> {
        if let Some(entry) = self.book.get(&position) {
            return Ok(entry);
        }
        self.tables.build(u8::MAX);
        let mut solution = Solution::new(self.rules, &position).context("the game is over")?;
        solution.finish(&mut self.tables, Goal::Best);
        let best = solution.best().context("there is no move")?;
        let entry = Entry {
            position,
            mv: best.mv,
            margin: best.low,
        };
        self.file.write_all(format!("{entry}\n").as_bytes())?;
        self.book.push(entry);
        let (done, work) = (self.book.entries().len(), solution.work());
        eprintln!("{done} solved, {waiting} branches waiting: {entry} ({work} boards)");
        Ok(entry)
    }
}
