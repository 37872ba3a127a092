//! A family's own rules: their questions, their card, their link and their lesson.

mod browser;

use browser::*;
use mancala_record::OurRules;
use mancala_rules::{Preset, Rules};
use mancala_shell::*;

const RULES: &str = "bantumi,seeds=4,capture=seed-stays,direction=clockwise";

fn rules() -> Rules {
    RULES.parse().unwrap()
}

fn answers(browser: &Browser) -> OurRules {
    match browser.shell.screen_state() {
        Some(ScreenState::OurRules(answers)) => answers.clone(),
        _ => panic!("the questions are not on screen"),
    }
}

fn answer_and_keep(browser: &mut Browser) {
    browser.send(Msg::OpenDialog(Dialog::NewGame));
    browser.send(Msg::Open(Screen::OurRules(None)));
    for msg in [
        OurRulesMsg::Name(" Nana’s / way ".to_owned()),
        OurRulesMsg::Answer("capture", "seed-stays"),
        OurRulesMsg::Answer("direction", "clockwise"),
    ] {
        browser.send(Msg::OurRules(msg));
    }
    browser.reload();
    browser.finish();
    browser.send(Msg::OurRules(OurRulesMsg::Keep));
}

#[test]
fn the_answers_outlast_a_reload_and_are_offered_in_the_form_once_kept() {
    let mut browser = Browser::open("");
    answer_and_keep(&mut browser);
    assert_eq!(
        browser.settings().our_rules,
        OurRules::new("Nana’s / way", rules())
    );
    assert_eq!(browser.fragment(), "/new");
    browser.begin();
    assert_eq!(browser.save().game.rules(), rules());
}

#[test]
fn the_card_outlasts_other_games_and_leaves_that_of_mancala_alone() {
    let mut browser = Browser::open("");
    answer_and_keep(&mut browser);
    browser.begin();
    browser.fill_form([FormMsg::Preset(Preset::Bantumi)]);
    browser.begin();
    assert_eq!(browser.save().game.rules(), Preset::Bantumi.rules());
    browser.reload();
    browser.finish();
    browser.fill_form([FormMsg::OurRules]);
    browser.begin();
    assert_eq!(browser.save().game.rules(), rules());
}

#[test]
fn a_backup_has_them() {
    let mut browser = Browser::open("");
    answer_and_keep(&mut browser);
    let mut other = Browser::open("");
    other.restore(&browser.back_up());
    assert_eq!(other.settings().our_rules, browser.settings().our_rules);
}

#[test]
fn a_link_shows_its_rules_and_replaces_none_until_they_are_kept() {
    let mut browser = Browser::open("");
    answer_and_keep(&mut browser);
    let own = browser.settings().our_rules.clone();
    for name in ["", "menu", "Opa / Oma & 100%"] {
        let sent = OurRules::new(name, Preset::Avalanche.rules());
        browser.follow(&Route::from(Screen::OurRules(sent.clone())).to_string());
        assert_eq!(Some(answers(&browser)), sent);
        assert_eq!(browser.settings().our_rules, own);
    }
    browser.send(Msg::OurRules(OurRulesMsg::Keep));
    assert_eq!(
        browser.shell.form_view().setup.rules,
        Preset::Avalanche.rules()
    );
    assert_eq!(Route::parse("/our-rules/bao"), None);
}

#[test]
fn forgotten_rules_stay_on_screen_to_be_kept_again() {
    let mut browser = Browser::open("");
    answer_and_keep(&mut browser);
    browser.send(Msg::Open(Screen::OurRules(None)));
    browser.send(Msg::OurRules(OurRulesMsg::Forget));
    assert_eq!(
        (&browser.settings().our_rules, answers(&browser).rules),
        (&None, rules())
    );
}

#[test]
fn their_lesson_leads_to_a_game_by_them() {
    let mut browser = Browser::open(&format!("/learn/{RULES}/3"));
    browser.play("B");
    assert!(
        browser
            .shell
            .lesson_view()
            .unwrap()
            .words
            .contains("your own seed stays")
    );
    browser.send(Msg::Form(FormMsg::AfterLesson(rules())));
    assert_eq!(browser.save().game.rules(), rules());
}
