//! A friend's link in a message that has been pasted. An installed app may have no other way to be given one.

use mancala_record::LinkParts;
use mancala_rules::{Rules, Variant};

use crate::{Route, Screen};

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
        let message = own_words(message)?;
        let mut links = Vec::new();
        for after_sign in message.split(['#', '?']).skip(1) {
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
            let sealed = usize::from(part(link, "sealed").is_some());
            (played + sealed, part(link, "end").is_some())
        };
        Some(Self {
            fragment: links.iter().max_by_key(steps)?.clone(),
            copies: links.len(),
        })
    }
}

/// The page of a family's rules, if a message has a link to one.
pub fn our_rules_in(message: &str) -> Option<Screen> {
    let message = own_words(message)?;
    let start = message.find("#/our-rules/")? + 1;
    let fragment = message[start..].split_whitespace().next()?;
    Some(Route::parse(fragment)?.screen)
}

/// `None` for a text that is no message.
fn own_words(text: &str) -> Option<String> {
    // A chat puts its dates in square brackets too, but only a record has tags.
    let is_record = text.contains("\"]");
    if is_record || text.len() > MOST_BYTES {
        return None;
    }
    Some(without_comments(text))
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sealed_move_is_further_on_than_the_link_that_is_quoted_below_it() {
        let message = "#rules=congkak&moves=Aa&sealed=x&game=g&view=north\n\
            > #rules=congkak&moves=Aa&game=g&view=north";
        let link = PastedLink::in_message(message).unwrap();
        assert!(link.fragment.contains("sealed"));
    }
}
