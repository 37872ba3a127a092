//! What a network sees of a position: one file for each kind of board.

pub(super) mod bao;
pub(super) mod congkak;
pub(super) mod kazan;
pub(super) mod oanquan;
pub(super) mod packed;

use mancala_model::packed::{
    BaoBoard, CongkakBoard, KazanBoard, OAnQuanBoard, PackedBoard, PackedModel,
};
use mancala_rules::Position;

/// The most inputs that a position switches on, which one of Bao does.
const MOST_ACTIVE: usize = 43;

/// Tells apart the rule sets that share a network.
pub(crate) fn variant(model: PackedModel) -> usize {
    match model {
        PackedModel::Store(options) => packed::store_variant(options),
        PackedModel::Harvest(options) => packed::harvest_variant(options),
        PackedModel::Congkak(options) => options.must_pass_store.into(),
        PackedModel::OAnQuan(options) => oanquan::variant(options),
        PackedModel::Mangala(_) | PackedModel::Kazan(_) | PackedModel::Bao(_) => 0,
    }
}

/// The inputs that a position switches on.
#[derive(Clone, Copy, Debug)]
pub struct Inputs {
    active: [u16; MOST_ACTIVE],
    count: u8,
    /// The head to use.
    pub stage: u8,
}

impl Inputs {
    const NONE: Self = Self {
        active: [0; MOST_ACTIVE],
        count: 0,
        stage: 0,
    };

    /// `position` in a game of `model`.
    pub fn new(model: PackedModel, position: &Position) -> Self {
        let variant = variant(model);
        match model {
            PackedModel::Store(_) | PackedModel::Harvest(_) | PackedModel::Mangala(_) => {
                packed::inputs(PackedBoard::new(position), variant)
            }
            PackedModel::Kazan(_) => kazan::inputs(&KazanBoard::new(position)),
            PackedModel::Congkak(_) => congkak::inputs(&CongkakBoard::new(position), variant),
            PackedModel::Bao(_) => bao::inputs(&BaoBoard::new(position)),
            PackedModel::OAnQuan(_) => oanquan::inputs(&OAnQuanBoard::new(position), variant),
        }
    }

    /// The inputs that are on.
    #[inline(always)]
    pub fn active(&self) -> &[u16] {
        &self.active[..self.count.into()]
    }

    #[inline(always)]
    fn switch_on(&mut self, input: usize) {
        self.active[usize::from(self.count)] = input as u16;
        self.count += 1;
    }
}

/// Lays out a network's inputs as a series of groups, in each of which one is on.
struct Groups {
    inputs: Inputs,
    /// The first input of the next group.
    next: usize,
}

impl Groups {
    const NONE: Self = Self {
        inputs: Inputs::NONE,
        next: 0,
    };

    /// Adds a group of `size`. Its last input also stands for every greater value.
    #[inline(always)]
    fn add(&mut self, value: usize, size: usize) {
        self.inputs.switch_on(self.next + value.min(size - 1));
        self.next += size;
    }

    /// The inputs, of which the network has `count`.
    #[inline(always)]
    fn finish(mut self, count: usize, stage: usize) -> Inputs {
        debug_assert_eq!(self.next, count);
        self.inputs.stage = stage as u8;
        self.inputs
    }
}

/// The seeds of a pit as one of twice `lap` values. A lap fewer ends in the same hole.
#[inline(always)]
const fn within_two_laps(seeds: usize, lap: usize) -> usize {
    if seeds < 2 * lap {
        seeds
    } else {
        lap + seeds % lap
    }
}
