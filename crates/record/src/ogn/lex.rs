//! The tokens of a game's moves.

use mancala_games::{Layout, Move, Preset, Side, Variant};

use super::characters::{is_dash, is_quote, is_space, skip_spaces, span, split_line};
use super::tag;
use crate::Mark;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token<'a> {
    /// A move number, such as `12.` or `12...`.
    Number(usize),
    /// One or more moves in a row, such as `B` or `BeE`.
    Letters(&'a str),
    /// A move as PlayStrategy writes it, such as `f1c2`.
    Squares(Move),
    /// `+2`.
    Captured(usize),
    Mark(Mark),
    Comment(&'a str),
    Open,
    Close,
    /// `25-19`, `1/2-1/2` or `*`.
    Result,
    LineEnd,
    /// A brace with no partner.
    Unpaired(char),
    Word(&'a str),
}

/// The board whose letters count as moves, since a line is judged before its game is known.
pub(super) fn layout() -> Layout {
    Preset::Oware.rules().layout()
}

fn number(text: &str) -> Option<(usize, &str)> {
    let (digits, rest) = span(text, |c| c.is_ascii_digit());
    Some((digits.parse().ok()?, rest))
}

fn is_word_part(c: char) -> bool {
    c.is_ascii_alphabetic() || c == '_' || (!c.is_ascii() && !is_separator(c) && c != '\u{85}')
}

/// What people put between moves.
fn is_separator(c: char) -> bool {
    is_space(c) || is_dash(c) || is_quote(c) || ",.…:|>/#".contains(c)
}

pub(super) struct Lexer<'a> {
    pub rest: &'a str,
    /// The line that `rest` begins on.
    pub line: usize,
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
                '(' => (Some(Token::Open), after),
                ')' => (Some(Token::Close), after),
                '*' => (Some(Token::Result), after),
                '}' => (Some(Token::Unpaired('}')), after),
                '{' => self.comment(after),
                ';' => semicolon(after),
                '+' => number(after).map_or((None, after), |(seeds, rest)| {
                    (Some(Token::Captured(seeds)), rest)
                }),
                '!' | '?' | '$' => mark(text),
                '0'..='9' | '½' => numeral(text),
                _ if is_separator(first) => (None, after),
                _ => word(text),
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
    /// An unclosed comment must not swallow the next game, so it stops at a tag after a blank line.
    fn comment(&mut self, text: &'a str) -> Lexed<'a> {
        let (comment, rest) = span(text, |c| c != '}' && c != '{');
        let mut paragraphs = comment.split("\n\n").skip(1);
        match rest.strip_prefix('}') {
            Some(rest) if !paragraphs.any(|text| tag::parse(text).is_some()) => {
                self.line += comment.matches('\n').count();
                (Some(Token::Comment(comment)), rest)
            }
            _ => (Some(Token::Unpaired('{')), text),
        }
    }
}

/// Passes over a line that begins with `%`, as in PGN, or with `#` or `//`.
pub(super) fn skip_remark(line: &str) -> &str {
    let text = skip_spaces(line);
    if text.starts_with(['%', '#']) || text.starts_with("//") {
        split_line(text).1
    } else {
        line
    }
}

/// In PGN a semicolon comments out the rest of its line, but people also put it between moves.
fn semicolon(after: &str) -> Lexed<'_> {
    let (comment, rest) = span(after, |c| c != '\n' && c != ';');
    let is_notation = |word: &str| {
        let mut letters = word.split(|c| !is_word_part(c));
        letters.all(|run| is_moves(run) && (run.len() <= 1 || !reads_as_word(run)))
    };
    if comment.split(is_space).all(is_notation) {
        (None, after)
    } else {
        let (more, rest) = split_line(rest);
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

/// A move number or a result.
fn numeral(text: &str) -> Lexed<'_> {
    let score = |text| span(text, |c| c.is_ascii_digit() || c == '½' || c == '/');
    let (first, after) = score(text);
    if let Some(tail) = skip_spaces(after).strip_prefix(is_dash)
        && let (second, rest) = score(skip_spaces(tail))
        && !second.is_empty()
    {
        // A date has a third part.
        let (more, rest) = span(rest, |c| c.is_ascii_digit() || is_dash(c));
        return match more {
            "" => (Some(Token::Result), rest),
            _ => (Some(Token::Word(&text[..text.len() - rest.len()])), rest),
        };
    }
    match first.parse() {
        Ok(number) => (
            Some(Token::Number(number)),
            after.strip_prefix(')').unwrap_or(after),
        ),
        Err(_) => (Some(Token::Word(first)), after),
    }
}

fn word(text: &str) -> Lexed<'_> {
    if let Some(mv) = squares(text.as_bytes()) {
        return (Some(Token::Squares(mv)), &text[4..]);
    }
    match span(text, is_word_part) {
        // Only ASCII punctuation is neither a separator nor part of a word.
        ("", _) => (Some(Token::Word(&text[..1])), &text[1..]),
        (word, rest) if is_moves(word) => (Some(Token::Letters(word)), rest),
        (word, rest) => (Some(Token::Word(word)), rest),
    }
}

/// PlayStrategy's origin and destination: `a1` to `f1` are A to F, and `f2` to `a2` are a to f.
fn squares(text: &[u8]) -> Option<Move> {
    let pit = |square: &[u8]| {
        let file = usize::from(square[0].to_ascii_lowercase().checked_sub(b'a')?);
        let south = layout().pit(Side::South, file)?;
        match square[1] {
            b'1' => Some(south),
            b'2' => Some(layout().facing(south)),
            _ => None,
        }
    };
    let (origin, destination) = text.get(..4)?.split_at(2);
    pit(destination).and(pit(origin)).map(Move::Sow)
}

fn is_moves(word: &str) -> bool {
    word.chars()
        .all(|c| Move::from_letter(layout(), c).is_some())
}

/// Whether letters are cased as words are: `face`, `Face` or `FACE`, but not `FaCe`.
pub(super) fn reads_as_word(letters: &str) -> bool {
    let mut tail = letters.bytes().skip(1);
    tail.clone().all(|byte| !byte.is_ascii_uppercase())
        || tail.all(|byte| !byte.is_ascii_lowercase())
}
