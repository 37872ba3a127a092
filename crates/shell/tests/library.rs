//! My games: notes, collections, searching, deleting and exporting.

mod browser;

use browser::{Browser, answer, input};
use mancala_games::{Move, Preset, Side};
use mancala_notation::Cause;
use mancala_play::{Go, Input, Machine};
use mancala_record::{Mark, Seat};
use mancala_shell::*;
use mancala_study::{AnalysisMsg, EditorMsg, Field};

const CLUB: &str = r#"[Event "Spring Cup"] [Date "2024.04.01"] [South "Ama"] [North "Kofi"] 1. B e 1-0
[Event "Spring Cup"] [South "Kofi"] [North "Zoé"] 1. A a 1-0
[Variant "kalah"] [South "Zoé"] [North "Ama"] 1. C F 1/2-1/2
"#;
const CLEAN: &str = include_str!("../../../tests/records/clean.ogn");

fn listed_moves(browser: &Browser) -> Vec<String> {
    let games = browser.listed();
    games
        .iter()
        .map(|save| Move::text(save.game.moves()))
        .collect()
}

fn edit(browser: &mut Browser, msg: AnalysisMsg) {
    browser.send(Msg::Analysis(msg));
}

#[test]
fn notes_stay_with_their_game_while_it_and_other_analyses_go_on() {
    let mut browser = Browser::open("rules=oware&moves=Be");
    browser.send(Msg::Open(Screen::Analysis));
    browser.comment("kept");
    edit(&mut browser, AnalysisMsg::Mark(Mark::Good));
    browser.play("A");
    browser.back();
    browser.play("E");
    browser.follow("rules=kalah");
    browser.send(Msg::Open(Screen::Analysis));
    browser.play("C");

    let mut later = browser.other_tab();
    later.act(GameAction::Analyse, 2);
    assert!(
        later
            .record()
            .ends_with("1. B e! { kept } 2. E ( 2. A ) *\n")
    );
    later.act(GameAction::Analyse, 0);
    assert!(later.record().ends_with("1. C *\n"));
    assert_eq!(later.stored_moves(), ["BeE", "", "C"]);
}

#[test]
fn a_review_is_kept_with_its_game() {
    let mut browser = Browser::open("rules=oware&moves=FfE&end=north-resigned");
    browser.act(GameAction::Review, 0);
    while !browser.analysis().review().unwrap().is_complete() {
        browser.send(answer(browser.shell.query().unwrap()));
    }
    let mistakes = browser.analysis().mistakes();
    assert_eq!(mistakes.len(), 3);
    let mut later = browser.other_tab();
    later.act(GameAction::Review, 0);
    assert_eq!(later.analysis().mistakes(), mistakes);
}

#[test]
fn a_file_is_a_collection_whose_games_keep_their_notes() {
    let mut browser = Browser::open("");
    browser.import("Club night.ogn", CLUB);
    assert_eq!(
        (browser.fragment(), &browser.shell.list.status),
        ("/games", &Some(ListStatus::Imported(3)))
    );
    for (row, comment) in [(2, "third"), (0, "first")] {
        browser.act(GameAction::Analyse, row);
        browser.comment(comment);
        browser.back();
        assert_eq!(listed_moves(&browser), ["Be", "Aa", "CF"]);
    }

    let mut later = browser.other_tab();
    later.import("A copy.ogn", CLUB);
    assert_eq!(later.shell.list.status, Some(ListStatus::Imported(0)));
    let file = later.download(ListMsg::Export);
    assert_eq!(file.name, "Club-night.ogn");
    let records = mancala_notation::import(&file.text).unwrap();
    let comments = records
        .iter()
        .map(|record| record.tree.comment(mancala_record::NodeId::START));
    assert_eq!(Vec::from_iter(comments), ["first", "", "third"]);
    later.send(Msg::List(ListMsg::Collection(None)));
    let rows = later
        .shell
        .list
        .rows(&later.shell.library, &later.shell.text);
    assert!(matches!(rows[..], [Row::Collection { games: 3, .. }]));
}

