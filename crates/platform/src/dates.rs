//! Dates as the user's language and region write them.

use js_sys::{Date, Intl};

use crate::device::languages;
use crate::js::object;

pub fn minutes_ahead_of_utc() -> i32 {
    -Date::new_0().get_timezone_offset() as i32
}

/// A date and time in the language of this tag.
pub fn date_text(millis: u64, language: &str) -> String {
    let date = Date::new(&(millis as f64).into());
    if language == "kk" && !has_kazakh_months(&date) {
        // In numbers alone, Kazakh writes a date as Russian does.
        return format(&date, "ru", "short");
    }
    format(&date, &regional_tag(language), "medium")
}

fn format(date: &Date, tag: &str, date_style: &str) -> String {
    let options = object(&[
        ("dateStyle", date_style.into()),
        ("timeStyle", "short".into()),
    ]);
    date.to_locale_string(tag, &options).into()
}

/// Chrome claims to know Kazakh, but calls December `M12`.
fn has_kazakh_months(date: &Date) -> bool {
    let options = object(&[("month", "long".into())]);
    let month: String = date.to_locale_string("kk", &options).into();
    !month.is_ascii()
}

/// The browser's own form of a language, such as `en-GB`, if it lists one.
fn regional_tag(language: &str) -> String {
    let prefix = format!("{language}-");
    for tag in languages() {
        // Some systems list tags such as `en-US@posix`, which the formatter throws on.
        if tag.starts_with(&prefix) && Intl::Locale::new(&tag).is_ok() {
            return tag;
        }
    }
    language.to_owned()
}
