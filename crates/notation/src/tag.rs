//! Tags, such as `[South "Ama"]`, however they are spaced, cased and quoted.

use mancala_record::Record;
use mancala_rules::Side;

use crate::characters::{
    is_at_line_end, is_quote, one_line, short_span, skip_spaces, span, split_line,
};

pub(crate) const VARIANT: &str = "Variant";
pub(crate) const RESULT: &str = Record::RESULT;
pub(crate) const FEN: &str = "FEN";
pub(crate) const TERMINATION: &str = Record::TERMINATION;
pub(crate) const TERMINATION_DETAILS: &str = Record::TERMINATION_DETAILS;
/// The comment before the first move, which some Oware programs cannot read in braces.
pub(crate) const COMMENT: &str = "Comment";

/// The tags that every record has, between its Variant and its players.
pub(crate) const OCCASION: [&str; 4] = [Record::EVENT, "Site", Record::DATE, "Round"];

/// The tags that change how moves are read.
pub(crate) const DECISIVE: [&str; 4] = [VARIANT, FEN, TERMINATION, TERMINATION_DETAILS];

const OTHER_KNOWN: [&str; 7] = [
    RESULT,
    COMMENT,
    Record::TIME_CONTROL,
    Record::player_tag(Side::South),
    Record::player_tag(Side::North),
    Record::colour_tag(Side::South),
    Record::colour_tag(Side::North),
];

/// What PlayStrategy calls the players.
const PLAYER_NUMBERS: [(&str, Side); 2] = [("P1", Side::South), ("P2", Side::North)];

#[derive(Debug)]
pub(crate) struct Tag {
    pub name: String,
    pub value: String,
    pub line: usize,
}

impl Tag {
    /// A tag from a value as it is written, with its escapes.
    pub(crate) fn new(name: &str, written: &str, line: usize) -> Self {
        let mut value = String::with_capacity(written.len());
        let mut chars = written.chars().peekable();
        while let Some(c) = chars.next() {
            if c == '\\'
                && let Some(escaped) = chars.next_if(|&next| next == '\\' || next == '"')
            {
                value.push(escaped);
            } else {
                value.push(c);
            }
        }
        Self {
            name: name.to_owned(),
            value: one_line(&value),
            line,
        }
    }

    pub(crate) fn is_blank(&self) -> bool {
        matches!(self.value.as_str(), "" | "?")
    }

    /// Whether it is one of the tags that an export may add to a record.
    pub(crate) fn is_known(&self) -> bool {
        known_name(&self.name).is_some()
    }
}

/// The usual spelling of a tag that this program knows.
fn known_name(written: &str) -> Option<&'static str> {
    for (number, side) in PLAYER_NUMBERS {
        if number.eq_ignore_ascii_case(written) {
            return Some(Record::player_tag(side));
        }
    }
    let mut names = OCCASION.into_iter().chain(DECISIVE).chain(OTHER_KNOWN);
    names.find(|name| name.eq_ignore_ascii_case(written))
}

/// Where a line stands. Among other tags, less is needed to mark one out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Surroundings {
    AmongTags,
    Anywhere,
}

/// A tag as it stands in the text.
pub(crate) struct WrittenTag<'a> {
    pub name: &'a str,
    pub value: &'a str,
    pub rest: &'a str,
}

/// Whether `text` begins with a tag.
pub(crate) fn begins(text: &str) -> bool {
    find(text, Surroundings::Anywhere).is_some()
}

/// The tag that `text` begins with.
pub(crate) fn find(text: &str, surroundings: Surroundings) -> Option<WrittenTag<'_>> {
    let is_among_tags = surroundings == Surroundings::AmongTags;
    let text = skip_spaces(text);
    let has_bracket = text.starts_with('[');
    let text = skip_spaces(text.strip_prefix('[').unwrap_or(text));

    let (written_name, rest) = short_span(text, |c| c.is_alphanumeric() || c == '_' || c == '-');
    if written_name.is_empty() {
        return None;
    }
    let rest = skip_spaces(rest);
    let has_colon = rest.starts_with([':', '=']);
    let rest = skip_spaces(rest.strip_prefix([':', '=']).unwrap_or(rest));

    let known = known_name(written_name);
    let name = known.unwrap_or(written_name);
    // Without brackets, or without quotes, only its name tells a tag from a title or from moves.
    let is_name = known.is_some() || (is_among_tags && could_be_name(written_name));
    let may_be_bare = (known.is_some() && is_among_tags) || name == VARIANT || name == FEN;

    let (value, rest) = if rest.starts_with(is_quote) && (has_bracket || is_name) {
        split_quoted_value(rest)?
    } else if has_bracket && is_name {
        let (value, rest) = span(rest, |c| c != ']' && c != '\n');
        (value, rest.strip_prefix(']')?)
    } else if !has_bracket && has_colon && may_be_bare {
        split_line(rest)
    } else {
        return None;
    };
    Some(WrittenTag { name, value, rest })
}

/// Whether a word has a letter that no board gives to a pit, and is no label for moves.
fn could_be_name(word: &str) -> bool {
    let names_no_pit = |c: char| matches!(c.to_ascii_lowercase(), 'j'..='q' | 't'..='z');
    word.len() > 2 && word.contains(names_no_pit) && !word.eq_ignore_ascii_case("moves")
}

/// A value ends at the first quotation mark before a bracket or the end of the line. One that opens
/// with a straight mark prefers a straight one, so that curly marks can stand inside it.
fn split_quoted_value(text: &str) -> Option<(&str, &str)> {
    let opens_straight = text.starts_with('"');
    let body = text.strip_prefix(is_quote)?;
    let mut ending_curly = None;
    let mut chars = body.char_indices();
    while let Some((at, c)) = chars.next() {
        let after = &body[at + c.len_utf8()..];
        if c == '\n' {
            break;
        }
        if c == '\\' && after.starts_with(['\\', '"']) {
            chars.next();
        }
        if !is_quote(c) {
            continue;
        }
        let is_straight = c == '"';
        match after_tag_end(after) {
            Some(rest) if is_straight || !opens_straight => return Some((&body[..at], rest)),
            Some(rest) if ending_curly.is_none() => ending_curly = Some((&body[..at], rest)),
            // This mark opens the value of the next tag on the line.
            None if is_straight && ending_curly.is_some() => break,
            _ => {}
        }
    }
    ending_curly
}

fn after_tag_end(text: &str) -> Option<&str> {
    let text = skip_spaces(text);
    if is_at_line_end(text) {
        return Some(text);
    }
    text.strip_prefix(']')
}

/// Whether a line that is no tag holds what was meant as a decisive one.
pub(crate) fn has_broken_tag(line: &str) -> bool {
    line.split('[').skip(1).any(|inside| {
        let (name, _) = span(skip_spaces(inside), |c| c.is_ascii_alphabetic());
        known_name(name).is_some_and(|name| DECISIVE.contains(&name))
    })
}
