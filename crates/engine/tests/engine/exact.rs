//! The top level and analysis in the store family, where the solver and the books have a say.

use std::cell::Cell;

use fastrand::Rng;
use mancala_engine::{Engine, Goal, Limits, Status};
use mancala_protocol::{Evaluation, Level, SEED};
use mancala_rules::{Game, Move, Side};

use crate::support;

const TOP: Goal = Goal::Play {
    level: Level::TOP,
    seed: 0,
    limits: None,
};

fn game(rules: &str, moves: &str) -> Game {
    let mut game = Game::new(rules.parse().unwrap());
    game.play_text(moves).unwrap();
    game
}

/// A clock that moves on by `tick` at each look, so that tests do not depend on the machine.
fn clock(tick: f64) -> impl Fn() -> f64 {
    let now = Cell::new(0.0);
    move || now.replace(now.get() + tick)
}

fn book(name: &str) -> Option<Vec<u8>> {
    std::fs::read(format!("{}/../../books/{name}", env!("CARGO_MANIFEST_DIR"))).ok()
}

fn ask(engine: &mut Engine, game: &Game, goal: Goal, tick: f64) -> Evaluation {
    let (mut search, clock) = (engine.search(game, goal).unwrap(), clock(tick));
    loop {
        match engine.advance(&mut search, &clock, 20.0) {
            Status::NeedBook(name) => engine.add_book(&name, book(&name)),
            Status::NeedWeights(kind) => engine.add_weights(kind, kind.weights()).unwrap(),
            Status::Working => {}
            Status::Done => return search.analysis(),
        }
    }
}

/// The exact lines, as in `E=2 F=0`.
fn margins(analysis: &Evaluation) -> String {
    let exact = analysis.lines.iter().filter(|line| line.exact);
    let mut all: Vec<_> = exact
        .map(|l| format!("{}={}", l.moves[0], l.score / SEED))
        .collect();
    all.sort();
    all.join(" ")
}

#[test]
fn analysis_gives_every_opening_of_bantumi_with_a_perfect_line() {
    let (mut engine, start) = (Engine::default(), game("bantumi", ""));
    let analysis = ask(
        &mut engine,
        &start,
        Goal::Analyse(Limits::millis(2000)),
        1.0,
    );
    assert_eq!(margins(&analysis), "A=-12 B=-16 C=-10 D=-2 E=2 F=0");
    for line in &analysis.lines {
        assert!(line.moves.len() >= 8, "{line:?}");
        // If no move of the line gives anything away, its last is still worth the same.
        let text = Move::text(&line.moves);
        let (before, last) = text.split_at(text.len() - 1);
        let end = game("bantumi", before);
        let sign = if end.position().mover() == Some(Side::South) {
            1
        } else {
            -1
        };
        let rest = margins(&ask(&mut engine, &end, Goal::Analyse(Limits::NONE), 1.0));
        let expected = format!("{last}={}", sign * line.score / SEED);
        assert!(rest.split(' ').any(|pair| pair == expected), "{line:?}");
    }
}

#[test]
fn the_books_know_every_opening_with_48_seeds() {
    for (rules, moves, expected) in [
        ("bantumi,seeds=4", "", "A=-14 B=-8 C=10 D=-2 E=-6 F=4"),
        ("bantumi,seeds=4", "C", "A=-8 B=-2 D=2 E=4 F=10"),
        ("kalah", "", "A=-14 B=-10 C=8 D=-2 E=-8 F=4"),
        (
            "bantumi,seeds=4,capture=facing",
            "C",
            "A=-6 B=0 D=2 E=4 F=8",
        ),
    ] {
        let goal = Goal::Analyse(Limits::millis(2));
        let analysis = ask(&mut Engine::default(), &game(rules, moves), goal, 1.0);
        assert_eq!(margins(&analysis), expected, "{rules} {moves}");
    }
}

