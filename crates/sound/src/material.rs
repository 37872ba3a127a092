//! What each set sounds like: hard seeds on wood, hollow ones on wood, or stones on the ground.
//! The figures are by design, not measured from real boards.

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

/// Fingers sweeping through a pit.
pub const BRUSH: Body = Body {
    contact: 0.03,
    resonances: [
        Resonance::new(900.0, 0.0005, 1.0),
        Resonance::new(1900.0, 0.0003, 0.8),
        Resonance::new(3600.0, 0.0002, 0.3),
    ],
};

/// A bar of a wooden xylophone, tuned to C5, under a soft mallet.
pub const BAR: Body = Body {
    contact: 0.002,
    resonances: [
        Resonance::new(523.25, 0.11, 1.0),
        Resonance::new(2080.0, 0.03, 0.22),
        Resonance::new(1300.0, 0.0006, 0.25),
    ],
};

impl Material {
    pub const fn of(set: BoardSet) -> Self {
        match set {
            BoardSet::Glass | BoardSet::Kumalaks => Self {
                board: Body {
                    contact: 0.0012,
                    resonances: [
                        Resonance::new(540.0, 0.011, 1.0),
                        Resonance::new(1260.0, 0.006, 0.7),
                        Resonance::new(2500.0, 0.0005, 0.7),
                    ],
                },
                seed: Body {
                    contact: 0.0005,
                    resonances: [
                        Resonance::new(3700.0, 0.007, 1.0),
                        Resonance::new(5900.0, 0.005, 0.5),
                        Resonance::new(4400.0, 0.0002, 0.8),
                    ],
                },
                bounce: 0.3,
            },
            BoardSet::Nickernuts | BoardSet::Cowries => Self {
                board: Body {
                    contact: 0.0018,
                    resonances: [
                        Resonance::new(370.0, 0.013, 1.0),
                        Resonance::new(880.0, 0.007, 0.8),
                        Resonance::new(1700.0, 0.0006, 0.7),
                    ],
                },
                seed: Body {
                    contact: 0.0008,
                    resonances: [
                        Resonance::new(1900.0, 0.003, 1.0),
                        Resonance::new(3100.0, 0.002, 0.6),
                        Resonance::new(2600.0, 0.0003, 0.9),
                    ],
                },
                bounce: 0.22,
            },
            BoardSet::Pebbles | BoardSet::Chalk => Self {
                board: Body {
                    contact: 0.009,
                    resonances: [
                        Resonance::new(230.0, 0.005, 1.0),
                        Resonance::new(700.0, 0.0008, 0.6),
                        Resonance::new(3300.0, 0.0002, 0.5),
                    ],
                },
                seed: Body {
                    contact: 0.0006,
                    resonances: [
                        Resonance::new(2700.0, 0.002, 1.0),
                        Resonance::new(4600.0, 0.0015, 0.6),
                        Resonance::new(3400.0, 0.0002, 1.0),
                    ],
                },
                bounce: 0.0,
            },
        }
    }
}
