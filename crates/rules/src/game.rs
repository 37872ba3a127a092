//! A game: a start, the moves played from it, and the rule that needs their history.

use std::collections::HashSet;
use std::hash::{BuildHasherDefault, DefaultHasher};

use crate::{
    End, IllegalMove, Move, Moves, MovesError, Outcome, Position, PositionError, Reason, Rules,
    Sink, Sweep, Turn, Variant,
};

/// So many positions with one countdown are quicker to search one by one than to index.
const UNINDEXED: usize = 64;

/// A game in progress or finished. It only ever holds legal moves.
///
/// ```
/// use mancala_rules::{Game, Preset, Reason};
///
/// let mut game = Game::from_text(Preset::Oware.rules(), "1-0-0-0-0-0-1-0-0-0-0-0-24-22-S")?;
/// game.play_text("AaBbCcDdEeFf")?; // Two seeds chase each other round the board.
/// assert_eq!(game.outcome().unwrap().reason(), Reason::Stalemate);
/// assert!(game.undo());
/// assert_eq!(game.outcome(), None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game<V = Rules> {
    rules: V,
    start: Position,
    moves: Vec<Move>,
    /// The position before each move, then the one before an end by the players.
    history: Vec<Position>,
    /// The history that could repeat, beyond the first [`UNINDEXED`] positions of each countdown.
    /// It follows from the history alone, so games that are alike stay equal.
    index: HashSet<Position, BuildHasherDefault<DefaultHasher>>,
    position: Position,
    outcome: Option<Outcome>,
}

impl Game {
    /// A game from the usual start.
    pub fn new(rules: Rules) -> Self {
        Self::of_variant(rules)
    }
}

impl<V: Variant> Game<V> {
    /// Like [`Game::new`], for a game that [`Rules`] does not list.
    pub fn of_variant(rules: V) -> Self {
        Self::begin(rules, rules.start())
    }

    /// A game from the seeds of any position. If they are ones that end a game, this one is over.
    pub fn from_position(rules: V, start: Position) -> Result<Self, PositionError> {
        // The position may come from a game with another board.
        Self::from_text(rules, &start.to_string())
    }

    /// The same from a position in notation.
    pub fn from_text(rules: V, start: &str) -> Result<Self, PositionError> {
        let start = rules.parse_position(start)?;
        if matches!(start.turn(), Turn::Chain(..)) && !rules.lets_chains_wait() {
            return Err(PositionError::ChainNotOptional);
        }
        Ok(Self::begin(rules, start))
    }

    pub(crate) fn begin(rules: V, start: Position) -> Self {
        let mut position = start;
        let outcome = match start.turn() {
            Turn::Pick(mover) => rules.settle(&mut position, mover, &mut ()),
            Turn::Chain(..) => None,
            Turn::Over => Some(position.finish(Reason::AlreadyOver, Sweep::Nobody, &mut ())),
        };
        Self {
            rules,
            start,
            moves: Vec::new(),
            history: Vec::new(),
            index: HashSet::default(),
            position,
            outcome,
        }
    }

    /// The same game before its first move.
    #[must_use]
    pub fn restarted(&self) -> Self {
        Self::begin(self.rules, self.start)
    }

    /// The rule set.
    pub const fn rules(&self) -> V {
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
    pub const fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// How the players ended the game, if they did.
    pub fn ended_by(&self) -> Option<End> {
        match self.outcome?.reason {
            Reason::Players(end) => Some(end),
            _ => None,
        }
    }

    /// The position to show to the player to move in place of the current one, while they may not
    /// know the opponent's last move.
    ///
    /// ```
    /// use mancala_rules::{Game, Preset};
    ///
    /// let mut game = Game::new(Preset::Congkak.rules());
    /// game.play_text("C")?;
    /// assert_eq!(game.before_hidden_move(), Some(game.start()));
    /// game.play_text("b")?;
    /// assert_eq!(game.before_hidden_move(), None);
    /// # Ok::<(), mancala_rules::MovesError>(())
    /// ```
    pub fn before_hidden_move(&self) -> Option<Position> {
        let before = self.rules.before_hidden_move(&self.position)?;
        // A sowing that all have seen can leave a position that looks the same.
        let was_so = self.history().last().is_none_or(|&last| last == before);
        was_so.then_some(before)
    }

    /// The last move, while the player to move may not know it.
    pub fn hidden_move(&self) -> Option<Move> {
        self.before_hidden_move()?;
        self.moves.last().copied()
    }

    /// The position as both players may see it, with the right player to move.
    pub fn seen_position(&self) -> Position {
        match (self.hidden_move(), self.history().last()) {
            (Some(_), Some(before)) => before.with_turn(self.position.turn()),
            _ => self.position,
        }
    }

    /// Whether the next move is one of two that are chosen without knowing the other.
    pub fn is_choice_blind(&self) -> bool {
        self.rules.hides_choice(&self.position) || self.hidden_move().is_some()
    }

    /// The moves that can be played now.
    pub fn legal_moves(&self) -> Moves {
        self.rules.legal_moves(&self.position)
    }

    /// The move that `text` names on this board, legal or not.
    pub fn parse_move(&self, text: &str) -> Option<Move> {
        self.rules.parse_move(text)
    }

    /// Plays a move. An illegal one changes nothing.
    pub fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        self.play_into(mv, &mut ())
    }

