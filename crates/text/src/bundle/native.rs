//! Fluent outside a browser, by its library for Rust.

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};

use crate::Language;
use crate::catalogue::Value;

pub struct Bundle(FluentBundle<FluentResource>);

impl Bundle {
    pub fn new(language: Language) -> Self {
        let mut bundle = FluentBundle::new(language.tag().parse().into_iter().collect());
        bundle.set_use_isolating(false);
        Self(bundle)
    }

    /// Takes the messages of a file, as far as it can be read, in place of any that have their ids.
    pub fn add(&mut self, file: &str) {
        let (Ok(resource) | Err((resource, _))) = FluentResource::try_new(file.to_owned());
        self.0.add_resource_overriding(resource);
    }

    pub fn format(&self, id: &str, values: Vec<(&str, Value)>) -> Option<String> {
        let pattern = self.0.get_message(id)?.value()?;
        let mut args = FluentArgs::new();
        for (name, value) in values {
            match value {
                Value::Number(number) => args.set(name, number),
                Value::Text(text) => args.set(name, text),
            }
        }
        let text = self.0.format_pattern(pattern, Some(&args), &mut Vec::new());
        Some(text.into_owned())
    }
}
