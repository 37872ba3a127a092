//! Finds the games of a file among its titles and prose.
//!
//! A line is judged by what it holds and by what stands around it. After a game's tags there is no
//! judging: up to its last move or its result, all is read or refused.

mod headers;
mod prose;

use mancala_record::MAX_MOVES;

use crate::afterword::Afterword;
use crate::characters::{after_keyword, before, skip_spaces};
use crate::draft::{Draft, Line};
use crate::letter_line::LetterLine;
use crate::lexer::Lexer;
use crate::number_line::NumberLine;
use crate::result::UNFINISHED;
use crate::{Assumptions, Cause, ImportError, links};

/// So many single letters, or so many digits, are no title.
const SURE_LETTER_MOVES: usize = 6;
const SURE_PIT_DIGITS: usize = 5;

#[derive(Debug)]
pub(crate) enum Found {
    Draft(Draft),
    Link {
        /// What follows its `#`.
        fragment: String,
        line: usize,
    },
}

/// What is known of the game that is being gathered, besides its draft.
#[derive(Debug, Default)]
struct Evidence {
    /// Whether tags, or the word `moves`, say that moves come next.
    is_announced: bool,
    /// Whether some line can only be moves, and not a title.
    is_sure: bool,
    /// Whether moves are run together, as in `1. Be 2. Eb`.
    has_runs: bool,
    open_variations: usize,
    /// Prose after some moves. It is a fault if the same game goes on after it.
    interruption: Option<ImportError>,
}

/// What a line of moves shows about the game that it belongs to.
#[derive(Clone, Copy)]
struct NextLine {
    is_sure: bool,
    starts_game: bool,
}

#[derive(Debug)]
pub(crate) struct Splitter {
    assumptions: Assumptions,
    draft: Draft,
    evidence: Evidence,
    follows_blank_line: bool,
    /// Whether a line of prose was too long to take at once, and has more to come.
    is_within_prose: bool,
    found: Vec<Found>,
    /// Doubtful moves outside any game.
    doubtful_game: Option<Draft>,
    /// The fault of the first line of prose that had moves in it.
    first_suspicion: Option<ImportError>,
}

impl Splitter {
    pub(crate) fn new(assumptions: Assumptions) -> Self {
        Self {
            draft: Draft::new(assumptions.unnamed),
            assumptions,
            evidence: Evidence::default(),
            follows_blank_line: false,
            is_within_prose: false,
            found: Vec::new(),
            doubtful_game: None,
            first_suspicion: None,
        }
    }

    /// The games that have become complete since the last call.
    pub(crate) fn take_found(&mut self) -> Vec<Found> {
        std::mem::take(&mut self.found)
    }

    /// For a file in which no game was found: its doubtful moves, or else why it is refused.
    pub(crate) fn last_resort(&mut self) -> Result<Found, ImportError> {
        if let Some(draft) = self.doubtful_game.take() {
            return Ok(Found::Draft(draft));
        }
        Err(self.first_suspicion.take().unwrap_or(Cause::NoGame.into()))
    }

    /// Takes in the tag, position or line that `text` begins with, and moves `text` and `line` past it.
    pub(crate) fn advance(&mut self, text: &mut &str, line: &mut usize) -> Result<(), ImportError> {
        let start = skip_spaces(text);
        let mut lexer = Lexer::new(start, *line, self.draft.rules);
        lexer.open_variations = self.evidence.open_variations;
        let is_within_prose = std::mem::take(&mut self.is_within_prose);
        if let Some(rest) = self.take_header(start, *line)? {
            lexer.rest = skip_spaces(rest);
            if lexer.rest.starts_with('\n') {
                lexer.next();
            }
        } else {
            lexer.rest = self.without_moves_label(start);
            self.take_line(&mut lexer, is_within_prose)?;
        }
        self.follows_blank_line = start.starts_with('\n');
        *text = lexer.rest;
        *line = lexer.line;
        Ok(())
    }

    /// Ends the game that is being gathered.
    pub(crate) fn finish_game(&mut self) {
        let draft = std::mem::replace(&mut self.draft, Draft::new(self.assumptions.unnamed));
        let evidence = std::mem::take(&mut self.evidence);
        if !draft.tags.is_empty() || (evidence.is_sure && draft.has_moves()) {
            self.found.push(Found::Draft(draft));
        } else if draft.has_moves() && evidence.interruption.is_none() {
            self.doubtful_game = Some(draft);
        }
    }

