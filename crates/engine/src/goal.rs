//! What a search is for, and when it stops.

use mancala_protocol::{Level, Task};

/// When to stop. The first limit reached counts, but a search always looks one move ahead.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Limits {
    /// The time spent on this search, not counting pauses between its slices.
    pub millis: Option<u32>,
    /// The depth in moves.
    pub depth: Option<u32>,
    /// The positions searched.
    pub nodes: Option<u64>,
}

impl Limits {
    /// No limit: the search ends when its answer is proved, or at the greatest depth.
    pub const NONE: Self = Self {
        millis: None,
        depth: None,
        nodes: None,
    };

    /// A limit on time alone.
    pub const fn millis(millis: u32) -> Self {
        Self {
            millis: Some(millis),
            ..Self::NONE
        }
    }

    /// A limit on depth alone.
    pub const fn depth(depth: u32) -> Self {
        Self {
            depth: Some(depth),
            ..Self::NONE
        }
    }

    /// A limit on work alone, which gives the same answer on every device.
    pub const fn nodes(nodes: u64) -> Self {
        Self {
            nodes: Some(nodes),
            ..Self::NONE
        }
    }

    /// Whether the answer is meant to be the same on every device, however fast it builds tables.
    pub(crate) fn is_repeatable(self) -> bool {
        self.depth.is_some() || self.nodes.is_some()
    }

    /// The tighter of each pair of limits.
    pub(crate) fn and(self, other: Self) -> Self {
        fn tighter<T: Ord>(a: Option<T>, b: Option<T>) -> Option<T> {
            a.into_iter().chain(b).min()
        }
        Self {
            millis: tighter(self.millis, other.millis),
            depth: tighter(self.depth, other.depth),
            nodes: tighter(self.nodes, other.nodes),
        }
    }
}

/// What to find out. Every [`Task`] is one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// The move that a level would play.
    Play {
        /// How well to play.
        level: Level,
        /// The source of the level's variety.
        seed: u32,
        /// These replace the top level's own limits, and add to those of the others.
        limits: Option<Limits>,
    },
    /// A score and a line for every legal move, at full strength.
    Analyse(Limits),
}

impl Goal {
    /// The best move that can be found within `limits`.
    pub const fn best_move(limits: Limits) -> Self {
        Self::Play {
            level: Level::TOP,
            seed: 0,
            limits: Some(limits),
        }
    }

    /// Whether the search may use the shared tables and the books.
    pub fn is_full_strength(&self) -> bool {
        !matches!(*self, Self::Play { level, .. } if level != Level::TOP)
    }
}

impl From<Task> for Goal {
    fn from(task: Task) -> Self {
        match task {
            Task::Play {
                level,
                seed,
                millis,
            } => Self::Play {
                level,
                seed,
                limits: millis.map(Limits::millis),
            },
            Task::Analyse { millis } => Self::Analyse(Limits::millis(millis)),
        }
    }
}
