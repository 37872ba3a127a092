//! What a player's games add up to.

use std::collections::BTreeMap;

use mancala_games::{Preset, Side};
use mancala_record::{HeadStart, Overview, Seat, Standing};

use crate::{Progress, StoredGame};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub won: u32,
    pub drawn: u32,
    pub lost: u32,
}

/// Only games count that were played here, from their start to their end.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Results {
    /// For each game and level, without the games that had a head start.
    pub against_computer: BTreeMap<(Preset, Seat), Score>,
    /// By the other player's id. A head start is what makes these games fair, so they count.
    pub against_players: BTreeMap<String, Score>,
}

impl Results {
    pub fn of(Progress { library, player }: Progress) -> Self {
        let mut results = Self::default();
        let counts = |game: &&Overview| {
            game.head_start.is_some() && game.by_link.is_none() && game.standing.mover().is_none()
        };
        let games = library.games().filter_map(StoredGame::overview);
        for (game, side) in games
            .filter(counts)
            .flat_map(|game| Side::BOTH.map(|side| (game, side)))
        {
            let (own, other) = (side.index(), side.opponent().index());
            let owner = game.profiles[own].as_deref();
            let score = match &game.profiles[other] {
                _ if !library.is_owned_by(player, owner) => continue,
                Some(rival) if owner.is_some() => {
                    results.against_players.entry(rival.clone()).or_default()
                }
                _ if game.lone_human() == Some(side)
                    && game.head_start == Some(HeadStart::NONE) =>
                {
                    let row = (game.preset, game.seats[other]);
                    results.against_computer.entry(row).or_default()
                }
                _ => continue,
            };
            match game.standing {
                Standing::Drawn => score.drawn += 1,
                won if won == Standing::won_by(side) => score.won += 1,
                _ => score.lost += 1,
            }
        }
        results
    }
}
