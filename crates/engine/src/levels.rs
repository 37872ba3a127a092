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
    /// The laps of a move that it can follow, in games of long chains.
    pub sight: u32,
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
        sight: u32::MAX,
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

/// What a level below the top has to go on. [`Style`] says what most of it means.
struct Handicap {
    depth: u32,
    nodes: u64,
    judgement: i32,
    blur: i32,
    oversight: u64,
    taste: i32,
    sight: u32,
}

/// Levels 1 to 7.
#[rustfmt::skip]
const HANDICAPS: [Handicap; 7] = [
    Handicap { depth: 1,  nodes: 100,    judgement: 0,   blur: 650, oversight: 0,  taste: 0,  sight: 1 },
    Handicap { depth: 2,  nodes: 100,    judgement: 0,   blur: 250, oversight: 85, taste: 0,  sight: 2 },
    Handicap { depth: 3,  nodes: 200,    judgement: 0,   blur: 90,  oversight: 40, taste: 0,  sight: 3 },
    Handicap { depth: 4,  nodes: 500,    judgement: 15,  blur: 80,  oversight: 25, taste: 10, sight: 4 },
    Handicap { depth: 5,  nodes: 2_000,  judgement: 50,  blur: 60,  oversight: 12, taste: 25, sight: 5 },
    Handicap { depth: 7,  nodes: 6_000,  judgement: 80,  blur: 40,  oversight: 4,  taste: 25, sight: 7 },
    Handicap { depth: 11, nodes: 50_000, judgement: 100, blur: 20,  oversight: 0,  taste: 25, sight: u32::MAX },
];

fn of_level(level: Level, seed: u32, given: Option<Limits>) -> (Style, Limits) {
    let Some(handicap) = HANDICAPS.get(usize::from(level.number() - 1)) else {
        let style = Style {
            seed,
            ..Style::BEST
        };
        return (style, given.unwrap_or(Limits::millis(TOP_MILLIS)));
    };
    let style = Style {
        judgement: handicap.judgement,
        blur: handicap.blur,
        oversight: handicap.oversight,
        taste: handicap.taste,
        sight: handicap.sight,
        seed,
        selective: false,
    };
    let own = Limits::depth(handicap.depth).and(Limits::nodes(handicap.nodes));
    (style, own.and(given.unwrap_or_default()))
}
