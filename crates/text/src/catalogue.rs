//! Looking messages up and filling them in.

use std::fmt::Display;
use std::rc::Rc;

use crate::bundle::Bundle;
use crate::{Language, full_stops};

include!(concat!(env!("OUT_DIR"), "/keys.rs"));

/// English, in the order of the keys.
const EMBEDDED: &str = include_str!(concat!(env!("OUT_DIR"), "/embedded.ftl"));
const REST: &str = include_str!(concat!(env!("OUT_DIR"), "/rest.ftl"));
const COACH_IDS: &str = include_str!(concat!(env!("OUT_DIR"), "/coach-ids.txt"));

/// The values of a message's variables.
pub type Args<'a> = &'a [(&'a str, &'a dyn Display)];

/// The messages of one language. Cloning is cheap.
#[derive(Clone)]
pub struct Text {
    language: Language,
    bundle: Rc<Bundle>,
    /// The id of each key.
    ids: Rc<Vec<&'static str>>,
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
    /// The messages of `file`, with English for any that it lacks. The coach's have no such fallback.
    pub fn new(language: Language, file: &str) -> Self {
        let mut text = Self::with_fallback(&[EMBEDDED, REST], language, file);
        Rc::make_mut(&mut text.ids).extend(COACH_IDS.lines());
        text
    }

    /// The same for an embedded board, which has no use for most keys.
    pub fn embedded(language: Language, file: &str) -> Self {
        Self::with_fallback(&[EMBEDDED], language, file)
    }

    fn with_fallback(english: &[&'static str], language: Language, file: &str) -> Self {
        let mut bundle = Bundle::new(language);
        let mut ids = Vec::new();
        for part in english {
            bundle.add(part);
            ids.extend(part.lines().filter_map(id_on_line));
        }
        bundle.add(file);
        Self {
            language,
            bundle: Rc::new(bundle),
            ids: Rc::new(ids),
        }
    }

    pub const fn language(&self) -> Language {
        self.language
    }

    pub fn get(&self, key: Key) -> String {
        self.with(key, &[])
    }

    pub fn with(&self, key: Key, args: Args<'_>) -> String {
        match self.ids.get(key as usize) {
            Some(id) => self.by_id(id, args),
            None => "?".to_owned(),
        }
    }

    /// The message for something that data names, such as `["game", "kalah"]`. A missing one shows
    /// as its id.
    pub fn named(&self, parts: &[&str]) -> String {
        self.by_id(&parts.join("-"), &[])
    }

    /// The message with an id that is only known at run time. A missing one shows as its id.
    pub fn by_id(&self, id: &str, args: Args<'_>) -> String {
        let values = args
            .iter()
            .map(|&(name, value)| (name, Value::of(name, value)));
        match self.bundle.format(id, values.collect()) {
            Some(text) => full_stops::merge(&text),
            None => id.to_owned(),
        }
    }
}

/// Only the first line of a message begins with a letter.
fn id_on_line(line: &str) -> Option<&str> {
    if !line.starts_with(|first: char| first.is_ascii_alphabetic()) {
        return None;
    }
    line.split([' ', '=']).next()
}

/// What a variable of a message stands for.
pub(crate) enum Value {
    Number(u32),
    Text(String),
}

impl Value {
    /// Only `$n` and `$seeds` are numbers, so that a player called `007` keeps that name.
    fn of(variable: &str, value: &dyn Display) -> Self {
        let text = value.to_string();
        if matches!(variable, "n" | "seeds")
            && let Ok(number) = text.parse()
        {
            return Self::Number(number);
        }
        Self::Text(full_stops::mark(text))
    }
}
