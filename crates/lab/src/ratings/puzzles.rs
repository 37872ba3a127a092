//! Rates each puzzle by which levels solve it.

use anyhow::Result;
use mancala_coach::LevelRatings;
use mancala_engine::Engine;
use mancala_protocol::Level;
use mancala_rules::{Rules, Side};
use mancala_study::Puzzle;

use super::level_ratings;
use crate::puzzles::file;
use crate::self_play::{chosen_games, level_move};

/// The tries of levels 1 to 7. The high ones are slow, and vary little.
const TRIES: [u32; 7] = [8, 8, 8, 8, 6, 3, 1];
/// A puzzle that all levels solve, or none, is rated this far beyond them at most.
const BEYOND: i32 = 300;
/// The check tries with other seeds than the rating did.
const SEEDS_OF_CHECK: u32 = 1000;
const BANDS: usize = 4;

#[derive(clap::Args)]
pub struct Puzzles {
    #[arg(long)]
    only: Vec<Rules>,
    /// Change nothing, and print the percent that each level solves in each quarter of the ratings.
    #[arg(long)]
    check: bool,
}

impl Puzzles {
    pub fn run(&self) -> Result<()> {
        let mut engine = Engine::with_hash(1);
        for game in chosen_games(&self.only) {
            let mut puzzles = file::read(game)?;
            if self.check {
                println!("{}", game.name());
                check(&mut engine, puzzles)?;
                continue;
            }
            let levels = level_ratings(game)?;
            for puzzle in puzzles.iter_mut().filter(|puzzle| puzzle.rating == 0) {
                puzzle.rating = rate(&mut engine, puzzle, &levels)?;
            }
            file::save(game, &puzzles)?;
        }
        Ok(())
    }
}

/// The rating that makes the levels' results likeliest.
fn rate(engine: &mut Engine, puzzle: &Puzzle, levels: &LevelRatings) -> Result<u16> {
    let mut results = Vec::new();
    for (level, tries) in Level::all().zip(TRIES) {
        for seed in 0..tries {
            results.push((levels.rating(level), solves(engine, puzzle, level, seed)?));
        }
    }
    let likelihood = |rating: &i32| -> f64 {
        let log_chance = |&(level, is_solved): &(i32, bool)| {
            let lead = if is_solved {
                level - rating
            } else {
                rating - level
            };
            -(1.0 + 10_f64.powf(f64::from(-lead) / 400.0)).ln()
        };
        results.iter().map(log_chance).sum()
    };
    let least = levels.ratings[0] - BEYOND;
    let ratings = (least..=levels.ratings[6] + BEYOND).step_by(10);
    let likeliest = ratings.max_by(|a, b| likelihood(a).total_cmp(&likelihood(b)));
    Ok(u16::try_from(likeliest.unwrap_or(least))?)
}

fn solves(engine: &mut Engine, puzzle: &Puzzle, level: Level, seed: u32) -> Result<bool> {
    let mut game = puzzle.exercise.game.clone();
    for &right in &puzzle.exercise.solution {
        let mut mv = right;
        if game.position().mover() == Some(Side::South) {
            mv = level_move(engine, &game, level, seed)?;
        }
        game.play(mv)?;
        if mv != right {
            return Ok(puzzle
                .exercise
                .other_wins
                .iter()
                .any(|line| line == game.moves()));
        }
    }
    Ok(true)
}

fn check(engine: &mut Engine, mut puzzles: Vec<Puzzle>) -> Result<()> {
    puzzles.sort_by_key(|puzzle| puzzle.rating);
    for band in puzzles.chunks(puzzles.len().div_ceil(BANDS)) {
        let mut row = format!("{} to {}", band[0].rating, band[band.len() - 1].rating);
        for (level, tries) in Level::all().zip(TRIES) {
            let mut solved = 0;
            for puzzle in band {
                for seed in SEEDS_OF_CHECK..SEEDS_OF_CHECK + tries {
                    solved += usize::from(solves(engine, puzzle, level, seed)?);
                }
            }
            let percent = 100.0 * solved as f64 / (band.len() as f64 * f64::from(tries));
            row += &format!("\t{percent:.0}");
        }
        println!("{row}");
    }
    Ok(())
}
