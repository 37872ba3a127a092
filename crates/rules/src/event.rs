//! What happens during a move, seed by seed.

use crate::{Hole, Pit, Side};

/// One step of a move. Replaying the events on the old board gives the new one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The hand takes all the seeds of the chosen pit.
    Lift(Pit),
    /// A chain goes on: the hand takes all the seeds of the pit where the last one fell.
    Relay(Pit),
    /// One seed falls from the hand.
    Drop(Hole),
    /// The hand passes over the pit that it started from.
    SkipOrigin(Pit),
    /// The mover wins all the seeds of a pit.
    Capture(Pit, Side),
    /// A harvest would have emptied the opponent's row, so it takes nothing.
    GrandSlamSpared,
    /// The mover moves again.
    FreeTurn,
    /// In the final count, all the seeds of a pit go to a player's store.
    Sweep(Pit, Side),
}

/// Hears the events of a move. `()` ignores them at no cost, and a `Vec` records them.
pub trait Sink {
    /// Called once for each event, in order.
    fn hear(&mut self, event: Event);
}

impl Sink for () {
    #[inline]
    fn hear(&mut self, _: Event) {}
}

impl Sink for Vec<Event> {
    fn hear(&mut self, event: Event) {
        self.push(event);
    }
}