    /// Plays a move and tells `sink` what happens, the final count included.
    pub fn play_into(&mut self, mv: Move, sink: &mut impl Sink) -> Result<(), IllegalMove> {
        let before = self.position;
        self.outcome = self.rules.play(&mut self.position, mv, sink)?;
        if self.rules.ends_if_repeated(&before) && self.has_long_lull_before(&before) {
            self.index.insert(before);
        }
        self.history.push(before);
        self.moves.push(mv);
        if self.is_stalemate() {
            let sweep = self.rules.leftover();
            self.outcome = Some(self.position.finish(Reason::Stalemate, sweep, sink));
        }
        Ok(())
    }

    /// Plays moves given in notation, ignoring white space between them. Moves before a bad one stay played.
    pub fn play_text(&mut self, text: &str) -> Result<(), MovesError> {
        let rules = self.rules;
        for (number, piece) in (1..).zip(rules.split_moves(text)) {
            let not_a_move = || MovesError::not_a_move(number, piece, rules.layout());
            let attempt = rules.parse_move(piece).ok_or_else(not_a_move)?;
            self.play(attempt).map_err(|cause| MovesError::Illegal {
                number,
                attempt,
                cause,
            })?;
        }
        Ok(())
    }

    /// Ends the game by agreement, with a count, or against a player, with the board left as it is.
    pub fn end(&mut self, end: End) -> Result<(), IllegalMove> {
        self.end_into(end, &mut ())
    }

    /// Like [`Game::end`], and tells `sink` of the final count.
    pub fn end_into(&mut self, end: End, sink: &mut impl Sink) -> Result<(), IllegalMove> {
        if self.outcome.is_some() {
            return Err(IllegalMove::GameOver);
        }
        self.history.push(self.position);
        let reason = Reason::Players(end);
        self.outcome = Some(match end {
            End::Agreed => self.position.finish(reason, self.rules.leftover(), sink),
            End::Timeout(side) if !self.rules.can_still_win(&self.position, side.opponent()) => {
                self.position.declare(reason, None, sink)
            }
            End::Resigned(side) | End::Timeout(side) => {
                self.position.declare(reason, Some(side.opponent()), sink)
            }
        });
        Ok(())
    }

    /// Takes back an end by the players, or else the last move. Returns whether there was either.
    pub fn undo(&mut self) -> bool {
        let Some(position) = self.history.pop() else {
            return false;
        };
        self.moves.truncate(self.history.len());
        if !self.index.is_empty() {
            self.index.remove(&position);
        }
        self.position = position;
        self.outcome = None;
        true
    }

    /// The positions since [`Variant::countdown`] last fell, which in most games is since a store
    /// last changed. No earlier one can come back.
    pub fn quiet_history(&self) -> &[Position] {
        let history = self.history();
        let now = self.rules.countdown(&self.position);
        &history[history.partition_point(|earlier| self.rules.countdown(earlier) > now)..]
    }

    /// Whether the history ends with [`UNINDEXED`] positions that have the countdown of `next`.
    fn has_long_lull_before(&self, next: &Position) -> bool {
        let earlier = self.history.iter().nth_back(UNINDEXED - 1);
        earlier.is_some_and(|earlier| self.rules.countdown(earlier) == self.rules.countdown(next))
    }

    fn is_stalemate(&self) -> bool {
        if self.outcome.is_some() || !self.rules.ends_if_repeated(&self.position) {
            return false;
        }
        let mut unindexed = self.quiet_history().iter().take(UNINDEXED);
        unindexed.any(|&earlier| earlier == self.position) || self.index.contains(&self.position)
    }
}
