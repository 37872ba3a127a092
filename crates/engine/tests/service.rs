//! Searches that share one worker.

use std::cell::Cell;

use mancala_engine::Service;
use mancala_protocol::{Analysis, Level, Query, Reply, Request, Task, Ticket};
use mancala_rules::{Game, Rules};

fn search(ticket: Ticket, rules: &str, task: Task) -> Request {
    Request::Search(ticket, Query::new(&Game::new(rules.parse().unwrap()), task))
}

fn play(level: u8) -> Task {
    Task::Play {
        level: Level::try_from(level).unwrap(),
        seed: 7,
    }
}

/// Works until `ticket` is done, on a clock that moves by `tick` each time it is read.
fn replies_until_done(service: &mut Service, ticket: Ticket, tick: f64) -> (Vec<Reply>, Analysis) {
    let (now, mut replies) = (Cell::new(0.0), Vec::new());
    loop {
        assert!(service.is_busy());
        for reply in service.work(&|| now.replace(now.get() + tick)) {
            match reply {
                Reply::Done(done, analysis) if done == ticket => return (replies, analysis),
                Reply::NeedBook(name) => service.add_book(&name, None),
                other => replies.push(other),
            }
        }
    }
}

#[test]
fn every_level_plays_a_legal_move_in_every_rule_set() {
    let mut service = Service::default();
    for (rules, level) in Rules::all().into_iter().zip((1..=8).cycle()) {
        assert_eq!(
            service.request(search(1, &rules.to_string(), play(level))),
            None
        );
        let (_, analysis) = replies_until_done(&mut service, 1, 30.0);
        assert_eq!(analysis.lines.len(), 1);
        Game::new(rules)
            .play_text(&analysis.lines[0].moves)
            .unwrap();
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
fn a_finished_game_is_refused() {
    let over = "0-0-0-0-0-0-0-0-0-0-0-0-20-16-X".parse().unwrap();
    let game = Game::from_position(Rules::default(), over).unwrap();
    let reply = Service::default().request(Request::Search(4, Query::new(&game, play(1))));
    assert_eq!(reply, Some(Reply::Failed(4, "the game is over".into())));
}
