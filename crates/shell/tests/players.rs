//! The players of one device: what is whose, the ladder, and backups.

mod browser;

use browser::*;
use mancala_play::Input;
use mancala_play::Machine;
use mancala_protocol::Level;
use mancala_record::{Aids, Colour};
use mancala_rules::{Move, Preset, Side};
use mancala_shell::*;

const DAY: u64 = 86_400_000;

fn edit(browser: &mut Browser, msg: PlayerMsg) {
    browser.send(Msg::Player(msg));
}

fn begin(browser: &mut Browser, answers: &[FormMsg]) {
    browser.send(Msg::OpenDialog(Dialog::NewGame));
    for msg in [&[FormMsg::Preset(Preset::Kalah)], answers].concat() {
        browser.send(Msg::Form(msg));
    }
    browser.begin();
}

fn against(level: u8) -> FormMsg {
    FormMsg::Opponent(Opponent::Computer(Level::try_from(level).unwrap()))
}

fn stars(browser: &Browser) -> Vec<u8> {
    let levels = Level::all().take(3);
    levels
        .map(|level| browser.stars(Preset::Kalah, level))
        .collect()
}

fn results(browser: &mut Browser) -> Results {
    browser.send(Msg::OpenDialog(Dialog::Players));
    browser.shell.people().results()
}

fn wins(browser: &mut Browser) -> u32 {
    results(browser)
        .against_computer
        .values()
        .map(|score| score.won)
        .sum()
}

fn the_days_puzzle(browser: &mut Browser) -> Screen {
    browser.send(Msg::Open(Screen::Puzzles(None)));
    let puzzles = browser.shell.puzzles_view();
    Screen::Puzzle(puzzles.game, puzzles.of_the_day.unwrap())
}

fn solve(browser: &mut Browser) {
    let solution = Move::text(&browser.puzzle().exercise.solution);
    while let Some(letter) = solution.chars().nth(browser.moves().len()) {
        browser.play(&letter.to_string());
    }
    browser.finish();
}

fn solve_the_days_puzzle(browser: &mut Browser) -> Preset {
    let puzzle = the_days_puzzle(browser);
    browser.send(Msg::Open(puzzle));
    solve(browser);
    browser.puzzle().preset()
}

#[test]
fn somebody_who_never_adds_a_player_earns_stars_and_stores_none() {
    let mut browser = Browser::open("");
    begin(&mut browser, &[against(1)]);
    browser.win();
    assert_eq!(stars(&browser), [3, 0, 0]);
    assert!(
        !browser
            .database
            .keys()
            .any(|key| key.starts_with("player/"))
    );
}

#[test]
fn the_first_player_takes_over_what_the_release_stored() {
    let backup = include_str!("../../../tests/fixtures/backup-v1.json");
    let mut browser = Browser::open("");
    browser.restore(backup);
    browser
        .database
        .insert("done/lesson-oware".into(), String::new());
    browser.reload();
    begin(&mut browser, &[against(2)]);
    browser.win();
    let (before, aids) = (results(&mut browser), browser.shell.people().aids());

    let first = browser.add_player("Ama");
    browser.add_player("Kofi");
    assert!(!browser.shell.people().progress().has_learnt(Preset::Oware));
    assert_eq!(
        (results(&mut browser), stars(&browser)),
        (Results::default(), vec![0; 3])
    );
    edit(&mut browser, PlayerMsg::Choose(first));
    assert!(browser.shell.people().progress().has_learnt(Preset::Oware));
    assert_eq!(
        (results(&mut browser), browser.shell.people().aids()),
        (before, aids)
    );
    assert_eq!(stars(&browser)[1], 3);
}

#[test]
fn help_and_a_head_start_each_cost_a_star_and_the_best_win_counts() {
    let mut browser = Browser::open("");
    browser.add_player("Ama");
    begin(&mut browser, &[against(1), FormMsg::HeadStart(4)]);
    browser.play("C");
    browser.send(input(Input::Undo));
    browser.win();
    assert_eq!(stars(&browser), [1, 0, 0]);

    browser.send(Msg::Game(GameMsg::NextOpponent));
    browser.play("C");
    browser.send(Msg::Open(Screen::Analysis));
    browser.back();
    browser.reload();
    browser.win();
    assert_eq!(stars(&browser), [1, 2, 0]);
    browser.rematch();
    browser.win();
    browser.act(GameAction::Delete, 0);
    assert_eq!(stars(&browser), [1, 3, 0]);
    assert_eq!(
        browser.shell.people().ladder(Preset::Kalah).next().number(),
        3
    );
}

