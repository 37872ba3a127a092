//! Positions in records: this game's notation and PlayStrategy's.

use mancala_games::PositionError;

use super::characters::{is_dash, is_quote, is_space, skip_spaces, span};

/// The length of a row in the records of other programs.
const COLUMNS: usize = 6;

/// What is meant as a position at the start of `text`, valid or not, and the text after it.
pub(super) fn find(text: &str) -> Option<(&str, &str)> {
    let text = skip_spaces(text).trim_start_matches(is_quote);
    if !text.starts_with(|c: char| c.is_ascii_digit()) {
        return None;
    }
    let (counts, rest) = span(text, |c| {
        c.is_ascii_digit() || is_dash(c) || (c != '\n' && is_space(c))
    });
    let (rows, tail) = span(text, |c| c.is_ascii_digit() || "Ss,/ ".contains(c));
    let rest = if counts
        .split(is_dash)
        .filter(|part| !part.is_empty())
        .count()
        > COLUMNS
    {
        span(rest, |c| c.is_ascii_alphabetic() || is_dash(c)).1
    } else if rows.contains('/') && rows.contains(['S', 's']) && rows.contains(',') {
        let rest = tail.strip_prefix(['N', 'n']).unwrap_or(tail);
        span(rest, |c| c.is_ascii_digit() || c == ' ').1
    } else {
        return None;
    };
    Some(text.split_at(text.len() - rest.len()))
}

/// A position of either notation, in this game's.
pub(super) fn rewrite(text: &str) -> Result<String, PositionError> {
    match text.split_once('/') {
        Some((north, rest)) => from_playstrategy(north, rest),
        None => Ok(text.replace(is_dash, "-")),
    }
}

/// Rewrites `4S,2,4S,4S,4S/4S,4S,4S,4S,4S,4S 0 0 S 1`, given as the text on each side of the slash.
fn from_playstrategy(north: &str, rest: &str) -> Result<String, PositionError> {
    let rest = rest.replace(", ", ",");
    let mut fields = rest.split_ascii_whitespace();
    let mut parts = row(fields.next().unwrap_or_default())?;
    parts.extend(row(north)?.iter().rev());
    parts.extend(fields.take(3));
    Ok(parts.join("-"))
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
