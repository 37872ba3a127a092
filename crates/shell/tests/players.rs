//! The players of one device: what is whose, the ladder, and backups.

mod browser;

use browser::{Browser, input};
use mancala_games::{Move, Preset, Side};
use mancala_play::Input;
use mancala_protocol::Level;
use mancala_record::{Aids, Colour};
use mancala_shell::*;

fn edit(browser: &mut Browser, msg: PlayerMsg) {
    browser.send(Msg::Player(msg));
}

/// Adds a player, who then has the device, and returns their id.
fn add(browser: &mut Browser, name: &str) -> String {
    edit(browser, PlayerMsg::Add);
    edit(browser, PlayerMsg::Name(name.into()));
    browser.shell.player().unwrap().id.clone()
}

fn begin(browser: &mut Browser, answers: &[FormMsg]) {
    browser.send(Msg::OpenDialog(Dialog::NewGame));
    for msg in [&[FormMsg::Preset(Preset::Kalah)], answers].concat() {
        browser.send(Msg::Form(msg));
    }
    browser.send(Msg::Begin);
}

fn against(level: u8) -> FormMsg {
    FormMsg::Opponent(Opponent::Computer(Level::try_from(level).unwrap()))
}

fn win(browser: &mut Browser) {
    let loser = browser.shell.session.save().player_one.opponent();
    browser.send(input(Input::Resign(loser)));
    browser.catch_up();
}

fn stars(browser: &Browser) -> Vec<u8> {
    let ladder = browser.shell.ladder(Preset::Kalah);
    ladder.0[..3].iter().map(|rung| rung.1).collect()
}

fn results(browser: &mut Browser) -> Results {
    browser.send(Msg::OpenDialog(Dialog::Players));
    Results::of(browser.shell.progress())
}

fn wins(browser: &mut Browser) -> u32 {
    results(browser)
        .against_computer
        .values()
        .map(|score| score.won)
        .sum()
}

fn solve_the_days_puzzle(browser: &mut Browser) -> Preset {
    browser.send(Msg::Open(Screen::Puzzles(None)));
    let puzzle = browser.shell.puzzle_of_the_day().unwrap().clone();
    let Download::Ready(set) = &browser.shell.puzzles else {
        panic!()
    };
    browser.send(Msg::Open(Screen::Puzzle(
        puzzle.preset(),
        set.number(&puzzle),
    )));
    let solution = Move::text(&puzzle.exercise.solution);
    while let Some(letter) = solution
        .get(browser.moves().len()..)
        .and_then(|rest| rest.get(..1))
    {
        browser.play(letter);
    }
    puzzle.preset()
}

#[test]
fn somebody_who_never_adds_a_player_earns_stars_and_stores_none() {
    let mut browser = Browser::open("");
    begin(&mut browser, &[against(1)]);
    win(&mut browser);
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
    win(&mut browser);
    let (before, aids) = (results(&mut browser), browser.shell.aids());

    let first = add(&mut browser, "Ama");
    add(&mut browser, "Kofi");
    assert!(!browser.shell.progress().has_learnt(Preset::Oware));
    assert_eq!(
        (results(&mut browser), stars(&browser)),
        (Results::default(), vec![0; 3])
    );
    edit(&mut browser, PlayerMsg::Choose(first));
    assert!(browser.shell.progress().has_learnt(Preset::Oware));
    assert_eq!(
        (results(&mut browser), browser.shell.aids()),
        (before, aids)
    );
    assert_eq!(stars(&browser)[1], 3);
}

#[test]
fn help_and_a_head_start_each_cost_a_star_and_the_best_win_counts() {
    let mut browser = Browser::open("");
    add(&mut browser, "Ama");
    begin(&mut browser, &[against(1), FormMsg::HeadStart(4)]);
    browser.play("C");
    browser.send(input(Input::Undo));
    win(&mut browser);
    assert_eq!(stars(&browser), [1, 0, 0]);

    browser.send(Msg::NextOpponent);
    browser.play("C");
    browser.send(Msg::Open(Screen::Analysis));
    browser.back();
    browser.reload();
    win(&mut browser);
    assert_eq!(stars(&browser), [1, 2, 0]);
    browser.send(Msg::Rematch);
    win(&mut browser);
    browser.act(GameAction::Delete, 0);
    assert_eq!(stars(&browser), [1, 3, 0]);
    assert_eq!(browser.shell.ladder(Preset::Kalah).next().number(), 3);
}

#[test]
fn a_win_that_a_link_has_prepared_earns_nothing() {
    for link in [
        "rules=kalah&north=1&moves=C",
        "rules=kalah&north=1&position=0-0-0-0-0-1-0-1-0-2-0-0-26-18-S",
    ] {
        let mut browser = Browser::open(link);
        win(&mut browser);
        assert_eq!(stars(&browser), [0; 3], "{link}");
    }
}

