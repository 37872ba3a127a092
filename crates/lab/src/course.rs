//! Finds the examples of the course: positions whose one right line has the idea of a unit.

use anyhow::{Context, Result};
use fastrand::Rng;
use mancala_coach::course::{self, Course, Example, STEPS};
use mancala_engine::{Engine, Goal, Limits};
use mancala_explain::{Explanation, Idea, why_good};
use mancala_protocol::{Evaluation, SEED};
use mancala_rules::{Game, Hole, Move, Rules, Side, Summary, Variant};
use mancala_study::Exercise;

use crate::clock::clock;
use crate::puzzles::positions;
use crate::self_play::chosen_games;

const SEARCHES: [Limits; 3] = [
    Limits::nodes(1_000),
    Limits::nodes(20_000),
    Limits::nodes(200_000),
];
/// Each of the player's moves is so far ahead of every other.
const CLEAR_LEAD: i32 = 2 * SEED;
const LEAST_SEEDS_IN_PLAY: u8 = 6;
const BIG_PIT: u8 = 12;

#[derive(clap::Args)]
pub struct Generate {
    #[arg(long)]
    only: Vec<Rules>,
}

impl Generate {
    /// It goes on from the file, so an example that is taken out is replaced.
    pub fn run(&self) -> Result<()> {
        let text = std::fs::read_to_string(Course::PATH).unwrap_or(Course::HEADER.to_owned());
        let mut course = Course::parse(&text).context("the course is damaged")?;
        let mut engine = Engine::with_hash(4);
        let mut rng = Rng::with_seed(course.0.len() as u64);
        for game in chosen_games(&self.only) {
            loop {
                let mut wanted = course::units(game).to_vec();
                wanted.retain(|&idea| course.examples(game, idea).count() <= STEPS);
                if wanted.is_empty() {
                    break;
                }
                let mut starts = positions::of_a_game(game, &mut engine, &mut rng)?;
                if wanted == [Idea::Overload] {
                    starts = starts.iter().flat_map(with_big_pits).collect();
                }
                let mut found = starts
                    .iter()
                    .filter_map(|start| example(start, &wanted, &mut engine));
                if let Some(example) = found.next()
                    && !course.0.iter().any(|other| are_alike(other, &example))
                {
                    course.0.push(example);
                    save(&mut course)?;
                }
            }
        }
        Ok(())
    }
}

/// A unit's examples go from the shortest line to the longest, and then from the emptiest board.
fn save(course: &mut Course) -> Result<()> {
    course.0.sort_by_key(|Example { idea, exercise }| {
        let game = &exercise.game;
        (
            game.rules().preset(),
            *idea,
            exercise.solution.len(),
            game.position().seeds_in_play(),
        )
    });
    let rows = String::from_iter(course.0.iter().map(|example| format!("{example}\n")));
    Ok(std::fs::write(
        Course::PATH,
        format!("{}\n{rows}", Course::HEADER),
    )?)
}

/// Careless players seldom keep a big pit, so North is given one from their store. Only the
/// positions in which a move overloads it are kept.
fn with_big_pits(start: &Game) -> Vec<Game> {
    let old = start.position();
    let Some(fullest) = old
        .layout()
        .row(Side::North)
        .max_by_key(|&pit| old.pit(pit))
    else {
        return Vec::new();
    };
    let grown = |extra: u8| {
        let seeds = |hole| match hole {
            Hole::Pit(pit) if pit == fullest => old.pit(pit) + extra,
            Hole::Store(Side::North) => old.store(Side::North) - extra,
            _ => old.seeds(hole),
        };
        Game::from_position(start.rules(), old.with_seeds(seeds).ok()?).ok()
    };
    let can_overload = |game: &Game| {
        let mut explanations = game.legal_moves().filter_map(|mv| why_good(game, &[mv]));
        explanations.any(|it| it.idea == Idea::Overload && is_plain(game, &it))
    };
    let extras = BIG_PIT.saturating_sub(old.pit(fullest))..=old.store(Side::North);
    extras.filter_map(grown).filter(can_overload).collect()
}

fn example(start: &Game, wanted: &[Idea], engine: &mut Engine) -> Option<Example> {
    if start.position().seeds_in_play() < LEAST_SEEDS_IN_PLAY {
        return None;
    }
    let mut start = start.clone();
    let mut found = None;
    for limits in SEARCHES {
        let analysis = analyse(engine, &start, limits)?;
        let explanation = why_good(&start, &analysis.lines[0].moves)?;
        if !wanted.contains(&explanation.idea) || !is_plain(&start, &explanation) {
            return None;
        }
        let exercise = Exercise::of_line(start.clone(), solution(&start, &explanation)?);
        if !has_one_right_line(engine, &exercise, limits) {
            return None;
        }
        let score = analysis.lines[0].score;
        found = (score >= CLEAR_LEAD).then_some(Example {
            idea: explanation.idea,
            exercise,
        });
        if found.is_none() {
            start = positions::evened(&start, score)?;
        }
    }
    found.filter(|example| {
        example
            .explanation()
            .is_some_and(|it| it.idea == example.idea)
    })
}

