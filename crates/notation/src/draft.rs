//! The text of a game, found but not yet played.

use mancala_games::{Rules, Variant};

use crate::lex::{Lexer, Placed};
use crate::tag::{COLOURS, Tag};

#[derive(Debug)]
pub(crate) struct Draft {
    pub rules: Rules,
    /// The tags, each with the number of its line.
    pub tags: Vec<(usize, Tag)>,
    /// The lines of moves and comments.
    pub lines: Vec<Line>,
    /// What is written after the moves.
    pub result: Option<String>,
    /// Whether the moves have numbers before them.
    pub numbered: bool,
    /// How many moves are written as letters, and how many digits stand for pits.
    pub letters: usize,
    pub digits: usize,
    /// Whether some move has a total or a tuzdyk after it.
    pub has_totals: bool,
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
        Lexer::new(&self.text, self.number, rules.layout())
    }
}

impl Draft {
    pub(crate) const fn new(rules: Rules) -> Self {
        Self {
            rules,
            tags: Vec::new(),
            lines: Vec::new(),
            result: None,
            numbered: false,
            letters: 0,
            digits: 0,
            has_totals: false,
            continues_list: false,
        }
    }

    /// The line and the value of a tag, unless it is left blank.
    pub(crate) fn tag(&self, name: &str) -> Option<(usize, &str)> {
        let (line, tag) = self.tags.iter().find(|(_, tag)| tag.name == name)?;
        (!tag.is_blank()).then_some((*line, &tag.value))
    }

    pub(crate) const fn has_moves(&self) -> bool {
        self.letters + self.digits > 0
    }

    pub(crate) const fn has_numbered_pits(&self) -> bool {
        self.letters == 0 && self.digits > 0
    }

    /// Whether its players are White and Black.
    pub(crate) fn has_colours(&self) -> bool {
        let mut names = self.tags.iter().map(|(_, tag)| tag.name.as_str());
        names.any(|name| COLOURS.contains(&name))
    }

    /// The tokens of some of its lines, where numbers may be pits.
    pub(crate) fn numbered_tokens<'a>(&self, lines: &'a [Line]) -> Vec<Placed<'a>> {
        let (mut tokens, mut depth) = (Vec::new(), 0);
        for line in lines {
            let mut lexer = Lexer {
                numbered_pits: true,
                depth,
                ..line.lexer(self.rules)
            };
            while let Some(token) = lexer.next() {
                tokens.push((lexer.line, token));
            }
            depth = lexer.depth;
        }
        tokens
    }

    /// Whether neither tags nor move numbers show that the lines belong together.
    pub(crate) const fn is_bare(&self) -> bool {
        self.tags.is_empty() && !self.numbered
    }

    pub(crate) fn add_line(&mut self, number: usize, text: &str, has_moves: bool) {
        self.lines.push(Line {
            number,
            text: text.to_owned(),
            has_moves,
        });
    }
}
