//! The markup of web pages and forums, whose letters must never be read as moves.

use crate::characters::{is_space, short_span};

/// No tag that is worth recognising is longer.
const LONGEST_TAG: usize = 300;

const FORUM_TAGS: [&str; 6] = ["b", "i", "u", "code", "pre", "quote"];

/// The text after the markup that it begins with: `<br />`, `</p>`, `&nbsp;` or `[/b]`.
pub(crate) fn strip(text: &str) -> Option<&str> {
    let (opener, body) = text.split_at_checked(1)?;
    let body = body.strip_prefix(['/', '#']).unwrap_or(body);
    let (name, rest) = short_span(body, |c| c.is_ascii_alphanumeric());
    let starts_with_letter = name.starts_with(|c: char| c.is_ascii_alphabetic());
    match opener {
        "<" if starts_with_letter => after_attributes(rest),
        "&" if name.len() > 1 => rest.strip_prefix(';'),
        "[" if is_forum_tag(name) => rest.strip_prefix(']'),
        _ => None,
    }
}

fn is_forum_tag(name: &str) -> bool {
    FORUM_TAGS.iter().any(|tag| tag.eq_ignore_ascii_case(name))
}

fn after_attributes(text: &str) -> Option<&str> {
    // An address in angle brackets goes on with a colon, a dot or an `@`.
    if !text.starts_with(|c| c == '>' || c == '/' || is_space(c)) {
        return None;
    }
    for (at, c) in text.char_indices().take(LONGEST_TAG) {
        match c {
            '>' => return Some(&text[at + 1..]),
            '<' | '\n' => return None,
            _ => {}
        }
    }
    None
}