    fn awaits_moves(&self) -> bool {
        self.evidence.is_announced && !self.draft.has_moves()
    }

    /// Whether a blank line or prose stands between the last moves and the next line.
    const fn is_after_gap(&self) -> bool {
        self.follows_blank_line || self.evidence.interruption.is_some()
    }

    /// Many programs say what their moves are. A note may only say how many: "Moves: 53".
    fn without_moves_label<'a>(&self, text: &'a str) -> &'a str {
        let Some(rest) = after_keyword(text, "moves") else {
            return text;
        };
        let is_only_a_count = rest.bytes().take(4).any(|byte| byte == b'\n');
        if self.draft.has_moves() || is_only_a_count {
            return text;
        }
        rest
    }

    fn take_line(&mut self, lexer: &mut Lexer, is_within_prose: bool) -> Result<(), ImportError> {
        let start = *lexer;
        let number = lexer.line;
        // Among letters, numbers are those of moves or a result. Any other is refused when it is played.
        if let Some(line) = NumberLine::read(lexer, &self.draft)
            && (self.draft.letter_moves == 0 || line.starts_game)
        {
            self.add_number_line(&line, number)?;
            return self.end_line(line.result.as_deref(), start.rest, lexer);
        }

        *lexer = start;
        let mut line = LetterLine::read(lexer);
        let text = before(start.rest, lexer.rest);
        line.allow_for_free_turns(text, self.draft.rules);
        if let Some(cause) = line.fault(self.draft.rules) {
            self.is_within_prose = !text.ends_with('\n');
            let links = links::read(text, lexer, self.assumptions.unnamed);
            let links = links.map_err(|cause| cause.at(number))?;
            if links.is_empty() || self.awaits_moves() {
                return self.pass_over(&line, text, cause.at(number));
            }
            self.add_links(links, number);
            return Ok(());
        }
        if is_within_prose && !line.is_surely_moves() {
            self.is_within_prose = !text.ends_with('\n');
            return Ok(());
        }
        if self.is_prose(&line) {
            let fault = Cause::NotAMove(text.trim_end().into()).at(number);
            return self.pass_over_move_letters(&line, fault);
        }
        self.add_letter_line(&line, text, number)?;
        self.end_line(line.result, start.rest, lexer)
    }

    fn add_links(&mut self, fragments: Vec<String>, line: usize) {
        self.finish_game();
        for fragment in fragments {
            self.found.push(Found::Link { fragment, line });
        }
    }

    fn add_letter_line(
        &mut self,
        line: &LetterLine,
        text: &str,
        number: usize,
    ) -> Result<(), ImportError> {
        let has_moves = line.moves > 0;
        let is_sure = line.is_surely_moves();
        if has_moves {
            let changes_notation = self.draft.has_numbered_pits()
                && self.is_after_gap()
                && !self.evidence.is_announced;
            self.go_on_or_begin_game(NextLine {
                is_sure,
                starts_game: line.starts_game || changes_notation,
            })?;
            let is_in_numbers = self.draft.has_move_numbers || self.draft.has_totals;
            if self.draft.has_numbered_pits() && is_in_numbers {
                return Err(Cause::NotAMove(text.trim().into()).at(number));
            }
        }
        let follows_moves = self.draft.has_moves() && !text.trim().is_empty();
        if has_moves || line.codes > 0 || line.has_comment || follows_moves {
            self.draft.lines.push(Line {
                number,
                text: text.to_owned(),
                has_moves,
            });
        }
        self.draft.letter_moves += line.moves;
        self.draft.has_move_numbers |= line.has_move_numbers;
        self.draft.has_squares |= line.has_squares;
        self.evidence.has_runs |= line.runs > 0;
        let has_many_single_letters =
            !self.evidence.has_runs && self.draft.letter_moves >= SURE_LETTER_MOVES;
        if is_sure || has_many_single_letters {
            self.evidence.is_sure = true;
        }
        Ok(())
    }

    fn add_number_line(&mut self, line: &NumberLine, number: usize) -> Result<(), ImportError> {
        let has_moves = line.pit_digits > 0;
        let is_sure = line.is_surely_moves();
        if has_moves {
            self.go_on_or_begin_game(NextLine {
                is_sure,
                starts_game: line.starts_game,
            })?;
        }
        self.draft.lines.push(Line {
            number,
            text: line.text.clone(),
            has_moves,
        });
        self.draft.pit_digits += line.pit_digits;
        self.draft.has_move_numbers |= line.has_move_numbers;
        self.draft.has_totals |= line.has_totals;
        self.draft.has_dashes |= line.has_dashes;
        if is_sure || self.draft.pit_digits >= SURE_PIT_DIGITS {
            self.evidence.is_sure = true;
        }
        Ok(())
    }

    /// Decides whether a line of moves carries on those above it, or begins another game.
    fn go_on_or_begin_game(&mut self, next: NextLine) -> Result<(), ImportError> {
        let draft = &self.draft;
        let evidence = &self.evidence;
        if !draft.has_moves() {
            return Ok(());
        }
        // Single letters may well be the first moves of the list that follows.
        let looks_like_title = evidence.has_runs || draft.letters_and_digits() == 1;
        let could_be_title = !evidence.is_sure
            && !evidence.is_announced
            && (next.starts_game || (looks_like_title && self.is_after_gap()));
        let follows_prose_in_list =
            evidence.interruption.is_some() && !draft.has_move_numbers && !evidence.is_announced;
        let starts_again = next.starts_game && (draft.has_move_numbers || !evidence.is_announced);

        if next.is_sure && could_be_title {
            self.drop_title();
        } else if starts_again || (next.is_sure && follows_prose_in_list) {
            self.finish_game();
        }
        match self.evidence.interruption.take() {
            Some(fault) => Err(fault),
            None => Ok(()),
        }
    }

    /// Forgets the moves so far, which have turned out to be words.
    fn drop_title(&mut self) {
        let mut draft = Draft::new(self.draft.rules);
        draft.tags = std::mem::take(&mut self.draft.tags);
        draft.result_above = self.draft.result_above.take();
        self.draft = draft;
        self.evidence = Evidence::default();
    }

    /// `start` is the text from the start of the line, and the lexer stands after what was read of it.
    fn end_line(
        &mut self,
        result: Option<&str>,
        start: &str,
        lexer: &mut Lexer,
    ) -> Result<(), ImportError> {
        self.evidence.open_variations = lexer.open_variations;
        let Some(result) = result else {
            self.cut_long_list();
            return Ok(());
        };
        if self.evidence.is_announced
            && let Some(fault) = self.evidence.interruption.take()
        {
            return Err(fault);
        }
        let has_single_letters = self.draft.letter_moves > 0 && !self.evidence.has_runs;
        if result == UNFINISHED || has_single_letters {
            self.evidence.is_sure = true;
        }
        // A score among the tags ends nothing.
        let ends_game = self.draft.has_moves() || result == UNFINISHED || self.follows_blank_line;
        if ends_game || self.evidence.is_announced {
            self.draft.result = Some(with_dash(result));
        }
        if ends_game {
            self.take_afterword(start, lexer);
            self.finish_game();
        }
        Ok(())
    }

    fn take_afterword(&mut self, start: &str, lexer: &mut Lexer) {
        // A lone score or `*` ends no game, and what follows it may open the next.
        if !self.draft.has_moves() && self.draft.tags.is_empty() {
            return;
        }
        let afterword = if before(start, lexer.rest).ends_with('\n') {
            Afterword::read_below_result(lexer)
        } else {
            Afterword::read_after_result(lexer)
        };
        for comment in afterword.comments {
            self.draft.closing_comments.push(comment.to_owned());
        }
        if let Some(score) = afterword.result
            && self.draft.result.as_deref() == Some(UNFINISHED)
        {
            self.draft.result = Some(with_dash(score));
        }
    }

    /// Hands on a list of bare moves that has grown longer than any one game.
    fn cut_long_list(&mut self) {
        if !self.draft.is_bare() || self.draft.letters_and_digits() <= MAX_MOVES {
            return;
        }
        let was_sure = self.evidence.is_sure;
        self.finish_game();
        self.draft.continues_list = was_sure;
        self.evidence.is_sure = was_sure;
        self.evidence.has_runs = was_sure;
    }
}

/// After a label, a score may be written with a colon.
fn with_dash(score: &str) -> String {
    score.replace(':', "-")
}
