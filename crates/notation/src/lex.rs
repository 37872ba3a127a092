//! The tokens of a game's moves.

use mancala_games::{InNumbers, Layout, Move, Side};

use crate::characters::{
    LONGEST_LINE, before, is_dash, is_quote, is_space, short_span, skip_spaces, span, split_line,
};
use crate::{date, tag};
use mancala_record::Mark;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Numeral<'a> {
    pub digits: &'a str,
    /// Whether it is written as the number of a move is: `12.`, `12)` or `12:`.
    pub marked: bool,
    /// Whether it takes up a round again: `12...`.
    pub resumes: bool,
}

impl Numeral<'_> {
    pub(crate) fn value(&self) -> usize {
        self.digits.parse().unwrap_or(usize::MAX)
    }

    /// Two digits as a move's first pit and its last.
    pub(crate) fn as_pits(&self) -> Option<InNumbers> {
        match *self.digits.as_bytes() {
            [origin @ b'0'..=b'9', landing @ b'0'..=b'9'] => Some(InNumbers {
                origin: origin - b'0',
                landing: landing - b'0',
                claims: false,
                total: None,
            }),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Token<'a> {
    /// The number of a move or of a pit.
    Number(Numeral<'a>),
    /// One or more moves in a row, such as `B` or `BeE`.
    Letters(&'a str),
    /// A move as PlayStrategy writes it, such as `f1c2`.
    Squares(Move),
    /// A move with a total or a tuzdyk, such as `65(10)` or `45X`.
    InNumbers(InNumbers),
    /// `+2`.
    Captured(usize),
    Mark(Mark),
    Comment(&'a str),
    Open,
    Close,
    /// `25-19`, `1/2-1/2` or `*`.
    Result(&'a str),
    /// A date, a year or a time of day.
    Date(&'a str),
    LineEnd,
    /// A brace with no partner.
    Unpaired(char),
    Word(&'a str),
}

/// A token and its line.
pub(crate) type Placed<'a> = (usize, Token<'a>);

fn number(text: &str) -> Option<(usize, &str)> {
    let (digits, rest) = span(text, |c| c.is_ascii_digit());
    Some((digits.parse().ok()?, rest))
}

fn is_word_part(c: char) -> bool {
    c.is_ascii_alphabetic() || c == '_' || (!c.is_ascii() && !is_separator(c))
}

/// What people put between moves.
fn is_separator(c: char) -> bool {
    is_space(c)
        || is_dash(c)
        || is_quote(c)
        || is_judgement(c)
        || matches!(c, ',' | '.' | '…' | ':' | '|' | '>' | '/' | '#')
}

/// What annotators write to say who stands better, as in `+=`, `±` and `∞`.
fn is_judgement(c: char) -> bool {
    matches!(
        c,
        '=' | '<'
            | '~'
            | '±'
            | '∓'
            | '⩲'
            | '⩱'
            | '∞'
            | '≈'
            | '⨀'
            | '⊙'
            | '□'
            | '↑'
            | '→'
            | '⇆'
            | '⟳'
            | '∆'
    )
}

#[derive(Clone, Copy)]
pub(crate) struct Lexer<'a> {
    pub rest: &'a str,
    /// The line that `rest` begins on.
    pub line: usize,
    /// The board whose letters are moves.
    pub layout: Layout,
    /// Whether pits are written as numbers, so that `3-4` is no result.
    pub numbered_pits: bool,
    /// How many variations are open.
    pub depth: usize,
}

impl<'a> Iterator for Lexer<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        loop {
            let text = self.rest;
            let first = text.chars().next()?;
            let after = &text[first.len_utf8()..];
            let (token, rest) = match first {
                '\n' => {
                    self.line += 1;
                    (Some(Token::LineEnd), skip_remark(after))
                }
                '(' => {
                    self.depth += 1;
                    (Some(Token::Open), after)
                }
                ')' => {
                    self.depth = self.depth.saturating_sub(1);
                    (Some(Token::Close), after)
                }
                '*' => (Some(Token::Result("*")), after),
                '}' => (Some(Token::Unpaired('}')), after),
                '{' => self.comment(after),
                ';' => semicolon(after, self.layout),
                '+' => number(after).map_or((None, after), |(seeds, rest)| {
                    (Some(Token::Captured(seeds)), rest)
                }),
                '!' | '?' | '$' => mark(text),
                '0'..='9' | '½' if self.numbered_pits => pit_or_numeral(text, self.depth > 0),
                '0'..='9' | '½' => figures(text),
                '[' | ']' if self.numbered_pits => (None, after),
                _ if is_separator(first) => (None, after),
                _ => word(text, self.layout),
            };
            self.rest = rest;
            if token.is_some() {
                return token;
            }
        }
    }
}

/// A token, if the text held more than a separator, and the text after it.
type Lexed<'a> = (Option<Token<'a>>, &'a str);

impl<'a> Lexer<'a> {
    pub(crate) const fn new(rest: &'a str, line: usize, layout: Layout) -> Self {
        Self {
            rest,
            line,
            layout,
            numbered_pits: false,
            depth: 0,
        }
    }

    /// Whether a tag comes next, as it does where games share a line.
    pub(crate) fn is_at_tag(&self) -> bool {
        skip_spaces(self.rest).starts_with('[') && tag::begins(self.rest)
    }

    /// Whether the line that began at `start` should be cut here. A space is waited for, for a while.
    pub(crate) fn is_far_from(&self, start: &str) -> bool {
        let length = start.len() - self.rest.len();
        length > 2 * LONGEST_LINE || (length > LONGEST_LINE && self.rest.starts_with(' '))
    }

    /// An unclosed comment must not swallow the next game, so it stops at a tag after a blank line.
    fn comment(&mut self, text: &'a str) -> Lexed<'a> {
        let brace = text.bytes().position(|byte| byte == b'}' || byte == b'{');
        let (comment, rest) = text.split_at(brace.unwrap_or(text.len()));
        let mut paragraphs = comment.split("\n\n").skip(1);
        match rest.strip_prefix('}') {
            Some(rest) if !paragraphs.any(tag::begins) => {
                self.line += comment.matches('\n').count();
                (Some(Token::Comment(comment)), rest)
            }
            _ => (Some(Token::Unpaired('{')), text),
        }
    }
}

/// Passes over a line that begins with `%`, as in PGN, or with `#` or `//`.
pub(crate) fn skip_remark(line: &str) -> &str {
    let text = skip_spaces(line);
    // The end of a link, `#rules=kalah`, is no remark.
    let is_heading = |text| {
        let (name, rest) = span(text, |c| c.is_ascii_lowercase());
        name.is_empty() || !rest.starts_with('=')
    };
    if text.starts_with('%')
        || text.starts_with("//")
        || text.strip_prefix('#').is_some_and(is_heading)
    {
        split_line(text).1
    } else {
        line
    }
}

/// In PGN a semicolon comments out the rest of its line, but people also put it between moves.
fn semicolon(after: &str, layout: Layout) -> Lexed<'_> {
    let (comment, rest) = short_span(after, |c| c != '\n' && c != ';');
    let is_notation = |word: &str| {
        let mut letters = word.split(|c| !is_word_part(c));
        date::strip(word).is_none()
            && letters.all(|run| run.len() <= 1 || (is_moves(run, layout) && is_plain(run)))
    };
    if comment.split(is_space).all(is_notation) {
        (None, after)
    } else {
        let (more, rest) = short_span(rest, |c| c != '\n');
        (
            Some(Token::Comment(&after[..comment.len() + more.len()])),
            rest,
        )
    }
}

fn mark(text: &str) -> Lexed<'_> {
    if let Some(code) = text.strip_prefix('$') {
        return number(code).map_or((None, code), |(code, rest)| {
            let mark = Mark::ALL.get(code.wrapping_sub(1));
            (mark.copied().map(Token::Mark), rest)
        });
    }
    let (symbol, rest) = span(text, |c| c == '!' || c == '?');
    let mark = Mark::ALL.into_iter().find(|mark| mark.symbol() == symbol);
    (mark.map(Token::Mark), rest)
}

/// A move number, a result or a date.
fn figures(text: &str) -> Lexed<'_> {
    if let Some(rest) = date::strip(text) {
        return (Some(Token::Date(before(text, rest))), rest);
    }
    // Other scores with a colon could be a time of day, or a move's number and a pit.
    for (written, result) in [("1:0", "1-0"), ("0:1", "0-1")] {
        if let Some(rest) = text
            .strip_prefix(written)
            .filter(|rest| !rest.starts_with(is_digit))
        {
            return (Some(Token::Result(result)), rest);
        }
    }
    let Some(after) = after_score(text) else {
        let (numeral, rest) = numeral(text, false);
        return (Some(Token::Number(numeral)), rest);
    };
    match span(after, |c| c.is_ascii_digit() || is_dash(c)) {
        ("", rest) => (Some(Token::Result(before(text, rest))), rest),
        (_, rest) => (Some(Token::Word(before(text, rest))), rest),
    }
}

