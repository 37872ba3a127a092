//! Finds the games of a file among its titles and prose.
//!
//! A line is judged by its shape and by what stands around it. After a game's tags there is no
//! judging: up to its last move or its result, all is read or refused.

use mancala_games::Variant;

use crate::characters::{after_keyword, before, skip_spaces, split_line};
use crate::draft::Draft;
use crate::lex::{Lexer, Token};
use crate::numerals::Numerals;
use crate::shape::Shape;
use crate::tag::{self, Tag};
use crate::{Assumptions, Cause, ImportError, MAX_TAGS, links, position};
use mancala_record::MAX_MOVES;

#[derive(Debug)]
pub(crate) enum Found {
    Draft(Draft),
    /// What follows the `#` of a link, and its line.
    Link(String, usize),
}

/// What is known of the game that is being gathered, besides its draft.
#[derive(Debug, Default)]
struct Signs {
    /// Whether tags, or the word `moves`, say that moves come next.
    strict: bool,
    /// Whether some line can only be moves, and not a title.
    certain: bool,
    /// Whether moves are run together, as in `1. Be 2. Eb`.
    has_runs: bool,
    /// How many variations are open.
    depth: usize,
    /// Prose after some moves. It is a fault if the same game goes on after it.
    interruption: Option<ImportError>,
}

#[derive(Debug)]
pub(crate) struct Splitter {
    assumptions: Assumptions,
    draft: Draft,
    signs: Signs,
    after_blank: bool,
    /// Whether a line of prose was too long to take at once, and has more to come.
    mid_prose: bool,
    /// The games that are complete, for the caller to take.
    pub found: Vec<Found>,
    /// Doubtful moves outside any game. They count only if the file holds nothing else.
    pub spare: Option<Draft>,
    /// The fault of the first line of prose that had moves in it, for a file that holds no game.
    pub suspicion: Option<ImportError>,
}

impl Splitter {
    pub(crate) fn new(assumptions: Assumptions) -> Self {
        Self {
            draft: Draft::new(assumptions.unnamed),
            assumptions,
            signs: Signs::default(),
            after_blank: false,
            mid_prose: false,
            found: Vec::new(),
            spare: None,
            suspicion: None,
        }
    }

