//! A friend's link in a message that has been pasted. An installed app may have no other way to be given one.

use mancala_record::LinkParts;
use mancala_rules::{Rules, Variant};

/// No message is longer.
const MOST_BYTES: usize = 100_000;

#[derive(Clone, Debug)]
pub struct PastedLink {
    pub fragment: String,
    /// How many links to that game the message has.
    pub copies: usize,
}

impl PastedLink {
    /// `None` unless all its links are to one game by link. Of several, the furthest on is meant.
    pub fn in_message(message: &str) -> Option<Self> {
        // A chat puts its dates in square brackets too, but only a record has tags.
        let is_record = message.contains("\"]");
        if is_record || message.len() > MOST_BYTES {
            return None;
        }
        let mut links = Vec::new();
        for after_sign in without_comments(message).split(['#', '?']).skip(1) {
            links.extend(LinkParts::only_link_in(&format!("#{after_sign}")));
        }
        let part = |link: &String, name: &str| LinkParts::parse(link).get(name);
        let game = part(links.first()?, "game")?;
        if links
            .iter()
            .any(|link| part(link, "game").as_ref() != Some(&game))
        {
            return None;
        }
        let steps = |link: &&String| {
            let moves = part(link, "moves").unwrap_or_default();
            let rules = part(link, "rules").and_then(|text| text.parse::<Rules>().ok());
            let played = rules.unwrap_or_default().split_moves(&moves).count();
            (played, part(link, "end").is_some())
        };
        Some(Self {
            fragment: links.iter().max_by_key(steps)?.clone(),
            copies: links.len(),
        })
    }
}

/// A link in a record's comment is not what the record is about.
fn without_comments(message: &str) -> String {
    let mut text = String::new();
    let mut rest = message;
    while let Some((before, comment)) = rest.split_once('{')
        && let Some((_, after)) = comment.split_once('}')
    {
        text += before;
        text += " ";
        rest = after;
    }
    text + rest
}
