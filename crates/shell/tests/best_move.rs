//! Best move and the explorer, where they meet the rest of the app.

mod browser;

use browser::{Browser, answer, input};
use mancala_play::{Go, Input};
use mancala_rules::{Preset, Rules, Side, Variant};
use mancala_shell::*;
use mancala_study::{AnalysisMsg, EntryMsg, Tab};

fn reload(browser: &mut Browser) {
    browser.reload();
    browser.finish();
}

#[test]
fn it_remembers_the_house_rules_unless_the_address_names_others() {
    let mut browser = Browser::open("/best/kalah");
    browser.send(Msg::Entry(EntryMsg::Option("seeds", "6")));
    let ours: Rules = "kalah,seeds=6".parse().unwrap();
    assert_eq!(browser.fragment(), "/best/kalah,seeds=6");
    for (address, rules) in [
        ("/best", ours),
        ("/best/kalah", ours),
        ("/best/oware", Preset::Oware.rules()),
    ] {
        let tab = Browser::with_storage(address, browser.database.clone(), Default::default());
        assert_eq!(tab.entry().rules(), rules);
    }
}

#[test]
fn each_game_keeps_its_house_rules_through_a_look_at_another() {
    let mut browser = Browser::open("/best/kalah");
    browser.send(Msg::Entry(EntryMsg::Option("capture", "off")));
    let ours = browser.entry().rules();
    browser.send(Msg::Entry(EntryMsg::Rules(Preset::Oware.rules())));
    reload(&mut browser);
    browser.send(Msg::Entry(EntryMsg::Rules(Preset::Kalah.rules())));
    assert_eq!(browser.entry().rules(), ours);
    assert_ne!(ours, Preset::Kalah.rules());
}

#[test]
fn house_rules_that_it_opened_with_outlast_a_look_at_another_game() {
    let mut browser = Browser::open("/best/kalah,seeds=6");
    let ours = browser.entry().rules();
    for preset in [Preset::Bao, Preset::Kalah] {
        browser.send(Msg::Entry(EntryMsg::Rules(preset.rules())));
    }
    assert_eq!(browser.entry().rules(), ours);
}

#[test]
fn a_reload_keeps_the_game_and_back_leads_to_the_board_as_it_stands() {
    let mut browser = Browser::open("/best/kalah");
    browser.send(Msg::Entry(EntryMsg::Typed("3 5 2 6 4 4".into())));
    browser.send(Msg::Study(StudyMsg::Advise));
    browser.send(answer(browser.shell.query().unwrap()));
    browser.play("Aa");
    let reached = browser.shell.table().unwrap().game().position();
    reload(&mut browser);
    assert_eq!(
        (browser.fragment(), &*browser.moves()),
        ("/best/answer", "Aa")
    );
    browser.back();
    assert_eq!(browser.entry().position(), reached);
    assert!(browser.stored().is_empty());

    browser.send(Msg::Study(StudyMsg::Advise));
    browser.send(Msg::Study(StudyMsg::NextBoard));
    assert_eq!(browser.entry().position(), Preset::Kalah.rules().start());
}

#[test]
fn counts_that_are_pasted_over_an_answer_are_the_next_board() {
    let mut browser = Browser::open("/best/kalah");
    browser.send(Msg::Study(StudyMsg::Advise));
    reload(&mut browser);
    browser.send(Msg::Entry(EntryMsg::Typed("3 5 2 6 4 4".into())));
    let shown = browser.entry().position().to_string();
    assert_eq!(shown, "3-5-2-6-4-4-3-5-2-6-4-4-0-0-S");
}

#[test]
fn an_address_with_nothing_to_go_on_from_leads_to_where_that_begins() {
    for (address, leads_to) in [
        ("/best/answer", "/best"),
        ("/analysis/play", "/analysis"),
        ("/analysis/mistakes", "/analysis"),
    ] {
        assert_eq!(Browser::open(address).fragment(), leads_to);
    }
}

#[test]
fn fair_play_bars_it_until_the_game_has_ended() {
    let mut browser = Browser::open("rules=kalah&north=3&aids=off");
    browser.follow("/best");
    assert_eq!(browser.shell.route().screen, Screen::Play);
    assert_eq!(browser.notices(), [&Notice::NoBestMove]);
    browser.send(input(Input::Resign(Side::South)));
    browser.send(Msg::Open(Screen::Best(None)));
    assert_eq!(browser.entry().rules(), Preset::Kalah.rules());
}

#[test]
fn it_counts_as_help_in_a_game_against_the_computer() {
    let mut browser = Browser::open("rules=kalah&north=3");
    browser.play("C");
    browser.send(Msg::Open(Screen::Best(None)));
    assert!(!browser.save().helped);
    browser.send(Msg::Study(StudyMsg::Advise));
    assert!(browser.save().helped);
}

