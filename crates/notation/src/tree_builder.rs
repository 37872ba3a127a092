//! Plays the tokens of a game into a tree, and checks all that they say against the rules.

use mancala_record::{NodeId, Tree, TreeError};
use mancala_rules::{Game, Hole, IllegalMove, InNumbers, Move, Side, Summary, Turn, Variant};

use crate::squares::{Square, SquareMove};
use crate::token::{Number, Token};
use crate::{Cause, ImportError, brackets, result};

/// A tree, and the game at the end of the line that was read as its main one.
pub(crate) struct Played {
    pub tree: Tree,
    pub game: Game,
}

struct OpenVariation {
    line: usize,
    /// The place to go back to after it, and the move number there.
    return_to: NodeId,
    number_before: Option<usize>,
    /// How many moves lead to the place that it starts from.
    moves_before: usize,
}

/// A number that no move has followed yet.
#[derive(Clone, Copy)]
struct WaitingNumber<'a> {
    number: Number<'a>,
    line: usize,
}

/// A move number on the main line.
#[derive(Clone, Copy)]
struct Milestone {
    number: usize,
    moves_before: usize,
}

/// A `--` that no move has followed yet.
#[derive(Clone, Copy)]
struct Dashes {
    line: usize,
    /// Whether the move numbers show that they stand in the place of a move.
    skip_turn: bool,
}

pub(crate) struct TreeBuilder<'a> {
    tree: Tree,
    at: NodeId,
    /// The game at `at`.
    game: Game,
    open_variations: Vec<OpenVariation>,
    /// The comments read for `at`, or for the next move if a variation has just opened.
    comment: String,
    /// The move number last written on this line of play.
    number: Option<usize>,
    waiting_number: Option<WaitingNumber<'a>>,
    last_milestone: Option<Milestone>,
    dashes: Option<Dashes>,
    /// What the move just read harvested, where a record can be held to that.
    harvest: Option<u8>,
    fitting_moves: usize,
}

impl<'a> TreeBuilder<'a> {
    pub(crate) fn new(game: Game) -> Self {
        // A game that starts elsewhere may start at any number.
        let mut last_milestone = None;
        if game.start() == game.rules().start() {
            last_milestone = Some(Milestone {
                number: 1,
                moves_before: 0,
            });
        }
        Self {
            tree: Tree::starting_like(&game),
            at: NodeId::START,
            game,
            open_variations: Vec::new(),
            comment: String::new(),
            number: None,
            waiting_number: None,
            last_milestone,
            dashes: None,
            harvest: None,
            fitting_moves: 0,
        }
    }

    pub(crate) const fn game(&self) -> &Game {
        &self.game
    }

    /// A finished game has no mover, and says so when it is given any move.
    pub(crate) fn mover(&self) -> Side {
        self.game.position().mover().unwrap_or(Side::South)
    }

    /// How many moves have ended on the pit that is written for them.
    pub(crate) const fn fitting_moves(&self) -> usize {
        self.fitting_moves
    }

    pub(crate) fn finish(mut self) -> Result<Played, ImportError> {
        // A record may stop after the number of its next move.
        if let Some(waiting) = self.waiting_number
            && (!waiting.number.is_marked || self.check_order().is_err())
        {
            return Err(self.unclear_numbers().at(waiting.line));
        }
        if let Some(variation) = self.open_variations.last() {
            return Err(Cause::Unpaired('(').at(variation.line));
        }
        self.keep_comment();
        Ok(Played {
            tree: self.tree,
            game: self.game,
        })
    }

    pub(crate) fn take(&mut self, token: Token<'a>, line: usize) -> Result<(), ImportError> {
        let dashes = self.dashes;
        let error = if let Some(waiting) = self.waiting_number
            && self.shows_no_move_follows(waiting.number, token)
        {
            self.unclear_numbers().at(waiting.line)
        } else {
            match self.apply(token, line) {
                Ok(()) => return Ok(()),
                Err(cause) => cause.at(line),
            }
        };
        match dashes {
            Some(dashes) if could_follow_null_move(&error.cause) => {
                Err(Cause::NullMove.at(dashes.line))
            }
            _ => Err(error),
        }
    }

    /// Whether a token shows that the number before it numbers no move, and so may be a pit.
    fn shows_no_move_follows(&self, number: Number, token: Token) -> bool {
        match token {
            Token::Number(next) => {
                let is_heading = self.game.moves().is_empty();
                let is_repeated = next.digits == number.digits;
                !(number.is_marked && (is_heading || is_repeated))
            }
            Token::Result(score) => !result::is_unmistakable(score, self.game.rules()),
            Token::CloseVariation => true,
            _ => false,
        }
    }

