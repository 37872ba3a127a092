//! What a line holds, and whether that looks like moves in letters.
//!
//! Many words are spelt with the letters of moves ("A bad face"), and many moves are in a notation
//! that is not ours, so a line is judged by counting.

use std::borrow::Cow;

use mancala_rules::{Course, Game, Rules, Variant};

use crate::characters::{is_dash, skip_spaces};
use crate::lexer::{Lexer, could_be_word, is_cased_like_word};
use crate::token::{Number, Token};
use crate::{Cause, date, result};

/// More codes than this in a row are moves, whatever words stand around them.
const MOST_CODES_IN_A_ROW_IN_PROSE: usize = 8;

/// A larger number with a dot after it is more likely a year at the end of a sentence.
const LARGEST_LIKELY_MOVE_NUMBER: usize = 999;

/// The counts of one line. A comment in braces may stretch it over several.
///
/// A *code* is what could be a move in some notation: a lone letter or a number. A *run* is several
/// letters of moves with nothing between them. A *stray* is whatever has no place among moves.
#[derive(Default)]
pub(crate) struct LetterLine<'a> {
    pub moves: usize,
    /// The moves that are not part of something that could be a word.
    pub sure_moves: usize,
    pub starts_with_move: bool,
    pub starts_with_numbered_move: bool,
    /// Whether it has the `1.` that begins a game.
    pub starts_game: bool,
    /// Whether some move comes after a number.
    pub has_move_numbers: bool,
    pub has_dotted_number: bool,
    pub has_squares: bool,
    pub has_comment: bool,
    /// The result that it ends with.
    pub result: Option<&'a str>,

    pub runs: usize,
    runs_cased_like_words: usize,
    runs_of_two: usize,
    has_south_moves: bool,
    has_north_moves: bool,

    pub strays: usize,
    first_stray: Option<Token<'a>>,
    first_markup: Option<&'a str>,
    /// Dates, and words too long to be moves in any notation.
    pub words: usize,
    pub codes: usize,
    /// The codes that are numbers.
    numbers: usize,
    codes_since_word: usize,
    /// Whether it holds what no language spells: a run such as `BeEbXe`, or many codes in a row.
    is_gibberish: bool,
}

impl<'a> LetterLine<'a> {
    /// Reads to the end of the line or of the game.
    pub(crate) fn read(lexer: &mut Lexer<'a>) -> Self {
        let mut line = Self::default();
        let start = lexer.rest;
        let mut has_seen_number = false;
        while !lexer.is_far_from(start) {
            if line.strays == 0 && (line.result.is_some() || lexer.is_at_tag()) {
                break;
            }
            let token = match lexer.next() {
                None | Some(Token::LineEnd) => break,
                Some(token) => token,
            };
            line.result = None;
            match token {
                Token::Number(number) => {
                    line.add_number(number, lexer);
                    has_seen_number = true;
                }
                Token::Letters(letters) => {
                    line.add_moves(&initials(letters, lexer.rules), has_seen_number)
                }
                Token::Squares(_) => {
                    // It counts as any one letter would.
                    line.add_moves("A", has_seen_number);
                    line.has_squares = true;
                }
                Token::Comment(_) => line.has_comment = true,
                Token::Result(result) => line.add_result(result, lexer),
                Token::Word(_) | Token::Date(_) | Token::Markup(_) | Token::Unpaired(_) => {
                    line.add_stray(token);
                }
                _ => {}
            }
        }
        line
    }

    /// The lexer stands after the number.
    fn add_number(&mut self, number: Number, lexer: &Lexer) {
        let is_at_start = self.moves == 0 && lexer.open_variations == 0;
        if is_at_start && number.value() == 1 && !number.resumes_round {
            self.starts_game = true;
        }
        if number.value() <= LARGEST_LIKELY_MOVE_NUMBER && lexer.rest.starts_with('.') {
            self.has_dotted_number = true;
        }
        self.count_numbers(1);
    }

    /// The lexer stands after the result.
    fn add_result(&mut self, result: &'a str, lexer: &Lexer) {
        if self.strays == 0 && is_followed_by_pit(result, lexer.rest) {
            self.add_stray(Token::Word(result));
            return;
        }
        if lexer.open_variations > 0 {
            return;
        }
        self.result = Some(result);
        if self.strays > 0 && result != result::UNFINISHED {
            self.count_numbers(1);
        }
    }

    /// `letters` has one letter for each move.
    fn add_moves(&mut self, letters: &str, follows_number: bool) {
        if self.moves == 0 && self.strays == 0 {
            self.starts_with_numbered_move = follows_number;
            self.starts_with_move = letters.len() == 1;
        }
        self.moves += letters.len();
        self.has_move_numbers |= follows_number;
        self.has_south_moves |= letters.contains(|c: char| c.is_ascii_uppercase());
        self.has_north_moves |= letters.contains(|c: char| c.is_ascii_lowercase());
        if could_be_word(letters) {
            self.count_word();
        } else {
            self.sure_moves += letters.len();
            self.count_codes(1);
        }
        if letters.len() > 1 {
            self.add_run(letters);
        }
    }

    fn add_run(&mut self, letters: &str) {
        self.runs += 1;
        if is_cased_like_word(letters) {
            self.runs_cased_like_words += 1;
        }
        if letters.len() == 2 {
            self.runs_of_two += 1;
        }
    }

