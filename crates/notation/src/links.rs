//! This game's own links, alone or among prose.

use std::borrow::Cow;

use mancala_record::{Link, LinkParts, NamedLink, Record, Tree};
use mancala_rules::{Game, Rules, Side};
use percent_encoding::percent_decode_str;

use crate::characters::{is_space, split_line};
use crate::letter_line::LetterLine;
use crate::lexer::Lexer;
use crate::{Cause, describe};

/// The parts that mark a link as this game's. Other sites have parts named `position` or `moves`
/// too, though seldom after a `#`.
const OWN_FRAGMENT_PARTS: [&str; 3] = ["rules=", "position=", "moves="];
const OWN_QUERY_PARTS: [&str; 1] = ["rules="];

/// The links of a line, each as the text that follows its `#`. The lexer stands after the line, and
/// moves on if the last link does.
pub(crate) fn read(line: &str, lexer: &mut Lexer, unnamed: Rules) -> Result<Vec<String>, Cause> {
    let (mut fragments, prose) = split_off_links(line);
    let Some(last) = fragments.last_mut() else {
        return Ok(fragments);
    };
    let mut prose_lexer = Lexer::new(&prose, lexer.line, lexer.rules);
    if LetterLine::read(&mut prose_lexer).was_meant_as_moves() {
        return Err(Cause::NotAMove(line.trim_end().into()));
    }
    if line.ends_with('\n') && line.trim_end().ends_with(last.as_str()) {
        join_wrapped_lines(last, lexer, unnamed)?;
    }
    Ok(fragments)
}

/// The fragments in a line, and the words around them.
fn split_off_links(line: &str) -> (Vec<String>, String) {
    let mut fragments = Vec::new();
    let mut prose = String::new();
    if !line.contains(['=', '%']) {
        return (fragments, prose);
    }
    // A zero-width space inside a link is damage, and not its end.
    for word in line.split(|c: char| c.is_whitespace() || "<>\"]".contains(c)) {
        match own_fragment(word) {
            Some(fragment) => fragments.push(fragment),
            None => prose.extend([word, " "]),
        }
    }
    // Markdown and HTML may write a link twice: `[link](link)`.
    if line.contains("](") || line.contains("href=") {
        fragments.dedup();
    }
    (fragments, prose)
}

fn own_fragment(word: &str) -> Option<String> {
    // A redirect escapes a link whole.
    let address = if word.contains('=') {
        Cow::Borrowed(word)
    } else {
        percent_decode_str(word).decode_utf8_lossy()
    };
    let (fragment, own_parts) = if let Some((_, fragment)) = address.split_once('#') {
        (fragment, &OWN_FRAGMENT_PARTS[..])
    } else if let Some((_, query)) = address.split_once('?') {
        (query, &OWN_QUERY_PARTS[..])
    } else {
        (&*address, &OWN_QUERY_PARTS[..])
    };
    let fragment = without_punctuation(fragment);
    for part in fragment.to_ascii_lowercase().split(['&', ';']) {
        if own_parts.iter().any(|name| part.starts_with(name)) {
            return Some(fragment.to_owned());
        }
    }
    None
}

fn without_punctuation(word: &str) -> &str {
    word.trim_matches(|c: char| !c.is_alphanumeric() && !"=&-".contains(c))
}

/// Joins to a fragment the lines that a mail program has broken off it.
fn join_wrapped_lines(
    fragment: &mut String,
    lexer: &mut Lexer,
    unnamed: Rules,
) -> Result<(), Cause> {
    while fragment.len() < 2 * Link::MAX_MOVES {
        let (line, rest) = split_line(lexer.rest);
        let piece = without_punctuation(line);
        let is_another_link = line.contains(['#', ':']) || piece.starts_with("rules=");
        if is_another_link || piece.contains(is_space) || !piece.contains(char::is_alphanumeric) {
            break;
        }
        let joined = [fragment, piece].concat();
        if !piece.contains(['&', '=']) {
            let longer_game = game_of(&joined);
            if longer_game.is_none() || longer_game == game_of(fragment) {
                break;
            }
            if Game::new(unnamed).play_text(piece).is_ok() {
                return Err(Cause::OneGameOrSeveral);
            }
        }
        *fragment = joined;
        lexer.rest = rest.strip_prefix('\n').unwrap_or(rest);
        lexer.line += 1;
    }
    Ok(())
}

fn game_of(fragment: &str) -> Option<Game> {
    Some(Link::parse(fragment).ok()?.game)
}

/// The game of a link, with its names and its result.
pub(crate) fn record(fragment: &str) -> Result<Record, Cause> {
    let parts = LinkParts::parse(fragment);
    let named = NamedLink::from_parts(&parts)?;
    let game = &named.link.game;
    let mut record = Record::new(Tree::from_game(game)?);
    for side in Side::BOTH {
        record.set_tag(Record::player_tag(side), &named.names[side.index()]);
    }
    describe::keep_result(&mut record, game, named.result.as_deref().into_iter());
    Ok(record)
}
