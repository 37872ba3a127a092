//! What the search calls exact, with its pruning and tables, against negamax to the end of the game.

use std::cell::Cell;

use fastrand::Rng;
use mancala_engine::{Engine, Goal, Limits};
use mancala_protocol::{Evaluation, SEED};
use mancala_rules::{Game, Move, Rules, Side, Variant};

use crate::support;

/// The least and the most that the final margin of `side` can be, seen from `depth` moves away.
fn negamax(game: &mut Game, side: Side, depth: u32) -> (i32, i32) {
    let position = game.position();
    let (margin, at_stake) = (position.margin(side), i32::from(position.seeds_in_play()));
    let Some(mover) = position.mover() else {
        return (margin, margin);
    };
    if depth == 0 {
        return (margin - at_stake, margin + at_stake);
    }
    let ranges = game.legal_moves().map(|mv| {
        game.play(mv).unwrap();
        let range = negamax(game, mover, depth - 1);
        game.undo();
        range
    });
    let (least, most) = ranges.reduce(|a, b| (a.0.max(b.0), a.1.max(b.1))).unwrap();
    if mover == side {
        (least, most)
    } else {
        (-most, -least)
    }
}

/// An engine whose endgame table has got as far as six seeds or so.
fn with_small_table(rules: Rules) -> Engine {
    let (mut engine, now) = (Engine::with_hash(1), Cell::new(0.0));
    if rules.can_circle() {
        engine.prepare(rules, &|| now.replace(now.get() + 1.0), 200.0);
    }
    engine
}

fn analyse(engine: &mut Engine, game: &Game) -> Evaluation {
    engine
        .run(game, Goal::Analyse(Limits::nodes(20_000)), &|| 0.0)
        .unwrap()
}

fn game(rules: &str, start: &str, moves: &str) -> Game {
    let mut game = Game::from_text(rules.parse().unwrap(), start).unwrap();
    game.play_text(moves).unwrap();
    game
}

#[test]
fn exact_scores_are_right_in_every_rule_set() {
    let mut rng = Rng::with_seed(3);
    for rules in Rules::all()
        .into_iter()
        .filter(|rules| rules.option("seeds") == Some("2"))
    {
        let (mut engine, mut confirmed) = (with_small_table(rules), 0);
        for _ in 0..12 {
            let mut game = Game::new(rules);
            while let Some(mv) = rng.choice(game.legal_moves()) {
                game.play(mv).unwrap();
            }
            for _ in 0..5 {
                game.undo();
                let side = game.position().mover().unwrap();
                for line in analyse(&mut engine, &game)
                    .lines
                    .iter()
                    .filter(|line| line.exact)
                {
                    let mut after = game.clone();
                    // The margin holds after the move, and still at the end of its line.
                    for moves in [&line.moves[..1], &line.moves[1..]] {
                        after.play_text(&Move::text(moves)).unwrap();
                        let (least, most) = negamax(&mut after, side, 7);
                        let context = format!("{rules} {} {line:?}", game.position());
                        assert!(
                            (least * SEED..=most * SEED).contains(&line.score),
                            "{context}"
                        );
                        confirmed += usize::from(least == most);
                    }
                }
            }
        }
        assert!(confirmed > 20, "{rules}: {confirmed}");
    }
}

#[test]
fn a_repetition_counts_only_in_the_game_that_it_happens_in() {
    // Two seeds chase each other round the board. The twelfth move brings back the start.
    let (start, lap) = ("0-0-0-0-0-1-0-0-0-0-0-1-23-23-S", "FfAaBbCcDdE");
    let circled = game("oware", start, lap);
    let fresh = game("oware", &circled.position().to_string(), "");
    let mut engine = Engine::with_hash(1);
    for (game, moves_left) in [(&circled, 1), (&fresh, 12), (&circled, 1)] {
        let line = &analyse(&mut engine, game).lines[0];
        assert_eq!(
            (line.moves.len(), line.score, line.exact),
            (moves_left, 0, true)
        );
    }
}

#[test]
fn in_awele_the_top_level_collects_what_the_table_promises() {
    let rules = "awele".parse().unwrap();
    let (mut engine, mut rng, mut gains) = (with_small_table(rules), Rng::with_seed(4), 0);
    for _ in 0..60 {
        let mut pits = [0; 12];
        (0..5).for_each(|_| pits[rng.usize(..12)] += 1);
        let start = pits.map(|seeds| format!("{seeds}-")).concat() + "0-0-S";
        let mut game = game("awele", &start, "");
        if game.outcome().is_some() {
            continue;
        }
        let promised = analyse(&mut engine, &game).lines.remove(0);
        assert!(promised.exact, "{start}");
        while game.outcome().is_none() {
            let answer = engine.run(&game, Goal::best_move(Limits::nodes(2_000)), &|| 0.0);
            game.play(support::best_move(&game, &answer.unwrap()))
                .unwrap();
        }
        assert_eq!(
            game.position().margin(Side::South) * SEED,
            promised.score,
            "{start}"
        );
        assert!(
            promised.moves.len() > 1 || game.moves().len() == 1,
            "{start}"
        );
        gains += usize::from(promised.score != 0);
    }
    assert!(gains > 10);
}

#[test]
fn a_timed_analysis_builds_the_table_that_it_needs() {
    let (game, now) = (
        game("awele", "1-0-1-0-1-0-0-1-0-1-0-0-20-23-S", ""),
        Cell::new(0.0),
    );
    let clock = || now.replace(now.get() + 1.0);
    let analysis = Engine::with_hash(1)
        .run(&game, Goal::Analyse(Limits::millis(200)), &clock)
        .unwrap();
    assert!(analysis.lines.iter().all(|line| line.exact), "{analysis:?}");
}