    fn add_stray(&mut self, token: Token<'a>) {
        self.strays += 1;
        self.first_stray.get_or_insert(token);
        match token {
            Token::Word(word) => self.count_stray_word(word),
            Token::Date(_) => self.count_word(),
            Token::Markup(markup) => {
                self.first_markup.get_or_insert(markup);
            }
            _ => {}
        }
    }

    fn count_stray_word(&mut self, word: &str) {
        if word.starts_with(|c: char| c.is_ascii_digit()) {
            self.count_numbers(word.split(is_dash).count());
            return;
        }
        let is_cased_like_moves = word.is_ascii() && !is_cased_like_word(word);
        if word.len() > 2 && !is_cased_like_moves {
            self.count_word();
            return;
        }
        if !word.starts_with(char::is_alphabetic) {
            return;
        }
        if changes_case_often(word) {
            self.is_gibberish = true;
        }
        // Two letters may be a word, such as "of", or a round, such as `Gh`.
        if matches!(word.as_bytes(), [b'a'..=b'z', _]) {
            self.codes_since_word = 0;
        } else {
            self.count_codes(1);
        }
    }

    fn count_word(&mut self) {
        self.words += 1;
        self.codes_since_word = 0;
    }

    fn count_numbers(&mut self, count: usize) {
        self.numbers += count;
        self.count_codes(count);
    }

    fn count_codes(&mut self, count: usize) {
        self.codes += count;
        self.codes_since_word += count;
        if self.codes_since_word > MOST_CODES_IN_A_ROW_IN_PROSE {
            self.is_gibberish = true;
        }
    }

    /// Free turns can case a short game like a word: `Dce`. If it can be played, it is taken for one.
    pub(crate) fn allow_for_free_turns(&mut self, text: &str, rules: Rules) {
        if self.could_be_words() && self.moves > 2 && Game::new(rules).play_text(text).is_ok() {
            self.runs_cased_like_words = 0;
        }
    }

    /// Whether a line of nothing but move letters could as well be words.
    pub(crate) const fn could_be_words(&self) -> bool {
        let is_in_rounds = self.runs > 2 && self.runs_of_two == self.runs;
        let has_only_word_runs = self.runs > 0 && self.runs_cased_like_words == self.runs;
        has_only_word_runs && !is_in_rounds && !self.has_move_numbers
    }

    /// Whether a line of nothing but move letters can only be moves, and not a title.
    pub(crate) const fn is_surely_moves(&self) -> bool {
        if self.has_move_numbers || self.has_squares {
            return true;
        }
        let has_both_sides = self.has_south_moves && self.has_north_moves;
        !self.could_be_words() && (self.moves >= 4 || has_both_sides)
    }

    pub(crate) const fn has_unpaired_brace(&self) -> bool {
        matches!(self.first_stray, Some(Token::Unpaired(_)))
    }

    /// Whether a line with a stray in it was meant as moves, wherever it stands.
    pub(crate) const fn was_meant_as_moves(&self) -> bool {
        let is_mostly_moves = self.sure_moves > 2 * self.strays + 2;
        let is_mostly_codes = self.codes > 2 * self.words + 3;
        let is_numbered_list = self.starts_with_numbered_move
            && (self.has_unpaired_brace() || self.sure_moves > self.strays);
        // A label does not make a title of `Game 3: CaAd`.
        let is_labelled_run =
            self.runs > self.runs_cased_like_words && self.strays <= self.sure_moves;
        let is_codes_in_markup = self.first_markup.is_some() && self.words == 0 && self.codes > 1;
        self.is_gibberish
            || is_mostly_moves
            || is_mostly_codes
            || is_numbered_list
            || is_labelled_run
            || is_codes_in_markup
    }

    /// Why this is no line of moves, if it has a stray in it.
    pub(crate) fn fault(&self, rules: Rules) -> Option<Cause> {
        if let Some(markup) = self.first_markup {
            return Some(Cause::Markup(markup.into()));
        }
        let other_items = self.codes - self.numbers + self.words;
        match self.first_stray? {
            Token::Unpaired(brace) => Some(Cause::Unpaired(brace)),
            _ if self.numbers > 2 * other_items => Some(Cause::unclear_numbers(rules)),
            Token::Word(word) | Token::Date(word) => Some(Cause::NotAMove(word.into())),
            _ => None,
        }
    }
}

/// The first letter of each move, so that a move such as `A6L` counts as one and shows its side.
fn initials(moves: &str, rules: Rules) -> Cow<'_, str> {
    if rules.layout().course != Course::EitherWay {
        return Cow::Borrowed(moves);
    }
    let pieces = rules.split_moves(moves);
    pieces.filter_map(|piece| piece.chars().next()).collect()
}

/// Whether a capital follows a small letter more often than in a name such as "McDonald".
fn changes_case_often(word: &str) -> bool {
    let pairs = word.as_bytes().windows(2);
    let rises = pairs.filter(|pair| pair[0].is_ascii_lowercase() && pair[1].is_ascii_uppercase());
    let rises = rises.count();
    rises >= 2 && 4 * rises > word.len()
}

/// Whether numbers go on after what would be a result, and not with the `1.` of another game.
fn is_followed_by_pit(result: &str, rest: &str) -> bool {
    let rest = skip_spaces(rest);
    if result == result::UNFINISHED || date::strip(rest).is_some() {
        return false;
    }
    result::after_score(rest).is_some() || rest.starts_with(|c| matches!(c, '2'..='9'))
}
