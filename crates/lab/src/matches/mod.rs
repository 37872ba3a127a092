//! Matches between levels, a greedy player and UCI programs.

mod log;
mod player;
mod program;
mod tally;

use std::collections::HashMap;
use std::path::PathBuf;

use anyhow::{Context, bail, ensure};
use fastrand::Rng;
use mancala_engine::{Engine, Goal, Limits};
use mancala_protocol::SEED;
use mancala_rules::{Game, Position, Rules, Side, Variant};

use self::log::Log;
use self::player::Player;
pub use self::program::Program;
use self::tally::{Played, Tally};
use crate::clock::{clock, progress_timer};

#[derive(Clone, Debug, clap::Args)]
pub struct Match {
    /// A level from 1 to 8, "greedy", or the command line of a UCI program.
    first: String,
    /// The opponent, given likewise.
    second: String,
    /// The rule set.
    #[arg(long, default_value = "oware")]
    rules: Rules,
    /// How many games to play: an even number.
    #[arg(long, default_value_t = 200)]
    games: usize,
    /// Milliseconds a move [default: as each player likes].
    #[arg(long)]
    movetime: Option<u32>,
    /// Positions a move, for a match that gives the same result on any machine.
    #[arg(long)]
    nodes: Option<u64>,
    /// How many random moves open each pair of games.
    #[arg(long, default_value_t = 4)]
    opening: usize,
    /// Begin from shuffled starts, as Avalanche needs.
    #[arg(long)]
    shuffled: bool,
    /// Use only openings that a short search finds even to within this many seeds.
    #[arg(long, value_name = "SEEDS")]
    balanced: Option<u8>,
    /// The positions that this search looks at.
    #[arg(long, default_value_t = 4_000)]
    balance_nodes: u64,
    /// Chooses the openings and the levels' variety.
    #[arg(long, default_value_t = 1)]
    seed: u32,
    /// Records each game in this file, and goes on from the games that it already holds.
    #[arg(long)]
    log: Option<PathBuf>,
}

impl Match {
    pub fn run(&self) -> anyhow::Result<()> {
        ensure!(
            self.games >= 2 && self.games.is_multiple_of(2),
            "--games must be even, and at least 2"
        );
        let (mut log, mut games) = Log::open(self.log.as_deref(), &self.conditions())?;
        games.truncate(self.games);
        let limits = Limits {
            millis: self.movetime,
            nodes: self.nodes,
            depth: None,
        };
        let limits = (limits != Limits::NONE).then_some(limits);
        let player = |name| {
            Player::new(name, self.rules, limits).with_context(|| format!("starting \"{name}\""))
        };
        let mut players = [player(&self.first)?, player(&self.second)?];
        let (mut judged, mut is_due) = (HashMap::new(), progress_timer());
        for number in games.len()..self.games {
            let mut rng = Rng::with_seed(u64::from(self.seed) << 32 | (number as u64 / 2));
            let mut game = self.draw_opening(&mut rng, &mut judged)?;
            let played = play(&mut game, &mut players, Side::BOTH[number % 2], rng.u32(..))
                .with_context(|| format!("game {}, at {}", number + 1, game.position()))?;
            log.add(&played, &game)?;
            games.push(played);
            if games.len().is_multiple_of(2) && is_due() {
                eprintln!("{}/{}: {}", games.len(), self.games, Tally(&games));
            }
        }
        let (first, second, rules) = (&self.first, &self.second, self.rules);
        println!("{first} against {second} in {rules}: {}", Tally(&games));
        Ok(())
    }

    /// Everything that has to be the same for a match to go on from a log.
    fn conditions(&self) -> String {
        let mut fixed = self.clone();
        fixed.games = 0;
        fixed.log = None;
        format!("{fixed:?}")
    }

    /// `judged` remembers which positions are even, since the same ones are drawn again and again.
    fn draw_opening(
        &self,
        rng: &mut Rng,
        judged: &mut HashMap<Position, bool>,
    ) -> anyhow::Result<Game> {
        for _ in 0..10_000 {
            let mut game = if self.shuffled {
                Game::shuffled(self.rules, rng.u64(..))
            } else {
                Game::new(self.rules)
            };
            for _ in 0..self.opening {
                if let Some(mv) = rng.choice(game.legal_moves()) {
                    game.play(mv)?;
                }
            }
            let verdict = judged.entry(game.position());
            let even =
                |seeds| *verdict.or_insert_with(|| is_even(&game, seeds, self.balance_nodes));
            if game.outcome().is_none() && self.balanced.is_none_or(even) {
                return Ok(game);
            }
        }
        bail!("no opening meets the conditions")
    }
}

fn is_even(game: &Game, seeds: u8, nodes: u64) -> bool {
    let analysis = Engine::with_hash(1).run(game, Goal::best_move(Limits::nodes(nodes)), &clock);
    analysis.is_ok_and(|analysis| analysis.lines[0].score.abs() <= i32::from(seeds) * SEED)
}

/// Plays `game` to its end, with the first player on the side `first`.
fn play(
    game: &mut Game,
    players: &mut [Player; 2],
    first: Side,
    seed: u32,
) -> anyhow::Result<Played> {
    players.iter_mut().try_for_each(Player::new_game)?;
    let mut played = Played::default();
    while let Some(side) = game.position().mover() {
        let (index, began) = (usize::from(side != first), clock());
        game.play(players[index].choose(game, seed)?)?;
        played.millis[index] += clock() - began;
        played.moves[index] += 1.0;
    }
    played.margin = game.rules().standing(&game.position(), first).into();
    Ok(played)
}
