//! The snippets that Share, then Embed, gives.

mod browser;

use browser::*;
use mancala_play::{Go, Input, Sentence};
use mancala_rules::{Move, Side};
use mancala_shell::*;

/// Opens the dialog's Embed tab, and makes these choices.
fn embed(browser: &mut Browser, choices: impl IntoIterator<Item = ShareMsg>) -> ShareForm {
    browser.send(Msg::OpenDialog(Dialog::Share));
    for choice in [ShareMsg::Tab(ShareTab::Embed)].into_iter().chain(choices) {
        browser.send(Msg::Share(choice));
    }
    browser.shell.share_view().form.unwrap().clone()
}

/// The element's attributes, up to its style.
fn attributes(form: &ShareForm) -> String {
    assert_eq!(form.snippet().attributes().fault, None);
    let html = form.snippet().html(Carrier::Script, "", "");
    let (_, rest) = html.split_once("<mancala-game ").unwrap();
    rest.split_once(" style=").unwrap().0.replace('"', "")
}

#[test]
fn a_game_is_embedded_from_here_from_its_start_as_a_replay_a_diagram_or_a_puzzle() {
    let here = "position=0-5-5-5-5-4-0-5-5-5-5-4-0-0-S";
    for (choice, expected) in [
        (ShareMsg::OpenHere(true), "moves=Aa north=3".to_owned()),
        (ShareMsg::OpenHere(false), "north=3".into()),
        (
            ShareMsg::Kind(Kind::Replay),
            "moves=Aa north=3 mode=replay ply=end".into(),
        ),
        (ShareMsg::Kind(Kind::Diagram), format!("{here} mode=replay")),
        (ShareMsg::Kind(Kind::Puzzle), format!("{here} mode=puzzle")),
    ] {
        let form = embed(&mut Browser::open("rules=oware&moves=Aa&north=3"), [choice]);
        assert_eq!(
            attributes(&form),
            format!("rules=oware {expected} set=nickernuts")
        );
    }
}

#[test]
fn a_finished_game_never_becomes_a_dead_board() {
    let mut browser = Browser::open("rules=oware&moves=Aa&end=agreed");
    let form = embed(&mut browser, [ShareMsg::Kind(Kind::Puzzle)]);
    assert_eq!(form.kinds(), [Kind::Game, Kind::Replay, Kind::Diagram]);
    assert_eq!(
        attributes(&form),
        "rules=oware moves=Aa end=agreed mode=replay set=nickernuts"
    );
    let choices = [ShareMsg::OpenHere(true), ShareMsg::Kind(Kind::Game)];
    assert_eq!(
        attributes(&embed(&mut browser, choices)),
        "rules=oware set=nickernuts"
    );
}

#[test]
fn the_picture_of_a_resigned_game_names_no_winner_by_its_stores() {
    let mut browser = Browser::open("rules=kalah&moves=AaB&end=south-resigned");
    let said = embed(&mut browser, []).picture().description();
    assert!(matches!(said[..], [Sentence::Row(..), Sentence::Row(..)]));
}

#[test]
fn a_saved_game_is_embedded_whole_from_any_move_of_its_replay() {
    let mut browser = Browser::open("rules=oware");
    browser.play("AaB");
    browser.act(GameAction::Replay, 0);
    for go in [Go::Start, Go::Forward] {
        browser.send(input(Input::Go(go)));
    }
    assert_eq!(
        attributes(&embed(&mut browser, [])),
        "rules=oware moves=AaB mode=replay ply=1 set=nickernuts"
    );
}

#[test]
fn a_puzzle_brings_its_solution_even_after_a_try() {
    let mut browser = Browser::open("/puzzles/kalah/1");
    let exercise = browser.puzzle().exercise.clone();
    browser.play(&Move::text(&exercise.solution[..1]));
    let read = embed(&mut browser, []).snippet().attributes();
    assert_eq!(read.link.game.position(), exercise.game.position());
    assert_eq!(read.solution, exercise.solution);
}

#[test]
fn the_picture_of_a_half_solved_puzzle_is_of_the_board_on_screen() {
    let mut browser = Browser::open("/puzzles/kalah/1");
    let first_move = Move::text(&browser.puzzle().exercise.solution[..1]);
    browser.play(&first_move);
    let on_screen = browser.shell.table().unwrap().game().position();
    assert_eq!(
        embed(&mut browser, []).picture().game().position(),
        on_screen
    );
}

#[test]
fn the_preview_is_played_apart_from_the_game_and_goes_with_the_dialog() {
    let mut browser = Browser::open("rules=oware&moves=Aa");
    embed(&mut browser, []);
    browser.send(input(Input::Column(1)));
    browser.send(Msg::Share(ShareMsg::Labels(true)));
    let preview = browser.shell.share_view().preview.unwrap();
    assert_eq!(Move::text(preview.game().moves()), "AaB");
    assert!(preview.view().table.lettered);
    browser.send(Msg::Close);
    assert!(
        browser.shell.share_view().preview.is_none() && browser.shell.share_view().form.is_none()
    );
    assert_eq!(browser.moves(), "Aa");
}

#[test]
fn names_stay_text_in_a_snippet() {
    let mut browser = Browser::open("rules=oware&moves=Aa");
    browser.send(Msg::Game(GameMsg::Name(Side::South, "\"><b>&x=1".into())));
    let snippet = embed(&mut browser, [ShareMsg::Kind(Kind::Replay)]).snippet();
    let [script, frame] = [Carrier::Script, Carrier::Iframe].map(|it| snippet.html(it, "", "<b>"));
    assert!(script.contains("south-name=\"&quot;&gt;&lt;b&gt;&amp;x=1\""));
    assert!(frame.contains("south-name=%22%3E%3Cb%3E%26x=1&amp;set"));
    assert!(!script.contains("<b>") && !frame.contains("<b>"));
}

#[test]
fn a_game_without_aids_gets_no_preview_to_try_moves_on() {
    let mut browser = Browser::open("rules=oware&moves=Aa&aids=off");
    browser.send(Msg::OpenDialog(Dialog::Share));
    browser.send(Msg::Share(ShareMsg::Tab(ShareTab::Embed)));
    assert!(browser.shell.share_view().preview.is_none());
}

#[test]
fn the_choices_outlast_a_look_at_the_link() {
    let mut browser = Browser::open("rules=oware&moves=Aa");
    let choices = [
        ShareMsg::Kind(Kind::Puzzle),
        ShareMsg::Solution("B".into()),
        ShareMsg::Tab(ShareTab::Link),
        ShareMsg::Tab(ShareTab::Embed),
    ];
    let form = embed(&mut browser, choices);
    assert_eq!((form.kind(), form.solution()), (Kind::Puzzle, "B"));
}

#[test]
fn a_paused_game_in_fair_play_gives_no_picture() {
    let mut browser = Browser::open("rules=oware&clock=60&aids=off");
    browser.play("A");
    browser.send(Msg::OpenDialog(Dialog::Share));
    browser.send(Msg::Share(ShareMsg::Tab(ShareTab::Picture)));
    let share = browser.shell.share_view();
    assert_eq!((share.can_picture, share.tab), (false, ShareTab::Link));
}
