//! The text of a game, found but not yet played.

use mancala_record::Record;
use mancala_rules::{Rules, Side};

use crate::lexer::Lexer;
use crate::tag::Tag;
use crate::token::TokenOnLine;

#[derive(Debug)]
pub(crate) struct Draft {
    pub rules: Rules,
    pub tags: Vec<Tag>,
    /// The lines of moves and comments.
    pub lines: Vec<Line>,
    /// The result that is written after the moves.
    pub result: Option<String>,
    /// The result of a line such as `Result 1-0` that stands above the moves.
    pub result_above: Option<String>,
    /// The comments that follow the result.
    pub closing_comments: Vec<String>,
    pub has_move_numbers: bool,
    /// How many moves are written as letters or squares.
    pub letter_moves: usize,
    /// How many digits stand for pits.
    pub pit_digits: usize,
    pub has_squares: bool,
    /// Whether some move has a total or a claim after it.
    pub has_totals: bool,
    /// Whether dashes join numbered pits.
    pub has_dashes: bool,
    /// Whether it carries on a list of games, one a line, that was too long to take at once.
    pub continues_list: bool,
}

#[derive(Debug)]
pub(crate) struct Line {
    pub number: usize,
    pub text: String,
    pub has_moves: bool,
}

impl Line {
    pub(crate) fn lexer(&self, rules: Rules) -> Lexer<'_> {
        Lexer::new(&self.text, self.number, rules)
    }
}

impl Draft {
    pub(crate) const fn new(rules: Rules) -> Self {
        Self {
            rules,
            tags: Vec::new(),
            lines: Vec::new(),
            result: None,
            result_above: None,
            closing_comments: Vec::new(),
            has_move_numbers: false,
            letter_moves: 0,
            pit_digits: 0,
            has_squares: false,
            has_totals: false,
            has_dashes: false,
            continues_list: false,
        }
    }

    /// A tag, unless it is left blank.
    pub(crate) fn tag(&self, name: &str) -> Option<&Tag> {
        let mut tags = self.tags.iter();
        tags.find(|tag| tag.name == name && !tag.is_blank())
    }

    /// At least as many as there are moves.
    pub(crate) const fn letters_and_digits(&self) -> usize {
        self.letter_moves + self.pit_digits
    }

    pub(crate) const fn has_moves(&self) -> bool {
        self.letters_and_digits() > 0
    }

    pub(crate) const fn has_numbered_pits(&self) -> bool {
        self.letter_moves == 0 && self.pit_digits > 0
    }

    /// Whether its players are White and Black.
    pub(crate) fn has_colours(&self) -> bool {
        let colours = Side::BOTH.map(Record::colour_tag);
        let mut tags = self.tags.iter();
        tags.any(|tag| colours.contains(&tag.name.as_str()))
    }

    /// Whether neither tags nor move numbers show that the lines belong together.
    pub(crate) const fn is_bare(&self) -> bool {
        self.tags.is_empty() && !self.has_move_numbers
    }

    /// The tokens of some of its lines, where numbers may be pits.
    pub(crate) fn tokens_with_numbered_pits<'a>(&self, lines: &'a [Line]) -> Vec<TokenOnLine<'a>> {
        let mut tokens = Vec::new();
        let mut open_variations = 0;
        for line in lines {
            let mut lexer = line.lexer(self.rules);
            lexer.numbers_are_pits = true;
            lexer.open_variations = open_variations;
            while let Some(token) = lexer.next() {
                let line = lexer.line;
                tokens.push(TokenOnLine { token, line });
            }
            open_variations = lexer.open_variations;
        }
        tokens
    }
}
