//! A page that drives its board, by `moves` or by the members.

mod page;

use mancala_embed::Fault;
use mancala_play::{Input, Sentence, StepCount, Tool};
use mancala_rules::{Game, Move, Preset};
use page::Page;

#[test]
fn moves_that_extend_the_game_are_animated_and_are_not_told_back() {
    let mut page = Page::open("rules=oware&moves=A");
    page.set("rules=oware&moves=AaB");
    assert_eq!((page.moves(), page.is_moving()), ("AaB".into(), true));
    assert!(page.heard().is_empty());
    page.settle();
    assert_eq!(page.heard(), ["settled"]);
}

#[test]
fn moves_that_repeat_the_game_change_nothing() {
    let mut page = Page::open("rules=oware");
    page.input(page.tap_of('A'));
    let view = page.board.view();
    page.set("rules=oware&moves=A");
    assert!(page.is_moving());
    assert_eq!(page.board.view(), view);
    page.settle();
    assert_eq!(page.heard(), ["A", "settled"]);
}

#[test]
fn moves_written_back_after_the_computer_has_replied_do_not_take_the_reply_back() {
    let mut page = Page::open("rules=oware&north=3");
    page.input(page.tap_of('A'));
    page.answer(&[("c", 0)], false);
    while page.moves() == "A" {
        page.env.now = page.board.machine().next_tick().unwrap();
        page.send(mancala_play::Msg::Tick);
    }
    for moves in ["A", "Ac"] {
        page.set(&format!("rules=oware&north=3&moves={moves}"));
        assert_eq!((page.moves(), page.is_moving()), ("Ac".into(), true));
    }
}

#[test]
fn other_moves_replace_the_game_at_once() {
    let mut page = Page::open("rules=oware&moves=AaB");
    for moves in ["Aa", "Bb", ""] {
        page.set(&format!("rules=oware&moves={moves}"));
        assert_eq!((page.moves(), page.is_moving()), (moves.into(), false));
        assert_eq!(page.heard(), ["settled"]);
    }
}

#[test]
fn a_whole_game_that_arrives_at_once_shows_only_its_last_moves() {
    let mut game = Game::new(Preset::Oware.rules());
    while game.moves().len() < 40 {
        let mv = game.legal_moves().next().unwrap();
        game.play(mv).unwrap();
    }
    let millis = |from: usize| {
        let [before, after] = [&game.moves()[..from], game.moves()].map(Move::text);
        let mut page = Page::open(&format!("rules=oware&moves={before}"));
        page.set(&format!("rules=oware&moves={after}"));
        page.settle();
        assert_eq!(page.moves(), after);
        page.env.now
    };
    assert_eq!(millis(0), millis(28));
    assert!(millis(28) > millis(30));
}

#[test]
fn a_replay_opens_at_its_ply_and_seeks_as_far_as_there_are_moves() {
    let mut page = Page::open("rules=oware&moves=FfBeAc&mode=replay&ply=4");
    assert_eq!(page.moves(), "FfBe");
    for (ply, moves) in [("1", "F"), ("end", "FfBeAc"), ("-3", ""), ("99", "FfBeAc")] {
        page.board.seek(ply, page.env);
        assert_eq!(page.moves(), moves);
    }
    page.set("rules=oware&moves=FfBeAc&mode=replay&ply=2");
    page.input(Input::Redo);
    page.settle();
    assert_eq!(page.moves(), "FfB");
    assert!(page.heard().iter().all(|event| event == "settled"));

    page.board.seek("soon", page.env);
    assert_eq!(page.fault(), Fault::Ply("soon".into(), 6));
}