#[test]
fn a_win_that_a_link_has_prepared_earns_nothing() {
    for link in [
        "rules=kalah&north=1&moves=C",
        "rules=kalah&north=1&position=0-0-0-0-0-1-0-1-0-2-0-0-26-18-S",
    ] {
        let mut browser = Browser::open(link);
        browser.win();
        assert_eq!(stars(&browser), [0; 3], "{link}");
    }
}

#[test]
fn two_players_have_a_score_against_each_other_whatever_they_are_called() {
    let mut browser = Browser::open("");
    let (kofi, ama) = (browser.add_player("Kofi"), browser.add_player("Ama"));
    begin(
        &mut browser,
        &[FormMsg::Rival(kofi.clone()), FormMsg::HeadStart(2)],
    );
    browser.win();
    browser.rematch();
    edit(&mut browser, PlayerMsg::Name("Abena".into()));
    assert_eq!(browser.save().players[1].name, "Abena");
    browser.win();
    let score = |won, lost| WinsAndLosses {
        won,
        drawn: 0,
        lost,
    };
    assert_eq!(results(&mut browser).against_players[&kofi], score(2, 0));
    edit(&mut browser, PlayerMsg::Choose(kofi));
    assert_eq!(results(&mut browser).against_players[&ama], score(0, 2));

    // Kofi has the device now, and the head start is still Abena's.
    browser.send(Msg::OpenDialog(Dialog::NewGame));
    let setup = &browser.shell.form_view().setup;
    assert_eq!(
        (
            &*setup.player_one.name,
            &*setup.player_two.name,
            setup.head_start
        ),
        ("Kofi", "Abena", -2)
    );
}

#[test]
fn aids_and_colours_go_with_the_person_when_the_sides_change() {
    let mut browser = Browser::open("");
    let kofi = browser.add_player("Kofi");
    let careful = Aids {
        hints: false,
        undo: false,
        confirm_taps: true,
        large_and_clear: true,
    };
    edit(&mut browser, PlayerMsg::Aids(careful));
    edit(&mut browser, PlayerMsg::Colour(Colour::Blue));
    browser.add_player("Ama");
    edit(&mut browser, PlayerMsg::Colour(Colour::Blue));
    begin(&mut browser, &[FormMsg::Rival(kofi)]);
    assert_eq!(browser.shell.env().aids, [Aids::default(), careful]);
    browser.win();
    browser.rematch();
    assert_eq!(browser.shell.env().aids, [careful, Aids::default()]);
    assert_eq!(
        browser.shell.people().colours(browser.save()),
        [Colour::Blue, Colour::Red]
    );
}

#[test]
fn large_and_clear_passes_to_the_first_player_who_can_switch_it_off() {
    let mut browser = Browser::open("");
    let is_clear = |browser: &Browser| {
        let table = browser.shell.session_on_screen();
        table.view(browser.shell.env()).is_clear
    };
    let large = Aids {
        large_and_clear: true,
        ..Aids::default()
    };
    browser.send(Msg::Player(PlayerMsg::Aids(large)));
    browser.add_player("Kofi");
    begin(&mut browser, &[]);
    assert!(is_clear(&browser));
    edit(&mut browser, PlayerMsg::Aids(Aids::default()));
    assert!(!is_clear(&browser));
}

fn remove_holder(browser: &mut Browser) {
    browser.send(Msg::OpenDialog(Dialog::Players));
    edit(browser, PlayerMsg::Edit(true));
    edit(browser, PlayerMsg::Remove);
}

#[test]
fn a_removed_player_passes_nothing_of_their_own_on_and_comes_back_whole() {
    let mut browser = Browser::open("");
    let ama = browser.add_player("Ama");
    begin(&mut browser, &[against(1)]);
    browser.win();
    remove_holder(&mut browser);
    browser.add_player("Kofi");
    assert_eq!((wins(&mut browser), stars(&browser)[0]), (0, 0));
    browser.reload();
    edit(&mut browser, PlayerMsg::BringBack(ama));
    assert_eq!(browser.holder().unwrap().name, "Ama");
    assert_eq!((wins(&mut browser), stars(&browser)[0]), (1, 3));
}

