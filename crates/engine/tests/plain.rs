//! The listed games that have no packed model.

mod support;

use fastrand::Rng;
use mancala_engine::{Engine, Goal, Limits};
use mancala_model::packed::PackedModel;
use mancala_protocol::{Evaluation, Level, SEED};
use mancala_rules::{Game, Preset, Rules, Side, Variant};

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

fn plain_rule_sets() -> Vec<Rules> {
    let mut all = Rules::all();
    all.retain(|&rules| PackedModel::of(rules).is_none());
    all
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
    for rules in plain_rule_sets() {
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
                answers.push(run(&game, goal));
                let without_history = Game::from_position(game.rules(), game.position());
                answers.push(run(&without_history.unwrap(), goal));
            }
            assert!(
                answers.iter().all(|answer| *answer == answers[0]),
                "{answers:?}"
            );
        }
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
fn every_move_of_a_crowded_position_gets_a_line() {
    let position = ["2-", "8-", "1-", "0-"].map(|row| row.repeat(8)).concat() + "0-0-S";
    let game = Game::from_text(Preset::Kujifunza.rules(), &position).unwrap();
    let lines = run(&game, Goal::Analyse(Limits::nodes(5_000))).lines;
    assert_eq!((lines.len(), game.legal_moves().len()), (28, 28));
}
