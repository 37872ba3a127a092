//! A replay that plays itself.

mod page;

use mancala_play::{Go, Input, Session, SessionMode, Tool};
use page::Page;

fn replay() -> Page {
    let mut page = Page::open("rules=oware&moves=AaBb");
    page.session = Session::new(page.session.save().clone(), SessionMode::Replay, 0);
    page
}

fn offers_to_play(page: &Page) -> bool {
    let play = Tool::new(Input::Autoplay(true), true);
    page.view().tools.contains(&play)
}

#[test]
fn it_begins_again_from_the_end_shows_every_move_and_stops() {
    let mut page = replay();
    page.input(Input::Autoplay(true));
    assert!(!offers_to_play(&page));
    let (views, _) = page.watch();
    let mut steps = Vec::from_iter(views.iter().map(|(view, _)| view.step_count.unwrap().shown));
    steps.dedup();
    assert_eq!(steps, [0, 1, 2, 3, 4]);
    assert!(offers_to_play(&page));
}

#[test]
fn a_pause_or_a_step_by_hand_stops_it() {
    for (input, steps) in [(Input::Autoplay(false), 1), (Input::Go(Go::Forward), 2)] {
        let mut page = replay();
        page.input(Input::Go(Go::Start));
        page.input(Input::Autoplay(true));
        page.input(input);
        page.settle();
        assert_eq!(page.session.save().steps(), steps);
    }
}
