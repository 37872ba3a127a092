//! Being told what to play on a board, and playing one out.

use fastrand::Rng;
use mancala_engine::{Engine, Goal, Limits};
use mancala_play::{Env, Input, Machine, Msg};
use mancala_protocol::{Answer, Failure};
use mancala_rules::{Game, Preset, Side};
use mancala_study::{Advisor, Playout};

/// Answers whatever a table asks, and runs its animation out.
fn settle(table: &mut dyn Machine, limits: Limits) {
    let mut engine = Engine::with_hash(1);
    while let Some(query) = table.query().cloned() {
        let found = engine.run(&query.game().unwrap(), Goal::Analyse(limits), &|| 0.0);
        table.update(
            Msg::Answer(query, Answer::Done(found.unwrap())),
            Env::default(),
        );
    }
    while let Some(now) = table.next_tick() {
        let env = Env {
            now,
            ..Env::default()
        };
        table.update(Msg::Tick, env);
    }
}

fn send(table: &mut dyn Machine, input: Input) {
    table.update(Msg::Input(input), Env::default());
}

fn choose(table: &mut dyn Machine, text: &str) {
    let mv = table.game().parse_move(text).unwrap();
    send(table, Input::Choose(mv));
}

#[test]
fn a_long_turn_is_walked_with_one_count_of_steps_and_banks_what_was_said() {
    let mut advisor = Advisor::new(Game::new(Preset::Avalanche.rules()));
    settle(&mut advisor, Limits::nodes(20_000));
    let turn = advisor.advice().unwrap().turn.unwrap();
    assert!(turn.steps > 5, "{turn:?}");
    let mut banked = 0;
    for step in 1..=turn.steps {
        let advice = advisor.advice().unwrap().clone();
        assert_eq!(
            (advice.step, advice.turn, advisor.query()),
            (step, Some(turn), None)
        );
        let reloaded = Advisor::resumed(advisor.game().clone(), advisor.plan_draft());
        assert_eq!((reloaded.advice(), reloaded.query()), (Some(&advice), None));
        banked += u32::from(advice.summary.gain);
        send(&mut advisor, Input::Force(advice.mv));
        settle(&mut advisor, Limits::nodes(20_000));
    }
    assert_eq!((banked, advisor.advice()), (turn.seeds, None));
}

#[test]
fn a_second_tap_on_the_way_on_skips_no_step() {
    let mut advisor = Advisor::new(Game::new(Preset::Avalanche.rules()));
    settle(&mut advisor, Limits::nodes(20_000));
    for _ in 0..2 {
        let mv = advisor.advice().unwrap().mv;
        send(&mut advisor, Input::Force(mv));
    }
    assert_eq!(advisor.advice().unwrap().step, 2);
}

#[test]
fn every_game_is_followed_to_its_end_whatever_either_side_plays() {
    let mut rng = Rng::with_seed(2);
    for &preset in Preset::ALL {
        let mut advisor = Advisor::new(Game::new(preset.rules()));
        while let Some(mover) = advisor.game().position().mover() {
            settle(&mut advisor, Limits::nodes(200));
            let mut mv = rng
                .choice(Vec::from_iter(advisor.game().legal_moves()))
                .unwrap();
            assert_eq!(advisor.advice().is_some(), mover == Side::South);
            if let Some(advice) = advisor.advice() {
                assert!(advisor.game().legal_moves().contains(advice.mv));
                if rng.u8(..4) > 0 {
                    mv = advice.mv;
                }
            }
            send(&mut advisor, Input::Force(mv));
            if rng.u8(..10) == 0 {
                send(&mut advisor, Input::Undo);
            }
        }
    }
}

#[test]
fn an_engine_that_fails_is_asked_again() {
    let mut advisor = Advisor::new(Game::new(Preset::Kalah.rules()));
    let query = advisor.query().unwrap().clone();
    let failed = Answer::Failed(Failure::broken("gone"));
    advisor.update(Msg::Answer(query.clone(), failed), Env::default());
    assert!(advisor.failure().is_some() && advisor.query().is_none());
    send(&mut advisor, Input::Retry);
    assert_eq!((advisor.failure(), advisor.query()), (None, Some(&query)));
}

/// B wins, and F throws the game away.
fn playout() -> Playout {
    let game = Game::from_text(Preset::Kalah.rules(), "0-1-0-5-0-3-1-2-0-9-0-0-13-14-S");
    Playout::new(game.unwrap(), 0).unwrap()
}

#[test]
fn a_playout_stops_when_the_win_has_slipped_however_soon_the_move_came() {
    for waits_for_scores in [true, false] {
        let mut playout = playout();
        if waits_for_scores {
            settle(&mut playout, Limits::NONE);
            assert!(playout.outlook().unwrap().value > 0);
        }
        choose(&mut playout, "F");
        settle(&mut playout, Limits::NONE);
        let setback = playout.setback().unwrap();
        assert!(setback.before.value > 0 && setback.after.value < 0);
        assert_eq!(playout.game().moves().len(), 1);
        assert!(playout.accepted_game().moves().is_empty());

        send(&mut playout, Input::PlayOn);
        settle(&mut playout, Limits::NONE);
        assert!(playout.setback().is_none() && playout.game().moves().len() > 1);
        send(&mut playout, Input::Undo);
        assert!(playout.game().moves().is_empty() && !playout.can_undo());
    }
}

#[test]
fn best_play_is_never_stopped_and_ends_as_foretold() {
    let mut playout = playout();
    settle(&mut playout, Limits::NONE);
    let foretold = playout.outlook().unwrap().seeds();
    let mut engine = Engine::with_hash(1);
    while !playout.is_over() {
        let found = engine.run(playout.game(), Goal::Analyse(Limits::NONE), &|| 0.0);
        send(
            &mut playout,
            Input::Choose(found.unwrap().lines[0].moves[0]),
        );
        settle(&mut playout, Limits::NONE);
        assert_eq!(playout.setback(), None);
    }
    assert_eq!(playout.game().position().margin(Side::South), foretold);
}
