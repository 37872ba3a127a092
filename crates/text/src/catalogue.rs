//! Looking messages up and filling them in.

use std::collections::HashMap;
use std::rc::Rc;

use crate::Language;

const ENGLISH: &str = include_str!("../../../locales/en.txt");

/// The values for a message's `{name}` places.
pub type Args<'a> = &'a [(&'a str, &'a str)];

/// The messages of one language. Cloning is cheap.
#[derive(Clone, Debug)]
pub struct Text {
    language: Language,
    messages: Rc<HashMap<String, String>>,
}

/// The keys and messages of a file.
pub fn entries(file: &str) -> impl Iterator<Item = (&str, &str)> {
    let lines = file.lines().filter(|line| !line.starts_with('#'));
    lines.filter_map(|line| line.split_once(" = "))
}

impl PartialEq for Text {
    fn eq(&self, other: &Self) -> bool {
        self.language == other.language
    }
}

impl Default for Text {
    fn default() -> Self {
        Self::new(Language::English, "")
    }
}

impl Text {
    /// The messages of `file`, with English for any that it lacks.
    pub fn new(language: Language, file: &str) -> Self {
        let all = entries(ENGLISH).chain(entries(file));
        let messages = all
            .map(|(key, message)| (key.to_owned(), message.to_owned()))
            .collect();
        Self {
            language,
            messages: Rc::new(messages),
        }
    }

    /// The language.
    pub const fn language(&self) -> Language {
        self.language
    }

    /// Whether there is a message for `key`.
    pub fn has(&self, key: &str) -> bool {
        self.messages.contains_key(key)
    }

    /// A message that takes no arguments. An unknown key shows as itself.
    pub fn get(&self, key: &str) -> String {
        self.with(key, &[])
    }

    /// A message with its arguments filled in. Braces inside an argument stay as they are.
    pub fn with(&self, key: &str, args: Args<'_>) -> String {
        let mut pieces = self
            .messages
            .get(key)
            .map_or(key, String::as_str)
            .split('{');
        let mut message = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let (name, rest) = piece.split_once('}').unwrap_or((piece, ""));
            message += args
                .iter()
                .find(|arg| arg.0 == name)
                .map_or(name, |arg| arg.1);
            message += rest;
        }
        message
    }

    /// The singular or plural of a message, with `{n}` filled in.
    pub fn count(&self, key: &str, count: impl Into<usize>) -> String {
        let count = count.into();
        let form = if self.language.is_singular(count) {
            "one"
        } else {
            "other"
        };
        self.with(&format!("{key}.{form}"), &[("n", &count.to_string())])
    }
}
