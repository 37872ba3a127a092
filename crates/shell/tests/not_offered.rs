//! Games that have rules, and that the page cannot show yet.

mod browser;

use browser::*;
use mancala_record::{DataError, Link, NotOffered, OFFERED, Save, Setup};
use mancala_rules::Preset;
use mancala_shell::*;

fn games() -> impl Iterator<Item = Preset> {
    let all = Preset::ALL.iter().copied();
    all.filter(|preset| !OFFERED.contains(preset))
}

#[test]
fn a_link_or_an_address_says_so_and_leaves_the_table_alone() {
    for game in games() {
        for start in ["rules=", "/learn/", "/puzzles/", "/print/rules/"] {
            let mut browser = Browser::open("rules=oware&moves=A");
            browser.follow(&format!("{start}{game}"));
            assert_eq!(
                browser.notices(),
                [&Notice::BadLink(NotOffered(game).into())]
            );
            assert_eq!(browser.moves(), "A");
        }
    }
}

#[test]
fn a_save_from_a_backup_is_kept_as_it_is_and_says_why_it_does_not_open() {
    for game in games() {
        let link = Link::parse(&format!("rules={game}&end=south-resigned")).unwrap();
        let json = Save::from_link("7f".into(), link).to_json();
        let mut browser = Browser::open("");
        browser.restore(&backup_of(&[("game/1".into(), json.clone())]));
        browser.reload();
        browser.finish();
        assert_eq!(browser.database["game/1"], json);
        assert!(browser.back_up().contains(game.name()));

        let stored = browser.shell.library().game("game/1").unwrap();
        assert_eq!(stored.save(), Err(DataError::NotOffered(NotOffered(game))));
    }
}

#[test]
fn a_remembered_set_up_gives_way_to_the_usual_game() {
    for game in games() {
        let mut browser = Browser::open("");
        browser.change_settings(|settings| {
            settings.setup = Setup {
                rules: game.rules(),
                ..Setup::default()
            };
        });
        browser.reload();
        browser.finish();
        assert_eq!(browser.settings().setup.rules, game.rules());
        assert_eq!(browser.save().game.rules().preset(), Preset::Bantumi);
        browser.fill_form([]);
        browser.begin();
        assert_eq!(browser.save().game.rules().preset(), Preset::Bantumi);
    }
}
