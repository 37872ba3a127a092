//! The files of `locales/` against each other and against the source that uses them.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Display;
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{Entry, Resource};
use mancala_text::{Language, Text, t};

fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("../..")
        .join(path)
}

fn file(language: Language) -> String {
    let read = |path: String| fs::read_to_string(project(&path)).unwrap();
    read(language.path()) + "\n" + &read(language.coach_path())
}

fn word(text: &str) -> String {
    text.chars()
        .take_while(char::is_ascii_alphanumeric)
        .collect()
}

fn variables_by_id(language: Language) -> BTreeMap<String, BTreeSet<String>> {
    let mut ids = BTreeMap::new();
    for entry in fluent_syntax::parser::parse(file(language)).unwrap().body {
        if let Entry::Message(message) = &entry {
            let id = message.id.name.clone();
            let source = fluent_syntax::serializer::serialize(&Resource { body: vec![entry] });
            let source = source.replace("{ count-seeds }", "$seeds");
            let variables = source.split('$').skip(1).map(word).collect();
            assert_eq!(ids.insert(id.clone(), variables), None, "{id} stands twice");
        }
    }
    ids
}

fn source_under(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) => entries
            .map(|entry| source_under(&entry.unwrap().path()))
            .collect(),
        Err(_) => fs::read_to_string(path).unwrap(),
    }
}

#[test]
fn every_language_has_every_message_with_the_same_variables() {
    let english = variables_by_id(Language::English);
    for language in Language::ALL {
        let translated = variables_by_id(language);
        let ids = english.keys().chain(translated.keys());
        let wrong: Vec<_> = ids
            .filter(|&id| english.get(id) != translated.get(id))
            .collect();
        assert!(wrong.is_empty(), "{language:?}: {wrong:?}");
    }
}

#[test]
fn every_use_of_the_macro_gives_the_variables_of_its_message() {
    let english = variables_by_id(Language::English);
    let source = ["src", "crates/table/src", "crates/element/src"]
        .map(|folder| source_under(&project(folder)))
        .concat();
    let calls: Vec<&str> = source
        .match_indices("t!(")
        .filter(|&(at, _)| !source[..at].ends_with(char::is_alphabetic))
        .map(|(at, _)| &source[at + 3..])
        .collect();
    assert!(calls.len() > 100);
    for call in calls {
        let mut depth = 0;
        let outermost: String = call
            .chars()
            .map_while(|c| {
                depth += i32::from(c == '(') - i32::from(c == ')');
                (depth >= 0).then_some(if depth == 0 { c } else { ' ' })
            })
            .collect();
        let mut arguments = outermost
            .split(',')
            .skip(1)
            .map(|argument| word(argument.trim()));
        let key = arguments.next().unwrap();
        let (_, wanted) = english
            .iter()
            .find(|(id, _)| id.replace('-', "") == key.to_lowercase())
            .unwrap();
        assert_eq!(
            &arguments
                .filter(|name| !name.is_empty())
                .collect::<BTreeSet<_>>(),
            wanted,
            "{key}"
        );
    }
}

#[test]
fn plurals_follow_the_language() {
    let seeds = |language| {
        let text = Text::new(language, &file(language));
        [0, 1, 2]
            .map(|seeds| t!(text, CountSeeds, seeds = seeds))
            .join(", ")
    };
    assert_eq!(seeds(Language::English), "0 seeds, 1 seed, 2 seeds");
    assert_eq!(seeds(Language::French), "0 graine, 1 graine, 2 graines");
    assert_eq!(
        seeds(Language::Portuguese),
        "0 sementes, 1 semente, 2 sementes"
    );
    assert_eq!(seeds(Language::German), "0 Steine, 1 Stein, 2 Steine");
    assert_eq!(seeds(Language::Turkish), "0 taş, 1 taş, 2 taş");
    assert_eq!(seeds(Language::Kazakh), "0 құмалақ, 1 құмалақ, 2 құмалақ");
    let russian = Text::new(Language::Russian, &file(Language::Russian));
    assert_eq!(
        [1, 4, 5, 11, 12, 21, 22]
            .map(|n| t!(russian, CountSeeds, seeds = n))
            .join(", "),
        "1 камень, 4 камня, 5 камней, 11 камней, 12 камней, 21 камень, 22 камня"
    );
    assert_eq!(t!(russian, CaptionChain, n = 21), "Цепочка, уже 21 раз!");
    assert_eq!(Language::from_tag("PT-br"), Some(Language::Portuguese));
}

#[test]
fn names_stay_text_and_a_damaged_file_leaves_english() {
    let text = Text::new(Language::French, "<html>");
    assert_eq!(
        t!(text, GamesRow, game = "007", one = "{ $two }", two = "<i>"),
        "007: { $two } against <i>"
    );
}

#[test]
fn a_name_that_ends_a_sentence_gets_no_second_stop() {
    let text = Text::default();
    for (name, sentence) in [
        ("Ama", "Now send the link to Ama."),
        ("Ama Jr.", "Now send the link to Ama Jr."),
        ("Go!", "Now send the link to Go!"),
        ("Who?", "Now send the link to Who?"),
        ("Hm...", "Now send the link to Hm..."),
    ] {
        assert_eq!(t!(text, LinkSendTo, name = name), sentence);
    }
    let free_turn = |name| t!(text, CaptionFreeTurn, you = false, name = name);
    assert!(free_turn("Go!").ends_with("for Go!"));
    assert!(free_turn("Jr.").ends_with("for Jr.!"));
    assert_eq!(
        t!(text, GamesPlayers, one = "A..", two = "A."),
        "A.. against A."
    );
}

#[test]
fn no_message_of_any_language_doubles_the_stop_of_a_value() {
    for language in Language::ALL {
        let text = Text::new(language, &file(language));
        for (id, variables) in variables_by_id(language) {
            for value in ["Jr.", "Go!", "Who?"] {
                let args: Vec<(&str, &dyn Display)> = variables
                    .iter()
                    .map(|name| (name.as_str(), &value as &dyn Display))
                    .collect();
                let message = text.by_id(&id, &args);
                for doubled in ["Jr..", "Go!.", "Go!!", "Who?.", "Who??"] {
                    assert!(!message.contains(doubled), "{language:?}: {message}");
                }
            }
        }
    }
}

#[test]
fn no_ending_is_attached_to_a_name() {
    for language in Language::ALL {
        let file = file(language);
        for (at, name) in file.match_indices("{ $name }") {
            let rest = &file[at + name.len()..];
            let is_ending = |c: char| c.is_alphabetic() || "’'-".contains(c);
            assert!(!rest.starts_with(is_ending), "{language:?}: {rest:.40}");
        }
    }
}
