//! Tags, such as `[South "Ama"]`, however they are spaced, cased and quoted.

use crate::characters::{is_quote, one_line, short_span, skip_spaces, span, split_line};
use mancala_record::Record;

pub(crate) const VARIANT: &str = "Variant";
pub(crate) const RESULT: &str = Record::RESULT;
pub(crate) const FEN: &str = "FEN";
pub(crate) const TERMINATION: &str = "Termination";
/// The comment before the first move, which some Oware programs cannot read in braces.
pub(crate) const COMMENT: &str = "Comment";

/// The tags that every record has, between its Variant and its Result.
pub(crate) const ROSTER: [&str; 6] = ["Event", "Site", "Date", "Round", "South", "North"];

/// What the records of numbered boards call South and North.
pub(crate) const COLOURS: [&str; 2] = ["White", "Black"];

/// The tags that change how moves are read.
pub(crate) const DECISIVE: [&str; 3] = [VARIANT, FEN, TERMINATION];

#[derive(Debug)]
pub(crate) struct Tag {
    pub name: String,
    pub value: String,
}

impl Tag {
    /// A tag from a value as it is written, with its escapes.
    pub(crate) fn new(name: &str, raw: &str) -> Self {
        let mut value = String::with_capacity(raw.len());
        let mut chars = raw.chars().peekable();
        while let Some(c) = chars.next() {
            let escaped = chars.next_if(|&next| c == '\\' && matches!(next, '\\' | '"'));
            value.push(escaped.unwrap_or(c));
        }
        Self {
            name: name.to_owned(),
            value: one_line(&value),
        }
    }

    pub(crate) fn is_blank(&self) -> bool {
        matches!(self.value.as_str(), "" | "?")
    }
}

/// The usual spelling of a tag that this program knows.
fn known(name: &str) -> Option<&'static str> {
    const PLAYSTRATEGY: [(&str, &str); 2] = [("P1", "South"), ("P2", "North")];
    let own = ROSTER.iter().chain(&DECISIVE).chain(&[RESULT, COMMENT]);
    let own = own.chain(&COLOURS);
    let mut spellings = own.map(|&name| (name, name)).chain(PLAYSTRATEGY);
    let found = spellings.find(|(spelling, _)| spelling.eq_ignore_ascii_case(name));
    found.map(|(_, name)| name)
}

/// Whether `text` begins with a tag.
pub(crate) fn begins(text: &str) -> bool {
    parse(text, false).is_some()
}

/// The tag that `text` begins with, and the text after it. Among other tags, less marks one out.
pub(crate) fn parse(text: &str, among_tags: bool) -> Option<(Tag, &str)> {
    let text = skip_spaces(text);
    let bracketed = text.strip_prefix('[').map(skip_spaces);
    let (written, rest) = short_span(bracketed.unwrap_or(text), |c| {
        c.is_alphanumeric() || c == '_' || c == '-'
    });
    let known = known(written);
    let rest = skip_spaces(rest);
    let labelled = rest.strip_prefix([':', '=']).map(skip_spaces);
    let rest = labelled.unwrap_or(rest);
    let quoted = rest.starts_with(is_quote);
    // Without brackets, or without quotes, only its name tells a tag from a title or from moves.
    let is_name = known.is_some() || (among_tags && could_be_name(written));
    let (raw, rest) = match (bracketed, known) {
        _ if written.is_empty() => return None,
        _ if quoted && (bracketed.is_some() || is_name) => quoted_value(rest)?,
        (Some(_), _) if is_name => {
            let (raw, rest) = span(rest, |c| c != ']' && c != '\n');
            (raw, rest.strip_prefix(']')?)
        }
        (None, Some(name))
            if labelled.is_some() && (among_tags || [VARIANT, FEN].contains(&name)) =>
        {
            split_line(rest)
        }
        _ => return None,
    };
    Some((Tag::new(known.unwrap_or(written), raw), rest))
}

/// Whether a word has a letter that no board gives to a pit, and is no label for moves.
fn could_be_name(word: &str) -> bool {
    let names_no_pit = |c: char| matches!(c.to_ascii_lowercase(), 'j'..='q' | 't'..='z');
    word.len() > 2 && word.contains(names_no_pit) && !word.eq_ignore_ascii_case("moves")
}

/// A value ends at the first quotation mark before a bracket or the end of the line. A straight
/// mark is preferred, so that curly ones can stand inside straight ones.
fn quoted_value(text: &str) -> Option<(&str, &str)> {
    let straight = text.starts_with('"');
    let body = text.strip_prefix(is_quote)?;
    let mut found = None;
    let mut chars = body.char_indices().take_while(|&(_, c)| c != '\n');
    while let Some((at, c)) = chars.next() {
        if is_quote(c) {
            let rest = skip_spaces(&body[at + c.len_utf8()..]);
            let closed = rest.strip_prefix(']');
            let end =
                closed.or(Some(rest).filter(|rest| rest.is_empty() || rest.starts_with('\n')));
            match end.map(|rest| (&body[..at], rest)) {
                end @ Some(_) if c == '"' || !straight => return end,
                None if c == '"' && found.is_some() => break,
                end => found = found.or(end),
            }
        } else if c == '\\' && body[at + 1..].starts_with(['\\', '"']) {
            chars.next();
        }
    }
    found
}

/// Whether a line that is no tag holds what was meant as a decisive one.
pub(crate) fn hides_in(line: &str) -> bool {
    line.split('[').skip(1).any(|inside| {
        let (name, _) = span(skip_spaces(inside), |c| c.is_ascii_alphabetic());
        known(name).is_some_and(|name| DECISIVE.contains(&name))
    })
}
