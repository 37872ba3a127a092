//! Spaces, dashes, quotation marks and line ends, in the forms that editors give them.

pub(super) fn is_space(c: char) -> bool {
    c.is_whitespace() || c.is_control() || matches!(c, '\u{feff}' | '\u{200b}')
}

pub(super) fn is_dash(c: char) -> bool {
    matches!(c, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}')
}

pub(super) fn is_quote(c: char) -> bool {
    matches!(c, '"' | '\'' | '`' | '«' | '»' | '\u{2018}'..='\u{201f}')
}

/// Text from its first visible character, or from the end of its first line.
pub(super) fn skip_spaces(text: &str) -> &str {
    text.trim_start_matches(|c| c != '\n' && is_space(c))
}

/// The longest start of `text` whose characters pass a test, and the rest.
pub(super) fn span(text: &str, test: fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|c| !test(c)).unwrap_or(text.len()))
}

pub(super) fn split_line(text: &str) -> (&str, &str) {
    span(text, |c| c != '\n')
}

pub(super) fn with_plain_line_ends(text: &str) -> String {
    let line_ends = ['\r', '\u{b}', '\u{c}', '\u{85}', '\u{2028}', '\u{2029}'];
    text.replace("\r\n", "\n").replace(line_ends, "\n")
}

/// Text with each run of white space and invisible characters made one space.
pub(crate) fn one_line(text: &str) -> String {
    let mut line = String::new();
    push_words(&mut line, text);
    line
}

/// Adds the words of `text` to a line, with one space between them.
pub(crate) fn push_words(line: &mut String, text: &str) {
    for word in text.split(is_space).filter(|word| !word.is_empty()) {
        if !line.is_empty() {
            line.push(' ');
        }
        line.push_str(word);
    }
}
