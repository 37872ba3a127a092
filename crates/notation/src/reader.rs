//! Plays the tokens of a game into a tree.

use mancala_games::{Game, Move, Summary, Variant};

use crate::lex::{Numeral, Token};
use crate::write::restore_brackets;
use crate::{Cause, ImportError, result};
use mancala_record::{NodeId, Tree, TreeError};

/// A tree, and the game at the end of the line that was read as its main one.
pub(crate) struct Played {
    pub tree: Tree,
    pub game: Game,
}

/// An open variation, and the place to go back to after it.
struct Fork {
    line: usize,
    resume: NodeId,
    number: Option<usize>,
    /// How many moves lead to the place that the variation starts from.
    length: usize,
}

pub(crate) struct Reader<'a> {
    tree: Tree,
    at: NodeId,
    /// The game at `at`.
    game: Game,
    forks: Vec<Fork>,
    /// The comments read for `at`, or for the next move if a variation has just opened.
    comment: String,
    /// The move number last written on this line of play.
    number: Option<usize>,
    /// A number that no move has followed yet, and its line.
    waiting: Option<(Numeral<'a>, usize)>,
    /// The main line's last number, and the count of moves before it.
    main_number: Option<(usize, usize)>,
    /// What the move just read harvested, where a record can be held to that.
    harvest: Option<u8>,
}

impl<'a> Reader<'a> {
    pub(crate) fn new(game: Game) -> Self {
        // A game that starts elsewhere may start at any number.
        let from_usual_start = game.start() == game.rules().start();
        Self {
            tree: Tree::starting_like(&game),
            at: NodeId::START,
            game,
            forks: Vec::new(),
            comment: String::new(),
            number: None,
            waiting: None,
            main_number: from_usual_start.then_some((1, 0)),
            harvest: None,
        }
    }

    pub(crate) const fn game(&self) -> &Game {
        &self.game
    }

    /// The number to name the next move by: the one written before it, else its place in the list.
    pub(crate) fn number(&self) -> usize {
        self.number.unwrap_or(self.game.moves().len() + 1)
    }

    pub(crate) fn finish(mut self) -> Result<Played, ImportError> {
        // A record may stop after the number of its next move.
        if let Some((numeral, line)) = self.waiting
            && (!numeral.marked || self.check_order().is_err())
        {
            return Err(self.stray_number().at(line));
        }
        self.keep_comment();
        match self.forks.last() {
            Some(fork) => Err(Cause::Unpaired('(').at(fork.line)),
            None => Ok(Played {
                tree: self.tree,
                game: self.game,
            }),
        }
    }

    pub(crate) fn take(&mut self, token: Token<'a>, line: usize) -> Result<(), ImportError> {
        match self.waiting {
            Some((numeral, line)) if self.strands(numeral, token) => {
                Err(self.stray_number().at(line))
            }
            _ => self.apply(token, line).map_err(|cause| cause.at(line)),
        }
    }

    /// Whether a token shows that the number before it numbers no move, and so may be a pit.
    fn strands(&self, numeral: Numeral, token: Token) -> bool {
        match token {
            Token::Number(next) => {
                let is_heading = self.game.moves().is_empty();
                !numeral.marked || !(is_heading || next.digits == numeral.digits)
            }
            Token::Result(score) => !result::is_unmistakable(score, self.game.rules()),
            Token::Close => true,
            _ => false,
        }
    }

    fn stray_number(&self) -> Cause {
        Cause::unclear_numbers(self.game.rules())
    }