/// The text after a score such as `25-23`, `1/2-1/2` or `½ – ½`.
pub(crate) fn after_score(text: &str) -> Option<&str> {
    fn after_points(text: &str) -> Option<&str> {
        let (points, rest) = span(text, |c| is_digit(c) || c == '/');
        points.starts_with(is_digit).then_some(rest)
    }
    let tail = skip_spaces(after_points(text)?).strip_prefix(is_dash)?;
    after_points(skip_spaces(tail))
}

fn is_digit(c: char) -> bool {
    c.is_ascii_digit() || c == '½'
}

/// A bracket after a number marks it as that of a move, unless it `closes` a variation.
fn numeral(text: &str, closes: bool) -> (Numeral<'_>, &str) {
    let (digits, after) = span(text, is_digit);
    let bracketed = after.strip_prefix(')').filter(|_| !closes);
    let numeral = Numeral {
        digits,
        marked: skip_spaces(after).starts_with(['.', '…', ':']) || bracketed.is_some(),
        resumes: ["..", "…", ". .."]
            .iter()
            .any(|dots| after.starts_with(dots)),
    };
    (numeral, bracketed.unwrap_or(after))
}

fn pit_or_numeral(text: &str, closes: bool) -> Lexed<'_> {
    let (numeral, after) = numeral(text, closes);
    // People who write in Cyrillic type its look-alike.
    let claimed = skip_spaces(after).strip_prefix(['X', 'x', 'Х', 'х', '×']);
    let claimed = claimed.filter(|rest| !rest.starts_with(is_word_part));
    let rest = claimed.unwrap_or(after);
    let total = skip_spaces(rest).strip_prefix('(').and_then(number);
    let total = total.and_then(|(total, rest)| Some((total, rest.strip_prefix(')')?)));
    match numeral.as_pits().filter(|_| !numeral.marked) {
        Some(pits) if claimed.is_some() || total.is_some() => {
            let written = InNumbers {
                claims: claimed.is_some(),
                total: total.map(|(total, _)| total),
                ..pits
            };
            let rest = total.map_or(rest, |(_, rest)| rest);
            (Some(Token::InNumbers(written)), rest)
        }
        _ => (Some(Token::Number(numeral)), after),
    }
}

