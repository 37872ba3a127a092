//! What a player's games add up to.

use std::collections::BTreeMap;

use mancala_library::{Library, StoredGame};
use mancala_record::{HeadStart, Overview, Seat, Standing};
use mancala_rules::{Preset, Side};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct WinsAndLosses {
    pub won: u32,
    pub drawn: u32,
    pub lost: u32,
}

impl WinsAndLosses {
    fn add(&mut self, standing: Standing, side: Side) {
        if standing == Standing::Drawn {
            self.drawn += 1;
        } else if standing == Standing::won_by(side) {
            self.won += 1;
        } else {
            self.lost += 1;
        }
    }
}

/// Only games count that were played here, from their start to their end.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Results {
    /// For each game and level, without the games that had a head start.
    pub against_computer: BTreeMap<(Preset, Seat), WinsAndLosses>,
    /// By the other player's id. A head start is what makes these games fair, so they count.
    pub against_players: BTreeMap<String, WinsAndLosses>,
}

/// Whom a game counts against.
enum Against<'a> {
    Computer(Seat),
    Player(&'a str),
}

impl Results {
    pub(crate) fn of(library: &Library, player: Option<&str>) -> Self {
        let mut results = Self::default();
        for game in library.games().filter_map(StoredGame::overview) {
            for side in Side::BOTH {
                let owner = game.profiles[side.index()].as_deref();
                let row = match counts_against(game, side) {
                    None => continue,
                    Some(_) if !library.roster().is_owned_by(player, owner) => continue,
                    Some(Against::Computer(seat)) => {
                        let opponent = (game.preset, seat);
                        results.against_computer.entry(opponent).or_default()
                    }
                    Some(Against::Player(id)) => {
                        results.against_players.entry(id.to_owned()).or_default()
                    }
                };
                row.add(game.standing, side);
            }
        }
        results
    }

    /// Whether a game is among anybody's results.
    pub(crate) fn include(game: &Overview) -> bool {
        let mut sides = Side::BOTH.into_iter();
        sides.any(|side| counts_against(game, side).is_some())
    }
}

fn counts_against(game: &Overview, side: Side) -> Option<Against<'_>> {
    let head_start = game.head_start?;
    if game.by_link.is_some() || game.standing.mover().is_some() {
        return None;
    }
    let opponent = side.opponent().index();
    if let (Some(_), Some(rival)) = (&game.profiles[side.index()], &game.profiles[opponent]) {
        return Some(Against::Player(rival));
    }
    let is_even = head_start == HeadStart::NONE;
    (game.lone_human() == Some(side) && is_even).then_some(Against::Computer(game.seats[opponent]))
}
