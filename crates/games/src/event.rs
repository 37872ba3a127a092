//! What happens during a move, seed by seed.

use crate::layout::{Hole, Pit, Side};

/// The rule by which seeds are won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CaptureKind {
    /// A last seed fell in an empty pit.
    EmptyPit,
    /// A last seed made two or three.
    Harvest,
    /// A last seed made a pit of the other row even.
    Even,
    /// A last seed made three in a pit of the other row, which becomes the mover's tuzdyk.
    Tuzdyk,
}

/// One step of a move. Replaying the events in their order on the old board gives the new one.
///
/// ```
/// use mancala_games::{Event, Game, Hole, Preset, Side};
///
/// let (mut game, mut events) = (Game::new(Preset::Bantumi.rules()), Vec::new());
/// game.play_into(game.parse_move("D").unwrap(), &mut events)?;
/// assert!(matches!(events[0], Event::Lift(_, 3)));
/// assert_eq!(events[3..], [Event::Drop(Hole::Store(Side::South), 1), Event::FreeTurn]);
/// # Ok::<(), mancala_games::IllegalMove>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The hand takes this many seeds from the chosen pit. In some games one stays.
    Lift(Pit, u8),
    /// A chain goes on: the hand takes this many seeds from the pit where the last one fell.
    Relay(Pit, u8),
    /// One seed falls from the hand into a hole, which then holds this many.
    Drop(Hole, u8),
    /// One seed falls from the hand into a tuzdyk, and so into its owner's store, which then holds this many.
    Toll(Pit, u8),
    /// The hand passes over the pit that it started from.
    SkipOrigin(Pit),
    /// A player wins all the seeds of a pit, which are this many.
    Capture(Pit, Side, u8, CaptureKind),
    /// A harvest would have emptied the opponent's row, so it takes nothing.
    GrandSlamSpared,
    /// A harvest has emptied the opponent's row, so the mover moves again.
    GrandSlam,
    /// The last seed fell in the store, so the mover moves again.
    FreeTurn,
    /// In the final count a player gets all the seeds of a pit, which are this many.
    Sweep(Pit, Side, u8),
}

/// Receives the events of a move. `()` ignores them at no cost, and a `Vec` records them.
pub trait Sink {
    /// Called once for each event, in order.
    fn record(&mut self, event: Event);
}

impl Sink for () {
    #[inline]
    fn record(&mut self, _: Event) {}
}

impl Sink for Vec<Event> {
    fn record(&mut self, event: Event) {
        self.push(event);
    }
}
