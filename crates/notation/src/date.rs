//! Dates, years and times of day: the numbers around games that are no moves.

use crate::characters::{is_dash, split_digits};

/// A separator and the digits after it.
struct Group<'a> {
    separator: char,
    digits: &'a str,
    rest: &'a str,
}

/// The text after the date, year or time that it begins with.
pub(crate) fn strip(text: &str) -> Option<&str> {
    let (first, after_first) = split_digits(text);
    let Some(second) = next_group(after_first) else {
        // A long game reaches move 2024.
        let is_move_number = after_first.starts_with(['.', ')']);
        if is_year(first) && !is_move_number {
            return Some(after_first);
        }
        return None;
    };
    let is_time =
        second.separator == ':' && matches!(first.len(), 1 | 2) && second.digits.len() == 2;
    let Some(third) = next_group(second.rest) else {
        if is_time || is_season(first, &second) {
            return Some(second.rest);
        }
        return None;
    };
    if third.separator != second.separator || next_group(third.rest).is_some() {
        return None;
    }
    if is_time || is_date([first, second.digits, third.digits]) {
        return Some(third.rest);
    }
    None
}

fn is_year(digits: &str) -> bool {
    digits.len() == 4 && (digits.starts_with("19") || digits.starts_with("20"))
}

/// `2024-25` or `2024/2025`.
fn is_season(first: &str, second: &Group) -> bool {
    is_year(first)
        && matches!(second.separator, '-' | '–' | '/')
        && matches!(second.digits.len(), 2 | 4)
}

fn is_date(parts: [&str; 3]) -> bool {
    match parts.map(str::len) {
        [4, 1 | 2, 1 | 2] => is_year(parts[0]),
        [1 | 2, 1 | 2, 4] => is_year(parts[2]),
        lengths => lengths == [2, 2, 2],
    }
}

fn next_group(text: &str) -> Option<Group<'_>> {
    let mut chars = text.chars();
    let separator = chars.next()?;
    if !is_dash(separator) && !matches!(separator, '.' | '/' | ':') {
        return None;
    }
    let (digits, rest) = split_digits(chars.as_str());
    if digits.is_empty() {
        return None;
    }
    Some(Group {
        separator,
        digits,
        rest,
    })
}
