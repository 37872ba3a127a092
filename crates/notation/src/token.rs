//! The pieces that a game's moves are written in.

use mancala_record::Mark;
use mancala_rules::InNumbers;

use crate::squares::SquareMove;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Token<'a> {
    /// The number of a move or of a pit.
    Number(Number<'a>),
    /// One or more moves in a row, such as `B` or `BeE`.
    Letters(&'a str),
    /// A move as PlayStrategy writes it, such as `f1c2`.
    Squares(SquareMove),
    /// A move with a total or a claim, such as `65(10)` or `45X`.
    InNumbers(InNumbers),
    /// `--`, which is a skipped turn in PGN, and a dash to some people.
    NullMove,
    /// The seeds that a move harvests: `+2`.
    Harvest(usize),
    Mark(Mark),
    Comment(&'a str),
    OpenVariation,
    CloseVariation,
    /// `25-19`, `1/2-1/2` or `*`, without any label before it.
    Result(&'a str),
    /// A date, a year or a time of day.
    Date(&'a str),
    /// A tag or an entity of a web page, such as `<br>`.
    Markup(&'a str),
    LineEnd,
    /// A brace with no partner.
    Unpaired(char),
    Word(&'a str),
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct TokenOnLine<'a> {
    pub token: Token<'a>,
    pub line: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Number<'a> {
    pub digits: &'a str,
    /// Whether it is written as the number of a move is: `12.`, `12)` or `12:`.
    pub is_marked: bool,
    /// Whether it takes up a round again: `12...`.
    pub resumes_round: bool,
}

impl Number<'_> {
    pub(crate) fn value(&self) -> usize {
        self.digits.parse().unwrap_or(usize::MAX)
    }

    /// Two digits with no mark after them, as a move's first pit and its last.
    pub(crate) fn as_move(&self) -> Option<InNumbers> {
        if self.is_marked {
            return None;
        }
        let [origin @ b'0'..=b'9', landing @ b'0'..=b'9'] = *self.digits.as_bytes() else {
            return None;
        };
        Some(InNumbers {
            origin: origin - b'0',
            landing: landing - b'0',
            claims: false,
            total: None,
        })
    }
}
