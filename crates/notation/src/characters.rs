//! Spaces, dashes, quotation marks and line ends, in the forms that editors give them.

pub(crate) use mancala_record::words::{is_space, one_line};

/// A longer line is taken in pieces, so that looking ahead in it never takes quadratic time.
pub(crate) const LONGEST_LINE: usize = 1 << 16;

const OTHER_LINE_ENDS: [char; 6] = ['\r', '\u{b}', '\u{c}', '\u{85}', '\u{2028}', '\u{2029}'];

pub(crate) fn is_dash(c: char) -> bool {
    matches!(c, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}')
}

pub(crate) fn is_quote(c: char) -> bool {
    matches!(c, '"' | '\'' | '`' | '«' | '»' | '\u{2018}'..='\u{201f}')
}

/// Whether a character is a digit, or the half point of a draw.
pub(crate) fn is_figure(c: char) -> bool {
    c.is_ascii_digit() || c == '½'
}

/// Text from its first visible character, or from the end of its first line.
pub(crate) fn skip_spaces(text: &str) -> &str {
    text.trim_start_matches(|c| c != '\n' && is_space(c))
}

/// Whether nothing but spaces is left of the first line.
pub(crate) fn is_at_line_end(text: &str) -> bool {
    let rest = skip_spaces(text);
    rest.is_empty() || rest.starts_with('\n')
}

/// The longest start of `text` whose characters pass a test, and the rest.
pub(crate) fn span(text: &str, test: impl Fn(char) -> bool) -> (&str, &str) {
    let end = text.find(|c| !test(c)).unwrap_or(text.len());
    text.split_at(end)
}

/// Like [`span`], but no longer than [`LONGEST_LINE`].
pub(crate) fn short_span(text: &str, test: impl Fn(char) -> bool) -> (&str, &str) {
    for (at, c) in text.char_indices() {
        if at > LONGEST_LINE || !test(c) {
            return text.split_at(at);
        }
    }
    (text, "")
}

/// The digits that `text` begins with, and the rest.
pub(crate) fn split_digits(text: &str) -> (&str, &str) {
    span(text, |c| c.is_ascii_digit())
}

/// The first line, and the rest from its line end.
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
    let is_whole_word = rest.chars().next().is_none_or(|c| c == ':' || is_space(c));
    if !is_whole_word || !word.eq_ignore_ascii_case(keyword) {
        return None;
    }
    let rest = skip_spaces(rest);
    Some(skip_spaces(rest.strip_prefix(':').unwrap_or(rest)))
}

/// The text with every kind of line end made `\n`.
pub(crate) fn with_plain_line_ends(text: String) -> String {
    if !text.contains(OTHER_LINE_ENDS) {
        return text;
    }
    let mut plain = String::with_capacity(text.len());
    let mut copied = 0;
    for (at, line_end) in text.match_indices(OTHER_LINE_ENDS) {
        plain.push_str(&text[copied..at]);
        copied = at + line_end.len();
        if !text[at..].starts_with("\r\n") {
            plain.push('\n');
        }
    }
    plain.push_str(&text[copied..]);
    plain
}
