//! Plays the text of a game into a record.

use mancala_games::{End, Game, IllegalMove, Move, Preset, Rules, Summary, Variant};

use super::lex::{Lexer, Token};
use super::split::Draft;
use super::tag::{COMMENT, FEN, RESULT, TERMINATION, VARIANT};
use super::write::restore_brackets;
use super::{Assumptions, Cause, ImportError, MAX_GAMES, Record, position};
use crate::{MAX_NESTING, NodeId, Tree, TreeError};

/// A line of bare moves that is shorter than this is taken for part of a game.
const SHORTEST_LISTED_GAME: usize = 8;

type Line<'a> = (usize, &'a str);

/// Adds the game of a draft to `records`, or its games if it lists one on each line.
pub(super) fn games(
    draft: &Draft,
    assumed: &Assumptions,
    records: &mut Vec<Record>,
) -> Result<(), ImportError> {
    let whole = game(draft, &draft.lines, assumed);
    let is_long = |(_, text): &Line| {
        text.bytes().filter(u8::is_ascii_alphabetic).count() >= SHORTEST_LISTED_GAME
    };
    let bare = draft.tags.is_empty() && !draft.numbered;
    let finished = |record: &Record| record.tree.main_game().outcome().is_some();
    let may_be_list = bare && draft.lines.len() > 1 && draft.lines.iter().all(is_long);
    if !may_be_list || whole.as_ref().is_ok_and(finished) {
        records.push(whole?);
        return Ok(());
    }
    let before = records.len();
    for line in draft.lines.chunks(1) {
        match game(draft, line, assumed) {
            Ok(_) if records.len() >= MAX_GAMES => return Err(Cause::TooManyGames.at(line[0].0)),
            Ok(record) => records.push(record),
            // Once the first line is a whole game, the lines are surely a list.
            Err(error) if records.get(before).is_some_and(finished) => return Err(error),
            Err(_) => {
                records.truncate(before);
                records.push(whole?);
                return Ok(());
            }
        }
    }
    whole.map_or(
        Ok(()),
        |_| Err(Cause::OneGameOrSeveral.at(draft.lines[0].0)),
    )
}

fn game(draft: &Draft, lines: &[Line], assumed: &Assumptions) -> Result<Record, ImportError> {
    let tag = |name| {
        let found = draft.tags.iter().find(|(_, tag)| tag.name == name);
        let given = found.map(|(line, tag)| (*line, tag.value()));
        given.filter(|(_, value)| !matches!(value.as_str(), "" | "?"))
    };
    let rules = match tag(VARIANT) {
        Some((line, name)) => assumed.rules(&name).map_err(|e| e.at(line))?,
        None => assumed.unnamed,
    };
    let play = |rules| {
        let start = match tag(FEN) {
            Some((line, text)) => position::rewrite(&text)
                .and_then(|start| Game::from_text(rules, &start))
                .map_err(|e| Cause::from(e).at(line))?,
            None => Game::new(rules),
        };
        Reader::new(start).read(lines)
    };
    let tree =
        play(rules).or_else(|error| past_majority(rules, &error).map_or(Err(error), play))?;
    Ok(with_tags(tree, draft))
}

/// The rules to try again with, since real Oware records often go on after a majority.
fn past_majority(rules: Rules, error: &ImportError) -> Option<Rules> {
    let went_on = matches!(
        error.cause,
        Cause::Illegal {
            cause: IllegalMove::GameOver,
            ..
        }
    );
    let play_on = rules.with("majority", "play-on").ok();
    play_on.filter(|_| went_on && rules == Preset::Oware.rules())
}

fn with_tags(tree: Tree, draft: &Draft) -> Record {
    let mut record = Record::new(tree);
    for (_, tag) in &draft.tags {
        let value = tag.value();
        match (tag.name, End::from_name(&value)) {
            (VARIANT | FEN, _) => {}
            (RESULT, _) if value == "*" => {}
            (TERMINATION, end @ Some(_)) => record.tree.set_end(end),
            (COMMENT, _) => record.tree.add_comment(NodeId::START, &value),
            (name, _) => record.set_tag(name, &value),
        }
    }
    record
}

