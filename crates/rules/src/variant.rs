//! What a game has to say for itself.

use std::iter::from_fn;

use crate::{
    Course, Direction, Hole, IllegalMove, Layout, Mark, Move, Moves, MovesError, Outcome, Pit,
    Position, PositionError, Side, Sink, Sweep, Turn,
};

/// The most laps, or handfuls, that one move may sow. A game whose sowing could go on for ever
/// refuses a move that needs more.
pub const MAX_LAPS: usize = 1_000;

/// A move that sows, as its game is given it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sowing {
    /// Who plays it.
    pub side: Side,
    /// The pit that was picked, or the one where a chain has waited.
    pub origin: Pit,
    /// The direction that the move names, if it names one.
    pub direction: Option<Direction>,
}

/// A game with its options. The first four methods make one. The others have defaults that suit
/// a game in which the fuller store wins, and say where it is unusual.
///
/// ```
/// use mancala_rules::*;
///
/// /// Three pits each, and nothing but sowing into the store.
/// #[derive(Clone, Copy)]
/// struct Race;
///
/// static BOARD: Layout = Layout { sown_stores: true, ..Layout::new(3) };
///
/// impl Variant for Race {
///     fn layout(self) -> &'static Layout {
///         &BOARD
///     }
///     fn seeds(self) -> u8 {
///         2
///     }
///     fn sow(self, position: &mut Position, sowing: Sowing, sink: &mut impl Sink) -> Turn {
///         let seeds = position.lift(sowing.side, sowing.origin, sink);
///         position.sow(sowing.side, sowing.origin.into(), seeds, sink);
///         Turn::Pick(sowing.side.opponent())
///     }
///     fn settle(self, position: &mut Position, _: Side, sink: &mut impl Sink) -> Option<Outcome> {
///         position.has_empty_row().then(|| position.finish(Reason::EmptyRow, Sweep::OwnRows, sink))
///     }
/// }
///
/// let mut game = Game::of_variant(Race);
/// game.play_text("C")?;
/// assert_eq!(game.position().to_string(), "2-2-0-3-2-2-1-0-N");
/// assert!(game.play_text("d").is_err());
/// # Ok::<(), MovesError>(())
/// ```
pub trait Variant: Copy {
    /// The board.
    fn layout(self) -> &'static Layout;

    /// The seeds in each pit of the usual start, or 0 if the pits differ.
    fn seeds(self) -> u8;

    /// Sows and captures, and says what the position then waits for. The move is legal.
    fn sow(self, position: &mut Position, sowing: Sowing, sink: &mut impl Sink) -> Turn;

    /// Does whatever is due now that `mover` has to pick a pit. If the game is over, that is
    /// [`Position::finish`] or [`Position::declare`]. Otherwise there must then be a legal move.
    fn settle(self, position: &mut Position, mover: Side, sink: &mut impl Sink) -> Option<Outcome>;

    /// The usual start, with South to move.
    fn start(self) -> Position {
        Position::start(self.layout(), |_| self.seeds())
    }

    /// Refuses a sowing although its pit is the mover's, or is where a chain waits.
    fn allows(self, _position: &Position, _sowing: Sowing) -> Result<(), IllegalMove> {
        Ok(())
    }

    /// Refuses a position although it is well written and its marks are allowed.
    fn allows_position(self, _position: &Position) -> Result<(), PositionError> {
        Ok(())
    }

    /// Whether one of [`Layout::marks`] could be added to a hole.
    fn may_mark(self, _position: &Position, _hole: Hole, _mark: Mark) -> bool {
        false
    }

    /// Whether a position can wait for the choice to sow on or stop.
    fn lets_chains_wait(self) -> bool {
        false
    }

    /// Who gets the last seeds after a stalemate or an agreement.
    fn leftover(self) -> Sweep {
        Sweep::OwnRows
    }

    /// Whether seeds can go round for ever, so that a repetition ends the game.
    fn can_circle(self) -> bool {
        false
    }

    /// Whether the game would end if it came back to this position.
    fn ends_if_repeated(self, position: &Position) -> bool {
        self.can_circle() && !position.has_empty_row()
    }

    /// A number that no move raises. Once it has fallen, no earlier position can come back.
    fn countdown(self, position: &Position) -> u8 {
        position.seeds_in_play()
    }

    /// Whether the game is a race for seeds: it has stores, they never shrink, and they can gain
    /// only the seeds that are in play.
    fn stores_only_grow(self) -> bool {
        self.layout().has_stores()
    }

    /// How far `side` is ahead, in seeds. Without stores it is only a guide until the game is over,
    /// when the winner is ahead by all the seeds.
    fn standing(self, position: &Position, side: Side) -> i32 {
        position.margin(side)
    }

