//! Train, and what the coach's journal is told.

mod browser;

use browser::{Browser, answer, input};
use mancala_play::Input;
use mancala_protocol::Level;
use mancala_rules::{Move, Preset, Side};
use mancala_shell::*;

const DAY_MS: u64 = 24 * 60 * 60 * 1000;
/// South's D misses the capture of A, which the fake engine puts first.
const MISTAKE: &str = "rules=kalah&position=2-1-0-4-0-3-1-0-0-9-0-0-11-17-S&north=3";

fn train(browser: &mut Browser) -> TrainView {
    browser.send(Msg::Open(Screen::Train(Some(Preset::Kalah))));
    browser.shell.train_view()
}

fn coach(browser: &mut Browser, msg: CoachMsg) {
    browser.send(Msg::Coach(msg));
}

fn solve(browser: &mut Browser) {
    loop {
        let wanted = match browser.shell.screen_state() {
            Some(ScreenState::Training(training)) => training.trainer().wanted(),
            Some(ScreenState::Drill(drill)) => drill.walkthrough().trainer().wanted(),
            _ => panic!("at {}", browser.shell.route()),
        };
        match wanted {
            Some(mv) => browser.play(&Move::text(&[mv])),
            None => return browser.finish(),
        }
    }
}

fn begin_game(browser: &mut Browser) {
    browser.begin_quickly(Preset::Kalah, Opponent::Computer(Level::FIRST));
    browser.finish();
}

fn review_a_mistake(browser: &mut Browser) {
    browser.follow(MISTAKE);
    browser.play("D");
    browser.send(input(Input::Resign(Side::South)));
    browser.send(Msg::Review);
    while browser.analysis().complete_review().is_none() {
        browser.send(answer(browser.shell.query().unwrap()));
    }
}

#[test]
fn the_days_exercises_follow_each_other_and_lead_back_to_train() {
    let mut browser = Browser::open("/train/kalah");
    assert!(matches!(browser.shell.coach_readiness(), Readiness::Ready));
    coach(&mut browser, CoachMsg::Today);
    let mut screens = Vec::new();
    while browser.shell.table().is_some() {
        screens.push(browser.fragment()[..7].to_owned());
        browser.reload();
        browser.finish();
        solve(&mut browser);
        coach(&mut browser, CoachMsg::Next);
    }
    assert_eq!(
        screens,
        [
            "/train/", "/train/", "/train/", "/puzzle", "/puzzle", "/puzzle"
        ]
    );
    assert_eq!((browser.fragment(), browser.at), ("/train/kalah", 0));

    browser.reload();
    browser.finish();
    let view = browser.shell.train_view();
    assert_eq!((view.plan.next, view.units[0].1), (None, None));
    browser.device.date += DAY_MS;
    assert!(train(&mut browser).plan.next.is_some());
}

#[test]
fn a_puzzle_is_rated_once_and_a_hint_counts_as_a_miss() {
    let mut browser = Browser::open("/puzzles/kalah/60");
    let first = train(&mut browser).puzzle_rating.value();
    browser.follow("/puzzles/kalah/60");
    browser.send(input(Input::Hint));
    browser.reload();
    browser.finish();
    solve(&mut browser);
    let rating = train(&mut browser).puzzle_rating;
    assert!(rating.trend().len() == 1 && rating.value() < first);
}

#[test]
fn skipping_brings_another_puzzle_of_the_chosen_theme() {
    let mut browser = Browser::open("/puzzles/oware");
    let theme = Some(mancala_explain::Idea::Sweep);
    coach(&mut browser, CoachMsg::Puzzles(theme));
    let mut seen = Vec::new();
    for _ in 0..5 {
        assert!(browser.puzzle().theme == theme && !seen.contains(&browser.puzzle().id()));
        seen.push(browser.puzzle().id());
        coach(&mut browser, CoachMsg::Next);
    }
}

#[test]
fn a_loss_stays_rated_when_it_is_undone_and_a_helped_game_is_not_rated() {
    let mut browser = Browser::open("");
    begin_game(&mut browser);
    browser.send(input(Input::Resign(Side::South)));
    browser.send(input(Input::Undo));
    browser.win();
    let after_loss = train(&mut browser).rating;
    assert_eq!(after_loss.trend().len(), 1);
    assert_eq!(after_loss.closest_level(), Level::FIRST);

    begin_game(&mut browser);
    browser.send(input(Input::Hint));
    browser.send(answer(browser.shell.query().unwrap()));
    browser.win();
    assert_eq!(train(&mut browser).rating, after_loss);
}

#[test]
fn a_reviewed_mistake_comes_back_the_next_day_even_if_its_game_is_deleted() {
    let mut browser = Browser::open("");
    review_a_mistake(&mut browser);
    browser.act(GameAction::Delete, 0);
    browser.empty_bin();
    assert_eq!(train(&mut browser).plan.mistakes.all, 0);

    browser.device.date += DAY_MS;
    assert_eq!(train(&mut browser).plan.mistakes.all, 1);
    coach(&mut browser, CoachMsg::Today);
    browser.reload();
    browser.finish();
    assert!(browser.fragment().starts_with("/train/kalah/mistake/"));
    solve(&mut browser);
    assert!(train(&mut browser).plan.mistakes.is_done());
}