#[test]
fn games_are_found_by_player_event_game_and_result() {
    let mut browser = Browser::open("rules=oware&moves=Ff&north=3&end=south-resigned");
    browser.import("club.ogn", CLUB);
    browser.send(Msg::List(ListMsg::Collection(None)));
    for (words, preset, result, expected) in [
        ("ZOE", None, None, "Aa CF"),
        (" kofi  ama ", None, None, "Be"),
        ("spring 2024", None, None, "Be"),
        ("kalah", None, None, "CF"),
        ("computer", None, None, "Ff"),
        ("ama", Some(Preset::Oware), None, "Be"),
        ("kofi", None, Some(ResultFilter::Won), "Aa"),
        ("kofi", None, Some(ResultFilter::Lost), "Be"),
        ("", None, Some(ResultFilter::Lost), "Ff"),
        ("", None, Some(ResultFilter::Drawn), "CF"),
        ("", None, Some(ResultFilter::SouthWon), "Be Aa"),
        ("", None, Some(ResultFilter::Unfinished), ""),
    ] {
        let words = words.to_owned();
        let filter = Filter {
            words,
            preset,
            result,
        };
        browser.send(Msg::List(ListMsg::Filter(filter.clone())));
        assert_eq!(listed_moves(&browser).join(" "), expected, "{filter:?}");
    }
}

#[test]
fn a_played_game_exports_with_its_date_under_a_telling_name() {
    let mut browser = Browser::open("rules=kalah&moves=A&south-name=Ama%2F..&north=2");
    browser.send(Msg::OpenDialog(Dialog::Games));
    let key = browser.shell.library.games().next().unwrap().key.clone();
    let file = browser.download(ListMsg::Game(GameAction::Export, key));
    assert_eq!(file.name, "Ama-Level-2-kalah-2025-03-01.ogn");
    assert!(file.text.contains("[Date \"2025.03.01\"]"));
    assert_eq!(
        browser.download(ListMsg::Export).name,
        "mancala-games-2025-03-01.ogn"
    );
}

#[test]
fn a_deleted_collection_comes_back_whole_after_a_reload() {
    let mut browser = Browser::open("rules=kalah&moves=A");
    browser.import("club.ogn", CLUB);
    let (before, id) = (
        browser.database.clone(),
        browser.shell.list.collection.clone().unwrap(),
    );
    browser.send(Msg::List(ListMsg::DeleteCollection(id)));
    assert_eq!(browser.stored_moves(), ["A"]);
    browser.send(Msg::Close);
    browser.reload();
    browser.send(Msg::OpenDialog(Dialog::Games));
    browser.send(Msg::List(ListMsg::Undelete));
    assert_eq!(browser.database, before);
}

#[test]
fn deleted_moves_come_back_with_their_result_on_another_day() {
    let mut browser = Browser::open("");
    browser.import("game.ogn", &CLEAN.replace("28-20", "25-20"));
    let whole = browser.record();
    browser.play("BeE");
    edit(&mut browser, AnalysisMsg::Remove);
    assert_eq!(browser.analysis().removed_moves(), Some(103));
    assert!(browser.record().ends_with("[Result \"*\"]\n\n1. B e *\n"));

    let mut later = browser.other_tab();
    later.act(GameAction::Analyse, 0);
    edit(&mut later, AnalysisMsg::Unremove);
    assert_eq!(later.record(), whole);
    assert!(whole.ends_with("25-20\n"));
}