    /// Whether `side` might yet win, however badly the opponent would have to play.
    fn can_still_win(self, position: &Position, side: Side) -> bool {
        !self.stores_only_grow() || position.margin(side) + i32::from(position.seeds_in_play()) > 0
    }

    /// Whether the move that is about to be chosen stays hidden until the opponent has chosen too.
    fn hides_choice(self, _position: &Position) -> bool {
        false
    }

    /// The position before the opponent's choice, if the player to move may not know that choice.
    /// [`Game::before_hidden_move`](crate::Game::before_hidden_move) also goes by the history.
    fn before_hidden_move(self, _position: &Position) -> Option<Position> {
        None
    }

    /// Whether the player to move may play only moves that reach the opponent's empty row.
    fn must_feed(self, _position: &Position) -> bool {
        false
    }

    /// Whether the player to move can capture, and so may play no other move.
    fn must_capture(self, _position: &Position) -> bool {
        false
    }

    /// The player whose store is so full that nothing can take the win from them.
    fn sure_winner(self, position: &Position) -> Option<Side> {
        position.majority().filter(|_| self.stores_only_grow())
    }

    /// Whether it makes sense to begin with seeds in a store.
    fn suits_head_start(self) -> bool {
        self.stores_only_grow()
    }

    /// Whether it makes sense to begin from [`Game::shuffled`](crate::Game::shuffled).
    fn suits_shuffle(self) -> bool {
        self.stores_only_grow()
    }

    /// Whether it makes sense to offer the players to end the game and count.
    fn suits_end_and_count(self) -> bool {
        self.can_circle() && self.layout().has_stores()
    }

    /// Whether the usual start hands the game to the first player, so that a shuffled one is better.
    fn favours_first_turn(self) -> bool {
        false
    }

    /// Whether its players speak of harvests rather than captures.
    fn harvests(self) -> bool {
        false
    }

    /// Whether its players write moves [in numbers](crate::InNumbers), and records as PGN.
    fn writes_in_numbers(self) -> bool {
        false
    }

    /// Reads a position of this game.
    ///
    /// ```
    /// use mancala_rules::{Preset, Variant};
    ///
    /// let refusal = Preset::Kalah.rules().parse_position("4-4-S").unwrap_err();
    /// assert!(refusal.to_string().starts_with("a position is 12 pits, 2 stores"));
    /// ```
    fn parse_position(self, text: &str) -> Result<Position, PositionError> {
        let position = Position::parse(self.layout(), text)?;
        let is_barred = |&(hole, mark): &(Hole, Mark)| {
            let unmarked = position.without_mark(hole, mark);
            !mark.fits(position.seeds(hole)) || !self.may_mark(&unmarked, hole, mark)
        };
        // Of two marks that exclude each other, the later is the one too many.
        if let Some((hole, mark)) = position.marks().filter(is_barred).last() {
            return Err(PositionError::BadMark(hole, mark));
        }
        self.allows_position(&position)?;
        Ok(position)
    }

    /// The move of this game that `text` names, legal or not.
    #[inline]
    fn parse_move(self, text: &str) -> Option<Move> {
        Move::parse(text).filter(|&mv| self.layout().has_move(mv))
    }

    /// Cuts a text into the pieces that should each be a move, without playing or checking them.
    /// White space between them is left out.
    ///
    /// ```
    /// use mancala_rules::{Preset, Variant};
    ///
    /// assert!(Preset::Bao.rules().split_moves("A8Rs a3L").eq(["A8R", "s", "a3L"]));
    /// assert_eq!(Preset::Kalah.rules().split_moves("CFa").count(), 3);
    /// ```
    fn split_moves(self, mut text: &str) -> impl Iterator<Item = &str> + Clone {
        let layout = self.layout();
        let name_length = if layout.back_rows { 2 } else { 1 };
        let sowing_length = name_length + usize::from(layout.course == Course::EitherWay);
        from_fn(move || {
            // Long lists of games are replayed through this, so a move of one letter goes first.
            let length = match text.as_bytes() {
                [b'A'..=b'z', ..] if sowing_length == 1 => 1,
                _ => {
                    text = text.trim_start();
                    length_of_first_move(text, sowing_length)?
                }
            };
            let (piece, rest) = text.split_at(length);
            text = rest;
            Some(piece)
        })
    }

