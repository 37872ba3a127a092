//! Tells the numbers of moves from those of pits, where both are written in digits.

use crate::draft::Draft;
use crate::tag::FEN;
use crate::token::{Number, Token, TokenOnLine};
use crate::{Cause, ImportError};

/// A number, and its place among the tokens.
#[derive(Clone, Copy)]
struct PlacedNumber<'a> {
    number: Number<'a>,
    index: usize,
    line: usize,
}

/// The tokens that are left by each possible way to take the move numbers out.
pub(crate) fn ways_to_remove<'a>(
    tokens: &[TokenOnLine<'a>],
    draft: &Draft,
) -> Result<Vec<Vec<TokenOnLine<'a>>>, ImportError> {
    let mut numbers = Vec::new();
    for (index, &TokenOnLine { token, line }) in tokens.iter().enumerate() {
        if let Token::Number(number) = token {
            numbers.push(PlacedNumber {
                number,
                index,
                line,
            });
        }
    }

    if do_marks_tell(&numbers, draft) {
        numbers.retain(|placed| placed.number.is_marked);
        if let Some(gap) = first_out_of_order(&numbers, draft) {
            return Err(Cause::unclear_numbers(draft.rules).at(gap.line));
        }
        return Ok(vec![without(tokens, &numbers)]);
    }

    let first_of_each_line = numbers.chunk_by(|a, b| a.line == b.line);
    let guesses: [Vec<PlacedNumber>; 3] = [
        first_of_each_line.map(|line| line[0]).collect(),
        // One before each move, or one before each round.
        numbers.iter().copied().step_by(2).collect(),
        numbers.iter().copied().step_by(3).collect(),
    ];
    let mut ways = Vec::new();
    for guess in guesses {
        let leaves_pits = guess.len() < numbers.len();
        if guess.len() >= 2 && leaves_pits && first_out_of_order(&guess, draft).is_none() {
            ways.push(without(tokens, &guess));
        }
    }
    ways.push(tokens.to_vec());
    Ok(ways)
}

/// Whether the marked numbers are those of moves. In `3.4.5` and in `3 4 5.` the dots mark nothing.
fn do_marks_tell(numbers: &[PlacedNumber], draft: &Draft) -> bool {
    let mut pairs = numbers.windows(2);
    let has_mark_before_pit =
        pairs.any(|pair| pair[0].number.is_marked && !pair[1].number.is_marked);
    let unmarked = numbers.iter().filter(|placed| !placed.number.is_marked);
    has_mark_before_pit && (draft.has_move_numbers || unmarked.count() > 1)
}

/// The first move number that does not follow from the one before it.
fn first_out_of_order<'a>(numbers: &[PlacedNumber<'a>], draft: &Draft) -> Option<PlacedNumber<'a>> {
    // A game that starts elsewhere may start at any number.
    let mut previous = match draft.tag(FEN) {
        Some(_) => None,
        None => Some(0),
    };
    for &placed in numbers {
        let value = placed.number.value();
        if let Some(previous) = previous {
            let is_next = value.checked_sub(1) == Some(previous);
            let is_resumed = placed.number.resumes_round && value == previous;
            if !is_next && !is_resumed {
                return Some(placed);
            }
        }
        previous = Some(value);
    }
    None
}

fn without<'a>(tokens: &[TokenOnLine<'a>], numbers: &[PlacedNumber]) -> Vec<TokenOnLine<'a>> {
    let mut kept = Vec::with_capacity(tokens.len());
    let mut start = 0;
    for number in numbers {
        kept.extend_from_slice(&tokens[start..number.index]);
        start = number.index + 1;
    }
    kept.extend_from_slice(&tokens[start..]);
    kept
}
