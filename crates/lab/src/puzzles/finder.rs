//! Finds puzzles in games that the computer plays against itself.

use anyhow::{Context, Result};
use fastrand::Rng;
use mancala_engine::{Engine, Goal, Limits};
use mancala_protocol::{Level, Task};
use mancala_rules::{Game, Hole, Move, Position, Preset, Rules, Side, Summary, Turn, Variant};
use mancala_solver::Solvable;
use mancala_study::{Exercise, Grade, Puzzle};

use super::deep::{DeepSearch, MoveScore};
use super::judge;
use crate::clock::clock;

const MOST_OWN_MOVES: usize = 6;
/// The solver proves a position with so many seeds in play in little time.
const MOST_SEEDS_TO_PROVE: u8 = 22;

/// A search that finds candidates, and one that sifts them before the deep search has the last word.
const SPOT: Limits = Limits::depth(6);
const SIFT: Limits = Limits::nodes(100_000);

pub struct Finder {
    engine: Engine,
    rng: Rng,
    deep: DeepSearch,
}

impl Finder {
    pub fn new(seed: u64, deep: DeepSearch) -> Self {
        Self {
            engine: Engine::default(),
            rng: Rng::with_seed(seed),
            deep,
        }
    }

    /// Plays one careless game, and returns the first puzzle in it of a wanted grade.
    pub fn find_in_a_game(&mut self, preset: Preset, wanted: &[Grade]) -> Result<Option<Puzzle>> {
        let mut game = Game::shuffled(preset.rules(), self.rng.u64(..));
        loop {
            game.play(self.careless_move(&game)?)?;
            if game.outcome().is_some() {
                return Ok(None);
            }
            let Some(position) = seen_from_south(game.position()) else {
                continue;
            };
            let start = Game::from_position(game.rules(), position)?;
            if let Some(candidate) = self.candidate(&start, wanted)
                && judge::is_clear(&candidate, &mut self.deep)?
                && let Ok(puzzle) = judge::check(&candidate, &mut self.deep)?
            {
                return Ok(Some(puzzle));
            }
        }
    }

    fn careless_move(&mut self, game: &Game) -> Result<Move> {
        let task = Task::Play {
            level: Level::try_from(self.rng.u8(1..=3))?,
            seed: self.rng.u32(..),
            millis: None,
        };
        let choice = self.engine.run(game, task, &clock)?;
        choice.lines[0].first_move().context("no move was chosen")
    }

    /// The puzzle that the quick searches see in a position, if it is of a wanted grade.
    fn candidate(&mut self, start: &Game, wanted: &[Grade]) -> Option<Puzzle> {
        if !is_promising(start) {
            return None;
        }
        let spotted = self.solve(start, SPOT)?;
        if !wanted.contains(&spotted.grade) {
            return None;
        }
        let sifted = self.solve(start, SIFT)?;
        wanted.contains(&sifted.grade).then_some(sifted)
    }

    /// Follows South's only right moves, against the best replies, until one pays off.
    fn solve(&mut self, start: &Game, limits: Limits) -> Option<Puzzle> {
        let proved = Solvable::of(start.rules()).is_some();
        let mut game = start.clone();
        let mut own_moves = 0;
        while own_moves < MOST_OWN_MOVES {
            let analysis = self.engine.run(&game, Goal::Analyse(limits), &clock).ok()?;
            let scores = MoveScore::of(&analysis);
            if game.position().mover()? == Side::South {
                if !judge::has_one_right_move(start.rules(), &scores, proved) {
                    return None;
                }
                own_moves += 1;
            }
            let played = Summary::play(&mut game, scores[0].mv).ok()?;
            if played.relays > most_relays(start.rules()) {
                return None;
            }
            if pays_off(&played, &game) {
                let exercise = Exercise::of_line(start.clone(), game.moves().to_vec());
                return Some(Puzzle::new(exercise, proved));
            }
        }
        None
    }
}

/// Whether the move just played shows the point of the line, so that a solution can end with it.
fn pays_off(played: &Summary, game: &Game) -> bool {
    if played.free_turn {
        return false;
    }
    if let Some(outcome) = played.outcome {
        return outcome.winner() == Some(Side::South);
    }
    if !game.rules().layout().has_stores() {
        return false;
    }
    let least = least_gain(game.rules());
    let net_gain = game.position().margin(Side::South) - game.start().margin(Side::South);
    played.mover == Some(Side::South) && played.gain >= least && net_gain >= least.into()
}

/// A person can follow so many laps of a chain. Those of Avalanche are short.
fn most_relays(rules: Rules) -> u16 {
    if rules.layout().columns == 6 {
        u16::MAX
    } else {
        4
    }
}

/// Fuller pits make small captures commonplace.
fn least_gain(rules: Rules) -> u8 {
    (rules.seeds() - 1).max(3)
}

/// Whether there is a real choice, in an open game that is small enough to verify.
fn is_promising(game: &Game) -> bool {
    let position = game.position();
    let most_seeds = match Solvable::of(game.rules()) {
        Some(_) => MOST_SEEDS_TO_PROVE,
        None if !position.layout().has_stores() => u8::MAX,
        None => position.layout().max_seeds / 9 * 5,
    };
    game.legal_moves().len() >= 3
        && game.rules().sure_winner(&position).is_none()
        && (10..=most_seeds).contains(&position.seeds_in_play())
}

/// The position with the board turned so that South is to move, unless a turn is under way or a
/// player is in debt.
fn seen_from_south(position: Position) -> Option<Position> {
    let is_in_debt = Side::BOTH.into_iter().any(|side| position.score(side) < 0);
    if position != position.afresh() || is_in_debt {
        return None;
    }
    if position.mover()? == Side::South {
        return Some(position);
    }
    let layout = position.layout();
    let opposite = |hole| match hole {
        Hole::Pit(pit) => {
            let index = layout.pits_of(pit.side()).position(|own| own == pit)?;
            layout.pit(pit.side().opponent(), index).map(Hole::Pit)
        }
        Hole::Store(side) => Some(Hole::Store(side.opponent())),
        Hole::Reserve(side) => Some(Hole::Reserve(side.opponent())),
        Hole::SharedEnd(side) => Some(Hole::SharedEnd(side.opponent())),
        _ => None,
    };
    let seeds = |hole| opposite(hole).map_or(0, |other| position.seeds(other));
    let mut turned = Position::new(layout, Turn::Pick(Side::South), seeds).ok()?;
    for (hole, mark) in position.marks() {
        turned = turned.with_mark(opposite(hole)?, mark);
    }
    Some(turned)
}
