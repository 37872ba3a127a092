//! Finds the games of a file among its titles and prose.
//!
//! Many words are spelt with the letters of moves ("A bad face"), so each line is judged by its
//! shape and by what stands around it.

use super::characters::{skip_spaces, split_line};
use super::lex::{Lexer, Token, reads_as_word, skip_remark};
use super::tag::{self, Tag};
use super::{Cause, ImportError, MAX_GAMES, MAX_TAGS, position};

/// The text of one game, not yet played.
#[derive(Default)]
pub(super) struct Draft<'a> {
    pub tags: Vec<(usize, Tag<'a>)>,
    /// The lines of moves and comments, each with its number.
    pub lines: Vec<(usize, &'a str)>,
    pub numbered: bool,
    moves: usize,
    /// Whether moves are run together, as in `1. Be 2. Eb`.
    has_runs: bool,
    /// Whether some line can only be moves, and not a title.
    certain: bool,
}

/// What one line holds. A comment in braces may stretch it over several.
#[derive(Default)]
struct Shape<'a> {
    /// Whether it begins with a numbered move, and whether that is the `1.` that begins a game.
    starts_numbered: bool,
    starts_game: bool,
    starts_with_move: bool,
    /// Whether some number in it is written as those of moves are.
    dotted: bool,
    numbered: bool,
    moves: usize,
    /// The moves that are not part of something cased like a word.
    plain_moves: usize,
    /// Runs of move letters, and how many of those are cased like a word, and like a pair of moves.
    runs: usize,
    word_like: usize,
    pairs: usize,
    /// Words that are no moves, and the first of them.
    words: usize,
    fault: Option<Token<'a>>,
    /// Whether it holds a run such as `BeEbXe`, which no language spells.
    garbled: bool,
    has_comment: bool,
    ends_game: bool,
}

impl<'a> Shape<'a> {
    /// Reads to the end of the line or of the game.
    fn read(lexer: &mut Lexer<'a>, depth: &mut usize) -> Self {
        let mut shape = Self::default();
        let mut numbered = false;
        while let Some(token) = lexer.next() {
            match token {
                Token::Number(number) => {
                    let resumes = ["..", "…", ". .."]
                        .iter()
                        .any(|dots| lexer.rest.starts_with(dots));
                    shape.starts_game |= (number, shape.moves, *depth) == (1, 0, 0) && !resumes;
                    shape.dotted |= number < 1000 && lexer.rest.starts_with('.');
                    numbered = true;
                }
                Token::Letters(letters) => shape.add_moves(letters, numbered),
                Token::Squares(_) => shape.add_moves("A", numbered),
                Token::Comment(_) => shape.has_comment = true,
                Token::Open => *depth += 1,
                Token::Close => *depth = depth.saturating_sub(1),
                Token::Result if *depth == 0 && shape.fault.is_none() => {
                    shape.ends_game = true;
                    break;
                }
                Token::Word(_) | Token::Unpaired(_) => shape.add_fault(token),
                Token::LineEnd => break,
                _ => {}
            }
        }
        shape
    }

    fn add_moves(&mut self, letters: &str, numbered: bool) {
        let is_first = self.moves + self.words == 0;
        self.starts_numbered |= is_first && numbered;
        self.starts_with_move |= is_first && letters.len() == 1;
        self.numbered |= numbered;
        self.moves += letters.len();
        if letters.len() <= 2 || !reads_as_word(letters) {
            self.plain_moves += letters.len();
        }
        if letters.len() > 1 {
            self.runs += 1;
            self.word_like += usize::from(reads_as_word(letters));
            self.pairs += usize::from(letters.len() == 2);
        }
    }

    fn add_fault(&mut self, token: Token<'a>) {
        self.words += 1;
        self.fault = self.fault.or(Some(token));
        if let Token::Word(word) = token {
            let rises = |pair: &&[u8]| pair[0].is_ascii_lowercase() && pair[1].is_ascii_uppercase();
            self.garbled |=
                4 * word.as_bytes().windows(2).filter(rises).count() > word.len().max(7);
        }
    }

    /// Whether a line of nothing but move letters could as well be words.
    fn is_wordy(&self) -> bool {
        let in_pairs = self.pairs == self.runs && self.runs > 2;
        self.runs > 0 && self.word_like == self.runs && !in_pairs && !self.numbered
    }

    /// Whether a line with a fault in it was meant as moves. To pass over one would cut a game short.
    fn is_damaged(&self, draft: &Draft, after_blank: bool) -> bool {
        let expected = !draft.tags.is_empty() || draft.numbered;
        let unpaired = matches!(self.fault, Some(Token::Unpaired(_)));
        let one_run = draft.has_runs && !draft.numbered && self.moves + self.words == 1;
        self.garbled
            || self.plain_moves > 2 * self.words + 2
            || (self.starts_numbered && (expected || unpaired || self.plain_moves > self.words))
            || (expected && unpaired)
            || (draft.numbered && self.dotted)
            || (draft.certain && !after_blank && (self.starts_with_move || one_run))
    }
}

#[derive(Default)]
struct Splitter<'a> {
    done: Vec<Draft<'a>>,
    draft: Draft<'a>,
    /// Doubtful moves outside any game. They count only if the file holds nothing else.
    spare: Option<Draft<'a>>,
    /// How many variations are open.
    depth: usize,
    after_blank: bool,
    /// Prose after some moves. It is a fault if the same game goes on after it.
    interruption: Option<ImportError>,
}

