//! Recognises a board that is drawn in text among the moves.
//!
//! Its numbers are taken for moves until one fails, so the search begins at the line of that fault.

use std::ops::RangeInclusive;

use crate::characters::split_digits;
use crate::{Cause, ImportError};

/// No diagram reaches further from one of its lines.
const REACH_LINES: usize = 10;

/// The numbers in one row: from the shortest row with a mark to the longest with both stores.
const ROW_NUMBERS: RangeInclusive<usize> = 5..=11;

/// Blames a diagram for an error that lies within one. Any other error is left as it is.
pub(crate) fn blame(text: &str, error: ImportError) -> ImportError {
    let is_about_moves = matches!(
        error.cause,
        Cause::Numbers { .. }
            | Cause::NotAMove(_)
            | Cause::Illegal { .. }
            | Cause::Misfit { .. }
            | Cause::Unplayable { .. }
            | Cause::WrongHarvest { .. }
            | Cause::OutOfOrder(_)
            | Cause::EarlyVariation
    );
    if is_about_moves
        && let Some(line) = error.line
        && let Some(first_row) = first_row_around(text, line)
    {
        return Cause::Diagram.at(line.min(first_row));
    }
    error
}

/// The line of the first of two rows that no moves part from `line`, if moves stand near them.
fn first_row_around(text: &str, line: usize) -> Option<usize> {
    let first_line = line.saturating_sub(REACH_LINES).max(1);
    let at = line - first_line;
    let lines = text.lines().skip(first_line - 1);
    let lines: Vec<&str> = lines.take(at + 1 + REACH_LINES).collect();
    let has_moves_near = lines.iter().any(|line| is_moves(line) || is_round(line));
    if is_moves(lines.get(at)?) || !has_moves_near {
        return None;
    }

    let mut start = at;
    while start > 0 && !is_moves(lines[start - 1]) {
        start -= 1;
    }
    let mut row_above: Option<(usize, usize)> = None;
    for (index, line) in lines.iter().enumerate().skip(start) {
        if is_moves(line) {
            break;
        }
        let numbers = count_numbers(line);
        if !ROW_NUMBERS.contains(&numbers) {
            continue;
        }
        // One row may have both stores beside it.
        if let Some((index_above, numbers_above)) = row_above
            && numbers.abs_diff(numbers_above) <= 2
        {
            return Some(first_line + index_above);
        }
        row_above = Some((index, numbers));
    }
    None
}

fn count_numbers(line: &str) -> usize {
    let numbers = line.split(|c: char| !c.is_ascii_digit());
    numbers.filter(|number| !number.is_empty()).count()
}

/// Whether a line begins with the number of a move, or is the letters of both sides' moves.
fn is_moves(line: &str) -> bool {
    let (number, rest) = split_digits(line.trim_start());
    if !number.is_empty() {
        return rest.starts_with(['.', ')']);
    }
    let is_letter_or_space = |c: char| matches!(c, 'A'..='I' | 'a'..='i') || c.is_whitespace();
    line.chars().all(is_letter_or_space)
        && line.contains(char::is_uppercase)
        && line.contains(char::is_lowercase)
}

/// Whether a line could be two moves such as `87 66`. The stores of a diagram can look the same.
fn is_round(line: &str) -> bool {
    let words: Vec<&str> = line.split_whitespace().collect();
    words.len() == 2 && words.iter().all(|word| split_digits(word).0.len() == 2)
}
