//! Reads the notation of Togyzkumalak and Bestemshe: `1. 65(10) 98 2. 55 45X`.
//!
//! Their records seldom name the game. The landing pits and the totals tell which it is.

use mancala_rules::{InNumbers, Preset, Variant};

use crate::draft::{Draft, Line};
use crate::token::{Token, TokenOnLine};
use crate::tree_builder::{Played, TreeBuilder};
use crate::{Cause, ImportError, replay};

/// Plays the lines as the game that they fit, or fit the longest. `None` if they are in another
/// notation.
pub(crate) fn play(draft: &Draft, lines: &[Line]) -> Option<Result<Played, ImportError>> {
    let tokens = draft.tokens_with_numbered_pits(lines);
    if !begins_in_numbers(&tokens) {
        return None;
    }
    let mut rule_sets = replay::possible_rules(draft, Preset::ALL);
    rule_sets.retain(|rules| rules.writes_in_numbers());
    replay::play_best_fit(draft, &rule_sets, &|builder| feed(builder, &tokens))
}

/// Whether the first move, if there is one, has two digits. One move number may stand before it.
fn begins_in_numbers(tokens: &[TokenOnLine]) -> bool {
    let mut has_passed_move_number = false;
    for placed in tokens {
        match placed.token {
            Token::Number(number) if number.is_marked && !has_passed_move_number => {
                has_passed_move_number = true;
            }
            Token::Number(_) | Token::InNumbers(_) => return as_move(placed.token).is_some(),
            _ => {}
        }
    }
    true
}

fn as_move(token: Token) -> Option<InNumbers> {
    match token {
        Token::InNumbers(written) => Some(written),
        Token::Number(number) => number.as_move(),
        _ => None,
    }
}

fn feed<'a>(builder: &mut TreeBuilder<'a>, tokens: &[TokenOnLine<'a>]) -> Result<(), ImportError> {
    for &TokenOnLine { token, line } in tokens {
        if let Some(written) = as_move(token) {
            builder.take(Token::InNumbers(written), line)?;
        } else if let Token::Number(number) = token
            && !number.is_marked
        {
            return Err(Cause::NotAMove(number.digits.into()).at(line));
        } else {
            builder.take(token, line)?;
        }
    }
    Ok(())
}
