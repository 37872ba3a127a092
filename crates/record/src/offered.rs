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

/// Games that share their main idea, and are listed together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    Store,
    Harvest,
    EvenPits,
}

impl Family {
    pub const fn of(preset: Preset) -> Self {
        match preset {
            Preset::Awele | Preset::Oware | Preset::Ouril => Self::Harvest,
            Preset::Mangala | Preset::Togyzkumalak | Preset::Bestemshe => Self::EvenPits,
            _ => Self::Store,
        }
    }

    pub const fn name(self) -> &'static str {
        match self {
            Self::Store => "store",
            Self::Harvest => "harvest",
            Self::EvenPits => "even-pits",
        }
    }

    /// Each family stands where its first game does.
    pub fn group(games: Vec<Preset>) -> Vec<(Self, Vec<Preset>)> {
        let mut groups: Vec<(Self, Vec<Preset>)> = Vec::new();
        for game in games {
            let family = Self::of(game);
            match groups.iter_mut().find(|(known, _)| *known == family) {
                Some((_, members)) => members.push(game),
                None => groups.push((family, vec![game])),
            }
        }
        groups
    }
}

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