    /// Takes in the tag, position or line that `text` begins with. Returns the rest and its line.
    pub(crate) fn advance<'a>(
        &mut self,
        text: &'a str,
        line: usize,
    ) -> Result<(&'a str, usize), ImportError> {
        let text = skip_spaces(text);
        let mut lexer = Lexer {
            depth: self.signs.depth,
            ..Lexer::new(text, line, self.draft.rules.layout())
        };
        let was_prose = std::mem::take(&mut self.mid_prose);
        if let Some(rest) = self.take_header(text, line)? {
            lexer.rest = skip_spaces(rest);
            if lexer.rest.starts_with('\n') {
                lexer.next();
            }
        } else {
            // Many programs say what their moves are. A note may say how many: "Moves: 53".
            let is_list = |rest: &&str| {
                !self.draft.has_moves() && rest.bytes().take(4).all(|byte| byte != b'\n')
            };
            lexer.rest = after_keyword(text, "moves").filter(is_list).unwrap_or(text);
            self.take_line(&mut lexer, was_prose)?;
        }
        self.after_blank = text.starts_with('\n');
        Ok((lexer.rest, lexer.line))
    }

    /// Takes in a tag or a position, if `text` begins with one, and returns the rest.
    fn take_header<'a>(
        &mut self,
        text: &'a str,
        line: usize,
    ) -> Result<Option<&'a str>, ImportError> {
        if let Some((tag, rest)) = tag::parse(text, self.awaits_moves()) {
            self.add_tag(tag, line)?;
            self.signs.strict = true;
            return Ok(Some(rest));
        }
        let Some((start, rest)) = position::find(text) else {
            return Ok(None);
        };
        self.add_tag(Tag::new(tag::FEN, start), line)?;
        let moves = after_keyword(rest, "moves");
        self.signs.strict |= moves.is_some();
        Ok(moves.or(Some(rest)))
    }

    fn awaits_moves(&self) -> bool {
        self.signs.strict && !self.draft.has_moves()
    }

    fn add_tag(&mut self, tag: Tag, line: usize) -> Result<(), ImportError> {
        let twin = self.draft.tags.iter().find(|(_, t)| t.name == tag.name);
        let new_game = self.draft.has_moves() || (twin.is_some() && self.after_blank);
        match twin {
            _ if new_game => self.finish(),
            Some((_, twin)) if twin.value == tag.value && self.signs.strict => return Ok(()),
            // A list of positions has one on each line.
            Some(_) if tag.name == tag::FEN && self.draft.tags.len() == 1 => self.finish(),
            Some(_) if tag::DECISIVE.contains(&tag.name.as_str()) => {
                return Err(Cause::Contradiction(tag.name.as_str().into()).at(line));
            }
            _ if self.draft.tags.len() >= MAX_TAGS => return Err(Cause::TooManyTags.at(line)),
            _ => {}
        }
        if tag.name == tag::VARIANT && !tag.is_blank() {
            self.draft.rules = self
                .assumptions
                .rules(&tag.value)
                .map_err(|cause| cause.at(line))?;
        }
        self.draft.tags.push((line, tag));
        Ok(())
    }

    fn take_line(&mut self, lexer: &mut Lexer, was_prose: bool) -> Result<(), ImportError> {
        let (start, line) = (*lexer, lexer.line);
        match Numerals::read(lexer, &self.draft) {
            Some(numerals) if self.draft.letters == 0 || numerals.starts_game => {
                return self.add_numerals(numerals, line, lexer.depth);
            }
            // Among letters, numbers are those of moves or a result. The reader refuses any other.
            _ => *lexer = start,
        }
        let mut shape = Shape::read(lexer);
        let text = before(start.rest, lexer.rest);
        shape.allow_for_free_turns(text, self.draft.rules);

        if let Some(cause) = shape.complaint(self.draft.rules) {
            self.mid_prose = !text.ends_with('\n');
            let links =
                links::read(text, lexer, self.assumptions.unnamed).map_err(|e| e.at(line))?;
            if links.is_empty() || self.awaits_moves() {
                return self.pass_over(&shape, text, cause.at(line));
            }
            self.finish();
            self.found
                .extend(links.into_iter().map(|link| Found::Link(link, line)));
        } else if was_prose && !shape.is_certain() {
            self.mid_prose = !text.ends_with('\n');
        } else if self.is_prose(&shape) {
            let fault = Cause::NotAMove(text.trim_end().into()).at(line);
            // `Ed` could be a round as well as a name, unless it stands apart from numbered moves.
            let is_note = self.draft.numbered && self.after_blank && !self.signs.strict;
            if shape.plain_moves == shape.moves && !is_note {
                return Err(fault);
            }
            self.signs.interruption.get_or_insert(fault);
        } else {
            self.add_moves(&shape, text, line, lexer.depth)?;
        }
        Ok(())
    }

    /// Passes over a line with a fault in it, unless that could cut a game short.
    fn pass_over(
        &mut self,
        shape: &Shape,
        text: &str,
        fault: ImportError,
    ) -> Result<(), ImportError> {
        if tag::hides_in(text) {
            return Err(ImportError {
                cause: Cause::BadTag(split_line(text).0.into()),
                ..fault
            });
        }
        if self.awaits_moves() || shape.looks_like_moves() || self.would_continue(shape) {
            return Err(fault);
        }
        if shape.numbered && shape.dotted {
            self.suspicion.get_or_insert_with(|| fault.clone());
        }
        if self.draft.has_moves() {
            self.signs.interruption.get_or_insert(fault);
        }
        Ok(())
    }

    /// Whether a line with a fault in it was meant to carry on the game above it.
    fn would_continue(&self, shape: &Shape) -> bool {
        let (draft, signs, adjacent) = (&self.draft, &self.signs, !self.after_blank);
        let unpaired = matches!(shape.fault, Some(Token::Unpaired(_)));
        let one_run = signs.has_runs && !draft.numbered && shape.moves + shape.faults == 1;
        let is_cryptic = shape.codes > 0 && (shape.words == 0 || shape.codes > shape.words + 2);
        (!draft.is_bare() && (shape.starts_numbered || unpaired))
            || (draft.numbered && shape.dotted)
            || (signs.certain && adjacent && (shape.starts_with_move || one_run))
            || ((signs.certain || !draft.is_bare()) && is_cryptic)
            || (signs.strict && shape.result.is_some_and(|result| adjacent || result == "*"))
    }

    /// Whether a line that could be words stands apart from the moves above it.
    fn is_prose(&self, shape: &Shape) -> bool {
        let apart = self.is_apart() || !self.signs.has_runs;
        shape.is_wordy()
            && self.signs.certain
            && apart
            && !(self.signs.strict && shape.result.is_some())
    }

    fn is_apart(&self) -> bool {
        self.after_blank || self.signs.interruption.is_some()
    }

    fn add_moves(
        &mut self,
        shape: &Shape,
        text: &str,
        line: usize,
        depth: usize,
    ) -> Result<(), ImportError> {
        let certain = shape.is_certain();
        if shape.moves > 0 {
            let changes_notation = self.draft.has_numbered_pits() && self.is_apart();
            self.join(
                certain,
                shape.starts_game || (changes_notation && !self.signs.strict),
            )?;
        }
        let (draft, signs) = (&mut self.draft, &mut self.signs);
        if shape.codes + shape.moves > 0
            || shape.has_comment
            || (draft.has_moves() && !text.trim().is_empty())
        {
            draft.add_line(line, text, shape.moves > 0);
        }
        draft.letters += shape.moves;
        draft.numbered |= shape.numbered;
        signs.depth = depth;
        signs.has_runs |= shape.runs > 0;
        signs.certain |= certain || (draft.letters >= 6 && !signs.has_runs);
        self.end_line(shape.result)
    }

    fn add_numerals(
        &mut self,
        numerals: Numerals,
        line: usize,
        depth: usize,
    ) -> Result<(), ImportError> {
        // Fewer could be a score, or the number of a page or of a game.
        let certain =
            numerals.numbered || numerals.has_totals || numerals.pits > 2 || numerals.digits > 4;
        if numerals.digits > 0 {
            self.join(certain, numerals.starts_game)?;
        }
        let draft = &mut self.draft;
        draft.add_line(line, &numerals.text, numerals.digits > 0);
        draft.digits += numerals.digits;
        draft.numbered |= numerals.numbered;
        draft.has_totals |= numerals.has_totals;
        self.signs.depth = depth;
        self.signs.certain |= certain || draft.digits > 4;
        self.end_line(numerals.result.as_deref())
    }

    /// Decides whether a line of moves carries on those above it, or begins another game.
    fn join(&mut self, certain: bool, starts_game: bool) -> Result<(), ImportError> {
        let (draft, signs) = (&self.draft, &self.signs);
        if !draft.has_moves() {
            return Ok(());
        }
        // Single letters may well be the first moves of the list that follows.
        let is_title = starts_game
            || (self.is_apart() && (signs.has_runs || draft.letters + draft.digits == 1));
        let after_prose =
            signs.interruption.is_some() && !draft.numbered && certain && !signs.strict;
        if certain && !signs.certain && !signs.strict && is_title {
            self.drop_title();
        } else if after_prose || (starts_game && (draft.numbered || !signs.strict)) {
            self.finish();
        }
        self.signs.interruption.take().map_or(Ok(()), Err)
    }

    fn drop_title(&mut self) {
        let tags = std::mem::take(&mut self.draft.tags);
        self.draft = Draft {
            tags,
            ..Draft::new(self.draft.rules)
        };
        self.signs = Signs::default();
    }

    /// Ends the game at its result, and hands on a list that has grown longer than any one game.
    fn end_line(&mut self, result: Option<&str>) -> Result<(), ImportError> {
        if let Some(result) = result {
            if let Some(fault) = self.signs.interruption.take_if(|_| self.signs.strict) {
                return Err(fault);
            }
            let is_letters = self.draft.letters > 0 && !self.signs.has_runs;
            self.signs.certain |= result == "*" || is_letters;
            // A score among the tags ends nothing.
            let ends = self.draft.has_moves() || result == "*" || self.after_blank;
            self.draft.result = (ends || self.signs.strict).then(|| result.to_owned());
            if ends {
                self.finish();
            }
        } else if self.draft.is_bare() && self.draft.letters + self.draft.digits > MAX_MOVES {
            let certain = self.signs.certain;
            self.finish();
            (
                self.draft.continues_list,
                self.signs.certain,
                self.signs.has_runs,
            ) = (certain, certain, certain);
        }
        Ok(())
    }

    /// Ends the game that is being gathered.
    pub(crate) fn finish(&mut self) {
        let draft = std::mem::replace(&mut self.draft, Draft::new(self.assumptions.unnamed));
        let signs = std::mem::take(&mut self.signs);
        if !draft.tags.is_empty() || (signs.certain && draft.has_moves()) {
            self.found.push(Found::Draft(draft));
        } else if draft.has_moves() && signs.interruption.is_none() {
            self.spare = Some(draft);
        }
    }
}