    fn unclear_numbers(&self) -> Cause {
        Cause::unclear_numbers(self.game.rules())
    }

    fn apply(&mut self, token: Token<'a>, line: usize) -> Result<(), Cause> {
        match token {
            Token::Number(number) => self.note_number(number, line),
            Token::NullMove => self.note_dashes(line),
            Token::Letters(letters) => self.play_letters(letters)?,
            Token::Squares(written) => self.play_squares(written)?,
            Token::InNumbers(written) => self.play_in_numbers(written)?,
            Token::Harvest(written) => self.check_harvest(written)?,
            Token::Mark(mark) => self.tree.set_mark(self.at, Some(mark)),
            Token::Comment(text) => {
                self.comment.push(' ');
                self.comment.push_str(&brackets::restore(text));
            }
            Token::OpenVariation => self.open_variation(line)?,
            Token::CloseVariation => self.close_variation()?,
            Token::Word(word) | Token::Date(word) => return Err(Cause::NotAMove(word.into())),
            Token::Markup(markup) => return Err(Cause::Markup(markup.into())),
            Token::Unpaired(brace) => return Err(Cause::Unpaired(brace)),
            Token::Result(_) | Token::LineEnd => {}
        }
        Ok(())
    }

    fn note_number(&mut self, number: Number<'a>, line: usize) {
        let skips_north = self.turns_alternate() && side_after(number) != self.mover();
        if skips_north && let Some(dashes) = &mut self.dashes {
            dashes.skip_turn = true;
        }
        self.number = Some(number.value());
        self.waiting_number = Some(WaitingNumber { number, line });
    }

    /// In `1. -- e` the dashes only hold South's place, if the game begins with North.
    fn note_dashes(&mut self, line: usize) {
        let skip_turn = match self.waiting_number {
            Some(waiting) => self.turns_alternate() && side_after(waiting.number) == self.mover(),
            None => false,
        };
        self.dashes.get_or_insert(Dashes { line, skip_turn });
    }

    fn turns_alternate(&self) -> bool {
        let rules = self.game.rules();
        !rules.layout().sown_stores && !rules.lets_chains_wait()
    }

    /// The number to name the next move by: the one written before it, else its place in the list.
    fn next_number(&self) -> usize {
        self.number.unwrap_or(self.game.moves().len() + 1)
    }

    fn play_letters(&mut self, letters: &str) -> Result<(), Cause> {
        let rules = self.game.rules();
        for mv in rules
            .split_moves(letters)
            .filter_map(|piece| rules.parse_move(piece))
        {
            // Players of Bao write nothing for stopping in the house.
            let is_waiting = matches!(self.game.position().turn(), Turn::Chain(..));
            if rules.layout().back_rows && is_waiting && mv.pit().is_some() {
                let number = self.waiting_number.take();
                self.keep_comment();
                self.play(Move::Stop)?;
                self.waiting_number = number;
            }
            self.play(mv)?;
        }
        Ok(())
    }

    fn play_squares(&mut self, written: SquareMove) -> Result<(), Cause> {
        let layout = self.game.rules().layout();
        let number = self.next_number();
        let unplayable = || Cause::Unplayable {
            number,
            written: written.to_string(),
        };
        let origin = written.origin.pit(layout).ok_or_else(unplayable)?;
        let Some(Hole::Pit(landing)) = self.play(Move::Sow(origin))?.landing else {
            return Err(unplayable());
        };
        let played = SquareMove {
            origin: written.origin,
            landing: Square::of(landing, layout),
        };
        if played != written {
            return Err(Cause::Misfit {
                number,
                written: written.to_string(),
                played: played.to_string(),
            });
        }
        self.fitting_moves += 1;
        Ok(())
    }

    /// A record may leave out a total or an `X`, but one that it gives has to be right.
    fn play_in_numbers(&mut self, written: InNumbers) -> Result<(), Cause> {
        let layout = self.game.rules().layout();
        let number = self.next_number();
        let unplayable = || Cause::Unplayable {
            number,
            written: written.to_string(),
        };
        let column = written.origin.checked_sub(1).ok_or_else(unplayable)?;
        let origin = layout.pit(self.mover(), column.into());
        let is_over = self.game.outcome().is_some();
        let summary = match self.play(Move::Sow(origin.ok_or_else(unplayable)?)) {
            // That error would name the pit by a letter, which the record does not have.
            Err(Cause::Illegal { .. }) if !is_over => return Err(unplayable()),
            summary => summary?,
        };
        let played = InNumbers::of(&summary).ok_or_else(unplayable)?;
        let has_wrong_claim = written.claims && !played.claims;
        let has_wrong_total = written
            .total
            .is_some_and(|n| i32::try_from(n) != Ok(summary.score));
        if written.landing != played.landing || has_wrong_claim || has_wrong_total {
            return Err(Cause::Misfit {
                number,
                written: written.to_string(),
                played: played.to_string(),
            });
        }
        self.fitting_moves += 1;
        Ok(())
    }

