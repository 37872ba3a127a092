//! Cuts text into the tokens of a game's moves.

use mancala_record::Mark;
use mancala_rules::{InNumbers, Rules, Variant};

use crate::characters::{
    LONGEST_LINE, before, is_dash, is_figure, is_quote, is_space, short_span, skip_spaces, span,
    split_digits, split_line,
};
use crate::squares::SquareMove;
use crate::token::{Number, Token};
use crate::{date, markup, result, tag};

/// What annotators write to say who stands better, as in `+=`, `±` and `∞`.
const JUDGEMENT_SIGNS: &str = "=<~±∓⩲⩱∞≈⨀⊙□↑→⇆⟳∆";

/// A token, if the text held more than a separator, and the text after it.
type Lexed<'a> = (Option<Token<'a>>, &'a str);

/// It is cheap to copy, and a copy looks ahead.
#[derive(Clone, Copy)]
pub(crate) struct Lexer<'a> {
    pub rest: &'a str,
    /// The line that `rest` begins on.
    pub line: usize,
    /// The game whose moves are recognised.
    pub rules: Rules,
    /// Whether pits are written as numbers, so that `3-4` is no result.
    pub numbers_are_pits: bool,
    pub open_variations: usize,
}

impl<'a> Iterator for Lexer<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        loop {
            let first = self.rest.chars().next()?;
            let (token, rest) = self.lex(first);
            self.rest = rest;
            if token.is_some() {
                return token;
            }
        }
    }
}

impl<'a> Lexer<'a> {
    pub(crate) const fn new(rest: &'a str, line: usize, rules: Rules) -> Self {
        Self {
            rest,
            line,
            rules,
            numbers_are_pits: false,
            open_variations: 0,
        }
    }

    /// Whether a tag comes next, as it does where games share a line.
    pub(crate) fn is_at_tag(&self) -> bool {
        skip_spaces(self.rest).starts_with('[') && tag::begins(self.rest)
    }

    /// Whether the line that began at `start` should be cut here. It is cut at a space if one comes soon.
    pub(crate) fn is_far_from(&self, start: &str) -> bool {
        let length = start.len() - self.rest.len();
        length > 2 * LONGEST_LINE || (length > LONGEST_LINE && self.rest.starts_with(' '))
    }

