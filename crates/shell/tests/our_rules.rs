//! A family's own rules: their questions, their card, their link and their lesson.

mod browser;

use browser::*;
use mancala_protocol::Level;
use mancala_record::OurRules;
use mancala_rules::{Preset, Rules, Variant};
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
fn a_restore_keeps_rules_that_one_device_has_forgotten() {
    let mut keeper = Browser::open("");
    answer_and_keep(&mut keeper);
    let kept = keeper.settings().our_rules.clone();
    let with_rules = keeper.back_up();
    let mut forgetter = Browser::open("");
    forgetter.restore(&with_rules);
    forgetter.send(Msg::Open(Screen::OurRules(None)));
    forgetter.send(Msg::OurRules(OurRulesMsg::Forget));
    assert_eq!(forgetter.settings().our_rules, None);

    keeper.restore(&forgetter.back_up());
    forgetter.restore(&with_rules);
    for browser in [&mut keeper, &mut forgetter] {
        browser.reload();
        assert_eq!(browser.settings().our_rules, kept);
    }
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
    assert_eq!(browser.notices(), [&Notice::OurRulesForgotten]);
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

#[test]
fn answers_are_kept_on_the_way_to_their_lesson_and_its_game_is_theirs() {
    let mut browser = Browser::open("/our-rules");
    browser.send(Msg::OurRules(OurRulesMsg::Answer("chain", "forced")));
    let ours = answers(&browser);
    let lesson = Screen::Lesson(ours.rules, 1);
    browser.send(Msg::OurRules(OurRulesMsg::Open(lesson.clone())));
    assert_eq!(browser.shell.route().screen, lesson);
    browser.send(Msg::Form(FormMsg::AfterLesson(ours.rules)));
    assert_eq!(browser.save().game.start(), ours.rules.start());
    assert_eq!(browser.settings().our_rules, Some(ours));
}

#[test]
fn a_game_with_no_questions_asked_goes_on_with_them() {
    let mut browser = Browser::open("");
    answer_and_keep(&mut browser);
    browser.begin();
    for msg in [
        FormMsg::QuickGame(Preset::Bantumi, Opponent::Friend),
        FormMsg::RatedGame(Preset::Bantumi, Level::FIRST),
    ] {
        browser.send(Msg::Form(msg));
        assert_eq!(browser.save().game.rules(), rules());
    }
}

#[test]
fn their_link_survives_a_chat_and_can_be_pasted_into_import() {
    let sent = OurRules::new("Nana", rules());
    let fragment = Route::from(Screen::OurRules(sent.clone())).to_string();
    for tail in ["", ".", ",", ")", "?utm_source=x", "&fbclid=1", "%20see"] {
        let opened = Browser::open(&format!("{fragment}{tail}"));
        assert_eq!(Some(answers(&opened)), sent, "{tail}");

        let mut browser = Browser::open("/import");
        let message = format!("[10:15] Ama: https://example.org/#{fragment}{tail}\nTry it");
        browser.send(Msg::Import(ImportMsg::Text(message)));
        assert_eq!(Some(answers(&browser)), sent, "{tail}");
        assert_eq!(browser.shell.route().dialog, None);
    }
}

#[test]
fn a_step_about_a_house_rule_is_not_ticked_by_the_usual_one() {
    let mut browser = Browser::open("/learn/bantumi/3");
    let wanted = browser.shell.lesson_view().unwrap().trainer.wanted();
    browser.play(&wanted.unwrap().to_string());
    assert!(browser.shell.lesson_view().unwrap().played[2]);
    browser.follow(&format!("/learn/{RULES}/3"));
    assert!(!browser.shell.lesson_view().unwrap().played[2]);
}
