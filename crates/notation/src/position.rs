//! Positions in records, in this game's notation or in PlayStrategy's.

use mancala_rules::{Game, PositionError, Preset, Rules, Variant};

use crate::characters::{
    after_keyword, before, is_dash, is_quote, is_space, short_span, skip_spaces, span, split_digits,
};
use crate::playstrategy_position;
use crate::squares::PLAYSTRATEGY_GAMES;

/// What engines call the usual start.
const USUAL_START: &str = "startpos";

/// Fewer dashes than this are not meant as a position, even a faulty one.
const FEWEST_DASHES: usize = 7;

/// What is meant as a position at the start of a line, valid or not, and the text after it.
///
/// It may follow its number in a list, or an engine's `position` and `fen`.
pub(crate) fn find(line: &str) -> Option<(&str, &str)> {
    let (_, after_number) = split_digits(line);
    let mut text = after_number.strip_prefix(['.', ')']).unwrap_or(line);
    for keyword in ["position", "fen"] {
        text = after_keyword(text, keyword).unwrap_or(text);
    }
    if let Some(rest) = after_keyword(text, USUAL_START) {
        return Some((USUAL_START, rest));
    }
    let text = skip_spaces(text).trim_start_matches(is_quote);
    let rest = strip_own(text).or_else(|| playstrategy_position::strip(text))?;
    Some((before(text, rest), rest))
}

/// Only the side to move tells a position from pits that are written as numbers.
fn strip_own(text: &str) -> Option<&str> {
    let is_count = |c: char| c.is_ascii_digit() || is_mark_letter(c);
    if !text.starts_with(is_count) {
        return None;
    }
    let (counts, rest) = short_span(text, |c| {
        is_count(c) || is_dash(c) || (c != '\n' && is_space(c))
    });
    let has_side = counts.trim_end().ends_with(is_dash) && rest.starts_with(char::is_alphabetic);
    if !has_side || counts.matches(is_dash).count() < FEWEST_DASHES {
        return None;
    }
    Some(span(rest, |c| c.is_ascii_alphabetic() || is_dash(c)).1)
}

fn is_mark_letter(c: char) -> bool {
    if !c.is_ascii_uppercase() {
        return false;
    }
    let mut marks = Preset::ALL
        .iter()
        .flat_map(|preset| preset.rules().layout().marks);
    marks.any(|mark| mark.letter == Some(c))
}

/// A game that starts from a position in either notation.
pub(crate) fn game(rules: Rules, text: &str) -> Result<Game, PositionError> {
    if text == USUAL_START {
        return Ok(Game::new(rules));
    }
    if text.contains('/') {
        return Game::from_text(rules, &playstrategy_position::to_own(text, rules.layout())?);
    }
    Game::from_text(rules, &text.replace(is_dash, "-"))
}

/// The rules of a position that names no game: those that are assumed, unless it has another board.
pub(crate) fn likely_rules(text: &str, assumed: Rules) -> Rules {
    if game(assumed, text).is_ok() {
        return assumed;
    }
    let columns = playstrategy_position::columns(text);
    if columns == Some(assumed.layout().columns.into()) {
        return assumed;
    }
    for preset in PLAYSTRATEGY_GAMES {
        let rules = preset.rules();
        let has_its_board = columns == Some(rules.layout().columns.into());
        // A position with two counts left out has a smaller board too, but hardly all its seeds.
        let all_seeds = rules.start().total_seeds();
        let has_its_seeds = game(rules, text).is_ok_and(|g| g.start().total_seeds() == all_seeds);
        if has_its_board || (rules.writes_in_numbers() && has_its_seeds) {
            return rules;
        }
    }
    assumed
}
