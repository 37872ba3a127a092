//! The first visit, the way from one character to the next, and the voice.

mod browser;

use browser::*;
use mancala_play::{Input, Machine, Msg as TableMsg, Name, Sentence};
use mancala_protocol::Level;
use mancala_record::Seat;
use mancala_rules::Preset;
use mancala_shell::*;
use mancala_text::Language;

const QUICK_GAME: Msg = Msg::Form(FormMsg::QuickGame(
    Preset::Bantumi,
    Opponent::Computer(Level::FIRST),
));

/// What the voice has been asked since the last call. `None` is to fall silent.
fn voiced(browser: &mut Browser) -> Vec<Option<Speech>> {
    let speech = |effect| match effect {
        Effect::Speak(speech) => Some(speech),
        _ => None,
    };
    browser.output.drain(..).filter_map(speech).collect()
}

#[test]
fn the_welcome_stays_until_there_is_a_game_to_come_back_to() {
    let mut browser = Browser::open("");
    browser.send(Msg::Open(Screen::Lesson(Preset::Bantumi.rules(), 1)));
    browser.back();
    browser.reload();
    assert!(browser.shell.is_welcome() && !browser.shell.is_playing());
    assert_eq!((browser.fragment(), browser.stored().len()), ("", 0));

    browser.send(QUICK_GAME);
    let seats = browser.save().players.clone().map(|player| player.seat);
    assert_eq!(seats, [Seat::Human, Seat::Computer(Level::FIRST)]);
    let view = browser.shell.game_view().session.view(browser.shell.env());
    assert!(view.dealt && view.suggested.is_some());
    browser.reload();
    assert!(!browser.shell.is_welcome() && !browser.other_tab().shell.is_welcome());
}

#[test]
fn back_from_a_first_game_is_the_welcome_and_the_game_is_kept() {
    let mut browser = Browser::open("");
    browser.send(QUICK_GAME);
    browser.play("D");
    browser.back();
    assert!(browser.shell.is_welcome() && !browser.shell.is_playing());
    browser.send(Msg::Open(Screen::Play));
    assert_eq!(
        (browser.shell.is_welcome(), browser.moves()),
        (false, "D".into())
    );
}

#[test]
fn the_later_views_are_fetched_with_the_menu_and_again_when_they_are_needed() {
    let mut browser = Browser::open("");
    browser.send(QUICK_GAME);
    assert!(matches!(browser.shell.later_views(), Download::Unasked));
    browser.network_fails = true;
    browser.send(Msg::OpenDialog(Dialog::Menu));
    browser.send(Msg::OpenDialog(Dialog::Settings));
    assert!(matches!(browser.shell.later_views(), Download::Failed(_)));
    browser.network_fails = false;
    browser.send(Msg::Retry);
    assert!(matches!(browser.shell.later_views(), Download::Ready(())));
}

#[test]
fn the_family_of_the_players_own_game_comes_first() {
    let families = Browser::open("rules=ouril").shell.families();
    assert_eq!(families[0].1, [Preset::Ouril, Preset::Awele, Preset::Oware]);
    let count: usize = families.iter().map(|(_, games)| games.len()).sum();
    assert_eq!(count, Preset::ALL.len());
}

#[test]
fn a_link_goes_straight_to_its_game() {
    assert!(!Browser::open("rules=oware").shell.is_welcome());
}

#[test]
fn each_language_puts_its_own_games_first_and_loses_none() {
    let mut browser = Browser::open("");
    for language in Language::ALL {
        browser.change_settings(|settings| settings.language = Some(language.tag().into()));
        let order = browser.shell.games_in_order();
        let own = browser.shell.text().named(&["games-first"]);
        let own = Vec::from_iter(own.split(' '));
        let names = Vec::from_iter(order.iter().map(|preset| preset.name()));
        assert_eq!(
            (&names[..own.len()], names.len()),
            (&own[..], Preset::ALL.len())
        );
        if language == Language::French {
            assert_eq!(order[0], Preset::Awele);
        }
    }
}

#[test]
fn every_character_has_a_name_and_a_word_for_both_endings() {
    let text = Browser::open("").shell.text().clone();
    for level in Level::all() {
        for id in ["", "-beaten", "-consoles"].map(|part| format!("level-{level}{part}")) {
            assert_ne!(text.named(&[&id]), id);
        }
    }
}

#[test]
fn only_a_win_leads_on_to_the_next_character_in_the_same_game() {
    let ended = |stores, level| {
        Browser::open(&format!(
            "rules=kalah&position=0-0-0-0-0-1-0-1-0-2-0-0-{stores}-S&moves=F&north={level}"
        ))
    };
    assert_eq!(ended("18-26", 2).shell.game_view().next_opponent, None);
    assert_eq!(ended("26-18", 8).shell.game_view().next_opponent, None);
    let mut browser = ended("26-18", 2);
    browser.send(Msg::Game(GameMsg::NextOpponent));
    let save = browser.save();
    assert_eq!(save.game.rules(), Preset::Kalah.rules());
    assert_eq!(Some(save.players[1].seat), Seat::from_name("3"));
    assert_eq!(browser.stored_moves(), ["F", ""]);
}

#[test]
fn the_voice_reads_a_lesson_once_it_is_asked_to_and_stops_when_the_lesson_goes() {
    let mut browser = Browser::open("/learn/kalah/1");
    assert_eq!(voiced(&mut browser), []);
    let words = |browser: &Browser, id| [Some(Speech::Words(browser.shell.text().named(&[id])))];
    browser.change_settings(|settings| settings.voice = true);
    browser.send(Msg::Table(TableMsg::Tick));
    assert_eq!(
        voiced(&mut browser),
        words(&browser, "lesson-sow-to-store-task")
    );
    browser.play("E");
    assert_eq!(
        voiced(&mut browser),
        words(&browser, "lesson-sow-to-store-done")
    );
    browser.send(Msg::OpenDialog(Dialog::Rules));
    assert_eq!(voiced(&mut browser), [None]);
}

#[test]
fn in_a_game_the_voice_says_a_refusal_and_a_free_turn_but_not_the_counts() {
    let mut browser = Browser::open("rules=kalah&north=1");
    browser.change_settings(|settings| settings.voice = true);
    browser.play("C");
    browser.send(input(Input::Column(2)));
    let sentences = voiced(&mut browser)
        .into_iter()
        .flat_map(|speech| match speech {
            Some(Speech::Table(_, sentences)) => sentences,
            other => panic!("{other:?}"),
        });
    let sentences = Vec::from_iter(sentences);
    assert!(
        matches!(
            sentences[..],
            [
                Sentence::FreeTurn(_),
                Sentence::ToMove(_),
                Sentence::Refused(_)
            ]
        ),
        "{sentences:?}"
    );
}

#[test]
fn the_voice_is_never_given_a_players_own_name() {
    for (seats, spoken) in [("north-name=Kofi", Name::Sun), ("north=1", Name::You)] {
        let mut browser = Browser::open(&format!("rules=kalah&south-name=Ama&{seats}"));
        browser.change_settings(|settings| settings.voice = true);
        browser.play("C");
        let Some(Speech::Table(names, _)) = voiced(&mut browser).remove(0) else {
            panic!("the free turn is not spoken")
        };
        assert_eq!(names[0], spoken);
        assert!(!matches!(names[1], Name::Given(_)));
    }
}
