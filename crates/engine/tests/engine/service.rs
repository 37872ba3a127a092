//! Searches that share one worker.

use std::cell::Cell;

use mancala_engine::Service;
use mancala_engine::network::Kind;
use mancala_model::packed::PackedModel;
use mancala_protocol::{Evaluation, Level, Query, Reply, Request, Task, Ticket};
use mancala_rules::{Game, Move, Rules};

fn search_in(ticket: Ticket, game: &Game, task: Task) -> Request {
    Request::Search(ticket, Query::new(game, task))
}

fn search(ticket: Ticket, rules: &str, task: Task) -> Request {
    search_in(ticket, &Game::new(rules.parse().unwrap()), task)
}

fn play(level: u8) -> Task {
    Task::Play {
        millis: None,
        level: Level::try_from(level).unwrap(),
        seed: 7,
    }
}

/// Works until `ticket` is done, on a clock that moves by `tick` each time it is read.
fn replies_until_done(
    service: &mut Service,
    ticket: Ticket,
    tick: f64,
) -> (Vec<Reply>, Evaluation) {
    let (now, mut replies) = (Cell::new(0.0), Vec::new());
    loop {
        assert!(service.is_busy());
        for reply in service.work(&|| now.replace(now.get() + tick)) {
            match reply {
                Reply::Done(done, analysis) if done == ticket => return (replies, analysis),
                Reply::NeedBook(name) => assert_eq!(service.request(Request::NoBook(name)), None),
                Reply::NeedWeights(path) => {
                    let weights = Kind::at(&path).unwrap().weights();
                    service.add_file(&path, weights.to_vec()).unwrap();
                }
                other => replies.push(other),
            }
        }
    }
}

#[test]
fn the_levels_play_legal_moves_in_every_rule_set() {
    let mut service = Service::default();
    let mut turn = 0;
    for rules in Rules::all() {
        // The store family has so many rule sets that one size of each has to do.
        if rules.option("chain").is_some() && rules.option("seeds") != Some("3") {
            continue;
        }
        // Likewise the house rules take the levels in turn.
        let has_house_rules = matches!(PackedModel::of(rules), Some(PackedModel::Store(store)) if store.has_house_rules());
        let levels = if has_house_rules {
            turn = turn % 8 + 1;
            turn..=turn
        } else {
            1..=8
        };
        for level in levels {
            let request = search(1, &rules.to_string(), play(level));
            assert_eq!(service.request(request), None);
            let (_, analysis) = replies_until_done(&mut service, 1, 300.0);
            let [line] = &analysis.lines[..] else {
                panic!("{rules}, level {level}: {analysis:?}");
            };
            let mut game = Game::new(rules);
            game.play_text(&Move::text(&line.moves)).unwrap();
            assert!(!game.moves().is_empty());
        }
    }
}

#[test]
fn a_level_plays_the_same_whatever_the_speed_and_the_company() {
    let mut alone = Service::default();
    alone.request(search(1, "oware", play(7)));
    let (_, expected) = replies_until_done(&mut alone, 1, 0.0);

    let mut shared = Service::default();
    shared.request(search(1, "oware", play(7)));
    shared.request(search(2, "awele", Task::Analyse { millis: u32::MAX }));
    shared.request(search(3, "oware", play(8)));
    shared.request(Request::Cancel(3));
    let (replies, analysis) = replies_until_done(&mut shared, 1, 15.0);
    assert_eq!(analysis, expected);
    assert!(replies.contains(&Reply::Alive));
    assert!(
        replies
            .iter()
            .any(|reply| matches!(reply, Reply::Progress(2, a) if a.lines.len() == 6))
    );
    assert!(
        replies
            .iter()
            .all(|reply| matches!(reply, Reply::Alive | Reply::Progress(2, _)))
    );
}