/// A unit on free turns ends with the last of them, and must leave none unplayed.
fn solution(start: &Game, explanation: &Explanation) -> Option<Vec<Move>> {
    let mut line = explanation.line.clone();
    match explanation.idea {
        Idea::FreeTurn => line.truncate(1),
        Idea::FreeTurns | Idea::Clearing => {
            let played = Summary::of_line(start, &line);
            line.truncate(played.iter().rposition(|it| it.free_turn)? + 1);
            let mut after = start.clone();
            after.play_text(&Move::text(&line)).ok()?;
            if !free_turns(&after).is_empty() {
                return None;
            }
        }
        _ => {}
    }
    Some(line)
}

/// Whether two examples have one idea and the same pits, whatever their stores.
fn are_alike(one: &Example, other: &Example) -> bool {
    let (start, other_start) = (one.exercise.game.start(), other.exercise.game.start());
    let is_same_row = |side| start.row(side) == other_start.row(side);
    one.idea == other.idea
        && one.exercise.game.rules() == other.exercise.game.rules()
        && Side::BOTH.into_iter().all(is_same_row)
}

fn analyse(engine: &mut Engine, game: &Game, limits: Limits) -> Option<Evaluation> {
    engine.run(game, Goal::Analyse(limits), &clock).ok()
}

/// Whether a beginner could see the idea in it.
fn is_plain(game: &Game, explanation: &Explanation) -> bool {
    let line = Summary::of_line(game, &explanation.line);
    let ends_with_own_move = line
        .last()
        .is_some_and(|last| last.mover == Some(Side::South));
    let has_long_chain = line.iter().any(|played| played.relays > 1);
    let position = game.position();
    let biggest_of_north = position.row(Side::North).iter().max().copied();
    let (most_moves, least_seeds) = match explanation.idea {
        Idea::Ending => (5, 4),
        Idea::Starving => (7, 3),
        Idea::FreeTurns if !begins_nearest_store(game, &line) => return false,
        Idea::Clearing | Idea::FreeTurns => (5, 0),
        Idea::Combination | Idea::Setup => (3, 4),
        Idea::FreeTurn if line[0].drops.len() < 2 || free_turns(game).len() > 1 => return false,
        Idea::FreeTurn => (2, 0),
        Idea::Overload if biggest_of_north < Some(BIG_PIT) => return false,
        Idea::Waiting if !waits_with_foremost_pit(game, explanation.line[0]) => return false,
        Idea::Waiting => (1, 3),
        Idea::Building => (1, 10),
        Idea::Denial | Idea::Hoarding => (1, 0),
        Idea::Capture | Idea::Fork | Idea::Tuzdyk => (1, 2),
        _ => (1, 4),
    };
    let is_short = line.len() <= most_moves && !has_long_chain;
    let may_end_with_reply = explanation.idea == Idea::Starving;
    let is_open = game.rules().sure_winner(&position).is_none();
    is_short
        && is_open
        && explanation.seeds >= least_seeds
        && (ends_with_own_move || may_end_with_reply)
}

/// Whether there are several free turns to begin with, and the line takes the one nearest the store.
fn begins_nearest_store(game: &Game, line: &[Summary]) -> bool {
    let free_turns = free_turns(game);
    free_turns.len() > 1 && free_turns.last() == line.first()
}

/// The unit's text advises that.
fn waits_with_foremost_pit(game: &Game, mv: Move) -> bool {
    let waiting_moves = game
        .legal_moves()
        .filter(|&mv| course::stays_home(game, mv));
    waiting_moves.last() == Some(mv)
}

fn free_turns(game: &Game) -> Vec<Summary> {
    let first_moves = game
        .legal_moves()
        .flat_map(|mv| Summary::of_line(game, &[mv]));
    first_moves.filter(|played| played.free_turn).collect()
}

fn has_one_right_line(engine: &mut Engine, exercise: &Exercise, limits: Limits) -> bool {
    let mut game = exercise.game.clone();
    for &mv in &exercise.solution {
        if game.position().mover() == Some(Side::South) {
            let Some(analysis) = analyse(engine, &game, limits) else {
                return false;
            };
            let best = &analysis.lines[0];
            let mut others = analysis.lines[1..].iter();
            if best.moves[0] != mv || others.any(|other| other.score + CLEAR_LEAD > best.score) {
                return false;
            }
        }
        if game.play(mv).is_err() {
            return false;
        }
    }
    true
}
