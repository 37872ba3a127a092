//! What a line holds, and whether that looks like moves.
//!
//! Many words are spelt with the letters of moves ("A bad face"), and many moves are in a notation
//! that is not ours, so a line is judged by counting.

use mancala_games::{Game, Rules};

use crate::characters::{is_dash, skip_spaces};
use crate::lex::{Lexer, Token, after_score, is_plain, reads_as_word};
use crate::{Cause, date};

/// So many codes in a row are moves, whatever words stand around them.
const LONGEST_STREAK_IN_PROSE: usize = 8;

/// One line. A comment in braces may stretch it over several.
#[derive(Default)]
pub(crate) struct Shape<'a> {
    /// Whether it begins with a numbered move, and whether that is the `1.` that begins a game.
    pub starts_numbered: bool,
    pub starts_game: bool,
    pub starts_with_move: bool,
    /// Whether some number in it is written as those of moves are.
    pub dotted: bool,
    pub numbered: bool,
    pub moves: usize,
    /// The moves that are not part of something cased like a word.
    pub plain_moves: usize,
    /// Runs of move letters, and how many of those are cased like a word, and like a pair of moves.
    pub runs: usize,
    word_like: usize,
    pairs: usize,
    /// Whether it has capital letters of moves, and small ones.
    cases: [bool; 2],
    /// Whatever is no move, and the first of it.
    pub faults: usize,
    pub fault: Option<Token<'a>>,
    /// Dates, and words too long to be moves in any notation.
    pub words: usize,
    /// What could be moves in some notation: lone letters and numbers. Then the numbers alone.
    pub codes: usize,
    pub numbers: usize,
    /// The codes since the last word.
    streak: usize,
    /// Whether it holds what no language spells: a run such as `BeEbXe`, or a streak of codes.
    garbled: bool,
    pub has_comment: bool,
    /// The result that it ends with.
    pub result: Option<&'a str>,
}

impl<'a> Shape<'a> {
    /// Reads to the end of the line or of the game.
    pub(crate) fn read(lexer: &mut Lexer<'a>) -> Self {
        let (mut shape, start) = (Self::default(), lexer.rest);
        let mut numbered = false;
        while !lexer.is_far_from(start) && (shape.fault.is_some() || !lexer.is_at_tag()) {
            let Some(token) = lexer.next().filter(|&token| token != Token::LineEnd) else {
                break;
            };
            shape.result = None;
            match token {
                Token::Number(numeral) => {
                    let is_first = (numeral.value(), shape.moves, lexer.depth) == (1, 0, 0);
                    shape.starts_game |= is_first && !numeral.resumes;
                    shape.dotted |= numeral.value() < 1000 && lexer.rest.starts_with('.');
                    shape.add_numbers(1);
                    numbered = true;
                }
                Token::Letters(letters) => shape.add_moves(letters, numbered),
                Token::Squares(_) => shape.add_moves("A", numbered),
                Token::Comment(_) => shape.has_comment = true,
                Token::Result(pair)
                    if shape.fault.is_none() && is_followed_by_pit(pair, lexer.rest) =>
                {
                    shape.add_fault(Token::Word(pair));
                }
                Token::Result(result) if lexer.depth == 0 => {
                    shape.result = Some(result);
                    if shape.fault.is_none() {
                        break;
                    }
                    shape.add_numbers(usize::from(result != "*"));
                }
                Token::Word(_) | Token::Date(_) | Token::Unpaired(_) => shape.add_fault(token),
                _ => {}
            }
        }
        shape
    }

    fn add_moves(&mut self, letters: &str, numbered: bool) {
        let is_first = self.moves + self.faults == 0;
        self.starts_numbered |= is_first && numbered;
        self.starts_with_move |= is_first && letters.len() == 1;
        self.numbered |= numbered;
        self.moves += letters.len();
        self.cases[0] |= letters.bytes().any(|byte| byte.is_ascii_uppercase());
        self.cases[1] |= letters.bytes().any(|byte| byte.is_ascii_lowercase());
        if is_plain(letters) {
            self.plain_moves += letters.len();
            self.add_codes(1);
        } else {
            self.add_word();
        }
        if letters.len() > 1 {
            self.runs += 1;
            self.word_like += usize::from(reads_as_word(letters));
            self.pairs += usize::from(letters.len() == 2);
        }
    }

