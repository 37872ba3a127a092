//! Rates the levels of each game. Each plays the next, from the start that the page gives.

use anyhow::Result;
use mancala_coach::LevelRatings;
use mancala_engine::Engine;
use mancala_protocol::Level;
use mancala_rules::{Preset, Rules, Side};

use super::LEVELS_FILE;
use crate::self_play::{chosen_games, winner};

const FIRST_RATING: i32 = 600;
/// A level that measures no stronger than the one below still gets a rating of its own.
const LEAST_STEP: f64 = 40.0;
/// The games from each side for each pair of neighbours. The high levels are slow.
const GAMES: [u32; 7] = [200, 200, 200, 150, 75, 25, 8];

#[derive(clap::Args)]
pub struct Levels {
    /// Rate these games alone, and leave the others as they are. Each is written when it is done.
    #[arg(long)]
    only: Vec<Rules>,
}

impl Levels {
    pub fn run(&self) -> Result<()> {
        for game in chosen_games(&self.only) {
            let rated = rate(game)?;
            eprintln!("{}: {rated:?}", game.name());
            save(game, rated)?;
        }
        Ok(())
    }
}

fn rate(game: Preset) -> Result<LevelRatings> {
    let mut engine = Engine::with_hash(2);
    let mut rated = LevelRatings::default();
    rated.ratings[0] = FIRST_RATING;
    let mut edges = Vec::new();
    for (index, (weaker, stronger)) in Level::all().zip(Level::all().skip(1)).enumerate() {
        let games = GAMES[index];
        let moving_first = lead_of_south(&mut engine, game, [stronger, weaker], games)?;
        let moving_second = -lead_of_south(&mut engine, game, [weaker, stronger], games)?;
        let step = f64::midpoint(moving_first, moving_second).max(LEAST_STEP);
        rated.ratings[index + 1] = rated.ratings[index] + step.round() as i32;
        edges.push((moving_first - moving_second) / 2.0);
    }
    for (index, first_move) in rated.first_move.iter_mut().enumerate() {
        let below = edges[index.saturating_sub(1)];
        let above = edges[index.min(edges.len() - 1)];
        *first_move = f64::midpoint(below, above).round() as i32;
    }
    Ok(rated)
}

/// The difference in rating that South's score amounts to. One more draw keeps it finite.
fn lead_of_south(engine: &mut Engine, game: Preset, levels: [Level; 2], games: u32) -> Result<f64> {
    let mut points = 0.5;
    for seed in 0..games {
        points += match winner(engine, game.rules(), levels, seed)? {
            Some(Side::South) => 1.0,
            Some(Side::North) => 0.0,
            None => 0.5,
        };
    }
    let score = points / f64::from(games + 1);
    Ok(400.0 * (score / (1.0 - score)).log10())
}

fn save(game: Preset, rated: LevelRatings) -> Result<()> {
    let earlier = std::fs::read_to_string(LEVELS_FILE)?;
    let mut table =
        "game\tratings of levels 1 to 8, then the worth of the first move against each\n"
            .to_owned();
    for &other in Preset::ALL {
        let row = if other == game {
            Some(rated)
        } else {
            LevelRatings::in_table(&earlier, other)
        };
        if let Some(row) = row {
            let numbers = row.ratings.iter().chain(&row.first_move);
            let cells = String::from_iter(numbers.map(|number| format!("\t{number}")));
            table += &format!("{}{cells}\n", other.name());
        }
    }
    Ok(std::fs::write(LEVELS_FILE, table)?)
}