#[test]
fn it_is_help_before_the_first_move_only_at_a_shuffled_start() {
    for (position, is_help) in [
        ("", false),
        ("&position=3-5-4-2-6-4-3-5-4-2-6-4-0-0-S", true),
    ] {
        let mut browser = Browser::open(&format!("rules=avalanche&north=8{position}"));
        browser.send(Msg::Open(Screen::Best(None)));
        browser.send(Msg::Study(StudyMsg::Advise));
        assert_eq!(browser.save().helped, is_help);
    }
}

#[test]
fn an_answer_that_is_left_open_is_no_help_to_a_game_in_another_tab() {
    let mut idle = Browser::open("/best/oware");
    idle.send(Msg::Study(StudyMsg::Advise));
    let mut playing = Browser::open("rules=kalah&north=3");
    playing.play("C");
    idle.database = playing.database.clone();
    idle.send(Msg::StorageChanged);
    assert_eq!(
        (&idle.save().id, idle.save().helped),
        (&playing.save().id, false)
    );
}

/// For each move with games: its name, its games, and how many were won, drawn and lost.
fn explored(browser: &Browser) -> Vec<String> {
    let ExplorerView::Found { moves, .. } = browser.shell.explorer_view() else {
        panic!("the explorer is still at work")
    };
    let played = moves.iter().filter(|it| it.games > 0);
    played
        .map(|it| format!("{} {} {}-{}-{}", it.mv, it.games, it.won, it.drawn, it.lost))
        .collect()
}

fn exploring() -> Browser {
    let mut browser = Browser::open("rules=oware&moves=Cc&aids=off");
    browser.follow("rules=kalah&moves=Aa");
    browser.follow("rules=oware");
    let games = [
        ("1. A a 2. B b", "1-0"),
        ("1. B a 2. A b", "0-1"),
        ("1. A b", "1/2-1/2"),
        ("1. A a", "*"),
    ];
    let record = |(moves, result)| {
        format!("[Variant \"Oware\"]\n[Result \"{result}\"]\n\n{moves} {result}\n\n")
    };
    browser.import("club.ogn", &games.map(record).concat());
    browser.send(Msg::Close);
    browser.send(Msg::Open(Screen::Analysis));
    browser.send(Msg::Analysis(AnalysisMsg::Tab(Tab::Explorer)));
    browser
}

#[test]
fn the_explorer_counts_for_the_mover_and_leaves_out_other_games_fair_play_and_analysis() {
    let mut browser = exploring();
    assert_eq!(explored(&browser), ["A 3 1-1-0", "B 1 0-0-1"]);
    browser.play("A");
    assert_eq!(explored(&browser), ["a 2 0-0-1", "b 1 0-1-0"]);
    reload(&mut browser);
    assert_eq!(explored(&browser), ["a 2 0-0-1", "b 1 0-1-0"]);
}

#[test]
fn a_game_of_the_explorer_opens_at_the_position_and_one_that_is_deleted_goes() {
    let mut browser = exploring();
    browser.play("Ab");
    assert!(explored(&browser).is_empty());
    browser.send(input(Input::Undo));
    let ExplorerView::Found { visits, .. } = browser.shell.explorer_view() else {
        panic!("the explorer is still at work")
    };
    let drawn = visits.iter().find(|it| it.mv.to_string() == "b").unwrap();
    let (key, index) = (drawn.game.key().to_string(), drawn.index);
    browser.send(Msg::Study(StudyMsg::ShowGame(key.clone(), index)));
    assert_eq!(browser.moves(), "A");
    browser.back();
    browser.send(Msg::List(ListMsg::Game(GameAction::Delete, key)));
    assert_eq!(explored(&browser), ["a 2 0-0-1"]);
}

#[test]
fn to_follow_the_moves_of_a_game_in_the_explorer_does_not_rewrite_it() {
    let mut browser = Browser::open("rules=oware&moves=AaB&end=north-resigned");
    browser.send(Msg::Open(Screen::Analysis));
    browser.send(input(Input::Go(Go::Start)));
    let before = browser.back_up();
    let first = Preset::Oware.rules().parse_moves("A").unwrap();
    browser.send(Msg::Analysis(AnalysisMsg::Follow(first)));
    assert_eq!((&*browser.moves(), browser.back_up()), ("A", before));
}

#[test]
fn many_games_are_indexed_a_slice_at_a_time() {
    let mut browser = Browser::open("rules=oware");
    browser.import(
        "league.ogn",
        include_str!("../../../tests/fixtures/league.ogn"),
    );
    browser.send(Msg::Close);
    browser.send(Msg::Open(Screen::Analysis));
    browser.post(Msg::Analysis(AnalysisMsg::Tab(Tab::Explorer)));
    assert!(matches!(
        browser.shell.explorer_view(),
        ExplorerView::Working(..)
    ));
    browser.finish();
    let ExplorerView::Found { moves, .. } = browser.shell.explorer_view() else {
        panic!("the explorer is still at work")
    };
    assert_eq!(moves.iter().map(|it| it.games).sum::<usize>(), 410);
}
