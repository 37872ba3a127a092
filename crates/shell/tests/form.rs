//! What the new-game form remembers.

mod browser;

use browser::*;
use mancala_protocol::Level;
use mancala_record::{Seat, Setup, Starter};
use mancala_rules::{Preset, Side};
use mancala_shell::*;

fn form(browser: &mut Browser) -> Setup {
    browser.send(Msg::OpenDialog(Dialog::NewGame));
    browser.shell.form_view().setup
}

#[test]
fn it_opens_with_the_set_up_of_the_last_link() {
    let mut browser = Browser::open("");
    browser.fill_form([FormMsg::Preset(Preset::Kalah), FormMsg::HeadStart(3)]);
    browser.begin();
    browser.fill_form([FormMsg::Preset(Preset::Awele)]);
    browser.follow("rules=oware");
    let setup = form(&mut browser);
    assert_eq!(setup.rules, Preset::Oware.rules());
    assert_eq!((setup.player_two.seat, setup.head_start), (Seat::Human, 0));
}

#[test]
fn it_opens_on_the_games_from_the_welcome_and_later_on_its_answers() {
    let mut browser = Browser::open("");
    browser.fill_form([]);
    assert_eq!(browser.shell.form_view().unfolded, Some(FormPart::Game));
    browser.fill_form([FormMsg::Preset(Preset::Oware)]);
    assert_eq!(browser.shell.form_view().unfolded, None);
    browser.fill_form([FormMsg::Unfold(Some(FormPart::Opponent))]);
    browser.begin();
    browser.fill_form([]);
    assert_eq!(browser.shell.form_view().unfolded, None);
}

#[test]
fn it_is_as_it_was_left_after_a_lesson_and_back() {
    let mut browser = Browser::open("");
    browser.fill_form([
        FormMsg::Preset(Preset::Oware),
        FormMsg::Opponent(Opponent::Friend),
        FormMsg::Name(1, "Kofi".into()),
        FormMsg::Starter(Starter::PlayerTwo),
    ]);
    let before = browser.shell.form_view().setup;
    browser.send(Msg::Open(Screen::Lesson(Preset::Oware.rules(), 1)));
    browser.send(Msg::Open(Screen::Lesson(Preset::Oware.rules(), 2)));
    browser.back();
    assert_eq!(browser.fragment(), "/new");
    assert_eq!(browser.shell.form_view().setup, before);
}

#[test]
fn each_game_keeps_its_options_while_others_are_played() {
    let mut browser = Browser::open("");
    browser.fill_form([
        FormMsg::Preset(Preset::Kalah),
        FormMsg::Option("seeds", "6"),
    ]);
    browser.begin();
    browser.fill_form([FormMsg::Preset(Preset::Oware)]);
    browser.begin();
    browser.follow("rules=kalah,seeds=1");
    browser.begin_quickly(Preset::Awele, Opponent::Friend);
    browser.finish();

    let mut later = browser.other_tab();
    later.fill_form([FormMsg::Preset(Preset::Kalah)]);
    assert_eq!(form(&mut later).rules.to_string(), "kalah,seeds=6");
    later.begin_quickly(Preset::Kalah, Opponent::Computer(Level::FIRST));
    assert_eq!(later.save().game.rules().to_string(), "kalah,seeds=6");
}

#[test]
fn it_has_the_head_start_that_was_accepted_after_a_game() {
    let mut browser = Browser::open("rules=kalah,seeds=3");
    while let Some(side) = browser.save().game.position().mover() {
        let mut moves = browser.save().game.legal_moves();
        let mv = match side {
            Side::South => moves.next(),
            Side::North => moves.last(),
        };
        browser.play(&mv.unwrap().to_string());
    }
    browser.send(Msg::Game(GameMsg::FairerRematch));
    let setup = form(&mut browser);
    assert_eq!((setup.head_start, setup.starter), (24, Starter::PlayerOne));
}

#[test]
fn a_links_shuffled_start_is_drawn_anew_once_it_has_been_played() {
    let mut browser = Browser::open("rules=avalanche&position=5-5-2-2-5-5-5-5-2-2-5-5-0-0-S");
    let given = browser.save().game.start();
    browser.play("A");
    form(&mut browser);
    browser.begin();
    assert!(browser.save().shuffled && browser.save().game.start() != given);
}

#[test]
fn a_link_to_other_peoples_game_leaves_the_typed_names() {
    for link in [
        "rules=oware&moves=BeEb&south-name=Esi",
        "rules=oware&moves=BeEb&end=south-resigned&south-name=Esi&north-name=Yaw",
        "rules=oware&moves=B&game=x1&south-name=Esi&view=north",
    ] {
        let mut browser = Browser::open("");
        browser.fill_form([
            FormMsg::Opponent(Opponent::Friend),
            FormMsg::Name(0, "Ama".into()),
            FormMsg::Name(1, "Kofi".into()),
        ]);
        browser.begin();
        browser.follow(link);
        let setup = form(&mut browser);
        let names = [setup.player_one.name, setup.player_two.name];
        assert_eq!(names, ["Ama", "Kofi"], "{link}");
    }
}

#[test]
fn a_link_to_other_peoples_game_leaves_the_rival() {
    let mut browser = Browser::open("");
    let kofi = browser.add_player("Kofi");
    browser.add_player("Ama");
    browser.fill_form([FormMsg::Rival(kofi.clone())]);
    browser.begin();
    browser.follow("rules=oware&moves=BeEb");
    assert_eq!(form(&mut browser).player_two.profile, Some(kofi));
}