#[test]
fn what_is_played_while_there_is_no_player_goes_to_the_next_one() {
    for days in [0, 8] {
        let mut browser = Browser::open("");
        begin(&mut browser, &[against(1)]);
        browser.win();
        begin(&mut browser, &[against(3)]);
        browser.add_player("Ama");
        remove_holder(&mut browser);
        browser.device.date += days * DAY;
        browser.reload();
        begin(&mut browser, &[against(2)]);
        browser.win();
        browser.add_player("Kofi");
        assert_eq!((wins(&mut browser), stars(&browser)), (2, vec![3, 3, 0]));
    }
}

#[test]
fn a_removed_players_name_is_gone_once_the_removal_cannot_be_undone() {
    let mut browser = Browser::open("");
    let kofi = browser.add_player("Kofi");
    browser.add_player("Zanzibar");
    begin(&mut browser, &[FormMsg::Rival(kofi)]);
    browser.follow("/puzzles");
    solve_the_days_puzzle(&mut browser);
    browser.act(GameAction::Delete, 0);
    browser.empty_bin();
    let early_backup = browser.back_up();
    remove_holder(&mut browser);
    browser.device.date += 6 * DAY;
    assert!(browser.back_up().contains("Zanzibar"));

    browser.device.date += 2 * DAY;
    let backup = browser.back_up();
    assert!(!backup.contains("Zanzibar") && !backup.contains("done/"));
    assert!(!format!("{:?}", browser.database).contains("Zanzibar"));
    assert_eq!(browser.restore(&early_backup).players, 1);
}

#[test]
fn a_rematch_is_for_whoever_has_the_device_under_todays_name() {
    let mut browser = Browser::open("");
    let kofi = browser.add_player("Kofi");
    let ama = browser.add_player("Ama");
    begin(&mut browser, &[against(1), FormMsg::HeadStart(4)]);
    browser.win();
    edit(&mut browser, PlayerMsg::Choose(kofi.clone()));
    browser.rematch();
    let save = browser.save();
    let player = &save.players[save.player_one.index()];
    assert_eq!((&*player.name, &player.profile), ("Kofi", &Some(kofi)));
    assert_eq!(
        (save.tally.games(), save.head_start().unwrap().seeds),
        (0, 0)
    );

    edit(&mut browser, PlayerMsg::Choose(ama));
    edit(&mut browser, PlayerMsg::Name("Abena".into()));
    browser.act(GameAction::Rematch, 1);
    let save = browser.save();
    assert_eq!(save.players[save.player_one.index()].name, "Abena");
    assert_eq!(
        (save.tally.games(), save.head_start().unwrap().seeds),
        (1, 4)
    );
}

#[test]
fn a_second_players_ladder_does_not_follow_a_siblings_game() {
    let mut browser = Browser::open("");
    browser.add_player("Ama");
    begin(&mut browser, &[FormMsg::Preset(Preset::Oware), against(1)]);
    assert_eq!(browser.shell.players_view().own_game, Preset::Oware);
    browser.add_player("Kofi");
    assert_eq!(browser.shell.players_view().own_game, Preset::Bantumi);
}

#[test]
fn deleting_a_game_that_counted_says_that_the_results_change() {
    let mut browser = Browser::open("");
    begin(&mut browser, &[against(1)]);
    browser.win();
    browser.rematch();
    for changes_results in [false, true] {
        browser.act(GameAction::Delete, 0);
        let deleted = ListStatus::Deleted {
            games: 1,
            changes_results,
        };
        assert_eq!(browser.status(), Some(deleted));
    }
}

