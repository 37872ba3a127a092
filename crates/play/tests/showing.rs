//! What a move looks and sounds like: laps, rewards, moods and the final count.

mod page;

use mancala_play::{Input, LocalResult, Mood, Msg, Reward, Sound, TableView};
use mancala_rules::Side;
use page::{Page, sounds};

/// South's C captures six.
const CAPTURE: &str = "rules=kalah&position=0-0-3-6-0-0-5-1-1-1-1-1-14-15-S";

/// South's F ends the game, with these stores before it.
fn last_move(stores: &str, seats: &str) -> Page {
    Page::open(&format!(
        "rules=kalah&position=0-0-0-0-0-1-0-1-0-2-0-0-{stores}-S{seats}"
    ))
}

fn changes<T: PartialEq>(shown: &[(TableView, f64)], of: impl Fn(&TableView) -> T) -> Vec<T> {
    let mut values = Vec::from_iter(shown.iter().map(|(view, _)| of(view)));
    values.dedup();
    values
}

#[test]
fn a_capture_has_its_size_at_the_store_and_makes_the_character_wince() {
    let mut page = Page::open(&format!("{CAPTURE}&north=2"));
    page.tap('C');
    let (shown, heard) = page.watch();
    assert!(heard.contains(&Sound::Capture(6)));
    assert_eq!(
        changes(&shown, |view| view.frame.reward),
        [None, Some((Side::South, Reward::Seeds(6)))]
    );
    assert_eq!(
        changes(&shown, |view| Mood::of(view, Side::North)),
        [Mood::Calm, Mood::Wincing]
    );
    assert_eq!(Mood::of(&page.view(), Side::North), Mood::Thinking);
}

#[test]
fn a_character_thinks_and_then_gloats_over_its_capture() {
    let mut page = Page::open(&format!("{CAPTURE}&south=2"));
    page.answer('C', 0);
    let moods = changes(&page.watch().0, |view| Mood::of(view, Side::South));
    assert_eq!(moods, [Mood::Thinking, Mood::Calm, Mood::Gloating]);
}

#[test]
fn the_computers_again_stays_for_a_second_with_or_without_motion() {
    for reduced_motion in [false, true] {
        let mut page = Page::open("rules=bantumi&moves=A&north=7");
        page.env.reduced_motion = reduced_motion;
        page.answer('d', 0);
        page.answer('a', 0);
        let again = Some((Side::North, Reward::FreeTurn));
        let shown = page
            .watch()
            .0
            .into_iter()
            .filter(|(view, _)| view.frame.reward == again);
        assert!(shown.map(|(_, millis)| millis).sum::<f64>() >= 1000.0);
    }
}

#[test]
fn the_stores_are_counted_before_the_ending_is_told_and_each_ending_has_its_sound() {
    for (stores, seats, ending) in [
        ("26-18", "&north=1", LocalResult::Won),
        ("18-26", "&north=1", LocalResult::Lost),
        ("18-26", "", LocalResult::Won),
        ("23-21", "&north=1", LocalResult::Even),
    ] {
        let mut page = last_move(stores, seats);
        page.tap('F');
        let (shown, heard) = page.watch();
        let counts = shown
            .iter()
            .filter_map(|(view, _)| view.result.map(|result| result.counted));
        let counts: Vec<u8> = counts.map(|count| count.expect("still counting")).collect();
        assert!(counts.len() > 10 && counts[0] == 0 && counts.is_sorted());
        assert_eq!(heard.last(), Some(&Sound::End(ending)));
        let result = page.view().result.unwrap();
        assert_eq!(
            (result.local_result, result.counted, result.is_fresh),
            (ending, None, true)
        );
    }
}

#[test]
fn a_tap_skips_the_count_but_not_the_sound_of_the_win() {
    let mut page = last_move("26-18", "&north=1");
    page.tap('F');
    page.env.now = 300.0;
    page.send(Msg::Tick);
    let mut heard = sounds(page.input(Input::Tap(None)));
    heard.extend(page.watch().1);
    assert_eq!(heard, [Sound::End(LocalResult::Won)]);
    assert!(page.env.now < 1000.0);
}

#[test]
fn a_game_that_ended_on_an_earlier_visit_is_not_celebrated_again() {
    let page = last_move("26-18", "&north=1&moves=F");
    let result = page.view().result.unwrap();
    assert_eq!((result.counted, result.is_fresh), (None, false));
}

#[test]
fn a_newcomers_pointer_shows_a_free_turn_and_goes_with_the_first_move() {
    let mut page = Page::open("rules=kalah");
    page.session.point_at_first_move();
    assert_eq!(page.view().suggested, Some(page.pit('C')));
    page.tap('A');
    page.watch();
    page.input(Input::Undo);
    assert_eq!(page.view().suggested, None);
}

#[test]
fn the_result_can_be_given_without_counting() {
    let link = "rules=kalah&position=0-0-0-0-0-1-0-1-0-2-0-0-26-18-S";
    let mut uncounted = Page::open(link);
    uncounted.session = uncounted.session.without_count();
    let counts = [Page::open(link), uncounted].map(|mut page| {
        page.tap('F');
        let (_, heard) = page.watch();
        assert_eq!(heard.last(), Some(&Sound::End(LocalResult::Won)));
        heard.iter().any(|sound| matches!(sound, Sound::Count(_)))
    });
    assert_eq!(counts, [true, false]);
}
