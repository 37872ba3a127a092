//! Plays a book, and then live proofs, against every defence.

use std::io::Write;

use anyhow::{Context, ensure};
use mancala_engine::ASSURED_WORK;
use mancala_rules::{Moves, Position, Side, Variant};
use mancala_solver::{Book, Memory, Solution, Tables, Target};

use super::file::BookFile;
use super::generate::best_entry;
use super::walk::walk;
use crate::clock::progress_timer;

#[derive(clap::Args)]
pub struct Check {
    #[command(flatten)]
    file: BookFile,
    /// A line ends after the player's first move with no more seeds in play than this.
    /// The default is the size of the endgame table, whose word needs no further proof.
    #[arg(long, default_value_t = Memory::default().endgame_seeds)]
    down_to: u8,
    /// The hash table in kB. It is emptied before each proof, so a small one is quick.
    #[arg(long, default_value_t = 128)]
    hash_kb: usize,
    /// Add to the book each position whose proof looks at more boards than this.
    #[arg(long, value_name = "BOARDS")]
    add_above: Option<u64>,
}

/// What a walk has met so far.
struct Findings {
    book_moves: u32,
    proofs: u32,
    added: u32,
    /// The most boards that a proof looked at.
    most_work: u64,
    hardest: Position,
}

impl Check {
    pub fn run(&self) -> anyhow::Result<()> {
        self.check(Side::South)?;
        // A draw is promised to both sides.
        match Book::promise(self.file.rules) {
            0 => self.check(Side::North),
            _ => Ok(()),
        }
    }

    fn check(&self, side: Side) -> anyhow::Result<()> {
        let rules = self.file.rules;
        let promise = Book::promise(rules);
        let mut book = self.file.read()?;
        let mut tables = self.file.tables(Memory::default())?;
        let mut is_due = progress_timer();
        let mut found = Findings {
            book_moves: 0,
            proofs: 0,
            added: 0,
            most_work: 0,
            hardest: rules.start(),
        };
        walk(rules, |position| {
            if position.margin(side) - i32::from(position.seeds_in_play()) >= promise {
                return Ok(Moves::default());
            }
            if position.mover() == Some(side.opponent()) {
                return Ok(rules.legal_moves(&position));
            }
            let mut solution = self.prove(position, &book, &mut tables)?;
            if self.add_above.is_some_and(|most| solution.work() > most) {
                self.add(position, &mut book, &mut tables)?;
                found.added += 1;
                solution = self.prove(position, &book, &mut tables)?;
            }
            match book.get(&position) {
                Some(_) => found.book_moves += 1,
                None => found.proofs += 1,
            }
            if solution.work() > found.most_work {
                found.most_work = solution.work();
                found.hardest = position;
            }
            if is_due() {
                let (book_moves, proofs) = (found.book_moves, found.proofs);
                eprintln!("{book_moves} book moves and {proofs} proofs so far");
            }
            if position.seeds_in_play() <= self.down_to {
                return Ok(Moves::default());
            }
            Ok(Moves::from_iter([solution.best().mv]))
        })?;
        self.report(side, &found)
    }

    /// Finds the move that the top level finds first, with no help from earlier proofs.
    fn prove(
        &self,
        position: Position,
        book: &Book,
        tables: &mut Tables,
    ) -> anyhow::Result<Solution> {
        let promise = Book::promise(self.file.rules);
        let broken = || format!("{position} is no {}", self.promised_result());
        tables.forget(self.hash_kb << 10);
        tables.build(u8::MAX);
        let mut solution = Solution::new(self.file.rules, position).with_context(broken)?;
        solution.consult(book);
        solution.finish(tables, Target::Reach(promise));
        ensure!(solution.best().low >= promise, broken());
        Ok(solution)
    }

    fn add(&self, position: Position, book: &mut Book, tables: &mut Tables) -> anyhow::Result<()> {
        ensure!(
            Book::may_hold(self.file.rules, &position),
            "{position} is hard to prove, but has too few seeds for a book"
        );
        let entry = best_entry(self.file.rules, position, tables)?;
        let path = self.file.path()?;
        let mut file = std::fs::File::options().append(true).open(path)?;
        file.write_all(format!("{entry}\n").as_bytes())?;
        book.push(entry);
        Ok(())
    }

    fn promised_result(&self) -> &'static str {
        match Book::promise(self.file.rules) {
            0 => "draw",
            _ => "win",
        }
    }

    fn report(&self, side: Side, found: &Findings) -> anyhow::Result<()> {
        let (rules, result) = (self.file.rules, self.promised_result());
        let Findings {
            book_moves,
            proofs,
            added,
            most_work,
            hardest,
        } = *found;
        println!(
            "{rules}: {side:?} is sure of a {result}, by {book_moves} book moves and {proofs} proofs"
        );
        println!("the hardest proof looks at {most_work} boards, in {hardest}");
        if added > 0 {
            println!(
                "{added} positions are new. They can change the moves before them: run this again"
            );
        }
        ensure!(
            most_work <= ASSURED_WORK,
            "that is more than the top level is assured"
        );
        Ok(())
    }
}