#[test]
fn weights_are_asked_for_once_and_no_other_game_waits_for_them() {
    let (mut service, path) = (Service::default(), "weights/bestemshe.bin");
    service.request(search(1, "bestemshe", play(5)));
    service.request(search(2, "bestemshe", play(6)));
    let mut replies = Vec::new();
    while service.is_busy() {
        replies.extend(service.work(&|| -1.0));
    }
    assert_eq!(replies, [Reply::NeedWeights(path.into())]);

    service.request(search(3, "oware", play(5)));
    replies_until_done(&mut service, 3, 0.0);
    assert!(service.add_file(path, b"<html>".to_vec()).is_err());
    assert!(!service.is_busy());

    let weights = Kind::Bestemshe.weights();
    service.add_file(path, weights.to_vec()).unwrap();
    for ticket in [2, 1] {
        replies_until_done(&mut service, ticket, 0.0);
    }
}

#[test]
fn a_finished_game_is_refused() {
    let over = Game::from_text(Rules::default(), "0-0-0-0-0-0-0-0-0-0-0-0-20-16-X");
    let reply = Service::default().request(search_in(4, &over.unwrap(), play(1)));
    assert_eq!(reply, Some(Reply::Failed(4, "the game is over".into())));
}

const HINT: Task = Task::Analyse { millis: 600 };

/// How often the service reads the clock, as it does after each small step of work, until it is idle.
/// Each reading is a millisecond later.
fn steps_until_idle(service: &mut Service) -> u32 {
    let steps = Cell::new(0);
    while service.is_busy() {
        service.work(&|| steps.replace(steps.get() + 1).into());
    }
    steps.get()
}

/// The steps that `task` leaves for the tables in Awélé, once it is answered.
fn steps_after(service: &mut Service, start: &str, task: Task) -> u32 {
    let game = Game::from_text("awele".parse().unwrap(), start).unwrap();
    service.request(search_in(1, &game, task));
    replies_until_done(service, 1, 1.0);
    steps_until_idle(service)
}

const OPENING: &str = "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S";
const LATE: &str = "2-0-3-1-2-1-1-2-0-3-1-2-15-15-S";

#[test]
fn a_low_level_and_a_hint_far_from_the_end_leave_no_work() {
    for (start, task) in [(OPENING, HINT), (OPENING, play(1)), (LATE, play(7))] {
        assert_eq!(steps_after(&mut Service::default(), start, task), 0);
    }
}

#[test]
fn tables_get_about_as_long_as_the_search_that_can_use_them() {
    for (start, task, millis) in [(LATE, HINT, 600), (OPENING, play(8), 900)] {
        let steps = steps_after(&mut Service::default(), start, task);
        assert!(steps.abs_diff(millis) <= millis / 10, "{task:?}: {steps}");
    }
}

#[test]
fn the_top_level_s_moves_finish_the_table_between_them() {
    let mut service = Service::default();
    let game = Game::from_text("awele".parse().unwrap(), "1-0-0-0-0-0-4-4-4-4-4-4-0-0-S").unwrap();
    // A forced move is answered at once, which keeps this test short.
    let steps = (0..40).map(|_| {
        service.request(search_in(1, &game, play(8)));
        replies_until_done(&mut service, 1, 1.0);
        steps_until_idle(&mut service)
    });
    let steps: Vec<u32> = steps.collect();
    assert!(steps[0] > 800 && steps[39] <= 1, "{steps:?}");
}

#[test]
fn nothing_is_done_once_the_searches_are_cancelled() {
    let late = Game::from_text("awele".parse().unwrap(), LATE).unwrap();
    for task in [HINT, play(8)] {
        let mut service = Service::default();
        service.request(search_in(1, &late, task));
        let now = Cell::new(0.0);
        service.work(&|| now.replace(now.get() + 1.0));
        service.request(Request::Cancel(1));
        assert_eq!(steps_until_idle(&mut service), 0);

        // The answer and the cancellation cross on their way.
        service.request(search_in(2, &late, task));
        replies_until_done(&mut service, 2, 100.0);
        assert!(service.is_busy());
        service.request(Request::Cancel(2));
        assert_eq!(steps_until_idle(&mut service), 0);
    }
}
