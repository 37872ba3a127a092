//! The games that the page and the element can show. Links, saves and records hold any game.

use mancala_rules::{Preset, Rules};
use thiserror::Error;

/// A game is listed here once it has its board, its words, its lesson and its puzzles.
pub const OFFERED: &[Preset] = &[
    Preset::Bantumi,
    Preset::Kalah,
    Preset::Avalanche,
    Preset::Awele,
    Preset::Oware,
    Preset::Mangala,
    Preset::Togyzkumalak,
    Preset::Bestemshe,
    Preset::Ouril,
];

/// A game that has rules, but is not one of [`OFFERED`].
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
#[error("this version cannot show the game {0} yet")]
pub struct NotOffered(pub Preset);

/// Refuses a rule set in notation whose game is not offered. Any other fault is left to its reader.
pub fn check_offered(rules: &str) -> Result<(), NotOffered> {
    match rules.parse::<Rules>() {
        Ok(rules) if !OFFERED.contains(&rules.preset()) => Err(NotOffered(rules.preset())),
        _ => Ok(()),
    }
}

/// The offered game of exactly that name.
pub fn offered_game(name: &str) -> Option<Preset> {
    Preset::from_name(name).filter(|preset| OFFERED.contains(preset))
}
