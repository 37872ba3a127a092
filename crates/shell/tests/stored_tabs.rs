//! Tabs that the third release left open in a browser, each on another screen.

mod browser;

use browser::Browser;
use mancala_play::Machine;
use mancala_rules::{Preset, Rules};
use mancala_shell::*;
use mancala_study::{EntryMsg, Tab};
use serde_json::Value;

const PROFILE: &str = include_str!("../../../tests/fixtures/tabs-v3-browser.json");

fn reopen(name: &str) -> Browser {
    let profile: Value = serde_json::from_str(PROFILE).unwrap();
    let tab = &profile["tabs"][name];
    let entries = |json: &Value| serde_json::from_value(json.clone()).unwrap();
    let fragment = tab["history"]["fragment"].as_str().unwrap();
    let fragment = fragment.trim_start_matches('#');
    let mut browser = Browser::open("");
    browser.database = entries(&profile["indexedDB"]["entries"]);
    browser.tab = entries(&tab["sessionStorage"]);
    browser.history = vec![Address {
        fragment: fragment.to_owned(),
        state: tab["history"]["state"].as_str().map(str::to_owned),
    }];
    browser.at = 0;
    browser.reload();
    browser.finish();
    assert_eq!((browser.fragment(), browser.notices()), (fragment, vec![]));
    browser
}

#[test]
fn an_answer_goes_on_in_the_middle_of_its_turn() {
    let browser = reopen("answer");
    let Some(ScreenState::Advice(advisor)) = browser.shell.screen_state() else {
        panic!("the answer is gone")
    };
    let position = advisor.game().position().to_string();
    assert_eq!(position, "3-0-3-7-5-5-3-5-2-6-4-4-1-0-S");
    let advice = advisor.advice().unwrap();
    assert_eq!(advice.mv.to_string(), "C");
    assert_eq!((advice.step, advice.turn.unwrap().steps), (2, 3));
    assert_eq!(advice.score.seeds(), 16);
}

#[test]
fn counts_that_were_set_aside_come_back_with_their_games_house_rules() {
    let mut browser = reopen("set aside");
    assert_eq!(browser.entry().rules(), Preset::Togyzkumalak.rules());
    browser.send(Msg::Entry(EntryMsg::Rules(Preset::Kalah.rules())));
    let six_seeds: Rules = "kalah,seeds=6".parse().unwrap();
    assert_eq!(browser.entry().rules(), six_seeds);
    let position = browser.entry().position().to_string();
    assert_eq!(position, "7-0-8-0-0-0-0-0-0-0-0-0-0-0-S");
}

#[test]
fn best_move_opens_with_the_last_game() {
    let mut browser = reopen("explorer");
    browser.follow("/best");
    assert_eq!(browser.entry().rules(), Preset::Avalanche.rules());
}

#[test]
fn an_analysis_opens_at_its_move_and_in_the_explorer() {
    let browser = reopen("explorer");
    assert_eq!(browser.moves(), "B");
    assert_eq!(browser.analysis().tab(), Tab::Explorer);
}

#[test]
fn a_playout_keeps_its_moves() {
    let browser = reopen("playout");
    let Some(ScreenState::Playout(playout)) = browser.shell.screen_state() else {
        panic!("the playout is gone")
    };
    assert_eq!((&*browser.moves(), playout.given_moves()), ("Ba", 0));
}

#[test]
fn the_days_training_keeps_its_exercise_and_its_path() {
    let browser = reopen("today");
    let Some(ScreenState::Training(training)) = browser.shell.screen_state() else {
        panic!("the exercise is gone")
    };
    assert!(training.example().is_some());
    assert_eq!(browser.tab["mancala.training"], "today");
}

#[test]
fn a_familys_answers_wait_to_be_kept() {
    let browser = reopen("our rules");
    let Some(ScreenState::OurRules(answers)) = browser.shell.screen_state() else {
        panic!("the answers are gone")
    };
    assert_eq!(answers.name, "Opa’s way");
    let rules = answers.rules.to_string();
    assert_eq!(rules, "bantumi,seeds=4,capture=facing,direction=clockwise");
}

#[test]
fn the_games_outlast_the_bin_that_was_emptied_before_them() {
    assert_eq!(reopen("explorer").stored_moves(), ["B", ""]);
}
