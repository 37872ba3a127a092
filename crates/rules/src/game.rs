//! A game: a start, the moves played from it, and the rule that needs their history.

use crate::convert::{self, Relay, Twin};
use crate::{
    End, IllegalMove, Move, Moves, MovesError, Outcome, Position, PositionError, Reason, Rules,
    Sink,
};

/// The number of ways to play exactly `depth` more moves. A game that ends sooner counts 0.
pub fn perft(game: &Game, depth: u32) -> u64 {
    mancala_games::perft(&game.inner, depth)
}

/// A game in progress or finished. It only ever holds legal moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    inner: mancala_games::Game,
    // The rest is `inner` again, in the types that the methods lend out.
    rules: Rules,
    start: Position,
    moves: Vec<Move>,
    history: Vec<Position>,
    position: Position,
    reason: Option<Reason>,
}

impl Game {
    /// A game from the usual start.
    pub fn new(rules: Rules) -> Self {
        Self::begin(rules, mancala_games::Game::new(rules.inner()))
    }

    /// A game from any position. If the position is one that ends a game, this one is over.
    pub fn from_position(rules: Rules, start: Position) -> Result<Self, PositionError> {
        let inner = mancala_games::Game::from_position(rules.inner(), start.inner(rules.inner()));
        // A `Position` has passed every other check.
        Ok(Self::begin(
            rules,
            inner.map_err(|_| PositionError::ChainNotOptional)?,
        ))
    }

    /// A game with the same uneven row on both sides, drawn from `seed`, in which the first turn
    /// can bank at most a third of the seeds.
    pub fn shuffled(rules: Rules, seed: u64) -> Self {
        Self::begin(rules, mancala_games::Game::shuffled(rules.inner(), seed))
    }

    fn begin(rules: Rules, inner: mancala_games::Game) -> Self {
        Self {
            rules,
            start: Position::outer(inner.start()),
            moves: Vec::new(),
            history: Vec::new(),
            position: Position::outer(inner.position()),
            reason: inner.outcome().map(convert::reason),
            inner,
        }
    }

    fn follow_inner(&mut self) {
        self.moves.truncate(self.inner.moves().len());
        self.history.truncate(self.moves.len());
        self.position = Position::outer(self.inner.position());
        self.reason = self.inner.outcome().map(convert::reason);
    }

    /// The same game before its first move.
    #[must_use]
    pub fn restarted(&self) -> Self {
        Self::begin(self.rules, self.inner.restarted())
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
        &self.history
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
        self.inner.legal_moves().map(Move::outer).collect()
    }

    /// Plays a move. An illegal one changes nothing.
    pub fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        self.play_into(mv, &mut ())
    }

    /// Plays a move and tells `sink` what happens, the final count included.
    pub fn play_into(&mut self, mv: Move, sink: &mut impl Sink) -> Result<(), IllegalMove> {
        let played = self
            .inner
            .play_into(mv.inner(self.inner.rules()), &mut Relay(sink));
        played.map_err(convert::refusal)?;
        self.history.push(self.position);
        self.moves.push(mv);
        self.follow_inner();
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
        let ended = self
            .inner
            .end_into(end.inner(self.inner.rules()), &mut Relay(sink));
        self.follow_inner();
        ended.map_err(convert::refusal)
    }

    /// Takes back an end by the players, or else the last move. Returns whether there was either.
    pub fn undo(&mut self) -> bool {
        let undone = self.inner.undo();
        self.follow_inner();
        undone
    }

    /// The positions since a store last changed. No earlier one can come back.
    pub fn quiet_history(&self) -> &[Position] {
        &self.history[self.history.len() - self.inner.quiet_history().len()..]
    }
}
