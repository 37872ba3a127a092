//! PlayStrategy's positions, such as `4S,2,t,4S,4S/4S,4S,4S,4S,4S,4S 0 0 S 1`.
//!
//! North's row comes first, and both run from South's left. `4S` is four seeds, a bare number is a
//! run of empty pits, and `t` is a claimed pit. Then come the scores, the mover and the move number.

use mancala_rules::{Layout, PositionError, Variant};

use crate::characters::{before, is_space, short_span, skip_spaces, split_digits};
use crate::squares::PLAYSTRATEGY_GAMES;

/// The longest row of any of its games.
const MOST_COLUMNS: usize = 9;

/// The text after what is meant as such a position, valid or not.
pub(crate) fn strip(text: &str) -> Option<&str> {
    let (board, mut rest) = split_board(text);
    if !board.contains('/') {
        return None;
    }
    let mut scores = 0;
    while scores < 2
        && let Some(after_score) = strip_number(rest)
    {
        scores += 1;
        rest = after_score;
    }
    let after_mover = strip_mover(rest);
    let has_seeds = board.contains(['S', 's'])
        && board.contains(',')
        && board.contains(|c: char| c.is_ascii_digit());
    let is_complete = scores == 2 && after_mover.is_some() && columns(board).is_some();
    if !has_seeds && !is_complete {
        return None;
    }
    let rest = after_mover.unwrap_or(rest);
    Some(strip_number(rest).unwrap_or(rest))
}

/// The two rows, and the rest. Spaces may stand beside a comma or the slash.
fn split_board(text: &str) -> (&str, &str) {
    let is_board_sign = |c: char| c.is_ascii_digit() || "SsTt,/".contains(c);
    let mut rest = text;
    for _ in 0..4 * MOST_COLUMNS {
        let (piece, after_piece) = short_span(rest, is_board_sign);
        let next = skip_spaces(after_piece);
        let goes_on = piece.ends_with([',', '/']) || next.starts_with([',', '/']);
        if piece.is_empty() || !goes_on {
            return (before(text, after_piece), after_piece);
        }
        rest = next;
    }
    (before(text, rest), rest)
}

/// A number with a dot after it belongs to the moves.
fn strip_number(text: &str) -> Option<&str> {
    let (digits, rest) = split_digits(skip_spaces(text));
    if digits.is_empty() || rest.starts_with(['.', ')']) {
        return None;
    }
    Some(rest)
}

fn strip_mover(text: &str) -> Option<&str> {
    let rest = skip_spaces(text).strip_prefix(['S', 's', 'N', 'n'])?;
    if rest.starts_with(char::is_alphabetic) {
        return None;
    }
    Some(rest)
}

/// How many pits its first row has, if that is the row of one of PlayStrategy's games.
pub(crate) fn columns(text: &str) -> Option<usize> {
    let (north, _) = text.split_once('/')?;
    let columns = row(north).ok()?.len();
    usual_seeds(columns)?;
    Some(columns)
}

/// The same position in this game's notation.
pub(crate) fn to_own(text: &str, layout: &'static Layout) -> Result<String, PositionError> {
    let (north, rest) = text.split_once('/').unwrap_or((text, ""));
    let rest = rest.replace(", ", ",").replace(" ,", ",");
    let mut fields = rest.split(is_space).filter(|field| !field.is_empty());
    let south = fields.next().unwrap_or_default();
    let mut pits = row(south)?;
    let north_pits = row(north)?;
    let columns = pits.len();
    if north_pits.len() != columns {
        let odd_row = if columns == usize::from(layout.columns) {
            north
        } else {
            south
        };
        return Err(PositionError::BadCount(odd_row.into()));
    }
    pits.extend(north_pits.iter().rev());

    let mut state: Vec<&str> = fields.take(3).collect();
    // After the final count the last seeds are in the scores, and still shown on the board.
    if let [south_score, north_score, mover] = &mut state[..]
        && usual_seeds(columns) == Some(count(south_score) + count(north_score))
    {
        *mover = "X";
        for pit in pits.iter_mut().filter(|pit| **pit != "T") {
            *pit = "0";
        }
    }
    Ok([pits, state].concat().join("-"))
}

fn count(text: &str) -> usize {
    text.parse::<u8>().map_or(0, usize::from)
}

/// All the seeds of PlayStrategy's game with rows of this length.
fn usual_seeds(columns: usize) -> Option<usize> {
    let mut rule_sets = PLAYSTRATEGY_GAMES.iter().map(|preset| preset.rules());
    let rules = rule_sets.find(|rules| usize::from(rules.layout().columns) == columns)?;
    Some(rules.start().total_seeds().into())
}

/// The counts of a row from left to right.
fn row(text: &str) -> Result<Vec<&str>, PositionError> {
    let bad_row = || PositionError::BadCount(text.into());
    let mut counts = Vec::new();
    for part in text.split(',').map(str::trim) {
        if part.eq_ignore_ascii_case("t") {
            counts.push("T");
        } else if part.eq_ignore_ascii_case("s") {
            counts.push("1");
        } else if let Some(seeds) = part.strip_suffix(['S', 's']) {
            counts.push(seeds);
        } else {
            let empty_pits: u8 = part.parse().map_err(|_| bad_row())?;
            counts.resize(counts.len() + usize::from(empty_pits), "0");
        }
        if counts.len() > MOST_COLUMNS {
            return Err(bad_row());
        }
    }
    Ok(counts)
}
