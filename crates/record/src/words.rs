//! Comments and tags are one line of words, as they are in notation.

/// Whether a character is white space or cannot be seen.
pub fn is_space(c: char) -> bool {
    c.is_whitespace() || c.is_control() || matches!(c, '\u{feff}' | '\u{200b}')
}

/// Text with each run of white space and invisible characters made one space.
pub fn one_line(text: &str) -> String {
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