#[test]
fn two_players_have_a_score_against_each_other_whatever_they_are_called() {
    let mut browser = Browser::open("");
    let (kofi, ama) = (add(&mut browser, "Kofi"), add(&mut browser, "Ama"));
    begin(
        &mut browser,
        &[FormMsg::Rival(kofi.clone()), FormMsg::HeadStart(2)],
    );
    win(&mut browser);
    browser.send(Msg::Rematch);
    edit(&mut browser, PlayerMsg::Name("Abena".into()));
    assert_eq!(browser.shell.session.save().players[1].name, "Abena");
    win(&mut browser);
    let score = |won, lost| Score {
        won,
        drawn: 0,
        lost,
    };
    assert_eq!(results(&mut browser).against_players[&kofi], score(2, 0));
    edit(&mut browser, PlayerMsg::Choose(kofi));
    assert_eq!(results(&mut browser).against_players[&ama], score(0, 2));

    // Kofi has the device now, and the head start is still Abena's.
    browser.send(Msg::OpenDialog(Dialog::NewGame));
    let setup = &browser.shell.form.setup;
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
    let kofi = add(&mut browser, "Kofi");
    let careful = Aids {
        hints: false,
        undo: false,
        confirm_taps: true,
    };
    edit(&mut browser, PlayerMsg::Aids(careful));
    edit(&mut browser, PlayerMsg::Colour(Colour::Blue));
    add(&mut browser, "Ama");
    edit(&mut browser, PlayerMsg::Colour(Colour::Blue));
    begin(&mut browser, &[FormMsg::Rival(kofi)]);
    assert_eq!(browser.shell.env().aids, [Aids::default(), careful]);
    win(&mut browser);
    browser.send(Msg::Rematch);
    assert_eq!(browser.shell.env().aids, [careful, Aids::default()]);
    assert_eq!(
        browser.shell.colours(browser.shell.session.save()),
        [Colour::Blue, Colour::Red]
    );
}

#[test]
fn a_removed_player_passes_nothing_on_and_comes_back_whole() {
    let mut browser = Browser::open("");
    begin(&mut browser, &[against(1)]);
    win(&mut browser);
    let ama = add(&mut browser, "Ama");
    edit(&mut browser, PlayerMsg::Remove);
    add(&mut browser, "Kofi");
    assert_eq!((wins(&mut browser), stars(&browser)[0]), (0, 0));
    browser.reload();
    edit(&mut browser, PlayerMsg::BringBack(ama));
    assert_eq!(browser.shell.player().unwrap().name, "Ama");
    assert_eq!((wins(&mut browser), stars(&browser)[0]), (1, 3));
}

#[test]
fn a_backup_keeps_each_devices_first_player_apart() {
    let [mut home, mut club] = [("Ama", 1), ("Kofi", 2)].map(|(name, level)| {
        let mut browser = Browser::open("");
        begin(&mut browser, &[against(level)]);
        win(&mut browser);
        begin(&mut browser, &[against(3)]);
        add(&mut browser, name);
        browser
    });
    add(&mut home, "Esi");
    let backup = home.download(ListMsg::BackUp).text;
    assert_eq!(club.restore(&backup).players, 2);
    assert_eq!(club.restore(&backup), Restored::default());

    let ids = Vec::from_iter(club.shell.library.players().map(|player| player.id.clone()));
    let record = |id| {
        edit(&mut club, PlayerMsg::Choose(id));
        (
            club.shell.player().unwrap().name.clone(),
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
    add(&mut browser, "Ama");
    assert_eq!(browser.database[&entry.0], entry.1);
}

#[test]
fn the_puzzle_of_the_day_is_from_ones_own_game_and_days_in_a_row_add_up() {
    const DAY: u64 = 86_400_000;
    let streak = |browser: &Browser| browser.shell.progress().streak(browser.shell.day());
    let mut browser = Browser::open("");
    let ama = add(&mut browser, "Ama");
    begin(&mut browser, &[FormMsg::Preset(Preset::Oware)]);
    add(&mut browser, "Kofi");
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
    while let Some(side) = browser.shell.session.save().game.position().mover() {
        let mut moves = browser.shell.session.save().game.legal_moves();
        let mv = if side == Side::South {
            moves.next()
        } else {
            moves.last()
        };
        browser.play(&mv.unwrap().to_string());
    }
    let end = browser.shell.session.save().game.position();
    assert_eq!(end.margin(Side::North), 26);
    browser.send(Msg::FairerRematch);
    let save = browser.shell.session.save();
    assert_eq!(
        (save.player_one, save.game.start().margin(Side::North)),
        (Side::North, 24)
    );
}