    /// The moves of a text, without playing them. [`Move::text`] writes them again.
    ///
    /// ```
    /// use mancala_rules::{Move, Preset, Variant};
    ///
    /// let moves = Preset::Bao.rules().parse_moves("A8Rs a3L")?;
    /// assert_eq!(Move::text(&moves[1..]), "sa3L");
    /// # Ok::<(), mancala_rules::MovesError>(())
    /// ```
    fn parse_moves(self, text: &str) -> Result<Vec<Move>, MovesError> {
        let mut moves = Vec::new();
        for (number, piece) in (1..).zip(self.split_moves(text)) {
            let not_a_move = || MovesError::not_a_move(number, piece, self.layout());
            moves.push(self.parse_move(piece).ok_or_else(not_a_move)?);
        }
        Ok(moves)
    }

    /// Says why `mv` cannot be played in a position of this game, if it cannot.
    #[inline]
    fn check(self, position: &Position, mv: Move) -> Result<(), IllegalMove> {
        legal_sowing(self, position, mv).map(|_| ())
    }

    /// The moves that can be played in a position of this game.
    #[inline]
    fn legal_moves(self, position: &Position) -> Moves {
        let is_legal = |&mv: &Move| self.check(position, mv).is_ok();
        match position.turn {
            Turn::Pick(side) => position.layout().sowings(side).filter(is_legal).collect(),
            Turn::Chain(..) => [Move::SowOn, Move::Stop]
                .into_iter()
                .filter(is_legal)
                .collect(),
            Turn::Over => Moves::default(),
        }
    }

    /// Plays `mv` on a position of this game, and returns the result if that ends the game.
    ///
    /// A position has no history, so this never finds a stalemate; a [`Game`](crate::Game) does.
    ///
    /// ```
    /// use mancala_rules::{Preset, Variant};
    ///
    /// let rules = Preset::Oware.rules();
    /// let mut position = rules.start();
    /// let outcome = rules.play(&mut position, rules.parse_move("A").unwrap(), &mut ())?;
    /// assert_eq!((outcome, position.to_string().as_str()), (None, "0-5-5-5-5-4-4-4-4-4-4-4-0-0-N"));
    /// # Ok::<(), mancala_rules::IllegalMove>(())
    /// ```
    #[inline]
    fn play(
        self,
        position: &mut Position,
        mv: Move,
        sink: &mut impl Sink,
    ) -> Result<Option<Outcome>, IllegalMove> {
        if let Some(sowing) = legal_sowing(self, position, mv)? {
            position.turn = self.sow(position, sowing, sink);
        } else if let Some(side) = position.mover() {
            position.change_turn(Turn::Pick(side.opponent()), sink);
        }
        Ok(match position.turn {
            Turn::Pick(mover) => self.settle(position, mover, sink),
            _ => None,
        })
    }
}

/// The bytes of the move that `text` begins with, if a sowing has so many characters.
fn length_of_first_move(text: &str, sowing_length: usize) -> Option<usize> {
    let characters = match text.chars().next()? {
        'r' | 's' => 1,
        _ => sowing_length,
    };
    let word = text.chars().take_while(|c| !c.is_whitespace());
    Some(word.take(characters).map(char::len_utf8).sum())
}

/// What `mv` would sow, if it is legal.
#[inline]
fn legal_sowing(
    rules: impl Variant,
    position: &Position,
    mv: Move,
) -> Result<Option<Sowing>, IllegalMove> {
    let Some(sowing) = sowing_of(position, mv)? else {
        return Ok(None);
    };
    let pit = sowing.origin;
    if position.pit(pit) == 0 {
        // A pit that a mark keeps empty is the game's to explain.
        if position.is_marked(pit.into()) {
            rules.allows(position, sowing)?;
        }
        return Err(IllegalMove::EmptyPit(pit));
    }
    rules.allows(position, sowing)?;
    Ok(Some(sowing))
}

/// What `mv` would sow, if it suits the turn. Stopping a chain sows nothing.
#[inline]
fn sowing_of(position: &Position, mv: Move) -> Result<Option<Sowing>, IllegalMove> {
    if !position.layout().has_move(mv) {
        return Err(IllegalMove::OtherBoard);
    }
    let (side, origin) = match (position.turn, mv.pit()) {
        (Turn::Over, _) => return Err(IllegalMove::GameOver),
        (Turn::Chain(..), Some(_)) => return Err(IllegalMove::ChainWaits),
        (Turn::Chain(..), None) if mv == Move::Stop => return Ok(None),
        (Turn::Chain(side, pit), None) => (side, pit),
        (Turn::Pick(_), None) => return Err(IllegalMove::NoChain),
        (Turn::Pick(side), Some(pit)) if pit.side != side => {
            return Err(IllegalMove::NotOwnPit(pit));
        }
        (Turn::Pick(side), Some(pit)) => (side, pit),
    };
    Ok(Some(Sowing {
        side,
        origin,
        direction: mv.direction(),
    }))
}