fn word(text: &str, layout: Layout) -> Lexed<'_> {
    if let Some(mv) = squares(text.as_bytes(), layout) {
        return (Some(Token::Squares(mv)), &text[4..]);
    }
    match short_span(text, is_word_part) {
        // Only ASCII punctuation is neither a separator nor part of a word.
        ("", _) => (Some(Token::Word(&text[..1])), &text[1..]),
        (word, rest) if is_moves(word, layout) => (Some(Token::Letters(word)), rest),
        (word, rest) => (Some(Token::Word(word)), rest),
    }
}

/// PlayStrategy's origin and destination: `a1` to `f1` are A to F, and `f2` to `a2` are a to f.
fn squares(text: &[u8], layout: Layout) -> Option<Move> {
    let pit = |square: &[u8]| {
        let file = usize::from(square[0].to_ascii_lowercase().checked_sub(b'a')?);
        let south = layout.pit(Side::South, file)?;
        match square[1] {
            b'1' => Some(south),
            b'2' => Some(layout.facing(south)),
            _ => None,
        }
    };
    let (origin, destination) = text.get(..4)?.split_at(2);
    pit(destination).and(pit(origin)).map(Move::Sow)
}

fn is_moves(word: &str, layout: Layout) -> bool {
    word.chars().all(|c| Move::from_letter(layout, c).is_some())
}

/// Whether the letters of moves are too few or too oddly cased to be a word.
pub(crate) fn is_plain(letters: &str) -> bool {
    letters.len() <= 2 || !reads_as_word(letters)
}

/// Whether letters are cased as words are: `face`, `Face` or `FACE`, but not `FaCe`.
pub(crate) fn reads_as_word(letters: &str) -> bool {
    let mut tail = letters.bytes().skip(1);
    tail.clone().all(|byte| !byte.is_ascii_uppercase())
        || tail.all(|byte| !byte.is_ascii_lowercase())
}
