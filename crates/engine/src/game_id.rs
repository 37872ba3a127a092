//! The numbers that keep games apart in the hash table. A search adds bits 16 to 31 of its own.

use fastrand::Rng;
use mancala_model::packed::PackedModel;
use mancala_rules::Rules;

use crate::network::{Kind, variant};

const PLAIN: u64 = 1 << 63;

/// The kind of network, and its variant.
pub fn of_packed(model: PackedModel) -> u64 {
    Kind::of(model) as u64 | (variant(model) as u64) << 8
}

/// A hash of the rule set's text.
pub fn of_plain(rules: Rules) -> u64 {
    let stir = |hash: u64, byte: u8| Rng::with_seed(hash ^ u64::from(byte)).u64(..);
    PLAIN | rules.to_string().bytes().fold(0, stir) << 32
}

/// For the search of this number, from 1, of a game that [`Rules`] does not list.
pub const fn of_unlisted(search: u64) -> u64 {
    search << 32
}
