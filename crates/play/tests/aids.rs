//! Each player's own aids, and fair play.

mod page;

use mancala_play::{Edge, Input, Machine, Sentence, Tool};
use mancala_record::Seating;
use mancala_rules::Side;
use page::Page;

#[test]
fn each_player_has_their_own_aids() {
    let mut page = Page::open("rules=kalah");
    (page.env.aids[0].hints, page.env.aids[0].undo) = (false, false);
    page.env.aids[1].confirm_taps = true;
    page.input(Input::Hint);
    assert_eq!(page.session.query(), None);
    page.play("A");
    page.input(Input::Undo);
    page.play("a");
    assert_eq!(page.moves(), "A");
    page.play("a");
    assert_eq!(
        page.view().tools,
        [
            Tool::new(Input::Undo, true),
            Tool::new(Input::ShowAgain, true),
            Tool::new(Input::Hint, false)
        ]
    );
    page.input(Input::Undo);
    page.input(Input::Hint);
    assert_eq!(page.moves(), "A");
    assert!(page.session.query().is_some());
}

#[test]
fn a_hint_or_an_undo_counts_as_help_against_the_computer() {
    let mut hinted = Page::open("rules=kalah&north=2");
    hinted.input(Input::Hint);
    assert!(!hinted.session.save().helped);
    hinted.answer('C', 0);
    let mut undone = Page::open("rules=kalah&north=2");
    undone.play("C");
    assert!(!undone.session.save().helped);
    undone.input(Input::Undo);
    assert!(hinted.session.save().helped && undone.session.save().helped);
}

#[test]
fn fair_play_has_no_hints_and_no_previews() {
    let mut page = Page::open("rules=kalah&aids=off");
    page.input(Input::Hint);
    assert_eq!(page.session.query(), None);
    assert_eq!(page.input(Input::Focus(page.pit('C'))), []);
    assert_eq!(page.view().preview, None);

    // The first of two taps still marks its pit, and shows no more.
    page.env.aids[0].confirm_taps = true;
    page.tap('C');
    let marked = page.view().preview.unwrap();
    assert_eq!((marked.origin, marked.landing), (Some(page.pit('C')), None));
    assert_eq!(page.edge().message, [Sentence::TapAgain]);
}

#[test]
fn in_fair_play_the_other_person_decides_on_an_undo() {
    let mut page = Page::open("rules=kalah&aids=off");
    page.env.seating = Seating::FaceToFace;
    page.play("A");
    page.input(Input::Undo);
    let [south, north] = page.view().edges;
    assert_eq!(north.message, [Sentence::AsksUndo(Side::South)]);
    assert_eq!(
        (south.answers, north.answers),
        (vec![], vec![Input::PlayOn, Input::Agree])
    );
    page.input(Input::PlayOn);
    page.input(Input::Agree);
    assert_eq!(page.moves(), "A");

    // To move is to decline.
    page.input(Input::Undo);
    page.play("a");
    page.input(Input::Agree);
    assert_eq!(page.moves(), "Aa");

    page.input(Input::Undo);
    page.input(Input::Agree);
    page.input(Input::Redo);
    assert_eq!(page.moves(), "A");
}

#[test]
fn in_fair_play_the_computer_allows_no_undo_and_a_result_stands() {
    for link in [
        "rules=kalah&moves=C&north=2",
        "rules=kalah&moves=C&end=south-resigned",
    ] {
        let mut page = Page::open(&format!("{link}&aids=off"));
        let before = page.session.game().clone();
        page.input(Input::Undo);
        page.input(Input::Agree);
        assert_eq!(*page.session.game(), before, "{link}");
    }
}

#[test]
fn face_to_face_the_one_who_taps_undo_is_the_one_who_asks() {
    for asker in Side::BOTH {
        let mut page = Page::open("rules=kalah&aids=off");
        page.env.seating = Seating::FaceToFace;
        page.play("Aa");
        let undo = page.view().tools_at(asker)[0].input;
        page.input(undo);
        let edges = page.view().edges;
        let (own, other) = (&edges[asker.index()], &edges[asker.opponent().index()]);
        assert_eq!(other.message, [Sentence::AsksUndo(asker)]);
        assert_eq!(own.answers, []);
        assert_eq!(other.answers, [Input::PlayOn, Input::Agree]);
        page.input(Input::Agree);
        assert_eq!(page.moves(), "A");
    }
}

#[test]
fn the_table_is_large_and_clear_if_either_player_asks() {
    let mut page = Page::open("rules=kalah");
    assert!(!page.view().is_clear);
    page.env.aids[1].large_and_clear = true;
    assert!(page.view().is_clear);
}

#[test]
fn face_to_face_only_the_player_to_move_is_told_to_tap() {
    let mut page = Page::open("rules=kalah");
    page.env.seating = Seating::FaceToFace;
    let is_told = |edge: Edge| edge.message.contains(&Sentence::PickPit);
    assert_eq!(page.view().edges.map(is_told), [true, false]);
}

#[test]
fn a_first_move_that_is_shown_again_is_not_dealt_again() {
    let mut page = Page::open("rules=kalah");
    page.session.deal();
    page.play("A");
    page.input(Input::ShowAgain);
    assert!(!page.view().dealt);
}
