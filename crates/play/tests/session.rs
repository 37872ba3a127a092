//! The state machine, driven as a page would drive it.

use mancala_play::{Aside, Caption, Effect, Mode, Msg, Pace, Session};
use mancala_protocol::{Analysis, Line, Ticket};
use mancala_record::{Link, Save};
use mancala_rules::{End, Hole, IllegalMove, Move, Side};

struct Page {
    session: Session,
    now: f64,
    ticket: Option<Ticket>,
}

impl Page {
    fn open(link: &str) -> Self {
        let save = Save::from_link(String::new(), Link::parse(link).unwrap());
        let mut page = Self {
            session: Session::new(save, Mode::Play, Pace::default(), 0),
            now: 0.0,
            ticket: None,
        };
        page.send(Msg::Tick);
        page
    }

    fn send(&mut self, msg: Msg) -> Vec<Effect> {
        let effects = self.session.update(msg, self.now);
        for effect in &effects {
            match effect {
                Effect::Search(ticket, _) => self.ticket = Some(*ticket),
                Effect::Cancel => self.ticket = None,
                _ => {}
            }
        }
        effects
    }

    fn tap(&mut self, letter: char) {
        self.send(Msg::Tap(Move::from_letter(letter).unwrap()));
    }

    fn settle(&mut self) {
        while let Some(time) = self.session.next_tick() {
            self.now = time;
            self.send(Msg::Tick);
        }
    }

    fn answer(&mut self, moves: &str, score: i32) {
        let ticket = self.ticket.take().expect("a search is running");
        self.send(answer(ticket, moves, score));
    }

    fn moves(&self) -> String {
        Move::text(self.session.game().moves())
    }
}

fn answer(ticket: Ticket, moves: &str, score: i32) -> Msg {
    let lines = vec![Line {
        moves: moves.to_owned(),
        score,
        exact: false,
    }];
    Msg::Answer(
        ticket,
        Analysis {
            lines,
            ..Analysis::default()
        },
    )
}

#[test]
fn an_answer_from_before_an_undo_is_never_played() {
    let mut page = Page::open("rules=kalah&north=3");
    page.tap('A');
    let stale = page.ticket.unwrap();
    assert!(page.send(Msg::Undo).contains(&Effect::Cancel));
    page.tap('B');
    page.send(answer(stale, "a", 0));
    assert_eq!(page.moves(), "B");
    page.answer("f", 0);
    assert_eq!(page.moves(), "Bf");
}

#[test]
fn undo_and_redo_stop_at_the_players_decisions() {
    let mut page = Page::open("rules=kalah&moves=CFba&north=3");
    for (msg, moves) in [
        (Msg::Undo, "C"),
        (Msg::Undo, ""),
        (Msg::Undo, ""),
        (Msg::Redo, "C"),
        (Msg::Redo, "CFba"),
    ] {
        page.send(msg);
        assert_eq!((page.moves().as_str(), page.ticket), (moves, None));
    }
    assert!(
        !Page::open("rules=kalah&moves=CF&south=3")
            .session
            .can_undo()
    );
}

#[test]
fn quick_taps_make_one_move_at_any_pace() {
    for reduced_motion in [false, true] {
        let mut page = Page::open("rules=kalah");
        page.send(Msg::SetPace(Pace {
            reduced_motion,
            ..Pace::default()
        }));
        for letter in ['C', 'C', 'D', 'a'] {
            page.tap(letter);
            page.now += 80.0;
        }
        assert_eq!(page.moves(), "C");
    }
}

#[test]
fn a_tap_skips_to_the_end_without_playing() {
    let mut page = Page::open("rules=avalanche");
    page.tap('A');
    page.now = 500.0;
    page.tap('a');
    page.tap('a');
    assert_eq!(page.moves(), "A");
    assert_eq!(page.session.frame().count(Hole::Store(Side::South)), 5);
}

#[test]
fn the_score_follows_the_screen_and_a_capture_is_named_first() {
    let mut page = Page::open("rules=kalah&position=0-0-3-6-0-0-5-1-1-1-1-1-14-15-S");
    page.tap('C');
    while page.session.frame().caption != Some(Caption::Captures(Side::South, 6)) {
        page.now = page.session.next_tick().unwrap();
        page.send(Msg::Tick);
    }
    assert_eq!(page.session.frame().count(Hole::Store(Side::South)), 14);
    page.settle();
    assert_eq!(page.session.frame().count(Hole::Store(Side::South)), 20);
}

#[test]
fn a_refused_pit_says_why() {
    let mut page = Page::open("rules=oware&position=1-0-0-0-0-1-0-0-0-0-0-0-23-23-S");
    page.tap('A');
    assert!(matches!(
        page.session.aside(),
        Some(Aside::Refused(IllegalMove::MustFeed(_)))
    ));
    let mut page = Page::open("rules=oware&south=2");
    page.tap('A');
    assert_eq!(page.session.aside(), Some(&Aside::ComputersTurn));
}

#[test]
fn the_computer_agrees_to_count_unless_it_expects_to_gain() {
    let mut page = Page::open("rules=oware&position=1-0-1-0-0-0-1-0-1-0-0-0-22-22-S&north=5");
    assert!(page.session.is_circling());
    page.send(Msg::OfferEnd(Side::South));
    page.answer("A", -200);
    assert_eq!(page.session.aside(), Some(&Aside::EndDeclined(Side::North)));
    page.send(Msg::OfferEnd(Side::South));
    page.answer("A", 0);
    assert_eq!(page.session.game().ended_by(), Some(End::Agreed));
}

#[test]
fn a_majority_is_offered_once_and_needs_no_consent() {
    let mut page = Page::open("rules=awele&position=2-0-0-0-0-0-0-0-0-3-0-1-26-16-N");
    assert_eq!(page.session.majority_to_offer(), Some(Side::South));
    page.send(Msg::PlayOn);
    assert_eq!(page.session.majority_to_offer(), None);
    page.send(Msg::OfferEnd(Side::North));
    assert_eq!(page.session.game().ended_by(), Some(End::Agreed));
}

#[test]
fn a_failed_engine_waits_for_a_retry_or_a_second_person() {
    let mut page = Page::open("rules=kalah&south=3");
    let ticket = page.ticket.take().unwrap();
    page.send(Msg::Failed(ticket, "blocked".to_owned()));
    page.send(Msg::Tick);
    assert_eq!(page.ticket, None);
    page.send(Msg::Retry);
    page.answer("a", 0);
    assert!(matches!(page.session.aside(), Some(Aside::EngineFailed(_))));
    page.send(Msg::TakeOver);
    page.tap('A');
    assert_eq!(page.moves(), "A");
}

#[test]
fn two_computers_never_run_ahead_of_the_screen() {
    let mut page = Page::open("rules=oware&south=1&north=1");
    page.answer("A", 0);
    page.answer("a", 0);
    assert_eq!(page.ticket, None);
    page.settle();
    assert!(page.ticket.is_some());
}
