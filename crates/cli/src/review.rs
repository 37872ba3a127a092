//! `mancala review`.

use std::io::Write;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use mancala_engine::{Engine, Goal, Limits};
use mancala_rules::{Game, Move};
use mancala_solver::Solution;
use mancala_study::{Mistake, Review};

/// The positions searched for each move, and for a second look at the costliest.
const FIRST_LOOK: u64 = 200_000;
const SECOND_LOOK: u64 = 800_000;
/// The [`Solution::difficulty`] up to which every move is proved in a moment.
const EASILY_SOLVED: u8 = 30;

/// Writes a line for each mistake of either side.
pub fn run(game: Game, out: &mut impl Write) -> Result<()> {
    let began = Instant::now();
    let clock = || began.elapsed().as_secs_f64() * 1e3;
    let mut engine = Engine::default();
    let moves = game.moves().len();
    let mut review = Review::new(game, None);
    while let Some(query) = review.query(0) {
        let game = query.game()?;
        let solution = Solution::new(game.rules(), game.position());
        let limits = if solution.is_some_and(|it| it.difficulty() <= EASILY_SOLVED) {
            Limits::NONE
        } else if review.progress().0 < moves {
            Limits::nodes(FIRST_LOOK)
        } else {
            Limits::nodes(SECOND_LOOK)
        };
        let evaluation = engine.run(&game, Goal::Analyse(limits), &clock)?;
        ensure!(
            review.accept(&evaluation),
            "the engine did not score a move"
        );
    }
    for mistake in review.mistakes() {
        writeln!(out, "{}", row(&review, &mistake)?)?;
    }
    Ok(())
}

fn row(review: &Review, mistake: &Mistake) -> Result<String> {
    let case = review.case(mistake).context("a mistake has no line")?;
    let (cause, line) = match case.cause().map(|cause| cause.explanation()) {
        Some(explanation) => (explanation.idea.name(), explanation.line.clone()),
        None => ("unexplained", vec![mistake.played]),
    };
    let mut after = case.game().clone();
    for &mv in &line {
        after.play(mv)?;
    }
    let margin = |game: &Game| game.position().margin(mistake.side);
    Ok(format!(
        "{}\t{}\t{}\t{}\t{cause}\t{}\t{}",
        mistake.index + 1,
        mistake.played,
        mistake.better,
        mistake.cost.seeds(),
        Move::text(&line),
        margin(&after) - margin(case.game())
    ))
}
