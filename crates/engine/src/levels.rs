//! What sets the eight levels apart.

use mancala_protocol::{Level, SEED};

use crate::Limits;

/// The hash table of a search below the top level. It is fixed, and new for every move, so that a
/// level plays the same on every device.
pub const HASH_BYTES: usize = 256 << 10;

/// How a search sees positions.
#[derive(Clone, Copy, Debug)]
pub struct Style {
    /// Whether it weighs the seeds on the board, or only counts the stores.
    pub judges: bool,
    /// The most by which it misjudges a position, in units of [`SEED`].
    pub blur: i32,
    /// Whether it looks less deeply at moves that promise little.
    pub selective: bool,
}

impl Style {
    pub const BEST: Self = Self {
        judges: true,
        blur: 0,
        selective: true,
    };
}

/// How `level` sees, and how far it looks.
pub fn manner(level: Level) -> (Style, Limits) {
    let (depth, nodes, judges, blur) = match level.number() {
        1 => (1, 100, false, 4 * SEED),
        2 => (1, 100, false, SEED / 2),
        3 => (2, 200, false, SEED / 2),
        4 => (4, 1_000, false, SEED / 2),
        5 => (5, 4_000, true, SEED / 2),
        6 => (8, 20_000, true, SEED / 4),
        7 => (14, 200_000, true, SEED / 10),
        _ => return (Style::BEST, Limits::millis(900)),
    };
    let style = Style {
        judges,
        blur,
        selective: false,
    };
    (
        style,
        Limits {
            depth: Some(depth),
            nodes: Some(nodes),
            millis: None,
        },
    )
}