#[test]
fn the_top_level_plays_a_best_move_in_solved_positions() {
    let files = [
        include_str!("../../../../tests/vectors/solved.tsv"),
        include_str!("../../../../tests/vectors/more-solved.tsv"),
    ];
    let rows = files.into_iter().flat_map(|file| file.lines().skip(1));
    let mut engine = Engine::default();
    for row in rows
        .step_by(5)
        .map(|row| row.split('\t').collect::<Vec<_>>())
    {
        let game = Game::from_text(row[0].parse().unwrap(), row[1]).unwrap();
        let played = margins(&ask(&mut engine, &game, TOP, 1.0));
        assert!(
            played.ends_with(&format!("={}", row[2])),
            "{row:?}: {played}"
        );
        assert!(
            row[3].split(' ').any(|pair| pair == played),
            "{row:?}: {played}"
        );
    }
}

#[test]
fn moving_first_with_48_seeds_it_wins_by_8_or_more_against_random_moves() {
    let mut rng = Rng::with_seed(1);
    for rules in ["bantumi,seeds=4", "kalah"] {
        let (mut engine, mut game) = (Engine::default(), game(rules, ""));
        while let Some(side) = game.position().mover() {
            let mv = match side {
                Side::North => rng.choice(game.legal_moves()).unwrap(),
                Side::South => support::best_move(&game, &ask(&mut engine, &game, TOP, 1.0)),
            };
            game.play(mv).unwrap();
        }
        assert!(game.position().margin(Side::South) >= 8, "{game:?}");
    }
}

#[test]
fn in_mangala_it_draws_with_itself() {
    let (mut engine, mut game) = (Engine::default(), game("mangala", ""));
    while game.position().mover().is_some() {
        let mv = support::best_move(&game, &ask(&mut engine, &game, TOP, 1.0));
        game.play(mv).unwrap();
    }
    assert_eq!(game.position().margin(Side::South), 0, "{game:?}");
}

#[test]
fn a_slow_device_gets_more_time_but_not_five_seconds() {
    let start = game("bantumi", "");
    let answer = |tick| {
        let mut engine = Engine::default();
        let mut search = engine.search(&start, TOP).unwrap();
        engine.advance(&mut search, &clock(tick), f64::INFINITY);
        (search.millis(), margins(&search.analysis()))
    };
    let (millis, proved) = answer(25.0);
    assert!(millis > 1000.0 && proved == "E=2", "{millis} {proved}");
    let (millis, proved) = answer(200.0);
    assert!(
        (4000.0..5000.0).contains(&millis) && proved.is_empty(),
        "{millis} {proved}"
    );
}

/// That it is at least a draw takes 14 million boards to prove.
fn hardest_of_mangala() -> Game {
    Game::from_text("mangala".parse().unwrap(), "1-2-7-1-2-3-2-1-1-2-4-10-4-8-N").unwrap()
}

#[test]
fn the_book_knows_a_hard_position_on_the_slowest_device() {
    let answer = ask(&mut Engine::default(), &hardest_of_mangala(), TOP, 2_000.0);
    assert_eq!(margins(&answer), "c=4");
}

#[test]
fn without_the_book_it_takes_longer_where_the_promised_draw_is_hard_to_prove() {
    let mut engine = Engine::default();
    engine.own_book = false;
    let answer = ask(&mut engine, &hardest_of_mangala(), TOP, 5.0);
    assert!(answer.nodes > 8_000_000, "{answer:?}");
    assert!(answer.lines[0].score >= 0, "{answer:?}");
}

#[test]
fn a_book_is_asked_for_once_and_a_bad_one_is_played_without() {
    let (start, goal) = (game("kalah", ""), Goal::best_move(Limits::millis(10)));
    for bytes in [
        None,
        Some(b"<html>".to_vec()),
        Some(vec![0xff]),
        book("bantumi-4.txt"),
    ] {
        let mut engine = Engine::with_hash(1);
        let mut search = engine.search(&start, goal).unwrap();
        let mut advance = |engine: &mut Engine| engine.advance(&mut search, &clock(1.0), 20.0);
        assert_eq!(advance(&mut engine), Status::NeedBook("kalah-4.txt".into()));
        engine.add_book("kalah-4.txt", bytes);
        assert_eq!(advance(&mut engine), Status::Done);
        assert!(!search.analysis().lines[0].exact);
    }
}