pub(super) fn drafts(text: &str) -> Result<Vec<Draft<'_>>, ImportError> {
    let mut splitter = Splitter::default();
    let mut lexer = Lexer {
        rest: skip_remark(text),
        line: 1,
    };
    while !lexer.rest.is_empty() {
        splitter.advance(&mut lexer)?;
    }
    splitter.finish(lexer.line)?;
    if splitter.done.is_empty() {
        splitter.done.extend(splitter.spare);
    }
    Ok(splitter.done)
}

impl<'a> Splitter<'a> {
    /// Takes in the next tag, position or line.
    fn advance(&mut self, lexer: &mut Lexer<'a>) -> Result<(), ImportError> {
        let (text, line) = (skip_spaces(lexer.rest), lexer.line);
        let header = tag::parse(text)
            .or_else(|| position::find(text).map(|(start, rest)| (Tag::start(start), rest)));
        let blank = text.starts_with('\n');
        if let Some((tag, rest)) = header {
            self.add_tag(tag, line)?;
            lexer.rest = skip_spaces(rest);
            if lexer.rest.starts_with('\n') {
                lexer.next();
            }
        } else {
            let mut depth = self.depth;
            let shape = Shape::read(lexer, &mut depth);
            let text = &text[..text.len().saturating_sub(lexer.rest.len())];
            if self.add_line(&shape, text, line)? {
                self.depth = depth;
            }
        }
        self.after_blank = blank;
        Ok(())
    }

    fn add_tag(&mut self, tag: Tag<'a>, line: usize) -> Result<(), ImportError> {
        let twin = self.draft.tags.iter().find(|(_, t)| t.name == tag.name);
        let new_game = self.draft.moves > 0 || (twin.is_some() && self.after_blank);
        match twin {
            _ if new_game => self.finish(line)?,
            Some((_, twin)) if twin.value() == tag.value() => return Ok(()),
            // A list of positions has one on each line.
            Some(_) if tag.name == tag::FEN && self.draft.tags.len() == 1 => self.finish(line)?,
            Some(_) if tag::DECISIVE.contains(&tag.name) => {
                return Err(Cause::Contradiction(tag.name.into()).at(line));
            }
            _ if self.draft.tags.len() >= MAX_TAGS => return Err(Cause::TooManyTags.at(line)),
            _ => {}
        }
        self.draft.tags.push((line, tag));
        Ok(())
    }

    /// Returns whether the line belongs to a game.
    fn add_line(&mut self, shape: &Shape, text: &'a str, line: usize) -> Result<bool, ImportError> {
        let complaint = |cause: Cause| Some(cause.at(line));
        let fault = match shape.fault {
            Some(_) if tag::hides_in(text) => {
                return Err(Cause::BadTag(split_line(text).0.into()).at(line));
            }
            Some(Token::Word(word)) => complaint(Cause::NotAMove(word.into())),
            Some(Token::Unpaired(brace)) => complaint(Cause::Unpaired(brace)),
            _ if self.is_prose(shape) => complaint(Cause::NotAMove(text.trim_end().into())),
            _ => None,
        };
        match fault {
            Some(fault)
                if shape.fault.is_some() && shape.is_damaged(&self.draft, self.after_blank) =>
            {
                Err(fault)
            }
            Some(fault) => {
                if self.draft.moves > 0 {
                    self.interruption.get_or_insert(fault);
                }
                Ok(false)
            }
            None => self.add_moves(shape, text, line).map(|()| true),
        }
    }

    /// Whether a line that could be words stands apart from the moves above it.
    fn is_prose(&self, shape: &Shape) -> bool {
        let apart = self.after_blank || self.interruption.is_some() || !self.draft.has_runs;
        shape.is_wordy() && self.draft.certain && apart
    }

    fn add_moves(&mut self, shape: &Shape, text: &'a str, line: usize) -> Result<(), ImportError> {
        let certain = shape.numbered || (shape.moves >= 4 && !shape.is_wordy());
        let apart = self.after_blank || self.interruption.is_some();
        if self.draft.moves > 0 && shape.moves > 0 {
            // Single letters may well be the first moves of the list that follows.
            let is_title =
                (apart && (self.draft.has_runs || self.draft.moves == 1)) || shape.starts_game;
            if !self.draft.certain && certain && is_title {
                self.drop_title();
            } else if shape.starts_game
                || (self.interruption.is_some() && !self.draft.numbered && certain)
            {
                self.finish(line)?;
            } else if let Some(fault) = self.interruption.take() {
                return Err(fault);
            }
        }
        let draft = &mut self.draft;
        if shape.moves > 0 || shape.has_comment || (draft.moves > 0 && !text.trim().is_empty()) {
            draft.lines.push((line, text));
        }
        draft.moves += shape.moves;
        draft.numbered |= shape.numbered;
        draft.has_runs |= shape.runs > 0;
        draft.certain |= certain || (draft.moves >= 6 && !draft.has_runs);
        if shape.ends_game && (draft.moves > 0 || text.trim() == "*" || self.after_blank) {
            draft.certain |= !draft.has_runs;
            self.finish(line)?;
        }
        Ok(())
    }

    fn drop_title(&mut self) {
        self.draft = Draft {
            tags: std::mem::take(&mut self.draft.tags),
            ..Draft::default()
        };
        self.interruption = None;
    }

    fn finish(&mut self, line: usize) -> Result<(), ImportError> {
        let draft = std::mem::take(&mut self.draft);
        let interrupted = self.interruption.take().is_some();
        self.depth = 0;
        if !draft.tags.is_empty() || (draft.certain && draft.moves > 0) {
            self.done.push(draft);
        } else if draft.moves > 0 && !interrupted {
            self.spare = Some(draft);
        }
        match self.done.len() {
            ..=MAX_GAMES => Ok(()),
            _ => Err(Cause::TooManyGames.at(line)),
        }
    }
}
