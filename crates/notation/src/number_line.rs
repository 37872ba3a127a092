//! Recognises a line whose moves are written as numbers.

use crate::characters::{before, is_dash, is_space};
use crate::draft::Draft;
use crate::lexer::Lexer;
use crate::tag::RESULT;
use crate::token::{Number, Token};
use crate::{date, result};

/// Stands for any move with a total or a claim, since only its digits are counted.
const TWO_PITS: Number = Number {
    digits: "11",
    is_marked: false,
    resumes_round: false,
};

/// A line with numbers and no words.
pub(crate) struct NumberLine {
    /// The line without a score that could be read as pits.
    pub text: String,
    pub result: Option<String>,
    /// How many numbers may stand for pits.
    pub pit_numbers: usize,
    /// How many digits those have.
    pub pit_digits: usize,
    /// Whether it begins with the number of a move.
    pub has_move_numbers: bool,
    /// Whether that is the `1.` of a new game.
    pub starts_game: bool,
    /// Whether a move has a total or a claim after it.
    pub has_totals: bool,
    /// Whether dashes join its pits.
    pub has_dashes: bool,
}

/// The tokens of such a line, as far as they matter.
struct Scan<'a> {
    numbers: Vec<Number<'a>>,
    /// The text that follows the last number.
    after_numbers: &'a str,
    /// A result that cannot be pits: `*`, or one with a label.
    result: Option<&'a str>,
    has_totals: bool,
    starts_on_main_line: bool,
    /// The index of the first number that has a dash before it.
    first_after_dash: Option<usize>,
}

impl NumberLine {
    /// Reads such a line, as the next of `draft`, or leaves the lexer where it is.
    pub(crate) fn read(lexer: &mut Lexer, draft: &Draft) -> Option<Self> {
        let mut ahead = *lexer;
        ahead.numbers_are_pits = true;
        let scan = Scan::read(&mut ahead)?;
        let mut numbers = scan.numbers;
        let mut numbers_text = before(lexer.rest, scan.after_numbers);
        let is_only_a_move_number = numbers.len() == 1 && numbers[0].is_marked;
        if numbers.is_empty() || is_only_a_move_number || is_only_dates(numbers_text) {
            return None;
        }

        let mut result = scan.result.map(str::to_owned);
        let mut first_after_dash = scan.first_after_dash;
        let (moves, last_word) = split_off_last_word(numbers_text);
        if result.is_none()
            && let Some(score) = result::as_score(last_word)
        {
            let parts = score.split(['-', '/']).filter(|part| !part.is_empty());
            let score_start = numbers.len().saturating_sub(parts.count());
            let has_earlier_dash = first_after_dash.is_some_and(|index| index <= score_start);
            let context = BeforeScore {
                last_number: numbers[..score_start].last().copied(),
                has_dashes: has_earlier_dash || draft.has_dashes,
                has_totals: scan.has_totals || draft.has_totals,
            };
            if is_result(&score, &context, draft) {
                numbers.truncate(score_start);
                numbers_text = moves;
                result = Some(score);
                first_after_dash.take_if(|index| *index > score_start);
            }
        }

        let has_move_numbers = numbers.len() >= 2 && numbers[0].is_marked && !numbers[1].is_marked;
        let starts_game = has_move_numbers
            && scan.starts_on_main_line
            && numbers[0].digits == "1"
            && !numbers[0].resumes_round;
        if has_move_numbers {
            numbers.retain(|number| !number.is_marked);
        }
        ahead.numbers_are_pits = lexer.numbers_are_pits;
        *lexer = ahead;
        Some(Self {
            text: [numbers_text, " ", before(scan.after_numbers, ahead.rest)].concat(),
            result,
            pit_numbers: numbers.len(),
            pit_digits: numbers.iter().map(|number| number.digits.len()).sum(),
            has_move_numbers,
            starts_game,
            has_totals: scan.has_totals,
            has_dashes: first_after_dash.is_some(),
        })
    }

    /// Less than this could be a score, or the number of a page or of a game.
    pub(crate) const fn is_surely_moves(&self) -> bool {
        self.has_move_numbers || self.has_totals || self.pit_numbers > 2 || self.pit_digits > 4
    }
}

impl<'a> Scan<'a> {
    /// `None` if the line has a word or a letter in it.
    fn read(lexer: &mut Lexer<'a>) -> Option<Self> {
        let start = lexer.rest;
        let mut scan = Self {
            numbers: Vec::new(),
            after_numbers: start,
            result: None,
            has_totals: false,
            starts_on_main_line: false,
            first_after_dash: None,
        };
        while scan.result.is_none() && !lexer.is_at_tag() && !lexer.is_far_from(start) {
            let before_token = lexer.rest;
            match lexer.next() {
                None | Some(Token::LineEnd) => break,
                Some(Token::Number(number)) => {
                    if before(before_token, lexer.rest).contains(is_dash) {
                        scan.first_after_dash.get_or_insert(scan.numbers.len());
                    }
                    scan.add(number, lexer);
                }
                Some(Token::InNumbers(_)) => {
                    scan.add(TWO_PITS, lexer);
                    scan.has_totals = true;
                }
                Some(Token::Result(result)) => scan.result = Some(result),
                Some(
                    Token::Comment(_)
                    | Token::Harvest(_)
                    | Token::Mark(_)
                    | Token::NullMove
                    | Token::OpenVariation
                    | Token::CloseVariation,
                ) => {}
                Some(_) => return None,
            }
        }
        Some(scan)
    }

    fn add(&mut self, number: Number<'a>, lexer: &Lexer<'a>) {
        if self.numbers.is_empty() {
            self.starts_on_main_line = lexer.open_variations == 0;
        }
        self.numbers.push(number);
        self.after_numbers = lexer.rest;
    }
}

fn is_only_dates(text: &str) -> bool {
    let mut words = text.split_whitespace();
    words.all(|word| date::strip(word) == Some(""))
}

/// The text before the last word, and that word. A score such as `1 - 0` or `1:0` is one word.
fn split_off_last_word(text: &str) -> (&str, &str) {
    for verdict in ["1 - 0", "0 - 1", "1 – 0", "0 – 1", "1/2 - 1/2", "½ - ½"] {
        if let Some(moves) = text.strip_suffix(verdict)
            && (moves.is_empty() || moves.ends_with(is_space))
        {
            return (moves, verdict);
        }
    }
    match text.rsplit_once(is_space).unwrap_or(("", text)) {
        (moves, "1:0") => (moves, "1-0"),
        (moves, "0:1") => (moves, "0-1"),
        parts => parts,
    }
}

/// What stands before the pair of numbers that ends a line.
struct BeforeScore<'a> {
    /// The number just before it on its line.
    last_number: Option<Number<'a>>,
    /// Whether dashes join other numbers of the game.
    has_dashes: bool,
    has_totals: bool,
}

/// Whether the pair of numbers that ends a line is a result, and not two more pits.
fn is_result(score: &str, context: &BeforeScore, draft: &Draft) -> bool {
    // Where moves have totals, no dash stands between them.
    if context.has_totals
        || score.contains(['/', '½'])
        || result::is_final_count(score, draft.rules)
    {
        return true;
    }
    if let Some(tag) = draft.tag(RESULT)
        && result::tidy(&tag.value) == score
    {
        return true;
    }
    if !draft.has_moves() && context.last_number.is_none() {
        return result::is_verdict(score);
    }
    let follows_move_number = context.last_number.is_some_and(|number| number.is_marked);
    !follows_move_number && !context.has_dashes
}
