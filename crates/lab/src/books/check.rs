//! Plays the first player's book, and then live proofs, against every defence.

use std::collections::HashSet;

use anyhow::{Context, ensure};
use mancala_rules::{Move, Position, Rules, Side};
use mancala_solver::{Book, Goal, Memory, Solution, Tables};

use super::{Shelf, after, read, store_options};
use crate::clock;

/// The least that a hash table can be: quick to empty before each proof, and far less than a game has.
const HASH_BYTES: usize = 128 << 10;

#[derive(clap::Args)]
pub struct Check {
    #[command(flatten)]
    shelf: Shelf,
}

struct Walk {
    rules: Rules,
    tables: Tables,
    book: Book,
    from_book: u64,
    proofs: u64,
    /// The most boards that a proof looked at, and where.
    hardest: (u64, Position),
}

impl Check {
    pub fn run(&self) -> anyhow::Result<()> {
        let rules = self.shelf.rules;
        let book = read(&self.shelf.folder, self.shelf.name()?)?;
        let memory = Memory {
            hash_bytes: HASH_BYTES,
            ..Memory::default()
        };
        let tables = Tables::new(store_options(rules)?, memory);
        let hardest = (0, rules.start());
        let mut walk = Walk {
            rules,
            tables,
            book,
            from_book: 0,
            proofs: 0,
            hardest,
        };
        let (mut waiting, mut seen) = (vec![rules.start()], HashSet::new());
        let mut shown_at = clock();
        while let Some(position) = waiting.pop() {
            if position.majority() == Some(Side::South) || !seen.insert(position) {
                continue;
            }
            let moves = match position
                .mover()
                .with_context(|| format!("{position} is no win"))?
            {
                Side::North => rules.legal_moves(&position),
                // The table answers at once from here on, so its word ends the line.
                Side::South if position.seeds_in_play() <= memory.endgame_seeds => {
                    walk.choose(position)?;
                    continue;
                }
                Side::South => [walk.choose(position)?].into_iter().collect(),
            };
            for mv in moves {
                waiting.push(after(rules, position, mv)?);
            }
            if clock() > shown_at + 5e3 {
                eprintln!(
                    "{} book moves and {} proofs so far",
                    walk.from_book, walk.proofs
                );
                shown_at = clock();
            }
        }
        let Walk {
            from_book,
            proofs,
            hardest: (work, position),
            ..
        } = walk;
        println!("{rules}: every defence loses, by {from_book} book moves and {proofs} proofs");
        println!("the hardest proof looks at {work} boards, in {position}");
        ensure!(
            work <= mancala_engine::ASSURED_WORK,
            "that is more than the top level is assured"
        );
        Ok(())
    }
}

impl Walk {
    /// The winning move that the top level finds first, with no help from earlier proofs.
    fn choose(&mut self, position: Position) -> anyhow::Result<Move> {
        self.tables.forget(HASH_BYTES);
        self.tables.build(u8::MAX);
        let mut solution = Solution::new(self.rules, &position).context("the game is over")?;
        solution.consult(&self.book, self.rules, &position);
        solution.finish(&mut self.tables, Goal::WIN);
        match self.book.get(&position) {
            Some(_) => self.from_book += 1,
            None => self.proofs += 1,
        }
        if solution.work() > self.hardest.0 {
            self.hardest = (solution.work(), position);
        }
        let winner = solution.best().filter(|best| best.low > 0);
        Ok(winner.with_context(|| format!("{position} is no win"))?.mv)
    }
}
