//! A game: a start, the moves played from it, and the rule that needs their history.

use crate::{
    Chain, End, Family, IllegalMove, Move, Moves, MovesError, Outcome, Position, PositionError,
    Reason, Rules, Sink, Turn,
};

/// A game in progress or finished. It only ever holds legal moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    rules: Rules,
    start: Position,
    moves: Vec<Move>,
    /// The position before each move, then the one before an end by the players.
    history: Vec<Position>,
    position: Position,
    reason: Option<Reason>,
}

impl Game {
    /// A game from the usual start.
    pub fn new(rules: Rules) -> Self {
        Self::begin(rules, rules.start())
    }

    /// A game from any position. If the position is one that ends a game, this one is over.
    pub fn from_position(rules: Rules, start: Position) -> Result<Self, PositionError> {
        let optional = matches!(rules.family(), Family::Store(o) if o.chain == Chain::Optional);
        if matches!(start.turn(), Turn::Chain(..)) && !optional {
            return Err(PositionError::ChainNotOptional);
        }
        Ok(Self::begin(rules, start))
    }

    pub(crate) fn begin(rules: Rules, start: Position) -> Self {
        let mut position = start;
        let reason = match start.turn() {
            Turn::Over => Some(Reason::AlreadyOver),
            _ => rules.settle(&mut position, &mut ()),
        };
        Self {
            rules,
            start,
            moves: Vec::new(),
            history: Vec::new(),
            position,
            reason,
        }
    }

    /// The same game before its first move.
    #[must_use]
    pub fn restarted(&self) -> Self {
        Self::begin(self.rules, self.start)
    }

    /// The rule set.
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// The position that the game was started from.
    pub const fn start(&self) -> Position {
        self.start
    }

    /// The current position.
    pub const fn position(&self) -> Position {
        self.position
    }

    /// The moves played so far.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The position before each of [`Game::moves`].
    pub fn history(&self) -> &[Position] {
        &self.history[..self.moves.len()]
    }

    /// The result, once the game is over.
    pub fn outcome(&self) -> Option<Outcome> {
        self.reason
            .map(|reason| Outcome::new(reason, &self.position))
    }

    /// How the players ended the game, if they did.
    pub const fn ended_by(&self) -> Option<End> {
        match self.reason {
            Some(Reason::Players(end)) => Some(end),
            _ => None,
        }
    }

    /// The moves that can be played now.
    pub fn legal_moves(&self) -> Moves {
        self.rules.legal_moves(&self.position)
    }

    /// Plays a move. An illegal one changes nothing.
    pub fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        self.play_into(mv, &mut ())
    }

    /// Plays a move and tells `sink` what happens, the final count included.
    pub fn play_into(&mut self, mv: Move, sink: &mut impl Sink) -> Result<(), IllegalMove> {
        let before = self.position;
        self.reason = self.rules.play(&mut self.position, mv, sink)?;
        self.history.push(before);
        self.moves.push(mv);
        if self.is_stalemate() {
            self.position = self.rules.counted(self.position, sink);
            self.reason = Some(Reason::Stalemate);
        }
        Ok(())
    }

    /// Plays moves given in notation, ignoring white space. Moves before a bad one stay played.
    pub fn play_text(&mut self, text: &str) -> Result<(), MovesError> {
        for (number, letter) in (1..).zip(text.chars().filter(|c| !c.is_whitespace())) {
            let attempt =
                Move::from_letter(letter).ok_or(MovesError::NotAMove { number, letter })?;
            self.play(attempt).map_err(|cause| MovesError::Illegal {
                number,
                attempt,
                cause,
            })?;
        }
        Ok(())
    }

    /// Ends the game by agreement, with a count, or by resignation, with the board left as it is.
    pub fn end(&mut self, end: End) -> Result<(), IllegalMove> {
        self.end_into(end, &mut ())
    }

    /// Like [`Game::end`], and tells `sink` of the final count.
    pub fn end_into(&mut self, end: End, sink: &mut impl Sink) -> Result<(), IllegalMove> {
        if self.reason.is_some() {
            return Err(IllegalMove::GameOver);
        }
        self.history.push(self.position);
        match end {
            End::Agreed => self.position = self.rules.counted(self.position, sink),
            End::Resigned(_) => self.position.turn = Turn::Over,
        }
        self.reason = Some(Reason::Players(end));
        Ok(())
    }

    /// Takes back an end by the players, or else the last move. Returns whether there was either.
    pub fn undo(&mut self) -> bool {
        let Some(position) = self.history.pop() else {
            return false;
        };
        self.moves.truncate(self.history.len());
        self.position = position;
        self.reason = None;
        true
    }

    /// The positions since a store last changed. No earlier one can come back.
    pub fn quiet_history(&self) -> &[Position] {
        let history = self.history();
        let changed = history.partition_point(|earlier| earlier.stores != self.position.stores);
        &history[changed..]
    }

    fn is_stalemate(&self) -> bool {
        matches!(self.rules.family(), Family::Harvest(_))
            && self.reason.is_none()
            && !self.position.has_empty_row()
            && self.quiet_history().contains(&self.position)
    }
}