    fn lex(&mut self, first: char) -> Lexed<'a> {
        let text = self.rest;
        let after_first = &text[first.len_utf8()..];
        if matches!(first, '<' | '&' | '[')
            && let Some(rest) = markup::strip(text)
        {
            return (Some(Token::Markup(before(text, rest))), rest);
        }
        if first == '('
            && self.open_variations == 0
            && let Some((verdict, rest)) = result::split_bracketed(text)
        {
            return (Some(Token::Result(verdict)), rest);
        }
        match first {
            '\n' => {
                self.line += 1;
                (Some(Token::LineEnd), skip_remark(after_first))
            }
            '(' => {
                self.open_variations += 1;
                (Some(Token::OpenVariation), after_first)
            }
            ')' => {
                self.open_variations = self.open_variations.saturating_sub(1);
                (Some(Token::CloseVariation), after_first)
            }
            '*' => (Some(Token::Result("*")), after_first),
            '>' if self.rules.layout().back_rows => (Some(Token::Letters("r")), after_first),
            '}' => (Some(Token::Unpaired('}')), after_first),
            '{' => self.comment_in_braces(after_first),
            ';' => comment_or_separator(after_first, self.rules),
            '+' => harvest_or_judgement(after_first),
            '-' => null_move_or_dashes(text),
            '$' => mark_by_code(after_first),
            '!' | '?' => mark_by_symbol(text),
            '[' | ']' if self.numbers_are_pits => (None, after_first),
            _ if is_figure(first) && self.numbers_are_pits => self.pit_or_number(text),
            _ if is_figure(first) => number_result_or_date(text),
            _ if is_separator(first) => (None, after_first),
            _ => word(text, self.rules),
        }
    }

    /// An unclosed comment must not swallow the next game, so it stops at a tag after a blank line.
    fn comment_in_braces(&mut self, text: &'a str) -> Lexed<'a> {
        let (comment, rest) = span(text, |c| c != '{' && c != '}');
        let reaches_next_game = comment.split("\n\n").skip(1).any(tag::begins);
        if reaches_next_game || !rest.starts_with('}') {
            return (Some(Token::Unpaired('{')), text);
        }
        self.line += comment.matches('\n').count();
        (Some(Token::Comment(comment)), &rest[1..])
    }

    fn pit_or_number(&self, text: &'a str) -> Lexed<'a> {
        let (number, mut rest) = split_number(text);
        // Inside a variation, a bracket after a number closes it.
        let number = if self.open_variations == 0 {
            take_bracket_as_mark(number, &mut rest)
        } else {
            number
        };
        if let Some(pits) = number.as_move()
            && let Some((written, rest)) = with_claim_or_total(pits, rest)
        {
            return (Some(Token::InNumbers(written)), rest);
        }
        (Some(Token::Number(number)), rest)
    }
}

/// Passes over a line that begins with `%`, as in PGN, or with `#` or `//`.
pub(crate) fn skip_remark(line: &str) -> &str {
    let text = skip_spaces(line);
    let is_heading = text
        .strip_prefix('#')
        .is_some_and(|rest| !is_link_part(rest));
    if is_heading || text.starts_with('%') || text.starts_with("//") {
        return split_line(text).1;
    }
    line
}

/// Whether text begins as the end of a link does after its `#`: `rules=kalah`.
fn is_link_part(text: &str) -> bool {
    let (name, rest) = span(text, |c| c.is_ascii_lowercase());
    !name.is_empty() && rest.starts_with('=')
}

fn is_word_part(c: char) -> bool {
    c.is_ascii_alphabetic() || c == '_' || (!c.is_ascii() && !is_separator(c))
}

/// What people put between moves.
fn is_separator(c: char) -> bool {
    is_space(c)
        || is_dash(c)
        || is_quote(c)
        || matches!(c, ',' | '.' | '…' | ':' | '|' | '>' | '/' | '#')
        || JUDGEMENT_SIGNS.contains(c)
}

/// In PGN a semicolon comments out the rest of its line, but people also put it between moves.
fn comment_or_separator(after_semicolon: &str, rules: Rules) -> Lexed<'_> {
    let (up_to_next, rest) = short_span(after_semicolon, |c| c != '\n' && c != ';');
    let mut words = up_to_next.split(is_space);
    if words.all(|word| could_be_notation(word, rules)) {
        return (None, after_semicolon);
    }
    let (_, rest) = short_span(rest, |c| c != '\n');
    (Some(Token::Comment(before(after_semicolon, rest))), rest)
}

fn could_be_notation(word: &str, rules: Rules) -> bool {
    if date::strip(word).is_some() {
        return false;
    }
    let mut runs = word.split(|c| !is_word_part(c));
    runs.all(|run| run.len() <= 1 || (is_all_moves(run, rules) && !could_be_word(run)))
}

/// The number that `text` begins with, and the rest.
fn split_value(text: &str) -> Option<(usize, &str)> {
    let (digits, rest) = split_digits(text);
    Some((digits.parse().ok()?, rest))
}

fn harvest_or_judgement(after_plus: &str) -> Lexed<'_> {
    match split_value(after_plus) {
        Some((seeds, rest)) => (Some(Token::Harvest(seeds)), rest),
        // The dashes of `+--` are no null move.
        None => (None, after_plus.trim_start_matches('-')),
    }
}

fn null_move_or_dashes(text: &str) -> Lexed<'_> {
    match span(text, |c| c == '-') {
        ("--", rest) if !rest.starts_with(['+', '>']) => (Some(Token::NullMove), rest),
        (_, rest) => (None, rest),
    }
}

/// PGN's `$1` to `$6` are marks, and its other codes are passed over.
fn mark_by_code(after_dollar: &str) -> Lexed<'_> {
    let Some((code, rest)) = split_value(after_dollar) else {
        return (None, after_dollar);
    };
    let mark = code.checked_sub(1).and_then(|index| Mark::ALL.get(index));
    (mark.copied().map(Token::Mark), rest)
}

fn mark_by_symbol(text: &str) -> Lexed<'_> {
    let (symbol, rest) = span(text, |c| c == '!' || c == '?');
    let mark = Mark::ALL.into_iter().find(|mark| mark.symbol() == symbol);
    (mark.map(Token::Mark), rest)
}

