//! What makes a puzzle sound, and what more is asked of a new one.

use std::fmt;

use anyhow::Result;
use mancala_protocol::SEED;
use mancala_rules::{Course, Game, Move, Rules, Side, Variant};
use mancala_study::{Exercise, Puzzle};

use super::deep::{DeepSearch, MoveScore};

/// How far the right move of a new unproved puzzle is ahead of every other.
const CLEAR_LEAD: i32 = 3 * SEED;
/// The least that a solution must be estimated to win by.
const SURE_WIN: i32 = 2 * SEED;
/// The least that a move must be estimated to lose by, to be called wrong.
const SURE_LOSS: i32 = 4 * SEED;

/// How many times those margins a game needs, for its estimates to be as sure.
fn roughness(rules: Rules) -> i32 {
    let layout = rules.layout();
    if !layout.has_stores() {
        // Its scores run from a sure loss to a sure win.
        5
    } else if layout.course != Course::CounterClockwise {
        2
    } else {
        1
    }
}

/// Why a puzzle cannot stay as it is. A score is that of its solution.
pub enum Flaw {
    NotBest,
    MayLose { score: i32 },
    EveryMoveWins { score: i32 },
}

impl fmt::Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NotBest => "the solution is not what it claims",
            Self::MayLose { .. } => "the solution may lose",
            Self::EveryMoveWins { .. } => "every first move wins",
        })
    }
}

/// The puzzle with all its other wins and good tries, or why it cannot stay.
pub fn check(puzzle: &Puzzle, deep: &mut DeepSearch) -> Result<Result<Puzzle, Flaw>> {
    let mut game = puzzle.exercise.game.clone();
    let mut checked = Exercise::of_line(game.clone(), puzzle.exercise.solution.clone());
    for &right in &puzzle.exercise.solution {
        if game.position().mover() == Some(Side::South) {
            let scores = deep.scores(&game)?;
            let MoveScore {
                mv,
                score,
                is_proved,
            } = scores[0];
            let is_tied = scores[1..].iter().any(|other| other.score == score);
            if mv != right || is_tied || (puzzle.proved && !is_only_proved_win(&scores)) {
                return Ok(Err(Flaw::NotBest));
            }
            let least = if is_proved {
                0
            } else {
                SURE_WIN * roughness(game.rules())
            };
            if score < least {
                return Ok(Err(Flaw::MayLose { score }));
            }
            for other in &scores[1..] {
                list_if_good(other, &game, &mut checked, deep)?;
            }
            if game.moves().is_empty() && checked.other_wins.len() == scores.len() - 1 {
                return Ok(Err(Flaw::EveryMoveWins { score }));
            }
        }
        game.play(right)?;
    }
    let mut sound = puzzle.clone();
    sound.exercise = checked;
    Ok(Ok(sound))
}

/// Adds a move that is not the solution's to the other wins or the good tries, unless it is wrong.
/// A win needs no proof if it is estimated at an eighth of all the seeds.
fn list_if_good(
    other: &MoveScore,
    game: &Game,
    exercise: &mut Exercise,
    deep: &mut DeepSearch,
) -> Result<()> {
    let roughness = roughness(game.rules());
    let may_win = if other.is_proved {
        other.score > 0
    } else {
        other.score > -SURE_LOSS * roughness
    };
    if !may_win {
        return Ok(());
    }
    let mut after = game.clone();
    after.play(other.mv)?;
    let line: Vec<Move> = after.moves().to_vec();
    let beyond_doubt = i32::from(game.position().total_seeds()) * SEED / 8 * roughness;
    let is_clear_win = other.is_proved || other.score >= beyond_doubt;
    // Without a majority to reach, the prover gets no further than the engine has.
    let may_be_proved = other.score > 0 && game.rules().stores_only_grow();
    if is_clear_win || (may_be_proved && deep.south_wins(&after)?) {
        exercise.other_wins.push(line);
    } else {
        exercise.good_tries.push(line);
    }
    Ok(())
}

/// Whether the deep search finds each of South's moves the one right move, and each reply a best one.
pub fn is_clear(puzzle: &Puzzle, deep: &mut DeepSearch) -> Result<bool> {
    let mut game = puzzle.exercise.game.clone();
    for &mv in &puzzle.exercise.solution {
        let scores = deep.scores(&game)?;
        let is_right = if game.position().mover() == Some(Side::South) {
            scores[0].mv == mv && has_one_right_move(game.rules(), &scores)
        } else {
            let is_best = |reply: &MoveScore| reply.score == scores[0].score;
            scores.iter().any(|reply| reply.mv == mv && is_best(reply))
        };
        if !is_right {
            return Ok(false);
        }
        game.play(mv)?;
    }
    Ok(true)
}

/// Whether one move is best by far.
pub fn has_one_right_move(rules: Rules, scores: &[MoveScore]) -> bool {
    let lead = CLEAR_LEAD * roughness(rules);
    let mut others = scores[1..].iter();
    others.all(|other| other.score + lead <= scores[0].score)
}

fn is_only_proved_win(scores: &[MoveScore]) -> bool {
    let wins = scores.iter().filter(|one| one.score > 0).count();
    wins == 1 && scores.iter().all(|one| one.is_proved)
}
