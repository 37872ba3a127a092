//! Plays a book, and then live proofs, against every defence.

use anyhow::{Context, ensure};
use mancala_rules::{Moves, Side, Variant};
use mancala_solver::{Book, Memory, Solution, Target};

use super::file::BookFile;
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
        let (rules, book, memory) = (self.file.rules, self.file.read()?, Memory::default());
        let promise = Book::promise(rules);
        let result = if promise > 0 { "win" } else { "draw" };
        let (mut tables, mut is_due) = (self.file.tables(memory)?, progress_timer());
        // The hardest proof is the most boards that one looked at, and where.
        let (mut from_book, mut proofs, mut hardest) = (0, 0, (0, rules.start()));
        walk(rules, |position| {
            if position.margin(side) - i32::from(position.seeds_in_play()) >= promise {
                return Ok(Moves::default());
            } else if position.mover() == Some(side.opponent()) {
                return Ok(rules.legal_moves(&position));
            }
            // The move that the top level finds first, with no help from earlier proofs.
            tables.forget(self.hash_kb << 10);
            tables.build(u8::MAX);
            let broken = || format!("{position} is no {result}");
            let mut solution = Solution::new(rules, position).with_context(broken)?;
            solution.consult(&book);
            solution.finish(&mut tables, Target::Reach(promise));
            ensure!(solution.best().low >= promise, broken());
            match book.get(&position) {
                Some(_) => from_book += 1,
                None => proofs += 1,
            }
            if solution.work() > hardest.0 {
                hardest = (solution.work(), position);
            }
            if is_due() {
                eprintln!("{from_book} book moves and {proofs} proofs so far");
            }
            let goes_on = position.seeds_in_play() > self.down_to;
            Ok(goes_on.then_some(solution.best().mv).into_iter().collect())
        })?;
        let (work, position) = hardest;
        println!(
            "{rules}: {side:?} is sure of a {result}, by {from_book} book moves and {proofs} proofs"
        );
        println!("the hardest proof looks at {work} boards, in {position}");
        ensure!(
            work <= mancala_engine::ASSURED_WORK,
            "that is more than the top level is assured"
        );
        Ok(())
    }
}
