//! My games: notes, collections, searching, deleting and exporting.

mod browser;

use browser::*;
use mancala_play::{Go, Input, Machine};
use mancala_protocol::files::{FileReply, MAX_FILE_BYTES};
use mancala_record::{Mark, Seat};
use mancala_rules::{Hole, Move, Preset, Side};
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
        (browser.fragment(), browser.status()),
        ("/games", Some(ListStatus::Imported(3)))
    );
    for (row, comment) in [(2, "third"), (0, "first")] {
        browser.act(GameAction::Analyse, row);
        browser.comment(comment);
        browser.back();
        assert_eq!(listed_moves(&browser), ["Be", "Aa", "CF"]);
    }

    let mut later = browser.other_tab();
    later.import("A copy.ogn", CLUB);
    assert_eq!(later.status(), Some(ListStatus::Imported(0)));
    let file = later.download(ListMsg::Export);
    assert_eq!(file.name, "Club-night.ogn");
    let records = mancala_notation::import(&file.text).unwrap();
    let comments = records
        .iter()
        .map(|record| record.tree.comment(mancala_record::NodeId::START));
    assert_eq!(Vec::from_iter(comments), ["first", "", "third"]);
    later.send(Msg::List(ListMsg::Collection(None)));
    let rows = later.shell.list_view().rows;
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
    let key = browser
        .shell
        .library()
        .games()
        .next()
        .unwrap()
        .key()
        .to_string();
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
    let (before, id) = (browser.database.clone(), browser.open_collection().unwrap());
    browser.send(Msg::List(ListMsg::DeleteCollection(id)));
    assert_eq!(browser.stored_moves(), ["A"]);
    browser.send(Msg::Close);
    browser.reload();
    browser.send(Msg::OpenDialog(Dialog::Games));
    browser.undelete();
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
    assert_eq!(browser.save().players[0].name, "Ama");
}

