//! The plan of one move. It never changes.

use std::rc::Rc;

use mancala_rules::{Hole, Side};

use crate::{Heap, Seed, Seeds, Track};

#[derive(Debug, PartialEq)]
pub struct Timeline {
    pub(crate) heaps: Vec<(Hole, Track<Heap>)>,
    pub(crate) hands: [HandPath; 2],
    /// The flights that are under way or soon to begin: those of a lap, or of a capture.
    pub flights: Track<Vec<Flight>>,
    /// What can be heard, in order of time.
    pub noises: Vec<(f64, Noise)>,
}

/// Where one player's hand goes, and what it carries.
#[derive(Debug, PartialEq)]
pub struct HandPath {
    /// `None` while the hand is away from the board.
    pub holds: Track<Option<Vec<Seed>>>,
    /// In order of time. It glides from each to the next.
    pub stops: Vec<Stop>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stop {
    pub time: f64,
    pub hole: Hole,
    /// Whether the hand reaches into the hole, and is not just above it.
    pub is_low: bool,
}

/// One seed's way through the air.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Flight {
    pub seed: Seed,
    pub from: Source,
    pub to: Slot,
    pub leaves: f64,
    pub lands: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Source {
    /// The top of a heap.
    Heap(Slot),
    /// A hand that has come this share of the way from that hole to the seed's.
    Hand(Hole, f32),
}

/// The top of a heap of so many seeds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot {
    pub hole: Hole,
    pub seeds: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Noise {
    /// So many seeds are scooped up.
    Lift(u8),
    /// A seed lands on a heap.
    Landing(Slot),
}

impl Timeline {
    /// One in which nothing moves.
    pub fn still(seeds: &Seeds) -> Self {
        let hand = |side: Side| {
            let handful = seeds.hands[side.index()].as_ref();
            let stop = handful.map(|handful| Stop {
                time: 0.0,
                hole: handful.over,
                is_low: false,
            });
            HandPath {
                holds: Track::new(handful.map(|handful| handful.seeds.clone())),
                stops: Vec::from_iter(stop),
            }
        };
        let heaps = seeds.heaps.iter().cloned();
        Self {
            heaps: heaps.map(|(hole, heap)| (hole, Track::new(heap))).collect(),
            hands: Side::BOTH.map(hand),
            flights: Track::new(Vec::new()),
            noises: Vec::new(),
        }
    }

    /// What a hole holds, unless the board has no such hole.
    pub fn heap(&self, hole: Hole) -> Option<&Track<Heap>> {
        let (_, track) = self.heaps.iter().find(|(known, _)| *known == hole)?;
        Some(track)
    }

    pub const fn hand(&self, side: Side) -> &HandPath {
        &self.hands[side.index()]
    }
}

/// A timeline that is being played.
#[derive(Clone, Debug)]
pub struct Playback {
    pub timeline: Rc<Timeline>,
    /// When it began, on the page's clock.
    pub started: f64,
}

impl Playback {
    pub fn new(timeline: Timeline) -> Self {
        Self {
            timeline: Rc::new(timeline),
            started: 0.0,
        }
    }

    pub fn still(seeds: &Seeds) -> Self {
        Self::new(Timeline::still(seeds))
    }

    pub fn is_still(&self) -> bool {
        self.timeline.noises.is_empty()
    }
}

impl PartialEq for Playback {
    fn eq(&self, other: &Self) -> bool {
        let is_same_plan = Rc::ptr_eq(&self.timeline, &other.timeline);
        self.started == other.started && (is_same_plan || self.timeline == other.timeline)
    }
}
