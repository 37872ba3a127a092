//! Finds puzzles in games that the computer plays against itself.

use std::path::PathBuf;

use fastrand::Rng;
use mancala_engine::{Engine, Goal, Limits};
use mancala_games::{Game, Hole, Move, Pit, Position, Preset, Rules, Side, Summary, Turn, Variant};
use mancala_protocol::{Evaluation, Level, SEED, Task};
use mancala_solver::Solvable;
use mancala_study::{Exercise, Grade, Puzzle, PuzzleSet};

use crate::clock::clock;

/// How far the right move of an unproved puzzle is ahead of every other.
const CLEAR_LEAD: i32 = 3 * SEED;
const MOST_MOVES: usize = 6;

/// A search that finds candidates, one that sifts them, and one that has the last word.
const SPOT: Limits = Limits::depth(6);
const SIFT: Limits = Limits::nodes(100_000);
const VERIFY: Limits = Limits::nodes(3_000_000);

#[derive(clap::Args)]
pub struct Puzzles {
    /// The file to fill. The puzzles already in it are kept if they pass verification again.
    #[arg(long, default_value = "data/puzzles.tsv")]
    out: PathBuf,
    /// How many puzzles each preset gets in each grade.
    #[arg(long, default_value_t = 16)]
    each: usize,
    /// Work on these presets alone, and leave the others' puzzles as they are.
    #[arg(long)]
    only: Vec<Rules>,
    /// The source of the games' variety.
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

impl Puzzles {
    pub fn run(&self) -> anyhow::Result<()> {
        let mut finder = Finder {
            engine: Engine::default(),
            rng: Rng::with_seed(self.seed),
        };
        let mut puzzles = match std::fs::read_to_string(&self.out) {
            Ok(text) => PuzzleSet::parse(&text)?.all().to_vec(),
            Err(error) if error.kind() == std::io::ErrorKind::NotFound => Vec::new(),
            Err(error) => return Err(error.into()),
        };
        let listed = puzzles.len();
        let is_chosen =
            |preset: Preset| self.only.is_empty() || self.only.contains(&preset.rules());
        puzzles.retain(|puzzle| !is_chosen(puzzle.preset()) || finder.verify(puzzle).is_some());
        eprintln!("{} of {listed} puzzles kept", puzzles.len());
        for &preset in Preset::ALL.iter().filter(|&&preset| is_chosen(preset)) {
            loop {
                let is_short = |&grade: &Grade| {
                    let alike = |p: &&Puzzle| p.preset() == preset && p.grade == grade;
                    puzzles.iter().filter(alike).count() < self.each
                };
                let wanted: Vec<Grade> = Grade::ALL.into_iter().filter(is_short).collect();
                if wanted.is_empty() {
                    break;
                }
                let found = finder.find_in_a_game(preset, &wanted);
                if let Some(new) = found.filter(|new| puzzles.iter().all(|p| p.id() != new.id())) {
                    eprintln!("{} {}: {new}", puzzles.len() + 1, new.grade.name());
                    puzzles.push(new);
                    self.save(&mut puzzles)?;
                }
            }
        }
        self.save(&mut puzzles)
    }

    fn save(&self, puzzles: &mut [Puzzle]) -> anyhow::Result<()> {
        puzzles.sort_by_key(|p| (p.preset(), p.grade, p.exercise.solution.len()));
        let lines: String = puzzles.iter().map(|puzzle| format!("{puzzle}\n")).collect();
        Ok(std::fs::write(
            &self.out,
            format!("{}\n{lines}", PuzzleSet::HEADER),
        )?)
    }
}

struct Finder {
    engine: Engine,
    rng: Rng,
}

impl Finder {
    /// Plays one careless game, and returns the first puzzle in it of a wanted grade.
    fn find_in_a_game(&mut self, preset: Preset, wanted: &[Grade]) -> Option<Puzzle> {
        let mut game = Game::shuffled(preset.rules(), self.rng.u64(..));
        loop {
            let (level, seed) = (Level::try_from(self.rng.u8(1..=3)).ok()?, self.rng.u32(..));
            let choice = self
                .engine
                .run(
                    &game,
                    Task::Play {
                        level,
                        seed,
                        millis: None,
                    },
                    &clock,
                )
                .ok()?;
            game.play(choice.lines[0].first_move()?).ok()?;
            let start =
                Game::from_position(game.rules(), seen_from_south(game.position())?).ok()?;
            let is_wanted = |puzzle: &Puzzle| wanted.contains(&puzzle.grade);
            if is_promising(&start)
                && self.solve(&start, SPOT).filter(is_wanted).is_some()
                && let Some(puzzle) = self.solve(&start, SIFT).filter(is_wanted)
                && self.verify(&puzzle).is_some()
            {
                return Some(puzzle);
            }
        }
    }