#[test]
fn a_growing_replay_takes_along_only_a_viewer_who_is_at_its_end() {
    let replay = |moves| format!("rules=oware&mode=replay&ply=end&moves={moves}");
    let mut page = Page::open(&replay("Ff"));
    page.set(&replay("FfB"));
    assert_eq!((page.moves(), page.is_moving()), ("FfB".into(), true));
    page.board.seek("1", page.env);
    page.set(&replay("FfBe"));
    assert_eq!(
        page.board.view().table.step_count,
        Some(StepCount { shown: 1, total: 4 })
    );

    let from_ply = |moves| format!("rules=oware&mode=replay&ply=1&moves={moves}");
    let mut page = Page::open(&from_ply("F"));
    page.set(&from_ply("Ff"));
    assert_eq!(page.moves(), "F");
    page.board.seek("end", page.env);
    page.set(&from_ply("FfB"));
    assert_eq!(page.moves(), "FfB");
}

#[test]
fn the_page_can_learn_of_a_move_before_it_is_made() {
    let mut page = Page::open("rules=oware&moves=Aa");
    let asked = |page: &Page, letter| page.board.move_of(page.tap_of(letter), page.env);
    assert_eq!(asked(&page, 'B').unwrap().to_string(), "B");
    assert_eq!([asked(&page, 'A'), asked(&page, 'b')], [None, None]);
    assert_eq!(page.moves(), "Aa");
    assert!(page.heard().is_empty());

    page.input(page.tap_of('B'));
    assert_eq!(asked(&page, 'b'), None, "that tap would only skip");
}

#[test]
fn starting_again_can_be_undone_until_the_visitor_moves() {
    let mut page = Page::open("rules=oware");
    assert_eq!(
        page.board.view().action,
        Some(Tool::new(Input::Restart, false))
    );
    page.play("Aa");
    for _ in 0..2 {
        page.input(Input::Restart);
    }
    assert_eq!(page.moves(), "");
    assert!(page.message().contains(&Sentence::Restarted));
    page.input(Input::Undo);
    assert_eq!(page.moves(), "Aa");

    page.input(Input::Restart);
    page.play("B");
    page.input(Input::Undo);
    assert_eq!(page.moves(), "");
}

#[test]
fn starting_again_passes_over_moves_that_were_only_written_back() {
    let mut page = Page::open("rules=oware&moves=A");
    for letter in ["a", "B"] {
        page.play(letter);
        page.set(&format!("rules=oware&moves={}", page.moves()));
    }
    page.input(Input::Restart);
    page.set("rules=oware&moves=A");
    assert_eq!(page.moves(), "A");
    page.input(Input::Undo);
    assert_eq!(page.moves(), "AaB");

    page.set("rules=oware&moves=AaBb");
    assert_eq!(
        page.board.view().action,
        Some(Tool::new(Input::Restart, false))
    );
}

#[test]
fn a_game_that_is_given_finished_starts_again_from_its_start() {
    let mut page = Page::open("rules=oware&moves=Ff&end=south-resigned");
    page.input(Input::Restart);
    page.play("A");
    assert_eq!(page.moves(), "A");
}

#[test]
fn reset_is_final() {
    let mut page = Page::open("rules=oware");
    page.play("Aa");
    page.board.reset();
    page.input(Input::Undo);
    assert_eq!(page.moves(), "");
}

#[test]
fn starting_again_after_the_page_has_taken_moves_back_goes_to_the_start() {
    let mut page = Page::open("rules=oware&north=human");
    page.play("AaB");
    for moves in ["AaB", "Aa"] {
        page.set(&format!("rules=oware&north=human&moves={moves}"));
    }
    page.play("C");
    page.input(Input::Restart);
    assert_eq!(page.moves(), "");
}

#[test]
fn a_replay_whose_moves_come_late_plays_itself_too() {
    let mut page = Page::open("mode=replay&rules=oware&autoplay=true");
    page.settle();
    page.set("mode=replay&rules=oware&autoplay=true&moves=FfBe");
    page.settle();
    assert_eq!(page.moves(), "FfBe");
}

#[test]
fn a_board_alone_that_plays_itself_can_be_paused() {
    let mut page = Page::open("mode=replay&rules=oware&autoplay=true&moves=FfBe&controls=none");
    page.input(page.board.view().play_or_pause.unwrap());
    page.settle();
    assert_eq!(page.moves(), "");
}
