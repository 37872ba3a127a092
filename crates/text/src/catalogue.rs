//! Looking messages up and filling them in.

use std::fmt::Display;
use std::rc::Rc;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use fluent_syntax::ast::Entry;

use crate::Language;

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
        Self::over(&[EMBEDDED, REST].concat(), language, file)
    }

    /// The same for an embedded board, which has no use for most keys.
    pub fn embedded(language: Language, file: &str) -> Self {
        Self::over(EMBEDDED, language, file)
    }

    fn over(english: &str, language: Language, file: &str) -> Self {
        let mut bundle = FluentBundle::new(language.tag().parse().into_iter().collect());
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(match language {
            Language::English => grouped::<',', _>,
            Language::French | Language::Kazakh | Language::Russian => grouped::<'\u{a0}', _>,
            _ => grouped::<'.', _>,
        }));
        let read =
            |file: &str| FluentResource::try_new(file.into()).unwrap_or_else(|(part, _)| part);
        let english = read(english);
        let ids = Vec::from_iter(english.entries().filter_map(|entry| match entry {
            Entry::Message(message) => Some(message.id.name.to_owned()),
            _ => None,
        }));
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
        self.by_id(self.ids.get(key as usize).map_or("?", String::as_str), args)
    }

    /// The message for something that data names, such as `["game", "kalah"]`. A missing one shows
    /// as its id.
    pub fn named(&self, parts: &[&str]) -> String {
        self.by_id(&parts.join("-"), &[])
    }

    /// The message with an id that is only known at run time. A missing one shows as its id.
    pub fn by_id(&self, id: &str, args: Args<'_>) -> String {
        let Some(pattern) = self
            .bundle
            .get_message(id)
            .and_then(|message| message.value())
        else {
            return id.to_owned();
        };
        let mut values = FluentArgs::new();
        for &(name, value) in args {
            let text = value.to_string();
            let number = text
                .parse::<u32>()
                .ok()
                .filter(|_| matches!(name, "n" | "seeds"));
            values.set(name, number.map_or_else(|| text.into(), FluentValue::from));
        }
        self.bundle
            .format_pattern(pattern, Some(&values), &mut Vec::new())
            .into_owned()
    }
}

/// A number of five or six digits, with `MARK` after its thousands. None that is shown has more.
fn grouped<const MARK: char, M>(value: &FluentValue, _: &M) -> Option<String> {
    let FluentValue::Number(number) = value else {
        return None;
    };
    let number = number.value as u32;
    (number >= 10_000).then(|| format!("{}{MARK}{:03}", number / 1000, number % 1000))
}
