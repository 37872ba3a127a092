//! This game's own links, alone or among prose.

use mancala_games::{Game, Rules};
use percent_encoding::percent_decode_str;

use crate::Cause;
use crate::characters::{is_space, split_line};
use crate::lex::Lexer;
use crate::shape::Shape;
use mancala_record::{Link, LinkParts, Record, Tree};

/// The links of a line, each as the text that follows its `#`. The lexer stands after the line, and
/// moves on if the last link does.
pub(crate) fn read(line: &str, lexer: &mut Lexer, unnamed: Rules) -> Result<Vec<String>, Cause> {
    let (mut fragments, prose) = find(line);
    if let Some(last) = fragments.last_mut() {
        if Shape::read(&mut Lexer {
            rest: &prose,
            ..*lexer
        })
        .looks_like_moves()
        {
            return Err(Cause::NotAMove(line.trim_end().into()));
        }
        if line.ends_with('\n') && line.trim_end().ends_with(last.as_str()) {
            mend(last, lexer, unnamed)?;
        }
    }
    Ok(fragments)
}

/// The fragments in a line, and the words around them.
fn find(line: &str) -> (Vec<String>, String) {
    let (mut fragments, mut prose) = (Vec::new(), String::new());
    if line.contains('=') || line.contains('%') {
        // A zero-width space inside a link is damage, and not its end.
        for word in line.split(|c: char| c.is_whitespace() || "<>\"]".contains(c)) {
            match fragment(word) {
                Some(fragment) => fragments.push(fragment),
                None => prose.extend([word, " "]),
            }
        }
    }
    // Markdown writes a link twice: `[link](link)`.
    if line.contains("](") {
        fragments.dedup();
    }
    (fragments, prose)
}

fn fragment(word: &str) -> Option<String> {
    let address = match word.contains('=') {
        true => word.into(),
        false => percent_decode_str(word).decode_utf8_lossy(),
    };
    // Other sites have parts named `position` or `moves` too, though seldom after a `#`.
    let (fragment, telling) = match address.split_once('#') {
        Some((_, fragment)) => (fragment, &["rules=", "position=", "moves="][..]),
        None => (
            address
                .split_once('?')
                .map_or(&*address, |(_, query)| query),
            &["rules="][..],
        ),
    };
    let fragment = without_punctuation(fragment);
    let parts = fragment.to_ascii_lowercase();
    let is_telling = |part: &str| telling.iter().any(|name| part.starts_with(name));
    parts
        .split(['&', ';'])
        .any(is_telling)
        .then(|| fragment.to_owned())
}

fn without_punctuation(word: &str) -> &str {
    word.trim_matches(|c: char| !c.is_alphanumeric() && !"=&-".contains(c))
}

/// Joins to a fragment the lines that a mail program has broken off it.
fn mend(fragment: &mut String, lexer: &mut Lexer, unnamed: Rules) -> Result<(), Cause> {
    let game = |fragment: &str| Link::parse(fragment).ok().map(|link| link.game);

    while fragment.len() < 2 * Link::MAX_MOVES {
        let (line, rest) = split_line(lexer.rest);
        let piece = without_punctuation(line);
        let is_link = line.contains(['#', ':']) || piece.starts_with("rules=");
        if is_link || piece.contains(is_space) || !piece.contains(char::is_alphanumeric) {
            break;
        }
        let joined = [fragment, piece].concat();
        if !piece.contains(['&', '=']) {
            if game(&joined).is_none_or(|longer| Some(longer) == game(fragment)) {
                break;
            }
            if Game::new(unnamed).play_text(piece).is_ok() {
                return Err(Cause::OneGameOrSeveral);
            }
        }
        *fragment = joined;
        (lexer.rest, lexer.line) = (rest.strip_prefix('\n').unwrap_or(rest), lexer.line + 1);
    }
    Ok(())
}

pub(crate) fn record(fragment: &str) -> Result<Record, Cause> {
    let mut record = Record::new(Tree::from_game(&Link::parse(fragment)?.game)?);
    let parts = LinkParts::parse(fragment);
    for (part, tag) in [("south-name", "South"), ("north-name", "North")] {
        record.set_tag(tag, &parts.get(part).unwrap_or_default());
    }
    Ok(record)
}
