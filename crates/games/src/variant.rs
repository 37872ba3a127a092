//! What a game has to say for itself.

use crate::error::{IllegalMove, PositionError};
use crate::event::Sink;
use crate::layout::{Layout, Pit, Side};
use crate::moves::{Move, Moves};
use crate::outcome::{Outcome, Sweep};
use crate::position::{Position, Turn};

/// A game with its options. The first four methods make one; the next nine say where it is unusual,
/// and the rest follow from those.
///
/// ```
/// use mancala_games::*;
///
/// /// Three pits each, and nothing but sowing into the store.
/// #[derive(Clone, Copy)]
/// struct Race;
///
/// impl Variant for Race {
///     fn layout(self) -> Layout {
///         Layout::new(3).with_sown_stores()
///     }
///     fn seeds(self) -> u8 {
///         2
///     }
///     fn sow(self, position: &mut Position, side: Side, pit: Pit, sink: &mut impl Sink) -> Turn {
///         let hand = position.lift(pit, sink);
///         position.sow(Hole::Pit(pit), hand, side, sink);
///         Turn::Pick(side.opponent())
///     }
///     fn settle(self, position: &mut Position, _: Side, sink: &mut impl Sink) -> Option<Outcome> {
///         position.has_empty_row().then(|| position.finish(Reason::EmptyRow, Sweep::OwnRows, sink))
///     }
/// }
///
/// let mut game = Game::new(Race);
/// game.play_text("C")?;
/// assert_eq!(game.position().to_string(), "2-2-0-3-2-2-1-0-N");
/// assert!(game.play_text("d").is_err());
/// # Ok::<(), MovesError>(())
/// ```
pub trait Variant: Copy {
    /// The board.
    fn layout(self) -> Layout;

    /// The seeds in each pit of the usual start.
    fn seeds(self) -> u8;

    /// Sows from `origin` for `side`, captures, and says what the position then waits for.
    fn sow(self, position: &mut Position, side: Side, origin: Pit, sink: &mut impl Sink) -> Turn;

    /// Ends the game, with [`Position::finish`], if it is over now that `mover` has to pick a pit.
    fn settle(self, position: &mut Position, mover: Side, sink: &mut impl Sink) -> Option<Outcome>;

    /// Refuses a pit although it is the mover's and holds seeds.
    fn allows(self, _position: &Position, _pit: Pit) -> Result<(), IllegalMove> {
        Ok(())
    }

    /// Who gets the last seeds after a stalemate or an agreement.
    fn leftover(self) -> Sweep {
        Sweep::OwnRows
    }

    /// Whether seeds can go round for ever, so that a repetition or an agreement ends the game.
    fn can_circle(self) -> bool {
        false
    }

    /// Whether the player to move may play only moves that reach the opponent's empty row.
    fn must_feed(self, _position: &Position) -> bool {
        false
    }

    /// Whether a position can wait for the choice to sow on or stop.
    fn lets_chains_wait(self) -> bool {
        false
    }

    /// Whether the usual start hands the game to the first player, so that a shuffled one is better.
    fn favours_first_turn(self) -> bool {
        false
    }

    /// Whether its players speak of harvests rather than captures.
    fn harvests(self) -> bool {
        false
    }

    /// Whether the player across from `pit` could make it their tuzdyk.
    fn may_claim(self, _position: &Position, _pit: Pit) -> bool {
        false
    }

    /// Whether `side` would be ahead with every seed that is still in play.
    fn can_still_win(self, position: &Position, side: Side) -> bool {
        position.margin(side) + i32::from(position.seeds_in_play()) > 0
    }

    /// The usual start, with South to move.
    fn start(self) -> Position {
        Position::start(self.layout(), |_| self.seeds())
    }

    /// Reads a position of this game's board.
    fn parse_position(self, text: &str) -> Result<Position, PositionError> {
        let position = Position::parse(self.layout(), text)?;
        let is_barred = |&pit: &Pit| !self.may_claim(&position.without_tuzdyk(pit), pit);
        let barred = position.tuzdyks().find(is_barred);
        barred.map_or(Ok(position), |pit| Err(PositionError::BadTuzdyk(pit)))
    }

    /// Says why `mv` cannot be played in `position`, if it cannot.
    #[inline]
    fn check(self, position: &Position, mv: Move) -> Result<(), IllegalMove> {
        match (position.turn, mv) {
            (Turn::Over, _) => Err(IllegalMove::GameOver),
            (Turn::Chain(..), Move::Sow(_)) => Err(IllegalMove::ChainWaits),
            (Turn::Chain(..), _) => Ok(()),
            (_, Move::SowOn | Move::Stop) => Err(IllegalMove::NoChain),
            (Turn::Pick(side), Move::Sow(pit)) if pit.side != side => {
                Err(IllegalMove::NotOwnPit(pit))
            }
            (_, Move::Sow(pit)) if position.is_tuzdyk(pit) => Err(IllegalMove::Tuzdyk(pit)),
            (_, Move::Sow(pit)) if position.pit(pit) == 0 => Err(IllegalMove::EmptyPit(pit)),
            (_, Move::Sow(pit)) => self.allows(position, pit),
        }
    }

    /// The moves that can be played in `position`.
    #[inline]
    fn legal_moves(self, position: &Position) -> Moves {
        let is_legal = |&mv: &Move| self.check(position, mv).is_ok();
        match position.turn {
            Turn::Pick(side) => {
                (position.layout().row(side).map(Move::Sow).filter(is_legal)).collect()
            }
            Turn::Chain(..) => [Move::SowOn, Move::Stop].into_iter().collect(),
            Turn::Over => Moves::default(),
        }
    }

    /// Plays `mv` on `position`, and returns the result if that ends the game.
    ///
    /// A position has no history, so this never finds a stalemate; a game does.
    #[inline]
    fn play(
        self,
        position: &mut Position,
        mv: Move,
        sink: &mut impl Sink,
    ) -> Result<Option<Outcome>, IllegalMove> {
        self.check(position, mv)?;
        position.turn = match (position.turn, mv) {
            (Turn::Pick(side), Move::Sow(pit)) | (Turn::Chain(side, pit), Move::SowOn) => {
                self.sow(position, side, pit, sink)
            }
            (Turn::Chain(side, _), _) => Turn::Pick(side.opponent()),
            (turn, _) => turn,
        };
        Ok(match position.turn {
            Turn::Pick(mover) => self.settle(position, mover, sink),
            _ => None,
        })
    }
}