#[test]
fn tags_are_edited_and_a_name_is_the_same_at_the_table() {
    let mut browser = Browser::open("rules=oware&moves=Be");
    browser.send(Msg::Open(Screen::Analysis));
    for (tag, value) in [("South", "Ama "), ("Event", "\"Cup\"")] {
        let field = Field::Tag(tag.into());
        edit(
            &mut browser,
            AnalysisMsg::Typed(field.clone(), value.into()),
        );
        assert_eq!(browser.analysis().text(&field), value);
    }
    assert!(browser.record().contains(r#"[Event "\"Cup\""]"#));
    assert_eq!(browser.shell.session.save().players[0].name, "Ama");
}

#[test]
fn a_large_import_goes_in_slices_and_cancelling_at_any_point_leaves_nothing() {
    let file = format!("{CLEAN}\n").repeat(500);
    for steps in (0..).step_by(3) {
        let mut browser = Browser::open("rules=kalah");
        let before = browser.database.clone();
        browser.send(Msg::OpenDialog(Dialog::Import));
        browser.post(Msg::Import(ImportMsg::File(
            "all.ogn".into(),
            Ok(Some(file.clone())),
        )));
        browser.steps(steps);
        if browser.shell.import.progress().is_none() {
            assert!(steps > 5 && browser.stored().len() == 501, "{steps}");
            break;
        }
        browser.send(if steps % 2 == 0 {
            Msg::Close
        } else {
            Msg::Import(ImportMsg::Cancel)
        });
        assert_eq!(browser.database, before, "after {steps} steps");
    }
}

#[test]
fn a_reload_leaves_no_part_of_a_collection_unmarked() {
    let file = "1. B e *\n".repeat(1000);
    let mut browser = Browser::open("/import");
    browser.post(Msg::Import(ImportMsg::File(
        "all.ogn".into(),
        Ok(Some(file.clone())),
    )));
    while browser.stored().is_empty() {
        browser.step();
    }
    browser.reload();
    let id = browser.stored()[0].membership.clone().unwrap().collection;
    assert!(browser.stored().len() < 1000 && browser.shell.library.is_unfinished(&id));
    browser.import("all.ogn", &file);
    assert!(browser.stored().len() == 1000 && !browser.shell.library.is_unfinished(&id));

    browser.post(Msg::List(ListMsg::DeleteCollection(id)));
    browser.reload();
    browser.finish();
    assert_eq!(browser.database, Entries::new());
}

#[test]
fn the_list_exports_a_game_as_it_was_played_whatever_the_board_has_made_of_it() {
    let mut browser = Browser::open("rules=oware&moves=BeE&end=south-resigned");
    let exported = |browser: &Browser| {
        let mut list = browser.other_tab();
        list.send(Msg::OpenDialog(Dialog::Games));
        let text = list.download(ListMsg::Export).text;
        text.lines().last().unwrap().to_owned()
    };
    browser.send(Msg::Open(Screen::Analysis));
    browser.play("b");
    browser.comment("why not?");
    browser.play("C");
    assert_eq!(exported(&browser), "1. B e 2. E { b why not? C } 0-1");
    browser.send(input(Input::Go(Go::Start)));
    browser.play("B");
    edit(&mut browser, AnalysisMsg::Remove);
    browser.play("A");
    assert_eq!(exported(&browser), "1. B ( 1. A ) 1... e 2. E 0-1");
    assert!(browser.analysis().has_left_played_game());
    edit(&mut browser, AnalysisMsg::RestorePlayed);
    assert!(
        browser
            .record()
            .ends_with("1. B ( 1. A ) 1... e 2. E 0-1\n")
    );
}

#[test]
fn an_import_that_cannot_be_stored_is_shown_and_stored_later() {
    let mut browser = Browser::open("rules=kalah");
    browser.storage_fails = true;
    browser.import("club.ogn", &CLUB.repeat(10));
    assert!(matches!(browser.notices()[..], [Notice::CannotSave(_)]));
    assert_eq!((browser.listed().len(), browser.stored().len()), (30, 1));
    browser.storage_fails = false;
    browser.send(Msg::Close);
    browser.play("A");
    assert_eq!((browser.stored().len(), browser.notices().len()), (31, 0));
}

#[test]
fn the_player_is_asked_which_game_a_vague_name_means() {
    let mut browser = Browser::open("");
    browser.import("game.ogn", "[Variant \"Awalé\"]\n1. B e *");
    let fault = &browser.shell.import.fault;
    assert!(
        matches!(fault, Some(ImportFault::Refused(error)) if matches!(error.cause, Cause::WhichGame { .. }))
    );
    assert!(browser.stored().is_empty());
    browser.send(Msg::Import(ImportMsg::Answer(Preset::Awele)));
    assert_eq!(browser.analysis().game().rules(), Preset::Awele.rules());
}

#[test]
fn a_set_up_position_is_one_entry_with_the_options_and_opponent_of_its_game() {
    let mut browser = Browser::open("rules=kalah,chain=optional&moves=As&south=5");
    browser.send(Msg::Open(Screen::Editor));
    browser.send(Msg::Editor(EditorMsg::Option("capture", "off")));
    for comment in ["", "a study"] {
        browser.send(Msg::Open(Screen::Analysis));
        assert_eq!(browser.stored().len(), 2);
        browser.comment(comment);
        browser.back();
    }
    browser.send(Msg::Open(Screen::Analysis));
    assert!(browser.record().contains("a study") && browser.stored().len() == 2);
    browser.send(Msg::PlayFrom(browser.analysis().game().clone()));
    let save = browser.shell.session.save();
    assert_eq!(
        save.game.rules().to_string(),
        "kalah,capture=off,chain=optional"
    );
    assert_eq!(save.seat(Side::South), Seat::from_name("5").unwrap());
}

#[test]
fn playing_on_from_an_analysis_keeps_the_side_and_the_opponent() {
    let mut browser = Browser::open("rules=oware&moves=Be&north=7");
    browser.send(Msg::Open(Screen::Analysis));
    browser.send(input(Input::Go(Go::Back)));
    browser.send(Msg::PlayFrom(browser.analysis().game().clone()));
    let save = browser.shell.session.save();
    assert_eq!(
        (save.near_side(), save.seat(Side::North).to_string()),
        (Side::South, "7".into())
    );

    browser.follow("/puzzles/oware/1");
    let solution = Move::text(&browser.shell.puzzle().unwrap().exercise.solution);
    browser.play(&solution);
    browser.send(Msg::Open(Screen::Analysis));
    assert_eq!(
        browser.analysis().game().position().mover(),
        Some(Side::North)
    );
    assert_eq!(browser.analysis().bottom(), Side::South);
    assert_eq!(browser.analysis().save().lone_human(), Some(Side::South));
}

#[test]
fn only_games_played_here_from_a_fair_start_count() {
    let mut browser = Browser::open("");
    for _ in 0..3 {
        browser.follow("rules=kalah&moves=F&north=8&end=north-resigned");
    }
    assert_eq!(browser.stored().len(), 1);
    for start in [
        "position=4-4-4-4-4-4-4-4-4-4-4-4-9-0-S",
        "moves=Aa",
        "moves=",
    ] {
        browser.follow(&format!("rules=kalah&north=8&{start}"));
        browser.send(input(Input::Resign(Side::South)));
    }
    browser.act(GameAction::Rematch, 0);
    let results = Results::of(browser.shell.progress()).against_computer;
    let lost = Score {
        lost: 1,
        ..Score::default()
    };
    assert_eq!(Vec::from_iter(results.into_values()), [lost]);
    assert_eq!(browser.shell.session.save().tally.wins, [1, 0]);
}

#[test]
fn the_engine_stays_off_until_it_is_switched_on() {
    let mut browser = Browser::open("/analysis");
    edit(&mut browser, AnalysisMsg::Engine(false));
    browser.play("A");
    assert_eq!(browser.shell.query(), None);
    let mut later = Browser::with_storage("/analysis", browser.database, Entries::new());
    assert_eq!(later.shell.query(), None);
    edit(&mut later, AnalysisMsg::Engine(true));
    assert!(later.shell.query().is_some());
}
