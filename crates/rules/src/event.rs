//! What happens during a move, seed by seed.

use crate::{Hole, Mark, Pit, Side};

/// Why seeds leave a hole. A game gives each of its rules a stable name, by which a program
/// chooses its words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Cause {
    /// The player chose the pit.
    Choice,
    /// The sowing goes on from there.
    Relay,
    /// They are captured, by the rule of this name.
    Capture(&'static str),
    /// Some other rule of this name moves them.
    Rule(&'static str),
    /// The game is over, and they are counted.
    FinalCount,
}

/// One step of a move. Replaying the events in their order on the old position gives the seeds,
/// the scores and the marks of the new one.
///
/// ```
/// use mancala_rules::{Event, Game, Hole, Preset, Side};
///
/// let mut game = Game::new(Preset::Bantumi.rules());
/// let mut events = Vec::new();
/// game.play_into(game.parse_move("D").unwrap(), &mut events)?;
/// assert!(matches!(events[0], Event::Lift { seeds: 3, .. }));
/// assert!(matches!(events[3], Event::Drop { into: Hole::Store(Side::South), holds: 1, .. }));
/// assert!(matches!(events[4], Event::FreeTurn { .. }));
/// # Ok::<(), mancala_rules::IllegalMove>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// An empty hand takes seeds to sow. Some may stay behind.
    Lift {
        /// Whose hand it is.
        hand: Side,
        /// Where the seeds lay.
        from: Pit,
        /// How many it takes.
        seeds: u8,
        /// Why.
        cause: Cause,
    },
    /// One seed falls from a hand.
    Drop {
        /// Whose hand it is.
        hand: Side,
        /// Where the seed falls.
        into: Hole,
        /// The seeds that the hole then holds.
        holds: u8,
    },
    /// A hand passes over a pit of its track.
    Skip {
        /// Whose hand it is.
        hand: Side,
        /// The pit that gets no seed.
        pit: Pit,
    },
    /// Seeds go straight from one hole to another. A store that has too few runs into debt, and
    /// one that is in debt pays it off first.
    Transfer {
        /// Where they lay.
        from: Hole,
        /// Where they go. If it is a store, they are to its owner's credit.
        to: Hole,
        /// How many.
        seeds: u8,
        /// Why.
        cause: Cause,
    },
    /// A store gains points for something that is not a seed.
    Credit {
        /// Whose store it is.
        side: Side,
        /// Where that thing lay.
        from: Hole,
        /// What it is worth.
        points: u8,
        /// Why.
        cause: Cause,
    },
    /// A hole gets a mark.
    Marked(Hole, Mark),
    /// A hole loses a mark.
    Unmarked(Hole, Mark),
    /// Both hands move: the two drops that follow happen at once.
    Beat,
    /// A player has earned another choice.
    FreeTurn {
        /// Who.
        side: Side,
        /// The name of the rule.
        rule: &'static str,
    },
    /// A rule applies that moves no seed, such as a pass.
    Notice {
        /// The player to whom it applies.
        side: Side,
        /// The name of the rule.
        rule: &'static str,
    },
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
