//! The levels: in order of strength, and below the top varied and the same on every device.

use std::cell::Cell;
use std::collections::HashSet;

use fastrand::Rng;
use mancala_engine::{Engine, Goal, Limits, Status};
use mancala_protocol::{Level, SEED, Task};
use mancala_rules::{Game, Move, Preset, Side, Variant};

use crate::support;

fn task(level: u8, seed: u32) -> Task {
    Task::Play {
        millis: None,
        level: Level::try_from(level).unwrap(),
        seed,
    }
}

fn choice(engine: &mut Engine, game: &Game, level: u8, seed: u32) -> Move {
    // Only the top level reads the clock. It gets a small part of its time, counted in steps.
    let now = Cell::new(0.0);
    let clock = || now.replace(now.get() + 1.0);
    let goal = match task(level, seed) {
        Task::Play {
            millis: None,
            level: Level::TOP,
            ..
        } => Goal::best_move(Limits::millis(50)),
        task => task.into(),
    };
    support::best_move(game, &engine.run(game, goal, &clock).unwrap())
}

/// Lets `levels`, South's first, play at most `moves` moves.
fn play(engine: &mut Engine, mut game: Game, levels: [u8; 2], seed: u32, moves: usize) -> Game {
    while game.moves().len() < moves
        && let Some(side) = game.position().mover()
    {
        game.play(choice(engine, &game, levels[side.index()], seed))
            .unwrap();
    }
    game
}

#[test]
fn neither_speed_nor_memory_nor_earlier_searches_change_a_move() {
    for preset in Preset::ALL {
        let game = play(
            &mut Engine::default(),
            Game::shuffled(preset.rules(), 1),
            [2, 2],
            1,
            4,
        );
        let now = Cell::new(0.0);
        let crawl = || now.replace(now.get() + 1e4);
        let mut used = Engine::with_hash(1);
        used.run(&game, Goal::Analyse(Limits::nodes(20_000)), &|| 0.0)
            .unwrap();
        for level in 1..=7 {
            let fresh = Engine::default()
                .run(&game, task(level, 7), &|| 0.0)
                .unwrap();
            let mut search = used.search(&game, task(level, 7)).unwrap();
            while used.advance(&mut search, &crawl, 20.0) != Status::Done {}
            assert_eq!(search.analysis(), fresh, "{preset:?}, level {level}");
        }
    }
}

#[test]
fn every_level_below_the_top_varies_its_games() {
    for preset in [Preset::Bantumi, Preset::Awele] {
        for level in 1..=7 {
            let game = |seed| {
                play(
                    &mut Engine::default(),
                    Game::new(preset.rules()),
                    [level; 2],
                    seed,
                    14,
                )
            };
            let games: HashSet<_> = (0..8).map(|seed| Move::text(game(seed).moves())).collect();
            assert!(games.len() >= 3, "{preset:?}, level {level}: {games:?}");
        }
    }
}

/// A shuffled start, or else a few random moves that leave the game open.
fn even_start(engine: &mut Engine, preset: Preset, seed: u32) -> Game {
    if preset.rules().suits_shuffle() {
        return Game::shuffled(preset.rules(), seed.into());
    }
    let mut rng = Rng::with_seed(seed.into());
    loop {
        let mut game = Game::new(preset.rules());
        while game.moves().len() < 4
            && let Some(mv) = rng.choice(game.legal_moves())
        {
            game.play(mv).unwrap();
        }
        let judged = engine.run(&game, Goal::best_move(Limits::nodes(500)), &|| 0.0);
        if judged.is_ok_and(|judged| judged.lines[0].score.abs() < 12 * SEED) {
            return game;
        }
    }
}

/// The seeds that `level` gains on the one below over some games from either side.
fn lead_over_level_below(engine: &mut Engine, preset: Preset, level: u8) -> i32 {
    // The high levels are slow, but in the games that can go on for long they are far apart.
    let pairs = match level {
        ..=5 => 16,
        6 => 6,
        7.. if preset.rules().can_circle() => 1,
        // In Bantumi they are quick, and close together.
        7.. if preset != Preset::Bantumi => 5,
        _ => 12,
    };
    let pair = |seed: u32| {
        let start = even_start(engine, preset, seed);
        let mut margin = |levels, side| {
            let end = play(engine, start.clone(), levels, seed, usize::MAX).position();
            preset.rules().standing(&end, side)
        };
        margin([level, level - 1], Side::South) + margin([level - 1, level], Side::North)
    };
    (0..pairs).map(pair).sum()
}

#[test]
fn each_level_outscores_the_one_below() {
    std::thread::scope(|scope| {
        for &preset in Preset::ALL {
            scope.spawn(move || {
                let mut engine = Engine::default();
                // In a short test, two levels that both see far share the wins of a game without stores.
                let has_margins = preset.rules().layout().has_stores();
                let top = if has_margins { 8 } else { 7 };
                for level in 2..=top {
                    let lead = lead_over_level_below(&mut engine, preset, level);
                    assert!(lead > 0, "{preset:?}, level {level}: {lead}");
                }
            });
        }
    });
}

#[test]
fn low_levels_walk_into_a_capture_that_high_ones_see() {
    // South's C takes three seeds, but then North's b takes the eight in B.
    let position = "0-8-1-0-0-2-1-3-2-0-0-1-3-3-S";
    let game = Game::from_text(Preset::Bantumi.rules(), position).unwrap();
    let falls = |level| {
        let mut engine = Engine::default();
        let chosen = (0..100).map(|seed| choice(&mut engine, &game, level, seed).to_string());
        chosen.filter(|name| name == "C").count()
    };
    assert!((20..90).contains(&falls(2)));
    assert_eq!(falls(6), 0);
}
