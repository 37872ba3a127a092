//! Notation has no escapes, so look-alikes stand in for the brackets that a comment cannot hold.

const LOOK_ALIKES: [(char, char); 4] = [('{', '❴'), ('}', '❵'), ('(', '❨'), (')', '❩')];

/// An invisible character that goes before a look-alike that someone has really typed.
const ESCAPE: char = '\u{2060}';

/// A comment without braces.
pub(crate) fn hide_braces(comment: &str) -> String {
    hide(comment, &['{', '}'])
}

/// A comment without braces or round brackets.
pub(crate) fn hide_all(comment: &str) -> String {
    hide(comment, &['{', '}', '(', ')'])
}

fn hide(comment: &str, brackets: &[char]) -> String {
    let mut text = String::with_capacity(comment.len());
    for c in comment.chars() {
        if needs_escape(c) {
            text.push(ESCAPE);
        }
        match look_alike_of(c) {
            Some(look_alike) if brackets.contains(&c) => text.push(look_alike),
            _ => text.push(c),
        }
    }
    text
}

/// A comment as it was before its brackets were hidden.
pub(crate) fn restore(text: &str) -> String {
    let mut comment = String::with_capacity(text.len());
    let mut chars = text.chars().peekable();
    while let Some(c) = chars.next() {
        if c == ESCAPE
            && let Some(escaped) = chars.next_if(|&next| needs_escape(next))
        {
            comment.push(escaped);
        } else {
            comment.push(bracket_of(c).unwrap_or(c));
        }
    }
    comment
}

fn needs_escape(c: char) -> bool {
    c == ESCAPE || bracket_of(c).is_some()
}

fn look_alike_of(c: char) -> Option<char> {
    let (_, look_alike) = LOOK_ALIKES.into_iter().find(|pair| pair.0 == c)?;
    Some(look_alike)
}

fn bracket_of(c: char) -> Option<char> {
    let (bracket, _) = LOOK_ALIKES.into_iter().find(|pair| pair.1 == c)?;
    Some(bracket)
}
