//! The files of `locales/` against each other and against the source that uses them.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use mancala_text::{Language, Text, entries};

fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("../..")
        .join(path)
}

fn file(language: Language) -> String {
    fs::read_to_string(project(&format!("locales/{}.txt", language.tag()))).unwrap()
}

fn arguments_by_key(file: &str) -> BTreeMap<&str, BTreeSet<&str>> {
    let mut keys = BTreeMap::new();
    for (key, message) in entries(file) {
        let names = message
            .split('{')
            .skip(1)
            .map(|piece| piece.split_once('}').unwrap().0);
        assert!(
            keys.insert(key, names.collect()).is_none(),
            "{key} stands twice"
        );
    }
    keys
}

fn source_under(folder: &Path) -> String {
    let read = |path: PathBuf| {
        if path.is_dir() {
            source_under(&path)
        } else {
            fs::read_to_string(path).unwrap()
        }
    };
    fs::read_dir(folder)
        .unwrap()
        .map(|entry| read(entry.unwrap().path()))
        .collect()
}

#[test]
fn every_language_has_every_message_with_the_same_arguments() {
    let english = file(Language::English);
    let english = arguments_by_key(&english);
    for language in Language::ALL {
        let file = file(language);
        let translated = arguments_by_key(&file);
        let keys = english.keys().chain(translated.keys());
        let wrong: Vec<_> = keys
            .filter(|&key| english.get(key) != translated.get(key))
            .collect();
        assert!(wrong.is_empty(), "{language:?}: {wrong:?}");
    }
}

#[test]
fn every_key_in_the_source_has_a_message() {
    let english = file(Language::English);
    let keys = arguments_by_key(&english);
    let sections: BTreeSet<&str> = keys
        .keys()
        .map(|key| key.split('.').next().unwrap())
        .collect();
    let source = source_under(&project("src")) + &source_under(&project("crates/element/src"));
    let is_key = |literal: &&str| {
        literal
            .split_once('.')
            .is_some_and(|(section, _)| sections.contains(section))
            && literal
                .chars()
                .all(|c| c.is_ascii_lowercase() || c.is_ascii_digit() || ".-".contains(c))
            && !literal.ends_with(".json")
    };
    let used: Vec<&str> = source.split('"').filter(is_key).collect();
    assert!(used.len() > 100);
    let known =
        |key: &&str| keys.contains_key(key) || keys.contains_key(format!("{key}.other").as_str());
    let missing: Vec<&str> = used.into_iter().filter(|key| !known(key)).collect();
    assert_eq!(missing, [""; 0]);
}

#[test]
fn plurals_follow_the_language_and_arguments_stay_text() {
    let french = Text::new(
        Language::French,
        "x.one = {n} graine\nx.other = {n} graines\ny = {a} et {b}",
    );
    assert_eq!(
        [french.count("x", 0_u8), french.count("x", 2_u8)],
        ["0 graine", "2 graines"]
    );
    assert_eq!(Text::default().count("count.seeds", 0_u8), "0 seeds");
    assert_eq!(
        french.with("y", &[("a", "{b}"), ("b", "<i>")]),
        "{b} et <i>"
    );
    assert_eq!(Language::from_tag("PT-br"), Some(Language::Portuguese));
}
