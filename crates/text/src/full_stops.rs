//! A value that ends as a sentence does, such as the name `Ama Jr.`, also ends the sentence that it
//! stands last in.

/// Follows such a value until its message is put together. Unicode reserves it for internal use.
const MARKER: char = '\u{fdd0}';
const SENTENCE_ENDS: [char; 4] = ['.', '!', '?', '…'];

/// The value, with a marker after it if it ends as a sentence does.
pub fn mark(mut value: String) -> String {
    if value.ends_with(SENTENCE_ENDS) {
        value.push(MARKER);
    }
    value
}

/// The message without its markers, and without any stop that a marked value makes needless.
pub fn merge(message: &str) -> String {
    let mut parts = message.split(MARKER);
    let mut merged = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let is_needless = |next: char| {
            let is_repeated = SENTENCE_ENDS.contains(&next) && merged.ends_with(next);
            next == '.' || is_repeated
        };
        let rest = part.strip_prefix(is_needless).unwrap_or(part);
        merged.push_str(rest);
    }
    merged
}