#[test]
fn a_daily_puzzle_that_is_solved_after_midnight_counts_for_its_own_day() {
    let ways: [fn(&mut Browser, Screen); 3] = [
        |browser, puzzle| {
            browser.send(Msg::Open(puzzle));
            browser.device.date += 120_000;
        },
        |browser, puzzle| {
            browser.device.date += 120_000;
            browser.send(Msg::Open(puzzle));
        },
        |browser, puzzle| {
            browser.send(Msg::Open(puzzle));
            browser.device.date += 120_000;
            browser.reload();
            browser.finish();
        },
    ];
    for pass_midnight in ways {
        let mut browser = Browser::open("");
        let day = browser.shell.puzzles_view().today;
        browser.device.date = u64::from(day + 1) * DAY - 60_000;
        let puzzle = the_days_puzzle(&mut browser);
        pass_midnight(&mut browser, puzzle);
        solve(&mut browser);
        let progress = browser.shell.people().progress();
        let solved = [day, day + 1].map(|day| progress.has_solved_day(day));
        assert_eq!((solved, progress.streak(day + 1)), ([true, false], 1));
    }
}

#[test]
fn a_backup_keeps_each_devices_first_player_apart() {
    let [mut home, mut club] = [("Ama", 1), ("Kofi", 2)].map(|(name, level)| {
        let mut browser = Browser::open("");
        begin(&mut browser, &[against(level)]);
        browser.win();
        begin(&mut browser, &[against(3)]);
        browser.add_player(name);
        browser
    });
    home.add_player("Esi");
    let backup = home.back_up();
    assert_eq!(club.restore(&backup).players, 2);
    assert_eq!(club.restore(&backup), Restored::default());

    let ids = Vec::from_iter(club.players().into_iter().map(|player| player.id));
    let record = |id| {
        edit(&mut club, PlayerMsg::Choose(id));
        (
            club.holder().unwrap().name.clone(),
            wins(&mut club),
            stars(&club),
        )
    };
    let expected = [
        ("Ama", 1, [3, 0, 0]),
        ("Esi", 0, [0; 3]),
        ("Kofi", 1, [0, 3, 0]),
    ];
    assert_eq!(
        Vec::from_iter(ids.into_iter().map(record)),
        expected.map(|(name, wins, stars)| (name.to_owned(), wins, stars.to_vec()))
    );
}

#[test]
fn a_player_who_cannot_be_read_is_reported_and_left_alone() {
    let entry = ("player/1".to_owned(), r#"{"version":2}"#.to_owned());
    let mut browser = Browser::with_storage("", Entries::from([entry.clone()]), Entries::new());
    assert!(matches!(
        browser.notices()[..],
        [Notice::UnreadablePlayer(_)]
    ));
    browser.add_player("Ama");
    assert_eq!(browser.database[&entry.0], entry.1);
}

#[test]
fn the_puzzle_of_the_day_is_from_ones_own_game_and_days_in_a_row_add_up() {
    let streak = |browser: &Browser| {
        browser
            .shell
            .people()
            .progress()
            .streak(browser.shell.puzzles_view().today)
    };
    let mut browser = Browser::open("");
    let ama = browser.add_player("Ama");
    begin(&mut browser, &[FormMsg::Preset(Preset::Oware)]);
    browser.add_player("Kofi");
    begin(&mut browser, &[]);
    assert_eq!(solve_the_days_puzzle(&mut browser), Preset::Kalah);

    edit(&mut browser, PlayerMsg::Choose(ama));
    for days in 0..3 {
        browser.send(Msg::Open(Screen::Puzzles(None)));
        assert_eq!(streak(&browser), days);
        assert_eq!(solve_the_days_puzzle(&mut browser), Preset::Oware);
        assert_eq!(streak(&browser), days + 1);
        browser.device.date += DAY;
    }
    browser.device.date += DAY;
    browser.send(Msg::Back);
    assert_eq!(streak(&browser), 0);
}

#[test]
fn the_suggested_head_start_goes_to_the_loser_of_a_lopsided_game() {
    let mut browser = Browser::open("rules=kalah,seeds=3");
    while let Some(side) = browser.save().game.position().mover() {
        let mut moves = browser.save().game.legal_moves();
        let mv = if side == Side::South {
            moves.next()
        } else {
            moves.last()
        };
        browser.play(&mv.unwrap().to_string());
    }
    let end = browser.save().game.position();
    assert_eq!(end.margin(Side::North), 26);
    browser.send(Msg::Game(GameMsg::FairerRematch));
    let save = browser.save();
    assert_eq!(
        (save.player_one, save.game.start().margin(Side::North)),
        (Side::North, 24)
    );
}