#[test]
fn it_all_belongs_to_its_player_and_merges_in_a_restore() {
    let mut here = Browser::open("");
    begin_game(&mut here);
    here.win();
    let ama = here.add_player("Ama");
    let mut there = Browser::open("");
    there.restore(&here.back_up());
    for device in [&mut here, &mut there] {
        begin_game(device);
        device.win();
    }
    here.add_player("Kofi");
    assert!(train(&mut here).rating.trend().is_empty());

    assert_eq!(here.restore(&there.back_up()).training, 1);
    there.restore(&here.back_up());
    let [one, other] = [&mut here, &mut there].map(|device| {
        device.send(Msg::Player(PlayerMsg::Choose(ama.clone())));
        train(device).rating
    });
    assert_eq!((one.trend().len(), &one), (3, &other));
}

#[test]
fn a_unit_ends_in_a_game_that_is_not_rated() {
    let mut browser = Browser::open("/train/kalah/capture/3");
    coach(&mut browser, CoachMsg::PlayUnit);
    assert_eq!(browser.shell.route().screen, Screen::Play);
    browser.win();
    assert!(train(&mut browser).rating.trend().is_empty());
}

#[test]
fn the_coachs_words_follow_the_language_and_a_failed_download_is_tried_again() {
    let mut browser = Browser::open("");
    browser.network_fails = true;
    browser.follow("/train");
    assert!(matches!(
        browser.shell.coach_readiness(),
        Readiness::Failed(_)
    ));
    browser.network_fails = false;
    browser.send(Msg::Retry);
    assert_eq!(browser.shell.text().named(&["train-start"]), "Start");
    for (language, is_english) in [("fr", false), ("en", true)] {
        browser.change_settings(|settings| settings.language = Some(language.into()));
        let label = browser.shell.text().named(&["train-start"]);
        assert!(
            label != "train-start" && (label == "Start") == is_english,
            "{label}"
        );
    }
}

#[test]
fn moves_that_a_link_has_brought_are_not_the_players_mistakes() {
    let mut browser = Browser::open(&format!("{MISTAKE}&moves=D&end=south-resigned"));
    browser.send(Msg::Review);
    while browser.analysis().complete_review().is_none() {
        browser.send(answer(browser.shell.query().unwrap()));
    }
    assert_eq!(browser.analysis().mistakes().len(), 1);
    browser.device.date += DAY_MS;
    assert_eq!(train(&mut browser).plan.mistakes.all, 0);
}

#[test]
fn back_leads_from_a_mistake_to_its_review() {
    let mut browser = Browser::open("");
    review_a_mistake(&mut browser);
    browser.send(Msg::Study(StudyMsg::Walk(0)));
    assert_eq!(browser.fragment(), "/analysis/mistakes");
    browser.back();
    assert!(browser.analysis().complete_review().is_some());
}

#[test]
fn a_puzzle_that_comes_again_counts_for_the_day_but_not_for_the_rating() {
    let mut browser = Browser::open("");
    for _ in 0..2 {
        browser.device.date += DAY_MS;
        browser.follow("/puzzles/kalah/60");
        solve(&mut browser);
        let view = train(&mut browser);
        assert_eq!(
            (view.plan.puzzles.done, view.puzzle_rating.trend().len()),
            (1, 1)
        );
    }
}

#[test]
fn a_first_guess_suggests_nobody_above_the_ladder() {
    let mut browser = Browser::open("");
    browser.begin_quickly(Preset::Kalah, Opponent::Computer(Level::TOP));
    browser.send(input(Input::Resign(Side::South)));
    let view = train(&mut browser);
    assert_eq!(view.rating.trend().len(), 1);
    assert_eq!(view.next_opponent, Level::FIRST);
}

#[test]
fn the_game_that_train_begins_is_rated_whatever_was_played_last() {
    for (rules, game) in [
        ("avalanche", Preset::Avalanche),
        ("kalah,seeds=2", Preset::Kalah),
    ] {
        let mut browser = Browser::open(&format!("rules={rules}&north=2"));
        browser.send(Msg::Form(FormMsg::RatedGame(game, Level::FIRST)));
        browser.send(input(Input::Resign(Side::South)));
        browser.send(Msg::Open(Screen::Train(Some(game))));
        let rating = browser.shell.train_view().rating;
        assert_eq!(rating.trend().len(), 1, "{rules}");
    }
}

#[test]
fn a_game_that_is_analysed_from_my_games_counts_as_helped() {
    let mut browser = Browser::open("");
    begin_game(&mut browser);
    browser.play("C");
    let id = browser.shell.game_view().session.save().id.clone();
    browser.begin_quickly(Preset::Oware, Opponent::Friend);
    browser.follow(&format!("/games/{id}"));
    browser.send(Msg::Open(Screen::Analysis));
    assert!(browser.analysis().save().helped);
    browser.reload();
    browser.finish();
    assert!(browser.analysis().save().helped);
}
