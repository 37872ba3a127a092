//! What the engine knows about positions without searching them: networks and endgame tables.

use std::cell::OnceCell;

use mancala_rules::{Family, HarvestOptions};

use crate::board::Board;
use crate::endgame::{self, Endgame};
use crate::network::{self, Kind, Network};

/// Enough for Awélé and Oware side by side.
const ENDGAMES_KEPT: usize = 2;

#[derive(Default)]
pub struct Knowledge {
    networks: [OnceCell<Box<Network>>; Kind::ALL.len()],
    /// The most recently wanted is the last.
    endgames: Vec<Endgame>,
}

/// The part of the knowledge that bears on one search.
pub struct Judge<'a> {
    network: &'a Network,
    variant: usize,
    pub endgame: Option<&'a Endgame>,
    pub endgame_is_exact: bool,
}

impl Judge<'_> {
    /// An estimate of how many more seeds than the opponent the mover is yet to win.
    #[inline]
    pub fn prospects(&self, board: Board) -> i32 {
        self.network.prospects(board, self.variant)
    }
}

impl Knowledge {
    pub fn set_network(&mut self, kind: Kind, network: Box<Network>) {
        self.networks[kind as usize] = network.into();
    }

    /// Builds a little more of the family's endgame table. Returns whether there is more to build.
    pub fn grow(&mut self, family: Family) -> bool {
        let Family::Harvest(options) = family else {
            return false;
        };
        let table = self.endgame(options);
        table.grow();
        !table.is_complete()
    }

    /// Builds a little more of the endgame table, if play has come within its scope and it is not
    /// that far yet.
    pub fn catch_up(&mut self, family: Family, seeds_in_play: u8) {
        if let Family::Harvest(options) = family
            && usize::from(seeds_in_play) <= endgame::MAX_SEEDS
        {
            let table = self.endgame(options);
            if !table.covers(seeds_in_play.into()) {
                table.grow();
            }
        }
    }

    /// The endgame table for `options`, begun now if there is none.
    fn endgame(&mut self, options: HarvestOptions) -> &mut Endgame {
        let kept = self.endgames.iter().position(|table| table.serves(options));
        let kept = kept.map(|index| self.endgames.remove(index));
        if self.endgames.len() == ENDGAMES_KEPT {
            self.endgames.remove(0);
        }
        let index = self.endgames.len();
        self.endgames
            .push(kept.unwrap_or_else(|| Endgame::new(options, endgame::MAX_SEEDS)));
        &mut self.endgames[index]
    }

    pub fn judge(&self, family: Family, with_endgame: bool) -> Judge<'_> {
        let kind = Kind::of(family);
        let mut judge = Judge {
            network: self.networks[kind as usize].get_or_init(|| Network::new(kind.weights())),
            variant: network::variant(family),
            endgame: None,
            endgame_is_exact: false,
        };
        if with_endgame && let Family::Harvest(options) = family {
            judge.endgame = self.endgames.iter().find(|table| table.serves(options));
            judge.endgame_is_exact = judge
                .endgame
                .is_some_and(|table| table.is_exact_for(options));
        }
        judge
    }
}
