//! Choosing which way to sow.

mod page;

use mancala_play::{Input, Machine, Sentence, Session, SessionMode};
use mancala_record::{Link, Save};
use mancala_rules::{Direction, Pit};
use page::Page;

fn open(link: &str) -> Page {
    let save = Save::from_link(String::new(), Link::parse(link).unwrap());
    Page {
        session: Session::new(save, SessionMode::Play, 0).with_hints(),
        env: Default::default(),
    }
}

fn pit(page: &Page, name: &str) -> Pit {
    let layout = page.session.game().position().layout();
    layout.pit_named(name).unwrap()
}

#[test]
fn a_tap_asks_the_way_each_arrow_is_previewed_and_one_plays() {
    let mut page = open("rules=oanquan");
    let field = pit(&page, "C");
    assert_eq!(page.view().two_way.len(), 5);
    page.input(Input::Tap(Some(field)));
    assert_eq!(page.view().asks_direction, Some(field));
    assert_eq!(page.edge().message, [Sentence::PickDirection]);

    for (direction, first_drop) in [(Direction::Left, "B"), (Direction::Right, "D")] {
        page.input(Input::Aim(field, direction));
        let view = page.view();
        assert_eq!(view.preview.unwrap().drops[0].to_string(), first_drop);
        assert_eq!(view.asks_direction, Some(field));
    }
    page.input(Input::TapTowards(field, Direction::Left));
    assert_eq!(page.moves(), "CL");
}

#[test]
fn a_tap_on_the_wood_takes_the_question_back() {
    let mut page = open("rules=oanquan");
    page.input(Input::Tap(Some(pit(&page, "C"))));
    page.input(Input::Tap(None));
    assert_eq!((page.view().asks_direction, page.moves().len()), (None, 0));
}

#[test]
fn a_pit_with_one_legal_way_is_played_by_one_tap_and_the_other_way_is_refused() {
    // A7 captures, and that must enter the right end.
    let position = "0-0-0-0-6H-2-2-0-0-0-0-0-0-0-0-0-0-1-0-0-6H-0-0-0-0-0-0-0-0-0-0-0-9-9-S";
    let mut page = open(&format!("rules=bao&position={position}"));
    let capturing = pit(&page, "A7");
    page.input(Input::TapTowards(capturing, Direction::Left));
    assert!(matches!(page.edge().message[..], [Sentence::Refused(_)]));
    page.input(Input::Tap(Some(capturing)));
    assert_eq!(page.moves(), "A7R");
}

#[test]
fn a_player_who_confirms_taps_confirms_the_direction() {
    let mut page = open("rules=oanquan");
    page.env.aids[0].confirm_taps = true;
    let field = pit(&page, "C");
    for direction in [Direction::Left, Direction::Right] {
        page.input(Input::TapTowards(field, direction));
        assert_eq!(page.moves(), "");
    }
    page.input(Input::TapTowards(field, Direction::Right));
    assert_eq!(page.moves(), "CR");
}
