//! The files of `locales/` against each other and against the source that uses them.

use std::collections::{BTreeMap, BTreeSet};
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
    fs::read_to_string(project(&language.path())).unwrap()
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
