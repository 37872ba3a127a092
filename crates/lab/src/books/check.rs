//! Plays the first player's book, and then live proofs, against every defence.

use anyhow::{Context, ensure};
use mancala_games::{Moves, Side, Variant};
use mancala_solver::{Memory, Solution, Target};

use super::file::BookFile;
use super::walk::walk;
use crate::clock::progress_timer;

/// The least that a hash table can be: quick to empty before each proof, and far less than a game has.
const HASH_BYTES: usize = 128 << 10;

#[derive(clap::Args)]
pub struct Check {
    #[command(flatten)]
    file: BookFile,
}

impl Check {
    pub fn run(&self) -> anyhow::Result<()> {
        let (rules, book, memory) = (self.file.rules, self.file.read()?, Memory::default());
        let (mut tables, mut is_due) = (self.file.tables(memory)?, progress_timer());
        // The hardest proof is the most boards that one looked at, and where.
        let (mut from_book, mut proofs, mut hardest) = (0, 0, (0, rules.start()));
        walk(rules, |position| {
            if position.majority() == Some(Side::South) {
                return Ok(Moves::default());
            } else if position.mover() == Some(Side::North) {
                return Ok(rules.legal_moves(&position));
            }
            // The winning move that the top level finds first, with no help from earlier proofs.
            tables.forget(HASH_BYTES);
            tables.build(u8::MAX);
            let no_win = || format!("{position} is no win");
            let mut solution = Solution::new(rules, position).with_context(no_win)?;
            solution.consult(&book);
            solution.finish(&mut tables, Target::WIN);
            ensure!(solution.best().low > 0, no_win());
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
            // Where the table answers at once, its word ends the line.
            let goes_on = position.seeds_in_play() > memory.endgame_seeds;
            Ok(goes_on.then_some(solution.best().mv).into_iter().collect())
        })?;
        let (work, position) = hardest;
        println!("{rules}: every defence loses, by {from_book} book moves and {proofs} proofs");
        println!("the hardest proof looks at {work} boards, in {position}");
        ensure!(
            work <= mancala_engine::ASSURED_WORK,
            "that is more than the top level is assured"
        );
        Ok(())
    }
}
