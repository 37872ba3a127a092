//! What follows a game's result and still belongs to that game: comments, and `Result 1-0`.

use crate::characters::skip_spaces;
use crate::lexer::Lexer;
use crate::result;
use crate::token::Token;

#[derive(Default)]
pub(crate) struct Afterword<'a> {
    pub comments: Vec<&'a str>,
    pub result: Option<&'a str>,
}

impl<'a> Afterword<'a> {
    /// Reads from just after a result, within its line.
    pub(crate) fn read_after_result(lexer: &mut Lexer<'a>) -> Self {
        let mut afterword = Self::read_within_line(lexer);
        if skip_line_end(lexer) {
            afterword.append(Self::read_below_result(lexer));
        }
        afterword
    }

    /// Reads from the start of the line below a result.
    pub(crate) fn read_below_result(lexer: &mut Lexer<'a>) -> Self {
        let mut afterword = Self::read_whole_lines(lexer);

        // After a blank line, it is the heading of the next game unless it stands apart from that too.
        let mut ahead = *lexer;
        skip_blank_lines(&mut ahead);
        let paragraph = Self::read_whole_lines(&mut ahead);
        let has_gap_below = skip_blank_lines(&mut ahead);
        let cannot_open_next_game = paragraph.result.is_some() || ahead.is_at_tag();
        let belongs_above = ahead.rest.is_empty() || (has_gap_below && cannot_open_next_game);
        if belongs_above && !paragraph.is_empty() {
            afterword.append(paragraph);
            *lexer = ahead;
        }
        afterword
    }

    /// Reads the lines that hold nothing else.
    fn read_whole_lines(lexer: &mut Lexer<'a>) -> Self {
        let mut afterword = Self::default();
        loop {
            let mut ahead = *lexer;
            let line = Self::read_within_line(&mut ahead);
            if line.is_empty() || !skip_line_end(&mut ahead) {
                return afterword;
            }
            afterword.append(line);
            *lexer = ahead;
        }
    }

    fn read_within_line(lexer: &mut Lexer<'a>) -> Self {
        let mut afterword = Self::default();
        loop {
            if let Some((score, rest)) = result::split_labelled(skip_spaces(lexer.rest)) {
                afterword.result = Some(score);
                lexer.rest = rest;
            }
            let mut ahead = *lexer;
            let Some(Token::Comment(comment)) = ahead.next() else {
                return afterword;
            };
            afterword.comments.push(comment);
            *lexer = ahead;
        }
    }

    fn is_empty(&self) -> bool {
        self.comments.is_empty() && self.result.is_none()
    }

    fn append(&mut self, later: Self) {
        self.comments.extend(later.comments);
        self.result = self.result.or(later.result);
    }
}

/// Moves to the next line if this one holds no more tokens, and returns whether that was so.
fn skip_line_end(lexer: &mut Lexer) -> bool {
    let mut ahead = *lexer;
    let is_at_end = matches!(ahead.next(), None | Some(Token::LineEnd));
    if is_at_end {
        *lexer = ahead;
    }
    is_at_end
}

/// Returns whether there was any.
fn skip_blank_lines(lexer: &mut Lexer) -> bool {
    let mut has_skipped = false;
    while !lexer.rest.is_empty() && skip_line_end(lexer) {
        has_skipped = true;
    }
    has_skipped
}