/// An open variation, and the place to go back to after it.
struct Fork {
    line: usize,
    resume: NodeId,
    number: Option<usize>,
    /// How many moves lead to the place that the variation starts from.
    length: usize,
}

struct Reader {
    tree: Tree,
    at: NodeId,
    /// The game at `at`.
    game: Game,
    forks: Vec<Fork>,
    /// The comments read for `at`, or for the next move if a variation has just opened.
    comment: String,
    /// The move number last written on this line of play.
    number: Option<usize>,
    /// Whether no move has followed `number` yet.
    number_is_new: bool,
    /// The main line's last number, and the count of moves before it.
    main_number: Option<(usize, usize)>,
    /// What the move just read harvested, where a record can be held to that.
    harvest: Option<u8>,
}

impl Reader {
    fn new(game: Game) -> Self {
        // A game that starts elsewhere may start at any number.
        let from_usual_start = game.start() == game.rules().start();
        Self {
            tree: Tree::starting_like(&game),
            at: NodeId::START,
            game,
            forks: Vec::new(),
            comment: String::new(),
            number: None,
            number_is_new: false,
            main_number: from_usual_start.then_some((1, 0)),
            harvest: None,
        }
    }

    fn read(mut self, lines: &[Line]) -> Result<Tree, ImportError> {
        for &(line, rest) in lines {
            let mut lexer = Lexer { rest, line };
            while let Some(token) = lexer.next() {
                let line = lexer.line;
                self.take(token, line).map_err(|cause| cause.at(line))?;
            }
        }
        self.keep_comment();
        match self.forks.last() {
            Some(fork) => Err(Cause::Unpaired('(').at(fork.line)),
            None => Ok(self.tree),
        }
    }

    fn take(&mut self, token: Token, line: usize) -> Result<(), Cause> {
        match token {
            Token::Number(number) => (self.number, self.number_is_new) = (Some(number), true),
            Token::Letters(letters) => {
                let layout = self.game.rules().layout();
                for mv in letters.chars().filter_map(|c| Move::from_letter(layout, c)) {
                    self.play(mv)?;
                }
            }
            Token::Squares(mv) => self.play(mv)?,
            Token::Captured(written) => self.check_harvest(written)?,
            Token::Mark(mark) => self.tree.set_mark(self.at, Some(mark)),
            Token::Comment(text) => {
                self.comment.push(' ');
                self.comment.extend(text.chars().map(restore_brackets));
            }
            Token::Open => self.open(line)?,
            Token::Close => self.close()?,
            // The splitter lets no line with a fault through.
            Token::Result | Token::LineEnd | Token::Unpaired(_) | Token::Word(_) => {}
        }
        Ok(())
    }

    fn play(&mut self, attempt: Move) -> Result<(), Cause> {
        self.check_order()?;
        let length = self.game.moves().len();
        if self.forks.last().is_none_or(|fork| fork.length < length) {
            self.keep_comment();
        }
        let summary = Summary::play(&mut self.game, attempt).map_err(|cause| Cause::Illegal {
            number: self.number.unwrap_or(length + 1),
            attempt,
            cause,
        })?;
        self.at = self.tree.graft(self.at, attempt)?;
        // Programs differ on what a capture is where stores are sown, and on counting the last seeds.
        let harvests = !self.game.rules().layout().sown_stores;
        let decided = self.game.outcome().is_some() || self.game.position().majority().is_some();
        self.harvest = (harvests && !decided).then_some(summary.captured);
        Ok(())
    }

    /// Numbers may count rounds or single moves, and may be left out, but cannot outrun the moves.
    fn check_order(&mut self) -> Result<(), Cause> {
        let is_new = std::mem::take(&mut self.number_is_new);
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
        if self.forks.len() >= MAX_NESTING {
            return Err(TreeError::TooDeep.into());
        }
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
        (self.number, self.number_is_new) = (fork.number, false);
        Ok(())
    }

    fn keep_comment(&mut self) {
        if !self.comment.is_empty() {
            self.tree.add_comment(self.at, &self.comment);
            self.comment.clear();
        }
    }
}
