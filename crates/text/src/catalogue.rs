//! Looking messages up and filling them in.

use std::fmt::Display;
use std::rc::Rc;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use fluent_syntax::ast::Entry;

use crate::{Language, full_stops};

include!(concat!(env!("OUT_DIR"), "/keys.rs"));

/// English, in the order of the keys.
const EMBEDDED: &str = include_str!(concat!(env!("OUT_DIR"), "/embedded.ftl"));
const REST: &str = include_str!(concat!(env!("OUT_DIR"), "/rest.ftl"));

/// The values of a message's variables.
pub type Args<'a> = &'a [(&'a str, &'a dyn Display)];

/// The messages of one language. Cloning is cheap.
#[derive(Clone)]
pub struct Text {
    language: Language,
    bundle: Rc<FluentBundle<FluentResource>>,
    /// The id of each key.
    ids: Rc<Vec<String>>,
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
        Self::with_fallback(&[EMBEDDED, REST].concat(), language, file)
    }

    /// The same for an embedded board, which has no use for most keys.
    pub fn embedded(language: Language, file: &str) -> Self {
        Self::with_fallback(EMBEDDED, language, file)
    }

    fn with_fallback(english: &str, language: Language, file: &str) -> Self {
        let english = read(english);
        let mut ids = Vec::new();
        for entry in english.entries() {
            if let Entry::Message(message) = entry {
                ids.push(message.id.name.to_owned());
            }
        }

        let mut bundle = FluentBundle::new(language.tag().parse().into_iter().collect());
        bundle.set_use_isolating(false);
        #[cfg(target_arch = "wasm32")]
        bundle.set_formatter(Some(crate::numbers::format));
        bundle.add_resource_overriding(english);
        bundle.add_resource_overriding(read(file));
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
        let message = self.bundle.get_message(id);
        let Some(pattern) = message.and_then(|message| message.value()) else {
            return id.to_owned();
        };
        let mut values = FluentArgs::new();
        for &(name, value) in args {
            values.set(name, value_of(name, value.to_string()));
        }
        let mut errors = Vec::new();
        let text = self
            .bundle
            .format_pattern(pattern, Some(&values), &mut errors);
        full_stops::merge(&text)
    }
}

/// The messages of a file, as far as it can be read.
fn read(file: &str) -> FluentResource {
    match FluentResource::try_new(file.to_owned()) {
        Ok(resource) | Err((resource, _)) => resource,
    }
}

/// Only `$n` and `$seeds` are numbers, so that a player called `007` keeps that name.
fn value_of(variable: &str, text: String) -> FluentValue<'static> {
    if matches!(variable, "n" | "seeds")
        && let Ok(number) = text.parse::<u32>()
    {
        return number.into();
    }
    full_stops::mark(text).into()
}
