//! Fluent in a browser, by its library for JavaScript. That one leaves plurals and the writing of
//! numbers to `Intl`, and so is a tenth the size of the one for Rust.

use js_sys::{Array, Object, Reflect};
use wasm_bindgen::prelude::*;

use crate::Language;
use crate::catalogue::Value;

#[wasm_bindgen(module = "@fluent/bundle")]
extern "C" {
    type FluentBundle;
    type FluentResource;
    type FluentNumber;
    type Message;

    #[wasm_bindgen(constructor)]
    fn new(locale: &str, options: &Object) -> FluentBundle;

    #[wasm_bindgen(constructor)]
    fn new(source: &str) -> FluentResource;

    #[wasm_bindgen(constructor)]
    fn new(value: u32, options: &Object) -> FluentNumber;

    #[wasm_bindgen(method, js_name = addResource)]
    fn add_resource(this: &FluentBundle, resource: &FluentResource, options: &Object);

    #[wasm_bindgen(method, js_name = getMessage)]
    fn message(this: &FluentBundle, id: &str) -> Option<Message>;

    #[wasm_bindgen(method, getter)]
    fn value(this: &Message) -> JsValue;

    #[wasm_bindgen(method, js_name = formatPattern)]
    fn format(this: &FluentBundle, pattern: &JsValue, args: &Object, errors: &Array) -> String;
}

pub struct Bundle {
    messages: FluentBundle,
    number_options: Object,
}

impl Bundle {
    pub fn new(language: Language) -> Self {
        // Chrome writes Kazakh numbers as English does, where they should be as in Russian.
        // Kazakh nouns have no plural after a number, so its messages lose nothing by this.
        let locale = match language {
            Language::Kazakh => Language::Russian.tag(),
            _ => language.tag(),
        };
        Self {
            messages: FluentBundle::new(locale, &option("useIsolating", false.into())),
            // Four digits stay together.
            number_options: option("useGrouping", "min2".into()),
        }
    }

    /// Takes the messages of a file, as far as it can be read, in place of any that have their ids.
    pub fn add(&mut self, file: &str) {
        let overriding = option("allowOverrides", true.into());
        self.messages
            .add_resource(&FluentResource::new(file), &overriding);
    }

    pub fn format(&self, id: &str, values: Vec<(&str, Value)>) -> Option<String> {
        let pattern = self.messages.message(id)?.value();
        if pattern.is_null() {
            return None;
        }
        let args = Object::new();
        for (name, value) in values {
            let value: JsValue = match value {
                Value::Number(number) => FluentNumber::new(number, &self.number_options).into(),
                Value::Text(text) => text.into(),
            };
            let _ = Reflect::set(&args, &name.into(), &value);
        }
        Some(self.messages.format(&pattern, &args, &Array::new()))
    }
}

fn option(name: &str, value: JsValue) -> Object {
    let options = Object::new();
    let _ = Reflect::set(&options, &name.into(), &value);
    options
}