fn number_result_or_date(text: &str) -> Lexed<'_> {
    if let Some(rest) = date::strip(text) {
        return (Some(Token::Date(before(text, rest))), rest);
    }
    // Other scores with a colon could be a time of day, or a move's number and a pit.
    for (written, result) in [("1:0", "1-0"), ("0:1", "0-1")] {
        if let Some(rest) = text.strip_prefix(written)
            && !rest.starts_with(is_figure)
        {
            return (Some(Token::Result(result)), rest);
        }
    }
    if let Some(after_score) = result::after_score(text) {
        let (more_numbers, rest) = span(after_score, |c| c.is_ascii_digit() || is_dash(c));
        let written = before(text, rest);
        if more_numbers.is_empty() {
            return (Some(Token::Result(written)), rest);
        }
        return (Some(Token::Word(written)), rest);
    }
    let (number, mut rest) = split_number(text);
    let number = take_bracket_as_mark(number, &mut rest);
    (Some(Token::Number(number)), rest)
}

fn split_number(text: &str) -> (Number<'_>, &str) {
    let (digits, rest) = span(text, is_figure);
    let mut ellipses = ["..", "…", ". .."].iter();
    let number = Number {
        digits,
        is_marked: skip_spaces(rest).starts_with(['.', '…', ':']),
        resumes_round: ellipses.any(|dots| rest.starts_with(dots)),
    };
    (number, rest)
}

/// A bracket marks a number as that of a move: `12)`.
fn take_bracket_as_mark<'a>(mut number: Number<'a>, rest: &mut &str) -> Number<'a> {
    if let Some(after_bracket) = rest.strip_prefix(')') {
        number.is_marked = true;
        *rest = after_bracket;
    }
    number
}

/// A move with the `X` or the `(10)` that `text` begins with, and the rest.
fn with_claim_or_total(pits: InNumbers, text: &str) -> Option<(InNumbers, &str)> {
    let mut written = pits;
    let mut rest = text;
    if let Some(after_sign) = skip_spaces(rest).strip_prefix(could_be_claim_sign)
        && !after_sign.starts_with(is_word_part)
    {
        written.claims = true;
        rest = after_sign;
    }
    if let Some(in_brackets) = skip_spaces(rest).strip_prefix('(')
        && let Some((total, after_total)) = split_value(in_brackets)
        && let Some(after_bracket) = after_total.strip_prefix(')')
    {
        written.total = Some(total);
        rest = after_bracket;
    }
    if written == pits {
        return None;
    }
    Some((written, rest))
}

/// People who write in Cyrillic type a look-alike of `X`. If it is a file's only such letter, nothing
/// shows its encoding, and it is decoded as a letter of another script. The rules check every claim.
fn could_be_claim_sign(c: char) -> bool {
    if matches!(c, 'X' | 'x' | 'Х' | 'х' | '×') {
        return true;
    }
    let is_cyrillic = matches!(c, '\u{400}'..='\u{52f}');
    !c.is_ascii() && !is_cyrillic && !is_figure(c) && !is_separator(c)
}

fn word(text: &str, rules: Rules) -> Lexed<'_> {
    if let Some((squares, rest)) = SquareMove::parse(text) {
        return (Some(Token::Squares(squares)), rest);
    }
    if let Some((score, rest)) = result::split_labelled(text) {
        return (Some(Token::Result(score)), rest);
    }
    // With four rows, a pit's name has a digit, which would end any other word.
    if rules.layout().back_rows {
        let (word, rest) = short_span(text, |c| is_word_part(c) || c.is_ascii_digit());
        if !word.is_empty() && is_all_moves(word, rules) {
            // The stars after a move only say what the rules tell too.
            return (Some(Token::Letters(word)), rest.trim_start_matches('*'));
        }
    }
    match short_span(text, is_word_part) {
        // Only ASCII punctuation is neither a separator nor part of a word.
        ("", _) => (Some(Token::Word(&text[..1])), &text[1..]),
        (word, rest) if is_all_moves(word, rules) => (Some(Token::Letters(word)), rest),
        (word, rest) => (Some(Token::Word(word)), rest),
    }
}

fn is_all_moves(word: &str, rules: Rules) -> bool {
    let mut pieces = rules.split_moves(word);
    pieces.all(|piece| rules.parse_move(piece).is_some())
}

/// Whether the letters of moves are many enough for a word, and cased like one.
pub(crate) fn could_be_word(letters: &str) -> bool {
    letters.len() > 2 && is_cased_like_word(letters)
}

/// Whether letters are cased as in `face`, `Face` or `FACE`, and not as in `FaCe`.
pub(crate) fn is_cased_like_word(letters: &str) -> bool {
    let has_capital = letters.bytes().skip(1).any(|b| b.is_ascii_uppercase());
    let has_small = letters.bytes().skip(1).any(|b| b.is_ascii_lowercase());
    !(has_capital && has_small)
}
