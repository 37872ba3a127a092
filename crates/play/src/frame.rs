//! One moment of the animation.

use std::rc::Rc;

use mancala_rules::{Hole, Pit, Position, Side};

use crate::{SeedPlaces, Sentence};

/// What is on screen: seeds on their way between two sets of places, or at rest if those are equal.
#[derive(Clone, Debug, PartialEq)]
pub struct Frame {
    /// Where the seeds were when the frame began.
    pub from: Rc<SeedPlaces>,
    /// Where they are when it ends.
    pub to: Rc<SeedPlaces>,
    pub started: f64,
    pub millis: f64,
    pub action: Action,
    pub caption: Option<Sentence>,
    /// What a player has just earned. It stays until the next seeds are lifted.
    pub reward: Option<(Side, Reward)>,
    pub marks: Rc<Marks>,
    /// The player whose move is being shown; `None` at rest.
    pub actor: Option<Side>,
}

/// What happens during a frame.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Action {
    #[default]
    Wait,
    /// The pit that is about to be played is marked.
    Choose,
    /// The hand is on its way to this stop of a lap.
    Sow(Rc<Lap>, usize),
    /// Seeds fly to a store, one after another.
    Gather,
    /// The stores have been counted up to this number.
    Count(u8),
    /// The game has ended before the players' eyes, not on an earlier visit.
    Finish,
}

impl Action {
    /// The share of [`Action::Gather`] that one seed spends in the air. It waits for the rest.
    pub const FLIGHT_SHARE: f64 = 0.55;
}

/// The path of one handful, planned ahead so that the hand can glide along it without a halt.
#[derive(Clone, Debug, PartialEq)]
pub struct Lap {
    /// Each hole that the hand is over, and how many milliseconds after the lap began. The seeds
    /// are lifted from the first.
    pub stops: Vec<(Hole, f64)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reward {
    FreeTurn,
    /// A capture of this many.
    Seeds(u8),
}

impl Frame {
    pub fn still(position: &Position) -> Self {
        Self::of_seeds(SeedPlaces::new(position))
    }

    pub(crate) fn of_seeds(seeds: SeedPlaces) -> Self {
        let seeds = Rc::new(seeds);
        Self {
            from: Rc::clone(&seeds),
            to: seeds,
            started: 0.0,
            millis: 0.0,
            action: Action::Wait,
            caption: None,
            reward: None,
            marks: Rc::default(),
            actor: None,
        }
    }

    /// The count to show for `hole`: seeds that have left are gone, those in the air have not come.
    pub fn count(&self, hole: Hole) -> u8 {
        self.from.count(hole).min(self.to.count(hole))
    }

    /// The still picture that this frame ends on.
    pub(crate) fn at_rest(&self) -> Self {
        Self {
            from: Rc::clone(&self.to),
            started: 0.0,
            millis: 0.0,
            actor: None,
            ..self.clone()
        }
    }
}

/// The pits that are marked as played or captured in the latest turn.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Marks {
    pub side: Option<Side>,
    /// The pits played, in order.
    pub played: Vec<Pit>,
    pub captured: Vec<Pit>,
    /// How many times a chain went on since the last pit was played.
    pub(crate) relays: u16,
}
