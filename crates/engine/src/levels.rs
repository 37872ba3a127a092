//! What sets the eight levels apart. The lower ones never throw a move away on purpose: they look
//! less far, judge less well and miss replies, and then play the best move that they see.

use mancala_model::packed::PackedBoard;
use mancala_model::{Child, SearchBoard};
use mancala_protocol::Level;

use crate::goal::{Goal, Limits};

/// The hash table of a search below the top level. It is fixed, and new for every move, so that a
/// level plays the same on every device.
pub const HASH_BYTES: usize = 256 << 10;

/// The top level's time, which leaves room within a second for the answer to arrive.
const TOP_MILLIS: u32 = 900;

/// How a search sees positions.
#[derive(Clone, Copy, Debug)]
pub struct Style {
    /// How much it heeds the seeds on the board, in percent. At 0 it only counts the stores.
    pub judgement: i32,
    /// The most by which it misjudges a position, in hundredths of a seed.
    pub blur: i32,
    /// How often it misses a later move that gains seeds by sowing four, in percent.
    pub oversight: u64,
    /// The most by which it over- or undervalues a seed for the pit it lies in, likewise. Blur
    /// averages out in a deep search and this does not, so it is what varies the higher levels.
    pub taste: i32,
    /// Decides its tastes, which moves it misses, and which of equal ones it plays.
    pub seed: u32,
    /// Whether it looks less deeply at moves that promise little.
    pub selective: bool,
}

impl Style {
    pub const BEST: Self = Self {
        judgement: 100,
        blur: 0,
        oversight: 0,
        taste: 0,
        seed: 0,
        selective: true,
    };

    /// How much its tastes add to its estimate of `board`.
    #[inline]
    pub fn liking(&self, board: impl SearchBoard) -> i32 {
        let tastes = PackedBoard::default().hash(self.seed.into()).to_le_bytes();
        let lead = |column| board.pit(column) as i32 - board.pit(board.columns() + column) as i32;
        let liking = |column: usize| i32::from(tastes[column % tastes.len()] as i8) * lead(column);
        (0..board.columns()).map(liking).sum::<i32>() * self.taste / 128
    }

    /// Whether it fails to see the move to `child`. A long sowing is harder to count than a short one.
    #[inline]
    pub fn overlooks<B: SearchBoard>(&self, board: B, child: &Child<B>) -> bool {
        if self.oversight == 0 || child.gain == 0 {
            return false;
        }
        let seeds = board.handful(child.choice).unwrap_or(4) as u64;
        let luck = board.hash(u64::from(self.seed) << 8 | u64::from(child.choice));
        luck % 800 < self.oversight * (seeds + 4)
    }
}

/// How the search for `goal` sees, and how far it looks.
pub fn style_and_limits(goal: Goal) -> (Style, Limits) {
    match goal {
        Goal::Analyse(limits) => (Style::BEST, limits),
        Goal::Play {
            level,
            seed,
            limits,
        } => of_level(level, seed, limits),
    }
}

fn of_level(level: Level, seed: u32, given: Option<Limits>) -> (Style, Limits) {
    let best = Style {
        seed,
        ..Style::BEST
    };
    let (depth, nodes, judgement, blur, oversight, taste) = match level.number() {
        1 => (1, 100, 0, 650, 0, 0),
        2 => (2, 100, 0, 250, 85, 0),
        3 => (3, 200, 0, 90, 40, 0),
        4 => (4, 500, 15, 80, 25, 10),
        5 => (5, 2_000, 50, 60, 12, 25),
        6 => (7, 6_000, 80, 40, 4, 25),
        7 => (11, 50_000, 100, 20, 0, 25),
        _ => return (best, given.unwrap_or(Limits::millis(TOP_MILLIS))),
    };
    let style = Style {
        judgement,
        blur,
        oversight,
        taste,
        seed,
        selective: false,
    };
    let own = Limits::depth(depth).and(Limits::nodes(nodes));
    (style, own.and(given.unwrap_or_default()))
}
