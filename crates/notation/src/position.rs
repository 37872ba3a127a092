//! Positions in records: this game's notation and PlayStrategy's.

use mancala_games::{Game, PositionError, Preset, Rules, Variant};

use crate::characters::{
    after_keyword, before, is_dash, is_quote, is_space, short_span, skip_spaces, span,
};

/// The length of a row in the records of other programs.
const COLUMNS: usize = 6;

/// What engines call the usual start.
const USUAL: &str = "startpos";

/// What is meant as a position at the start of a line, valid or not, and the text after it.
///
/// It may follow its number in a list, or an engine's `position` and `fen`.
pub(crate) fn find(line: &str) -> Option<(&str, &str)> {
    let (_, after_number) = span(line, |c| c.is_ascii_digit());
    let text = after_number.strip_prefix(['.', ')']).unwrap_or(line);
    let text = ["position", "fen"].iter().fold(text, |text, keyword| {
        after_keyword(text, keyword).unwrap_or(text)
    });
    if let Some(rest) = after_keyword(text, USUAL) {
        return Some((USUAL, rest));
    }
    let text = skip_spaces(text).trim_start_matches(is_quote);
    if !text.starts_with(is_count) {
        return None;
    }
    let rest = after_own(text).or_else(|| after_playstrategy(text))?;
    Some((before(text, rest), rest))
}

/// A digit, or a tuzdyk.
fn is_count(c: char) -> bool {
    c.is_ascii_digit() || c == 'T'
}

/// Only the side to move tells a position from pits that are written as numbers.
fn after_own(text: &str) -> Option<&str> {
    let (counts, rest) = short_span(text, |c| {
        is_count(c) || is_dash(c) || (c != '\n' && is_space(c))
    });
    let has_side = counts.trim_end().ends_with(is_dash) && rest.starts_with(char::is_alphabetic);
    (has_side && counts.matches(is_dash).count() > COLUMNS)
        .then(|| span(rest, |c| c.is_ascii_alphabetic() || is_dash(c)).1)
}

fn after_playstrategy(text: &str) -> Option<&str> {
    let (rows, tail) = short_span(text, |c| c.is_ascii_digit() || "Ss,/ ".contains(c));
    let has_seeds = rows.contains('/') && rows.contains(['S', 's']) && rows.contains(',');
    let is_empty = rows.starts_with("6/6 ")
        && (rows.contains(['S', 's']) || tail.starts_with(['N', 'n']))
        && rows.split_ascii_whitespace().count() > 2;
    let rest = tail.strip_prefix(['N', 'n']).unwrap_or(tail);
    (has_seeds || is_empty).then(|| span(rest, |c| c.is_ascii_digit() || c == ' ').1)
}

/// A game that starts from a position in either notation.
pub(crate) fn game(rules: Rules, text: &str) -> Result<Game, PositionError> {
    match text.split_once('/') {
        Some((north, rest)) => Game::from_text(rules, &from_playstrategy(north, rest)?),
        None if text == USUAL => Ok(Game::new(rules)),
        None => Game::from_text(rules, &text.replace(is_dash, "-")),
    }
}

/// Rewrites `4S,2,4S,4S,4S/4S,4S,4S,4S,4S,4S 0 0 S 1`, given as the text on each side of the slash.
fn from_playstrategy(north: &str, rest: &str) -> Result<String, PositionError> {
    let rest = rest.replace(", ", ",");
    let mut fields = rest.split_ascii_whitespace();
    let mut pits = row(fields.next().unwrap_or_default())?;
    pits.extend(row(north)?.iter().rev());
    let mut state: Vec<&str> = fields.take(3).collect();
    // After the final count the last seeds are in the scores, and still shown on the board.
    if let [south, north, side] = &mut state[..]
        && holds_every_seed([south, north])
    {
        pits.fill("0");
        *side = "X";
    }
    Ok([pits, state].concat().join("-"))
}

fn holds_every_seed(scores: [&str; 2]) -> bool {
    let seeds = scores.map(|score| score.parse::<u8>().map_or(0, u16::from));
    seeds[0] + seeds[1] == u16::from(Preset::Oware.rules().start().total_seeds())
}

/// The counts of a row from left to right, where a bare number is a run of empty pits.
fn row(text: &str) -> Result<Vec<&str>, PositionError> {
    let bad = || PositionError::BadCount(text.into());
    let mut counts = Vec::new();
    for part in text.split(',').map(str::trim) {
        match (part.strip_suffix(['S', 's']), part.parse::<u8>()) {
            _ if counts.len() >= COLUMNS => return Err(bad()),
            (Some(count), _) => counts.push(count),
            (None, Ok(empty)) => counts.resize(counts.len() + usize::from(empty), "0"),
            (None, Err(_)) => return Err(bad()),
        }
    }
    (counts.len() == COLUMNS).then_some(counts).ok_or_else(bad)
}
