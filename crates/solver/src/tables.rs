//! The memory that proofs share.

use mancala_model::packed::Solvable;

use crate::endgame::StoreEndgame;
use crate::hash::Hash;
use crate::network::{Network, Weights, nearest_weights};

const BOARDS_A_STEP: usize = 10_000;

/// The most memory that [`Tables`] may take. They make do with less if that is all there is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Memory {
    /// The size of the hash table.
    pub hash_bytes: usize,
    /// The seeds on the endgame table's fullest boards: 12 take 3 MB, 14 take 10 and 16 take 30.
    pub endgame_seeds: u8,
}

impl Default for Memory {
    fn default() -> Self {
        Self {
            hash_bytes: 32 << 20,
            endgame_seeds: 16,
        }
    }
}

/// The hash table, the endgame table and the network.
///
/// They serve any rule set at any stage of building, but are quickest for the one they aim at.
pub struct Tables {
    pub(crate) hash: Hash,
    pub(crate) endgame: StoreEndgame,
    pub(crate) network: Box<Network>,
    model: Solvable,
}

impl Tables {
    /// Reserves memory and builds nothing yet.
    pub fn new(model: Solvable, memory: Memory) -> Self {
        Self {
            network: Network::new(nearest_weights(model)),
            hash: Hash::new(memory.hash_bytes),
            endgame: StoreEndgame::new(model, memory.endgame_seeds),
            model,
        }
    }

    /// Turns to another rule set, whose endgame table takes the place of the present one.
    pub fn aim(&mut self, model: Solvable) {
        if self.model != model {
            self.model = model;
            self.endgame.retarget(model);
            self.set_weights(nearest_weights(model));
        }
    }

    /// Replaces the network's weights, for training.
    pub fn set_weights(&mut self, weights: &Weights) {
        self.network = Network::new(weights);
    }

    /// Does a millisecond or so of building towards an endgame table of `seeds`.
    /// Returns whether there was any to do.
    pub fn grow(&mut self, seeds: u8) -> bool {
        if self.hash.grow() {
            return true;
        }
        let seeds = seeds.min(self.endgame.limit);
        let mut boards = 0;
        while boards < BOARDS_A_STEP && self.endgame.reach(self.model) < seeds {
            boards += self.endgame.grow();
        }
        boards > 0
    }

    /// Builds all that is left of an endgame table of `seeds`.
    pub fn build(&mut self, seeds: u8) {
        while self.grow(seeds) {}
    }

    /// Forgets what proofs have found, gives their table a size, and keeps the endgame table.
    pub fn forget(&mut self, hash_bytes: usize) {
        self.hash.reset(hash_bytes);
    }
}
