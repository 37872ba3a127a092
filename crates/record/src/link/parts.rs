//! The `name=value` parts of a link, whatever a chat app or a mail program has done to it.

use mancala_rules::Side;
use percent_encoding::percent_decode_str;

use super::{Link, NamedLink};
use crate::Terms;

/// The parts whose value is anyone's text, where the others hold notation.
const FREE_TEXT: [&str; 3] = ["game", "south-name", "north-name"];
/// What ends the sentence around a link. The app escapes these where they are meant.
const PUNCTUATION: [char; 8] = ['.', ',', ';', ':', '!', '?', '\'', '*'];
const BRACKETS: [(char, char); 5] = [('"', '"'), ('“', '”'), ('(', ')'), ('<', '>'), ('[', ']')];
/// How the parts begin that sites add to follow their visitors.
const TRACKERS: [&str; 6] = ["utm_", "fbclid", "gclid", "igsh", "mc_", "msclkid"];

/// The parts of a fragment, decoded.
///
/// ```
/// let parts = mancala_record::LinkParts::parse("#rules=kalah&amp;moves=CF?utm_source=chat).");
/// assert_eq!(parts.get("moves").as_deref(), Some("CF"));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LinkParts(Vec<(String, String)>);

impl LinkParts {
    /// Splits a fragment or a query, with or without its `#` or `?`.
    pub fn parse(fragment: &str) -> Self {
        let mut fragment = fragment.to_owned();
        // A redirect may have escaped the link whole, and more than once.
        while is_escaped_whole(&fragment) {
            fragment = decode(&fragment);
        }
        let mut parts: Vec<(String, String)> = Vec::new();
        let mut pieces = pieces(&fragment).peekable();
        while let Some(piece) = pieces.next() {
            let is_last = pieces.peek().is_none();
            let piece = if is_last {
                piece.trim_end_matches(PUNCTUATION)
            } else {
                piece
            };
            let (name, value) = piece.split_once('=').unwrap_or((piece, ""));
            let name = notation(&decode(name)).to_ascii_lowercase();
            let name = name.trim_start_matches("amp;");
            let value = decode(value);
            let value = if FREE_TEXT.contains(&name) {
                free_text(&value, is_last)
            } else if name == "clock" {
                // Without the space that a query makes of its `+`, it would be another number.
                notation(&value.trim().replace(' ', "+"))
            } else {
                notation(&value)
            };
            if !name.is_empty() && !TRACKERS.iter().any(|start| name.starts_with(start)) {
                parts.push((name.to_owned(), value));
            }
        }
        Self(parts)
    }

    /// The fragment of the one link in a message. A mail program may have broken it over lines.
    pub fn only_link_in(message: &str) -> Option<String> {
        // A sender's name or a hashtag may have a `#` too.
        let mut links = message
            .split('#')
            .skip(1)
            .filter(|rest| begins_with_part(rest));
        let rest = links.next()?;
        if links.next().is_some() {
            return None;
        }
        let mut lines = rest.lines().map(str::trim);
        let mut link = lines.next()?.to_owned();
        // The app ends a link with its `view`, so until that has come there is more.
        for line in lines {
            if link.contains(' ') || has_last_part(&link) {
                break;
            }
            link += line;
        }
        link.split(' ').next().map(str::to_owned)
    }

    /// The value of the last part of this name.
    pub fn get(&self, name: &str) -> Option<String> {
        let (_, value) = self.0.iter().rfind(|(known, _)| known == name)?;
        Some(value.clone())
    }

    /// Whether any part says which game to open.
    pub fn has_game(&self) -> bool {
        self.0.iter().any(|(name, _)| is_known(name))
    }

    /// The same, leaving out the names that a site may have its own use for in a query.
    pub fn has_rules_or_moves(&self) -> bool {
        ["rules", "moves"]
            .iter()
            .any(|name| self.get(name).is_some())
    }

    /// The name of the first part that means nothing here.
    pub fn unknown(&self) -> Option<&str> {
        let mut names = self.0.iter().map(|(name, _)| name.as_str());
        names.find(|name| !is_known(name))
    }
}

fn is_known(name: &str) -> bool {
    [&Link::PARTS[..], &Terms::PARTS, &NamedLink::PARTS]
        .iter()
        .any(|parts| parts.contains(&name))
}

fn begins_with_part(text: &str) -> bool {
    let letters = text.chars().filter(|&c| !matches!(c, '\r' | '\n'));
    let name: String = letters
        .take_while(|&c| !matches!(c, '=' | '%' | ' '))
        .collect();
    is_known(&name.to_ascii_lowercase())
}

fn has_last_part(link: &str) -> bool {
    Side::BOTH
        .iter()
        .any(|side| link.contains(&format!("view={}", side.name())))
}

fn decode(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().into()
}

fn is_escaped_whole(fragment: &str) -> bool {
    let first = pieces(fragment).next().unwrap_or_default();
    let escapes = |code: &str| first.to_ascii_uppercase().contains(code);
    match first.split_once('=') {
        Some((name, _)) => !FREE_TEXT.contains(&&*name.to_ascii_lowercase()) && escapes("%26"),
        None => escapes("%3D") || escapes("%25"),
    }
}

/// A `?` or `#` begins a new part where a query or a fragment has been put after the link.
fn pieces(fragment: &str) -> impl Iterator<Item = &str> {
    let pieces = fragment
        .split('&')
        .flat_map(|piece| match piece.rsplit_once(['?', '#']) {
            Some((before, after)) if before.is_empty() || after.contains('=') => [before, after],
            _ => [piece, ""],
        });
    pieces.filter(|piece| !piece.is_empty())
}

fn is_invisible(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}')
}

/// Notation has no spaces, and ends in a letter or a digit.
fn notation(text: &str) -> String {
    let joiners = ['\u{200c}', '\u{200d}'];
    let text = text.replace(
        |c: char| c.is_whitespace() || is_invisible(c) || joiners.contains(&c),
        "",
    );
    // These two show that something is missing, so they stay for the link to be refused.
    let is_stray = |c: char| !c.is_alphanumeric() && !['…', '\u{fffd}'].contains(&c);
    text.trim_end_matches(is_stray).to_owned()
}

/// At the end of a link, a bracket that was never opened closes one around the link.
fn free_text(text: &str, is_last: bool) -> String {
    let text = text.replace(is_invisible, "");
    if !is_last {
        return text.trim().to_owned();
    }
    let is_stray = |c| {
        let before = text.trim_end_matches(c);
        (BRACKETS.iter()).any(|&(open, close)| c == close && !before.contains(open))
    };
    text.trim().trim_end_matches(is_stray).to_owned()
}