    fn add_fault(&mut self, token: Token<'a>) {
        self.faults += 1;
        self.fault = self.fault.or(Some(token));
        match token {
            Token::Word(word) if word.starts_with(|c: char| c.is_ascii_digit()) => {
                self.add_numbers(word.split(is_dash).count());
            }
            Token::Word(word) if word.len() > 2 && !is_mixed(word) => self.add_word(),
            Token::Word(word) if word.starts_with(char::is_alphabetic) => {
                let rises =
                    |pair: &&[u8]| pair[0].is_ascii_lowercase() && pair[1].is_ascii_uppercase();
                self.garbled |=
                    4 * word.as_bytes().windows(2).filter(rises).count() > word.len().max(7);
                // Two letters may be a word, such as "of", or a round, such as `Gh`.
                match word.as_bytes() {
                    [b'a'..=b'z', _] => self.streak = 0,
                    _ => self.add_codes(1),
                }
            }
            Token::Date(_) => self.add_word(),
            _ => {}
        }
    }

    fn add_word(&mut self) {
        self.words += 1;
        self.streak = 0;
    }

    fn add_numbers(&mut self, count: usize) {
        self.numbers += count;
        self.add_codes(count);
    }

    fn add_codes(&mut self, count: usize) {
        self.codes += count;
        self.streak += count;
        self.garbled |= self.streak > LONGEST_STREAK_IN_PROSE;
    }

    /// Free turns can case a short game like a word: `Dce`. If it can be played, it is taken for one.
    pub(crate) fn allow_for_free_turns(&mut self, text: &str, rules: Rules) {
        if self.is_wordy() && self.moves > 2 && Game::new(rules).play_text(text).is_ok() {
            self.word_like = 0;
        }
    }

    /// Whether a line of nothing but move letters could as well be words.
    pub(crate) fn is_wordy(&self) -> bool {
        let in_pairs = self.pairs == self.runs && self.runs > 2;
        self.runs > 0 && self.word_like == self.runs && !in_pairs && !self.numbered
    }

    /// Whether a line of nothing but move letters can only be moves, and not a title.
    pub(crate) fn is_certain(&self) -> bool {
        self.numbered || (!self.is_wordy() && (self.moves >= 4 || self.cases == [true; 2]))
    }

    /// Whether a line with a fault in it was meant as moves, wherever it stands.
    pub(crate) fn looks_like_moves(&self) -> bool {
        let unpaired = matches!(self.fault, Some(Token::Unpaired(_)));
        self.garbled
            || self.plain_moves > 2 * self.faults + 2
            || self.codes > 2 * self.words + 3
            || (self.starts_numbered && (unpaired || self.plain_moves > self.faults))
            // A label does not make a title of `Game 3: CaAd`.
            || (self.runs > self.word_like && self.faults <= self.plain_moves)
    }

    /// Why a line with a fault in it is no line of moves.
    pub(crate) fn complaint(&self, rules: Rules) -> Option<Cause> {
        Some(match self.fault? {
            Token::Unpaired(brace) => Cause::Unpaired(brace),
            _ if self.numbers > 2 * (self.codes - self.numbers + self.words) => {
                Cause::unclear_numbers(rules)
            }
            Token::Word(word) | Token::Date(word) => Cause::NotAMove(word.into()),
            _ => return None,
        })
    }
}

/// Whether a word has a capital after a small letter, as moves do.
fn is_mixed(word: &str) -> bool {
    word.is_ascii() && !reads_as_word(word)
}

/// Whether numbers go on after what would be a result, and not with the `1.` of another game.
fn is_followed_by_pit(result: &str, rest: &str) -> bool {
    let rest = skip_spaces(rest);
    let is_pit = after_score(rest).is_some() || rest.starts_with(|c| matches!(c, '2'..='9'));
    result != "*" && is_pit && date::strip(rest).is_none()
}
