//! Recognises a line whose moves are written as numbers.

use crate::characters::{before, is_dash, is_space};
use crate::draft::Draft;
use crate::lex::{Lexer, Numeral, Token};
use crate::tag::RESULT;
use crate::{date, result};

/// Stands for any move with a total or a tuzdyk, since only its digits are counted.
const TWO_PITS: Numeral = Numeral {
    digits: "11",
    marked: false,
    resumes: false,
};

/// A line with numbers and no words.
pub(crate) struct Numerals {
    /// The line without its result.
    pub text: String,
    pub result: Option<String>,
    /// The digits that may stand for pits, and how many numbers they make.
    pub digits: usize,
    pub pits: usize,
    /// Whether it begins with the number of a move, and whether that is the `1.` of a new game.
    pub numbered: bool,
    pub starts_game: bool,
    /// Whether a move has a total or a tuzdyk after it.
    pub has_totals: bool,
}

impl Numerals {
    /// Reads such a line, as the next of `draft`, or leaves the lexer where it is.
    pub(crate) fn read(lexer: &mut Lexer, draft: &Draft) -> Option<Self> {
        let start = lexer.rest;
        let mut ahead = Lexer {
            numbered_pits: true,
            ..*lexer
        };
        let mut numbers: Vec<Numeral> = Vec::new();
        let (mut after_numbers, mut result, mut has_totals) = (start, None, false);
        let mut is_outermost = false;
        while result.is_none() && !ahead.is_at_tag() && !ahead.is_far_from(start) {
            match ahead.next() {
                None | Some(Token::LineEnd) => break,
                Some(Token::Number(numeral)) => {
                    is_outermost |= numbers.is_empty() && ahead.depth == 0;
                    numbers.push(numeral);
                    after_numbers = ahead.rest;
                }
                Some(Token::InNumbers(_)) => {
                    numbers.push(TWO_PITS);
                    (after_numbers, has_totals) = (ahead.rest, true);
                }
                Some(Token::Result(star)) => result = Some(star.to_owned()),
                Some(
                    Token::Comment(_)
                    | Token::Captured(_)
                    | Token::Mark(_)
                    | Token::Open
                    | Token::Close,
                ) => {}
                Some(_) => return None,
            }
        }
        let mut body = before(start, after_numbers);
        let is_date = |word| date::strip(word).is_some_and(str::is_empty);
        if numbers.len() <= usize::from(numbers.first()?.marked)
            || body.split_whitespace().all(is_date)
        {
            return None;
        }
        let (moves, last) = body.rsplit_once(is_space).unwrap_or(("", body));
        let score = result::score(last).filter(|_| result.is_none());
        // In that notation no dash stands between moves.
        let is_in_numbers = has_totals || draft.has_totals;
        if let Some(score) = score.filter(|score| is_in_numbers || is_result(score, moves, draft)) {
            let parts = score.split(['-', '/']).filter(|part| !part.is_empty());
            numbers.truncate(numbers.len().saturating_sub(parts.count()));
            (body, result) = (moves, Some(score));
        }
        let numbered = matches!(numbers[..], [first, second, ..] if first.marked && !second.marked);
        let pits = numbers
            .iter()
            .filter(|numeral| !(numbered && numeral.marked));
        if result.is_some() {
            take_lone_comment(&mut ahead);
        }
        (lexer.rest, lexer.line, lexer.depth) = (ahead.rest, ahead.line, ahead.depth);
        Some(Self {
            text: [body, " ", before(after_numbers, ahead.rest)].concat(),
            result,
            digits: pits.clone().map(|numeral| numeral.digits.len()).sum(),
            pits: pits.count(),
            numbered,
            starts_game: is_outermost
                && numbered
                && numbers[0].digits == "1"
                && !numbers[0].resumes,
            has_totals,
        })
    }
}

/// A remark on the result may have been wrapped to a line of its own, and is not the next game's.
fn take_lone_comment(lexer: &mut Lexer) {
    let mut ahead = *lexer;
    if let (Some(Token::Comment(_)), None | Some(Token::LineEnd)) = (ahead.next(), ahead.next()) {
        *lexer = ahead;
    }
}

/// Whether the pair of numbers that ends a line is a result, and not two more pits.
fn is_result(score: &str, moves: &str, draft: &Draft) -> bool {
    let is_tagged = |(_, stated)| result::score(stated).as_deref() == Some(score);
    let has_dashes =
        || moves.contains(is_dash) || draft.lines.iter().any(|line| line.text.contains(is_dash));
    let stands_out = if draft.has_moves() || moves.contains(|c: char| c.is_ascii_digit()) {
        !moves.trim_end().ends_with(['.', ')', ':']) && !has_dashes()
    } else {
        result::is_verdict(score)
    };
    stands_out
        || score.contains(['/', '½'])
        || result::is_final_count(score, draft.rules)
        || draft.tag(RESULT).is_some_and(is_tagged)
}