    fn apply(&mut self, token: Token<'a>, line: usize) -> Result<(), Cause> {
        match token {
            Token::Number(numeral) => {
                (self.number, self.waiting) = (Some(numeral.value()), Some((numeral, line)));
            }
            Token::Letters(letters) => {
                let layout = self.game.rules().layout();
                for mv in letters.chars().filter_map(|c| Move::from_letter(layout, c)) {
                    self.play(mv)?;
                }
            }
            Token::Squares(mv) => _ = self.play(mv)?,
            Token::InNumbers(_) => return Err(self.stray_number()),
            Token::Captured(written) => self.check_harvest(written)?,
            Token::Mark(mark) => self.tree.set_mark(self.at, Some(mark)),
            Token::Comment(text) => {
                self.comment.push(' ');
                self.comment.extend(text.chars().map(restore_brackets));
            }
            Token::Open => self.open(line)?,
            Token::Close => self.close()?,
            Token::Word(word) | Token::Date(word) => return Err(Cause::NotAMove(word.into())),
            Token::Unpaired(brace) => return Err(Cause::Unpaired(brace)),
            Token::Result(_) | Token::LineEnd => {}
        }
        Ok(())
    }

    pub(crate) fn play(&mut self, attempt: Move) -> Result<Summary, Cause> {
        self.check_order()?;
        let length = self.game.moves().len();
        if self.forks.last().is_none_or(|fork| fork.length < length) {
            self.keep_comment();
        }
        let number = self.number();
        let summary = Summary::play(&mut self.game, attempt).map_err(|cause| Cause::Illegal {
            number,
            attempt,
            cause,
        })?;
        self.at = self.tree.add_unchecked(self.at, attempt)?;
        // Programs differ on what a capture is where stores are sown, and on counting the last seeds.
        let harvests = !self.game.rules().layout().sown_stores;
        let decided = self.game.outcome().is_some() || self.game.position().majority().is_some();
        self.harvest = (harvests && !decided).then_some(summary.captured);
        Ok(summary)
    }

    /// Numbers may count rounds or single moves, and may be left out, but cannot outrun the moves.
    fn check_order(&mut self) -> Result<(), Cause> {
        let is_new = self.waiting.take().is_some();
        let Some(number) = self.number.filter(|_| is_new && self.forks.is_empty()) else {
            return Ok(());
        };
        let length = self.game.moves().len();
        let alternates = !self.game.rules().layout().sown_stores;
        let fits = |(last, before): (usize, usize)| {
            let moves = length - before;
            let least = if alternates { moves / 2 } else { 0 };
            number
                .checked_sub(last)
                .is_some_and(|step| (least..=moves).contains(&step))
        };
        match self.main_number.replace((number, length)).is_none_or(fits) {
            true => Ok(()),
            false => Err(Cause::OutOfOrder(number)),
        }
    }

    fn check_harvest(&mut self, written: usize) -> Result<(), Cause> {
        match (self.harvest.take(), self.game.moves()) {
            (Some(harvested), moves @ &[.., attempt]) if usize::from(harvested) != written => {
                Err(Cause::WrongHarvest {
                    number: self.number.unwrap_or(moves.len()),
                    attempt,
                    written,
                    harvested,
                })
            }
            _ => Ok(()),
        }
    }

    fn open(&mut self, line: usize) -> Result<(), Cause> {
        let length = self.game.moves().len();
        let has_move = self.forks.last().is_none_or(|fork| fork.length < length);
        let arrival = self.tree.arrival(self.at).filter(|_| has_move);
        let (parent, _) = arrival.ok_or(Cause::EarlyVariation)?;
        self.keep_comment();
        self.forks.push(Fork {
            line,
            resume: self.at,
            number: self.number,
            length: length - 1,
        });
        self.game.undo();
        (self.at, self.harvest) = (parent, None);
        Ok(())
    }

    fn close(&mut self) -> Result<(), Cause> {
        let fork = self.forks.pop().ok_or(Cause::Unpaired(')'))?;
        self.keep_comment();
        while self.game.moves().len() > fork.length {
            self.game.undo();
        }
        if let Some((_, replaced)) = self.tree.arrival(fork.resume) {
            self.game.play(replaced).map_err(TreeError::from)?;
        }
        (self.at, self.harvest) = (fork.resume, None);
        self.number = fork.number;
        Ok(())
    }

    fn keep_comment(&mut self) {
        if !self.comment.is_empty() {
            self.tree.add_comment(self.at, &self.comment);
            self.comment.clear();
        }
    }
}
