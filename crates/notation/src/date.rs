//! Dates, years and times of day: the numbers around games that are no moves.

use crate::characters::{is_dash, span};

/// The text after the date, year or time that it begins with.
pub(crate) fn strip(text: &str) -> Option<&str> {
    let (first, rest) = digits(text);
    let Some((separator, second, rest)) = next_group(rest) else {
        // A long game reaches move 2024.
        return (is_year(first) && !rest.starts_with(['.', ')'])).then_some(rest);
    };
    let is_time = separator == ':' && matches!((first.len(), second.len()), (1 | 2, 2));
    let Some((again, third, rest)) = next_group(rest) else {
        let is_season =
            is_year(first) && matches!(separator, '-' | '–' | '/') && matches!(second.len(), 2 | 4);
        return (is_time || is_season).then_some(rest);
    };
    let is_date = match [first, second, third].map(str::len) {
        [4, 1 | 2, 1 | 2] => is_year(first),
        [1 | 2, 1 | 2, 4] => is_year(third),
        lengths => lengths == [2; 3],
    };
    ((is_date || is_time) && again == separator && next_group(rest).is_none()).then_some(rest)
}

fn digits(text: &str) -> (&str, &str) {
    span(text, |c| c.is_ascii_digit())
}

fn is_year(digits: &str) -> bool {
    digits.len() == 4 && (digits.starts_with("19") || digits.starts_with("20"))
}

/// A separator, the digits after it, and the rest.
fn next_group(text: &str) -> Option<(char, &str, &str)> {
    let mut chars = text.chars();
    let separator = chars
        .next()
        .filter(|&c| is_dash(c) || matches!(c, '.' | '/' | ':'))?;
    let (group, rest) = digits(chars.as_str());
    (!group.is_empty()).then_some((separator, group, rest))
}
