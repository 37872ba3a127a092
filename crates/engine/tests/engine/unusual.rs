//! Games with hidden choices, with no stores, or with many moves.

use fastrand::Rng;
use mancala_engine::{Engine, Goal, Limits};
use mancala_protocol::{Evaluation, Level, SEED};
use mancala_rules::{Game, Preset, Rules, Side, Variant};

use crate::support;

fn goal(level: Level, seed: u32) -> Goal {
    Goal::Play {
        level,
        seed,
        limits: Some(Limits::nodes(1_000)),
    }
}

fn run(game: &Game, goal: Goal) -> Evaluation {
    Engine::with_hash(1).run(game, goal, &|| 0.0).unwrap()
}

fn run_plain(game: &Game, goal: Goal) -> Evaluation {
    let mut engine = Engine::with_hash(1);
    let search = engine.search_plain(game, goal).unwrap();
    engine.finish(search, &|| 0.0)
}

/// The winner of a game between `level`, as `side`, and random moves.
fn against_random(rules: Rules, level: Level, side: Side, rng: &mut Rng) -> Option<Side> {
    let mut game = Game::shuffled(rules, rng.u64(..));
    while let Some(mover) = game.position().mover() {
        let mv = if mover == side {
            support::best_move(&game, &run(&game, goal(level, rng.u32(..))))
        } else {
            rng.choice(game.legal_moves()).unwrap()
        };
        game.play(mv).unwrap();
    }
    game.outcome().unwrap().winner()
}

#[test]
fn every_level_plays_whole_games_and_together_they_beat_random_moves() {
    let mut rng = Rng::with_seed(1);
    let is_unusual = |rules: &Rules| rules.preset() >= Preset::Congkak;
    for rules in Rules::all().into_iter().filter(is_unusual) {
        let mut wins = 0;
        for level in Level::all() {
            for side in Side::BOTH {
                wins += u32::from(against_random(rules, level, side, &mut rng) == Some(side));
            }
        }
        assert!(wins >= 12, "{rules}: {wins} of 16");
    }
}

#[test]
fn the_second_chooser_answers_alike_whatever_was_chosen_first() {
    let goals = Level::all().map(|level| goal(level, 5));
    for goal in goals.chain([Goal::Analyse(Limits::nodes(5_000))]) {
        // After `Aa` both hands are in their stores, and choose together again.
        for (preset, opening) in [(Preset::Congkak, ""), (Preset::Sungka, "Aa")] {
            let mut before = Game::new(preset.rules());
            before.play_text(opening).unwrap();
            let mut answers = Vec::new();
            for first in before.legal_moves() {
                let mut game = before.clone();
                game.play(first).unwrap();
                answers.push([run(&game, goal), run_plain(&game, goal)]);
                let without_history = Game::from_position(game.rules(), game.position()).unwrap();
                answers.push([
                    run(&without_history, goal),
                    run_plain(&without_history, goal),
                ]);
            }
            assert!(
                answers.iter().all(|answer| *answer == answers[0]),
                "{answers:?}"
            );
        }
    }
}

#[test]
fn no_score_is_called_exact_while_a_choice_is_hidden() {
    let position = "0-0-0-1-1-0-0-2-1-0-1-0-0-0-0-0-S-w-w";
    let mut game = Game::from_text(Preset::Sungka.rules(), position).unwrap();
    for (mv, is_exact) in [("", false), ("E", false), ("d", true)] {
        game.play_text(mv).unwrap();
        let lines = run(&game, Goal::Analyse(Limits::NONE)).lines;
        assert!(lines.iter().all(|line| line.exact == is_exact), "{mv}");
    }
}

#[test]
fn a_win_without_stores_is_worth_all_the_seeds_however_few_the_winner_has() {
    let position = "1-0-0-0-0-0-2-0-0-0-0-0-0-0-0-0-0-0-0-0-0-0-0-1-5-5-5-5-5-5-5-5-1-1-S";
    let game = Game::from_text(Preset::Bao.rules(), position).unwrap();
    assert!(game.rules().standing(&game.position(), Side::South) < 0);
    let line = &run(&game, Goal::Analyse(Limits::NONE)).lines[0];
    assert_eq!((line.score, line.exact), (46 * SEED, true));
}

#[test]
fn an_estimate_without_stores_lies_between_a_loss_and_a_win_and_foretells_the_winner() {
    let mut rng = Rng::with_seed(1);
    for preset in [Preset::Bao, Preset::Kujifunza] {
        let mut favourites_who_won = 0;
        let mut favourites = 0;
        while favourites < 30 {
            let mut game = Game::new(preset.rules());
            let mut favourite = None;
            while let Some(mover) = game.position().mover() {
                let line = &run(&game, goal(Level::TOP, 0)).lines[0];
                assert!(line.score.abs() <= 64 * SEED, "{line:?}");
                let is_opening = game.moves().len() < 6;
                if !is_opening && (32 * SEED..60 * SEED).contains(&line.score) {
                    favourite.get_or_insert(mover);
                }
                let random = rng.choice(game.legal_moves()).unwrap();
                game.play(if is_opening { random } else { line.moves[0] })
                    .unwrap();
            }
            if favourite.is_some() {
                favourites += 1;
                favourites_who_won += u32::from(favourite == game.outcome().unwrap().winner());
            }
        }
        assert!(favourites_who_won >= 21, "{preset:?}: {favourites_who_won}");
    }
}

#[test]
fn a_low_level_does_not_see_the_end_of_a_long_chain() {
    // A runs on through C and E, and then shoots the 30 seeds that face G.
    let rules = "sungka,opening=alternate".parse().unwrap();
    let game = Game::from_text(rules, "2-0-1-0-1-0-0-30-1-1-1-1-1-1-0-0-S").unwrap();
    let finds_it = |number| {
        let level = Level::try_from(number).unwrap();
        let moves = (0..40).map(|seed| run(&game, goal(level, seed)).lines[0].moves[0]);
        moves.filter(|mv| mv.to_string() == "A").count()
    };
    assert!(finds_it(2) < 20, "{}", finds_it(2));
    assert_eq!(finds_it(7), 40);
}

#[test]
fn a_hopeless_player_ends_the_game_and_does_not_borrow_on() {
    let mut game =
        Game::from_text(Preset::OAnQuan.rules(), "0-1-1-0-0-0-0-0-1-0-0-1-90-24D-N").unwrap();
    let mv = support::best_move(&game, &run(&game, goal(Level::TOP, 0)));
    game.play(mv).unwrap();
    assert!(game.outcome().is_some(), "{mv}");
}

#[test]
fn every_move_of_a_crowded_position_gets_a_line() {
    let position = ["2-", "8-", "1-", "0-"].map(|row| row.repeat(8)).concat() + "0-0-S";
    let game = Game::from_text(Preset::Kujifunza.rules(), &position).unwrap();
    let lines = run(&game, Goal::Analyse(Limits::nodes(5_000))).lines;
    assert_eq!((lines.len(), game.legal_moves().len()), (28, 28));
}
