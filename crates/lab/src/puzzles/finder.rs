//! Finds puzzles in games that the computer plays against itself.

use anyhow::Result;
use fastrand::Rng;
use mancala_engine::{Engine, Goal, Limits};
use mancala_rules::{Game, Preset, Rules, Side, Summary, Variant};
use mancala_study::{Exercise, Grade, Puzzle};

use super::deep::{DeepSearch, MoveScore};
use super::{describe, judge, positions};
use crate::clock::clock;

const MOST_OWN_MOVES: usize = 5;
const LEAST_SEEDS_IN_PLAY: u8 = 10;

/// A search that finds candidates, and one that sifts them before the deep search has the last word.
const SPOT: Limits = Limits::nodes(1_000);
const SIFT: Limits = Limits::nodes(10_000);

pub struct Finder<'a> {
    engine: Engine,
    rng: Rng,
    deep: &'a mut DeepSearch,
}

impl<'a> Finder<'a> {
    pub fn new(seed: u64, deep: &'a mut DeepSearch) -> Self {
        Self {
            engine: Engine::with_hash(1),
            rng: Rng::with_seed(seed),
            deep,
        }
    }

    /// Plays one careless game, and returns a puzzle in it of a wanted grade.
    pub fn find_in_a_game(&mut self, preset: Preset, wanted: &[Grade]) -> Result<Option<Puzzle>> {
        for start in positions::of_a_game(preset, &mut self.engine, &mut self.rng)? {
            if let Some(candidate) = self.candidate(&start, wanted)
                && judge::is_clear(&candidate, self.deep)?
                && let Ok(puzzle) = judge::check(&candidate, self.deep)?
            {
                return Ok(Some(puzzle));
            }
        }
        Ok(None)
    }

    /// The puzzle that the quick searches see in a position, once its stores make the right move matter.
    fn candidate(&mut self, start: &Game, wanted: &[Grade]) -> Option<Puzzle> {
        if start.position().seeds_in_play() < LEAST_SEEDS_IN_PLAY {
            return None;
        }
        self.puzzle(start, SPOT, wanted)?;
        let best = self.scores(start, SIFT)?[0];
        let start = if start.rules().layout().has_stores() {
            positions::evened(start, best.score)?
        } else if best.score > 0 {
            start.clone()
        } else {
            return None;
        };
        self.puzzle(&start, SIFT, wanted)
    }

    fn puzzle(&mut self, start: &Game, limits: Limits, wanted: &[Grade]) -> Option<Puzzle> {
        let mut puzzle = Puzzle::new(self.solve(start, limits)?, false);
        if !wanted.contains(&puzzle.grade) {
            return None;
        }
        describe(&mut puzzle);
        let has_point = puzzle.goal? >= least_gain(start.rules()) && puzzle.theme.is_some();
        has_point.then_some(puzzle)
    }

    fn scores(&mut self, game: &Game, limits: Limits) -> Option<Vec<MoveScore>> {
        let analysis = self.engine.run(game, Goal::Analyse(limits), &clock).ok()?;
        Some(MoveScore::of(&analysis))
    }

    /// Follows South's only right moves, against the best replies, until one pays off.
    fn solve(&mut self, start: &Game, limits: Limits) -> Option<Exercise> {
        let mut game = start.clone();
        let mut own_moves = 0;
        while own_moves < MOST_OWN_MOVES {
            let scores = self.scores(&game, limits)?;
            if game.position().mover()? == Side::South {
                if !judge::has_one_right_move(start.rules(), &scores) {
                    return None;
                }
                own_moves += 1;
            }
            let played = Summary::play(&mut game, scores[0].mv).ok()?;
            if played.relays > most_relays(start.rules()) {
                return None;
            }
            if pays_off(&played, &game) {
                return Some(Exercise::of_line(start.clone(), game.moves().to_vec()));
            }
        }
        None
    }
}

/// Whether the move just played shows the point of the line, so that a solution can end with it.
fn pays_off(played: &Summary, game: &Game) -> bool {
    if played.free_turn || played.chain_waits || played.mover != Some(Side::South) {
        return false;
    }
    let least = least_gain(game.rules());
    if !game.rules().layout().has_stores() {
        return played.captured >= least;
    }
    let net_gain = game.position().margin(Side::South) - game.start().margin(Side::South);
    played.gain >= least && net_gain >= least.into()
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
    if rules.layout().back_rows {
        return 5;
    }
    (rules.seeds() - 1).max(3)
}
