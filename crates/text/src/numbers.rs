//! Numbers as the browser's `Intl.NumberFormat` writes them.

use std::convert::Infallible;

use fluent_bundle::FluentValue;
use intl_memoizer::{IntlLangMemoizer, Memoizable};
use js_sys::{Array, Function, Intl, Object, Reflect};
use unic_langid::LanguageIdentifier;

use crate::Language;

/// The `format` function of one language. Fluent makes it once for each set of messages.
struct NumberFormat(Function);

impl Memoizable for NumberFormat {
    type Args = ();
    type Error = Infallible;

    fn construct(language: LanguageIdentifier, (): ()) -> Result<Self, Infallible> {
        let mut tag = language.to_string();
        // Chrome has no data for Kazakh, which writes numbers as Russian does.
        if tag == Language::Kazakh.tag() {
            tag = Language::Russian.tag().to_owned();
        }
        // Four digits stay together.
        let options = Object::new();
        let _ = Reflect::set(&options, &"useGrouping".into(), &"min2".into());
        let format = Intl::NumberFormat::new(&Array::of1(&tag.into()), &options);
        Ok(Self(format.format()))
    }
}

/// The text of a value that is a number.
pub fn format(value: &FluentValue, formats: &IntlLangMemoizer) -> Option<String> {
    let FluentValue::Number(number) = value else {
        return None;
    };
    // Making a format is slow, and the first screen has only small numbers.
    if number.value < 1000.0 {
        return None;
    }
    let write = |NumberFormat(format): &NumberFormat| format.call1(format, &number.value.into());
    let Ok(text) = formats.with_try_get((), write);
    text.ok()?.as_string()
}
