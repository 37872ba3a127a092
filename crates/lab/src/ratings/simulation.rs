//! Lets each level play ten games as a new player would, against the opponents that are suggested.

use std::collections::HashMap;

use anyhow::Result;
use fastrand::Rng;
use mancala_coach::{GameResult, Rating};
use mancala_engine::Engine;
use mancala_protocol::Level;
use mancala_rules::{Preset, Rules, Side};

use super::level_ratings;
use crate::self_play::{chosen_games, winner};

const GAMES: usize = 10;
/// These games have other seeds than those that rated the levels.
const FIRST_SEED: u32 = 1000;

#[derive(clap::Args)]
pub struct Simulation {
    #[arg(long)]
    only: Vec<Rules>,
    /// How many players there are of each level.
    #[arg(long, default_value_t = 200)]
    players: u32,
    /// Their games are drawn from so many for each two levels in each order, and a fifth as many with level 7 or 8.
    #[arg(long, default_value_t = 40)]
    pool: u32,
}

/// The winners of the games that have been played, by their levels and their seed.
type Played = HashMap<([Level; 2], u32), Option<Side>>;

impl Simulation {
    pub fn run(&self) -> Result<()> {
        println!("game\tpercent of the players of levels 2 to 7 who are rated within one level");
        let mut engine = Engine::with_hash(2);
        for game in chosen_games(&self.only) {
            let mut played = Played::new();
            let mut row = game.name().to_owned();
            for level in Level::all().skip(1).take(6) {
                let mut within = 0;
                for player in 0..self.players {
                    let rated = self.rate(game, level, player, &mut engine, &mut played)?;
                    within += u32::from(rated.number().abs_diff(level.number()) <= 1);
                }
                row += &format!("\t{}", 100 * within / self.players);
            }
            println!("{row}");
        }
        Ok(())
    }

    /// The first opponent is the first level, as on the page, and the players take turns to start.
    fn rate(
        &self,
        game: Preset,
        level: Level,
        player: u32,
        engine: &mut Engine,
        played: &mut Played,
    ) -> Result<Level> {
        let mut rng = Rng::with_seed(player.into());
        let mut rating = Rating::unknown(level_ratings(game)?);
        let mut opponent = Level::FIRST;
        for number in 0..GAMES {
            let side = Side::BOTH[number % 2];
            let mut levels = [opponent; 2];
            levels[side.index()] = level;
            let is_slow = level.max(opponent).number() >= 7;
            let pool = if is_slow {
                self.pool.div_ceil(5)
            } else {
                self.pool
            };
            let seed = FIRST_SEED + rng.u32(..pool);
            let won = match played.get(&(levels, seed)) {
                Some(&won) => won,
                None => winner(engine, game.rules(), levels, seed)?,
            };
            played.insert((levels, seed), won);
            let result = match won {
                Some(won) if won == side => GameResult::Won,
                Some(_) => GameResult::Lost,
                None => GameResult::Drawn,
            };
            rating.add_game(opponent, side == Side::South, result);
            opponent = rating.closest_level();
        }
        Ok(opponent)
    }
}