    /// Passes if a deep search finds South's moves the only right ones, and each reply a best one.
    fn verify(&mut self, puzzle: &Puzzle) -> Option<()> {
        let mut game = puzzle.exercise.game.clone();
        for &mv in &puzzle.exercise.solution {
            let analysis = self.engine.run(&game, Goal::Analyse(VERIFY), &clock).ok()?;
            let lines = &analysis.lines;
            let mut best = lines.iter().filter(|line| line.score == lines[0].score);
            let right = match game.position().mover()? {
                Side::South => only_move(&analysis, puzzle.proved) == Some(mv),
                Side::North => best.any(|line| line.first_move() == Some(mv)),
            };
            let sure = !puzzle.proved || lines.iter().all(|line| line.exact);
            game.play((right && sure).then_some(mv)?).ok()?;
        }
        Some(())
    }

    /// Follows South's only right moves, against the best replies, until one pays off.
    fn solve(&mut self, start: &Game, limits: Limits) -> Option<Puzzle> {
        let proved = Solvable::of(start.rules()).is_some();
        let payoff = payoff(start.rules());
        let (mut game, mut own_moves) = (start.clone(), 0);
        while own_moves < MOST_MOVES {
            let analysis = self.engine.run(&game, Goal::Analyse(limits), &clock).ok()?;
            let is_own = game.position().mover()? == Side::South;
            let mv = match is_own {
                true => only_move(&analysis, proved)?,
                false => analysis.lines[0].first_move()?,
            };
            let played = Summary::play(&mut game, mv).ok()?;
            own_moves += usize::from(is_own);
            let gain = game.position().margin(Side::South) - start.position().margin(Side::South);
            let pays = match played.outcome {
                Some(outcome) => outcome.winner == Some(Side::South),
                None => is_own && played.gain >= payoff && gain >= payoff.into(),
            };
            if pays && !played.free_turn {
                let (game, solution) = (start.clone(), game.moves().to_vec());
                let grade = Grade::of(&Summary::of_line(&game, &solution));
                return Some(Puzzle {
                    exercise: Exercise { game, solution },
                    grade,
                    proved,
                });
            }
        }
        None
    }
}

/// The least that a solution gains, so that the player sees its point. Fuller pits make small
/// captures commonplace.
fn payoff(rules: Rules) -> u8 {
    (rules.seeds() - 1).max(3)
}

/// The one move that wins, or with `must_win` unset, the one that is clearly best.
fn only_move(analysis: &Evaluation, must_win: bool) -> Option<Move> {
    let (best, others) = analysis.lines.split_first()?;
    let alone = match must_win {
        true => best.score > 0 && others.iter().all(|line| line.score <= 0),
        false => others
            .iter()
            .all(|line| line.score + CLEAR_LEAD <= best.score),
    };
    best.first_move().filter(|_| alone)
}

/// Whether there is a real choice, in an open game that is small enough to verify.
fn is_promising(game: &Game) -> bool {
    let position = game.position();
    let unsolved = game.start().layout().max_seeds / 9 * 5;
    let most_seeds = Solvable::of(game.rules()).map_or(unsolved, |_| 22);
    game.legal_moves().len() >= 3
        && position.majority().is_none()
        && (10..=most_seeds).contains(&position.seeds_in_play())
}

/// The position with the board turned so that South is to move.
fn seen_from_south(position: Position) -> Option<Position> {
    let mover = position.mover()?;
    let sides = [mover, mover.opponent()];
    let seeds = |hole| match hole {
        Hole::Pit(pit) => position.row(sides[pit.side().index()])[pit.column()],
        Hole::Store(side) => position.store(sides[side.index()]),
    };
    let layout = position.layout();
    let turned = Position::new(layout, Turn::Pick(Side::South), seeds).ok()?;
    let across = |pit: Pit| layout.pit(sides[pit.side().index()], pit.column());
    Some(
        position
            .tuzdyks()
            .filter_map(across)
            .fold(turned, Position::with_tuzdyk),
    )
}