    pub(crate) fn play(&mut self, attempt: Move) -> Result<Summary, Cause> {
        if self.dashes.take().is_some_and(|dashes| dashes.skip_turn) {
            return Err(Cause::NullMove);
        }
        self.check_order()?;
        if !self.is_at_start_of_variation() {
            self.keep_comment();
        }
        let number = self.next_number();
        let summary = Summary::play(&mut self.game, attempt).map_err(|cause| Cause::Illegal {
            number,
            attempt,
            cause,
        })?;
        self.at = self.tree.add_unchecked(self.at, attempt)?;

        // Programs differ on what a capture is where stores are sown, and on counting the last seeds.
        let is_decided = self.game.outcome().is_some() || self.game.position().majority().is_some();
        self.harvest = if is_decided || self.game.rules().layout().sown_stores {
            None
        } else {
            Some(summary.captured)
        };
        Ok(summary)
    }

    fn is_at_start_of_variation(&self) -> bool {
        let innermost = self.open_variations.last();
        innermost.is_some_and(|variation| variation.moves_before >= self.game.moves().len())
    }

    /// Numbers may count rounds or single moves, and may be left out, but cannot outrun the moves.
    fn check_order(&mut self) -> Result<(), Cause> {
        let Some(waiting) = self.waiting_number.take() else {
            return Ok(());
        };
        if !self.open_variations.is_empty() {
            return Ok(());
        }
        let milestone = Milestone {
            number: waiting.number.value(),
            moves_before: self.game.moves().len(),
        };
        let Some(last) = self.last_milestone.replace(milestone) else {
            return Ok(());
        };
        let moves = milestone.moves_before - last.moves_before;
        let fewest_rounds = if self.turns_alternate() { moves / 2 } else { 0 };
        match milestone.number.checked_sub(last.number) {
            Some(step) if (fewest_rounds..=moves).contains(&step) => Ok(()),
            _ => Err(Cause::OutOfOrder(milestone.number)),
        }
    }

    fn check_harvest(&mut self, written: usize) -> Result<(), Cause> {
        let moves = self.game.moves();
        if let Some(harvested) = self.harvest.take()
            && let Some(&attempt) = moves.last()
            && usize::from(harvested) != written
        {
            return Err(Cause::WrongHarvest {
                number: self.number.unwrap_or(moves.len()),
                attempt,
                written,
                harvested,
            });
        }
        Ok(())
    }

    fn open_variation(&mut self, line: usize) -> Result<(), Cause> {
        if self.is_at_start_of_variation() {
            return Err(Cause::EarlyVariation);
        }
        let (parent, _) = self.tree.arrival(self.at).ok_or(Cause::EarlyVariation)?;
        self.keep_comment();
        self.game.undo();
        self.open_variations.push(OpenVariation {
            line,
            return_to: self.at,
            number_before: self.number,
            moves_before: self.game.moves().len(),
        });
        self.at = parent;
        self.harvest = None;
        // A number after the bracket says nothing about dashes before it.
        self.dashes.take_if(|dashes| !dashes.skip_turn);
        Ok(())
    }

    fn close_variation(&mut self) -> Result<(), Cause> {
        let variation = self.open_variations.pop().ok_or(Cause::Unpaired(')'))?;
        self.keep_comment();
        while self.game.moves().len() > variation.moves_before {
            self.game.undo();
        }
        if let Some((_, replaced)) = self.tree.arrival(variation.return_to) {
            self.game.play(replaced).map_err(TreeError::from)?;
        }
        self.at = variation.return_to;
        self.number = variation.number_before;
        self.harvest = None;
        self.dashes = None;
        Ok(())
    }

    fn keep_comment(&mut self) {
        if !self.comment.is_empty() {
            self.tree.add_comment(self.at, &self.comment);
            self.comment.clear();
        }
    }
}

/// Whose move follows a number, where numbers count rounds.
const fn side_after(number: Number) -> Side {
    if number.resumes_round {
        Side::North
    } else {
        Side::South
    }
}

/// Whether a fault is of the kind that a skipped turn brings about.
const fn could_follow_null_move(cause: &Cause) -> bool {
    matches!(
        cause,
        Cause::NullMove
            | Cause::Numbers { .. }
            | Cause::OutOfOrder(_)
            | Cause::Misfit { .. }
            | Cause::Unplayable { .. }
            | Cause::Illegal {
                cause: IllegalMove::NotOwnPit(_),
                ..
            }
    )
}
