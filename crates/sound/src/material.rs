//! What each set sounds like. The figures are by design, not measured from real boards.

use mancala_record::BoardSet;

use crate::track::{Body, Resonance};

pub struct Material {
    /// A seed on the floor of an empty pit.
    pub board: Body,
    /// A seed on other seeds.
    pub seed: Body,
    /// How high a seed bounces, from 0 to 1.
    pub bounce: f32,
}

const fn body(contact: f32, [a, b, c]: [(f32, f32, f32); 3]) -> Body {
    Body {
        resonances: [
            Resonance::new(a.0, a.1, a.2),
            Resonance::new(b.0, b.1, b.2),
            Resonance::new(c.0, c.1, c.2),
        ],
        contact,
    }
}

/// Fingers sweeping through a pit.
pub const BRUSH: Body = body(
    0.03,
    [
        (900.0, 0.0005, 1.0),
        (1900.0, 0.0003, 0.8),
        (3600.0, 0.0002, 0.3),
    ],
);

/// A bar of a wooden xylophone, tuned to C5, under a soft mallet.
pub const BAR: Body = body(
    0.002,
    [
        (523.25, 0.11, 1.0),
        (2080.0, 0.03, 0.22),
        (1300.0, 0.0006, 0.25),
    ],
);

impl Material {
    pub const fn of(set: BoardSet) -> Self {
        match set {
            BoardSet::Glass => Self {
                board: body(
                    0.0012,
                    [
                        (540.0, 0.011, 1.0),
                        (1260.0, 0.006, 0.7),
                        (2500.0, 0.0005, 0.7),
                    ],
                ),
                seed: body(
                    0.0005,
                    [
                        (3700.0, 0.007, 1.0),
                        (5900.0, 0.005, 0.5),
                        (4400.0, 0.0002, 0.8),
                    ],
                ),
                bounce: 0.3,
            },
            BoardSet::Nickernuts => Self {
                board: body(
                    0.0018,
                    [
                        (370.0, 0.013, 1.0),
                        (880.0, 0.007, 0.8),
                        (1700.0, 0.0006, 0.7),
                    ],
                ),
                seed: body(
                    0.0008,
                    [
                        (1900.0, 0.003, 1.0),
                        (3100.0, 0.002, 0.6),
                        (2600.0, 0.0003, 0.9),
                    ],
                ),
                bounce: 0.22,
            },
            BoardSet::Pebbles => Self {
                board: body(
                    0.009,
                    [
                        (230.0, 0.005, 1.0),
                        (700.0, 0.0008, 0.6),
                        (3300.0, 0.0002, 0.5),
                    ],
                ),
                seed: body(
                    0.0006,
                    [
                        (2700.0, 0.002, 1.0),
                        (4600.0, 0.0015, 0.6),
                        (3400.0, 0.0002, 1.0),
                    ],
                ),
                bounce: 0.0,
            },
        }
    }
}
