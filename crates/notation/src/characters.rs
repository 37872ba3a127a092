//! Spaces, dashes, quotation marks and line ends, in the forms that editors give them.

pub(crate) use mancala_record::words::{is_space, one_line};

/// A longer line is taken in pieces, so that no step of an import is long.
pub(crate) const LONGEST_LINE: usize = 1 << 16;

pub(crate) fn is_dash(c: char) -> bool {
    matches!(c, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}')
}

pub(crate) fn is_quote(c: char) -> bool {
    matches!(c, '"' | '\'' | '`' | '«' | '»' | '\u{2018}'..='\u{201f}')
}

/// Text from its first visible character, or from the end of its first line.
pub(crate) fn skip_spaces(text: &str) -> &str {
    text.trim_start_matches(|c| c != '\n' && is_space(c))
}

/// The longest start of `text` whose characters pass a test, and the rest.
pub(crate) fn span(text: &str, test: impl Fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|c| !test(c)).unwrap_or(text.len()))
}

/// Like [`span`], but no longer than [`LONGEST_LINE`].
pub(crate) fn short_span(text: &str, test: impl Fn(char) -> bool) -> (&str, &str) {
    let mut chars = text.char_indices();
    let end = chars.find(|&(at, c)| at > LONGEST_LINE || !test(c));
    text.split_at(end.map_or(text.len(), |(at, _)| at))
}

pub(crate) fn split_line(text: &str) -> (&str, &str) {
    text.split_at(text.find('\n').unwrap_or(text.len()))
}

/// The start of `text` that leaves `rest`.
pub(crate) fn before<'a>(text: &'a str, rest: &str) -> &'a str {
    &text[..text.len().saturating_sub(rest.len())]
}

/// The text after a word in any letter case, and after any colon that makes it a label.
pub(crate) fn after_keyword<'a>(text: &'a str, keyword: &str) -> Option<&'a str> {
    let (word, rest) = skip_spaces(text).split_at_checked(keyword.len())?;
    let is_whole = rest.chars().next().is_none_or(|c| c == ':' || is_space(c));
    (is_whole && word.eq_ignore_ascii_case(keyword)).then(|| {
        let rest = skip_spaces(rest);
        skip_spaces(rest.strip_prefix(':').unwrap_or(rest))
    })
}

/// Adds `text` to `plain`, with every kind of line end made `\n`.
pub(crate) fn push_with_plain_line_ends(plain: &mut String, text: &str) {
    let is_line_end = |c| {
        matches!(
            c,
            '\r' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}'
        )
    };
    let mut start = 0;
    for (at, end) in text.match_indices(is_line_end) {
        plain.push_str(&text[start..at]);
        start = at + end.len();
        if !text[at..].starts_with("\r\n") {
            plain.push('\n');
        }
    }
    plain.push_str(&text[start..]);
}