#[test]
fn a_large_import_goes_in_slices_and_cancelling_at_any_point_leaves_nothing() {
    let file = format!("{CLEAN}\n").repeat(500);
    for steps in (0..).step_by(3) {
        let mut browser = Browser::open("rules=kalah");
        let before = browser.database.clone();
        browser.send(Msg::OpenDialog(Dialog::Import));
        browser.choose_file("all.ogn", file.clone());
        browser.steps(steps);
        if browser.shell.import_view().percent.is_none() {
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
    browser.choose_file("all.ogn", file.clone());
    while browser.stored().is_empty() {
        browser.step();
    }
    browser.reload();
    let id = browser.stored()[0].membership.clone().unwrap().collection;
    assert!(browser.stored().len() < 1000 && browser.shell.library().is_collection_unfinished(&id));
    browser.import("all.ogn", &file);
    assert!(
        browser.stored().len() == 1000 && !browser.shell.library().is_collection_unfinished(&id)
    );

    browser.send(Msg::List(ListMsg::DeleteCollection(id)));
    browser.empty_bin();
    let is_bookkeeping = |key: &String| key.starts_with("store/") || key == "emptied";
    assert!(browser.database.keys().all(is_bookkeeping));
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
    browser.writes_fail = true;
    browser.import("club.ogn", &CLUB.repeat(10));
    assert!(matches!(browser.notices()[..], [Notice::CannotSave(_)]));
    assert_eq!((browser.listed().len(), browser.stored().len()), (30, 1));
    browser.writes_fail = false;
    browser.send(Msg::Close);
    browser.play("A");
    assert_eq!((browser.stored().len(), browser.notices().len()), (31, 0));
}

#[test]
fn the_player_is_asked_which_game_a_vague_name_means() {
    let mut browser = Browser::open("");
    browser.import("game.ogn", "[Variant \"Awalé\"]\n1. B e *");
    assert!(browser.shell.import_view().choices.contains(&Preset::Awele));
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
    let save = browser.save();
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
    let save = browser.save();
    assert_eq!(
        (save.near_side(), save.seat(Side::North).to_string()),
        (Side::South, "7".into())
    );

    browser.follow("/puzzles/oware/1");
    let solution = Move::text(&browser.puzzle().exercise.solution);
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
    let results = browser.shell.people().results().against_computer;
    let lost = WinsAndLosses {
        lost: 1,
        ..WinsAndLosses::default()
    };
    assert_eq!(Vec::from_iter(results.into_values()), [lost]);
    assert_eq!(browser.save().tally.wins, [1, 0]);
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

fn found(browser: &mut Browser, words: &str, result: Option<ResultFilter>) -> String {
    browser.send(Msg::OpenDialog(Dialog::Games));
    let filter = Filter {
        words: words.to_owned(),
        preset: None,
        result,
    };
    browser.send(Msg::List(ListMsg::Filter(filter)));
    listed_moves(browser).join(" ")
}

#[test]
fn a_search_finds_names_as_they_are_typed_and_levels_and_collections_by_theirs() {
    let mut browser = Browser::open("rules=oware&moves=Ff&north=3");
    browser.follow("rules=oware&moves=Ee&north=4");
    let file = r#"[South "Семёнов"] [North "Қожанәсіп"] 1. A *
        [South "Kɔfi"] [North "Šimek"] 1. B *
        [South "Weiß"] [North "N’Guessan"] [Round "3"] 1. C *"#;
    browser.import("Spring Cup.ogn", file);
    for (words, expected) in [
        ("семенов", "A"),
        ("Кожанасип", "A"),
        ("kofi simek", "B"),
        ("weiss n'guessan", "C"),
        ("Level 3", "Ff"),
        ("oware level  4", "Ee"),
        ("level", "Ee Ff"),
        ("spring cup", "A B C"),
        ("spring kofi", "B"),
    ] {
        assert_eq!(found(&mut browser, words, None), expected, "{words}");
    }
}

#[test]
fn won_and_lost_are_said_of_the_player_who_matches_best() {
    let mut browser = Browser::open("");
    let file = r#"[South "Amadou"] [North "Ama"] 1. A 1-0
        [South "Esi Mensah"] [North "Esi Owusu"] 1. B 0-1
        [South "Yaw Boateng"] [North "Yaw"] 1. C 1-0"#;
    browser.import("club.ogn", file);
    for (words, won, lost) in [
        ("ama", "", "A"),
        ("amadou", "A", ""),
        ("esi owusu", "B", ""),
        ("esi mensah", "", "B"),
        ("esi", "B", "B"),
        ("yaw", "", "C"),
    ] {
        let results = [ResultFilter::Won, ResultFilter::Lost];
        let games = results.map(|result| found(&mut browser, words, Some(result)));
        assert_eq!(games, [won, lost], "{words}");
    }
}

#[test]
fn a_later_copy_of_a_file_adds_only_its_new_games_and_keeps_what_was_edited() {
    let new_game = "[South \"Yaw\"] 1. D d *\n";
    for later in [format!("{CLUB}{new_game}"), format!("{new_game}\r\n{CLUB}")] {
        let mut browser = Browser::open("");
        browser.import("club.ogn", CLUB);
        browser.send(Msg::List(ListMsg::Rename("Our club".into())));
        browser.act(GameAction::Analyse, 0);
        browser.set_tag("South", "Abena");
        browser.import("club (1).ogn", &later);
        assert_eq!(browser.status(), Some(ListStatus::Imported(1)));
        assert_eq!(listed_moves(&browser), ["Be", "Aa", "CF", "Dd"]);
        assert_eq!(browser.listed()[0].given_name(Side::South), "Abena");
        assert_eq!(
            browser.shell.list_view().collection.unwrap().name,
            "Our club"
        );
    }
}

#[test]
fn another_file_that_shares_a_game_is_a_collection_of_its_own() {
    let mut browser = Browser::open("");
    browser.import("club.ogn", CLUB);
    let shared = CLUB.lines().next().unwrap();
    browser.import("other.ogn", &format!("{shared}\n1. D *\n1. E *\n"));
    assert_eq!(listed_moves(&browser), ["Be", "D", "E"]);
    assert_eq!(browser.stored().len(), 6);
}

#[test]
fn the_bin_outlives_the_tab_keeps_every_deletion_and_is_in_no_backup() {
    let mut browser = Browser::open("rules=kalah&moves=A");
    browser.act(GameAction::Delete, 0);
    browser.import("Big club.ogn", &"1. B e *\n".repeat(3000));
    let id = browser.open_collection().unwrap();
    browser.send(Msg::List(ListMsg::DeleteCollection(id)));
    let backup = browser.back_up();
    assert!(!backup.contains("game/") && !backup.contains("Big club"));

    let mut later = browser.other_tab();
    later.device.date += 30 * 86_400_000;
    later.send(Msg::OpenDialog(Dialog::Games));
    let list = later.shell.list_view();
    assert_eq!((list.row_count, list.games_in_bin), (0, 3001));
    for deletion in list.bin {
        later.send(Msg::List(ListMsg::Undelete(deletion.id)));
    }
    assert_eq!((later.stored().len(), &*later.moves()), (3001, "A"));
    assert!(later.back_up().contains("Big club"));
}

#[test]
fn the_bin_is_emptied_only_after_a_question() {
    let mut browser = Browser::open("rules=kalah&moves=A");
    browser.act(GameAction::Delete, 0);
    browser.send(Msg::List(ListMsg::EmptyBin));
    assert_eq!(browser.shell.list_view().games_in_bin, 1);
    browser.empty_bin();
    assert_eq!(browser.status(), Some(ListStatus::BinEmptied));
    assert!(!format!("{:?}", browser.database).contains("moves"));
}

#[test]
fn either_door_takes_either_file() {
    let backup = Browser::open("rules=kalah&moves=A").back_up();
    let mut browser = Browser::open("");
    browser.import("backup.json", &backup);
    assert!(matches!(browser.status(), Some(ListStatus::Restored(_))));
    assert_eq!(browser.fragment(), "/games");
    browser.choose_file("club.ogn", CLUB);
    browser.finish();
    assert_eq!(browser.status(), Some(ListStatus::Imported(3)));
    assert_eq!(browser.stored().len(), 4);
}

#[test]
fn a_position_that_is_analysed_again_is_played_against_the_level_that_was_chosen_last() {
    let mut browser = Browser::open("rules=kalah&north=2");
    browser.send(Msg::Open(Screen::Editor));
    browser.send(Msg::Editor(EditorMsg::Fill(Hole::Store(Side::South), 3)));
    browser.send(Msg::Open(Screen::Analysis));
    browser.comment("a study");
    browser.back();
    let level = Seat::from_name("6").unwrap();
    browser.send(Msg::Editor(EditorMsg::Opponent(level)));
    browser.send(Msg::Open(Screen::Analysis));
    assert!(browser.record().contains("a study"));
    browser.send(Msg::PlayFrom(browser.analysis().game().clone()));
    assert_eq!(browser.save().seat(Side::North), level);
}

#[test]
fn an_export_names_the_computer_in_the_players_language() {
    let mut browser = Browser::open("rules=oware&moves=A&north=5");
    browser.change_settings(|settings| settings.language = Some("fr".into()));
    let file = browser.download(ListMsg::Export);
    assert!(file.text.contains("Niveau") && !file.text.contains("Level"));
}

#[test]
fn an_export_that_an_import_would_refuse_is_written_as_several_files() {
    let mut browser = Browser::open("");
    browser.import("club.ogn", &"1. B e *\n".repeat(1000));
    browser.post(Msg::List(ListMsg::Export));
    while !browser.queue.is_empty() {
        browser.carry_out_next(Luck::Works);
        // Each part of 400 games is made out to be two fifths of the limit.
        if let Some(Msg::FileReply(_, FileReply::Written { text, .. })) = browser.answers.back_mut()
        {
            *text += &"\n".repeat(MAX_FILE_BYTES * 2 / 5);
        }
        browser.deliver_next();
    }
    let files = browser.downloads.iter().map(|file| {
        assert!(file.text.len() <= MAX_FILE_BYTES);
        (&*file.name, file.text.matches("[Result").count())
    });
    assert_eq!(
        Vec::from_iter(files),
        [("club-1.ogn", 800), ("club-2.ogn", 200)]
    );
}
