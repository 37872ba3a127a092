//! What the engine knows about positions without searching them: networks and endgame tables.

use mancala_model::packed::{HarvestModel, PackedModel};
use mancala_model::{AnyBoard, Choice};

use crate::endgame::{self, HarvestEndgame, Worth};
use crate::network::{self, Kind, Network};

/// Enough for Awélé and Oware side by side.
const ENDGAMES_KEPT: usize = 2;

#[derive(Default)]
pub struct Knowledge {
    networks: [Option<Box<Network>>; Kind::ALL.len()],
    /// The most recently wanted is the last.
    endgames: Vec<HarvestEndgame>,
}

/// The part of the knowledge that bears on one search.
#[derive(Default)]
pub struct Judge<'a> {
    network: Option<&'a Network>,
    variant: usize,
    endgame: Option<&'a HarvestEndgame>,
    pub endgame_is_exact: bool,
}

impl Judge<'_> {
    /// An estimate of how many more seeds than the opponent the mover is yet to win.
    #[inline]
    pub fn prospects(&self, board: impl Into<AnyBoard>) -> i32 {
        self.network
            .map_or(0, |network| network.prospects(board.into(), self.variant))
    }

    /// What the endgame table says that the board is worth.
    #[inline]
    pub fn worth(&self, board: impl Into<AnyBoard>) -> Option<Worth> {
        match board.into() {
            AnyBoard::Packed(board) => self.endgame?.get(board),
            _ => None,
        }
    }

    /// The endgame table's best move.
    pub fn best_move(&self, board: impl Into<AnyBoard>) -> Option<Choice> {
        match board.into() {
            AnyBoard::Packed(board) => self.endgame?.best_move(board),
            _ => None,
        }
    }
}

impl Knowledge {
    pub fn set_network(&mut self, kind: Kind, network: Box<Network>) {
        self.networks[kind as usize] = Some(network);
    }

    /// Unpacks the network if its weights are built in. Returns whether there is one.
    pub fn wake(&mut self, kind: Kind) -> bool {
        let network = &mut self.networks[kind as usize];
        if network.is_none() {
            *network = kind
                .built_in()
                .and_then(|weights| Network::new(kind, weights).ok());
        }
        network.is_some()
    }

    /// Builds a little more of the endgame table, if it can be made to cover `seeds` in play and
    /// does not yet. Returns whether it did.
    pub fn catch_up(&mut self, model: HarvestModel, seeds: u8) -> bool {
        seeds <= endgame::MAX_SEEDS && self.endgame(model).grow_to(seeds)
    }

    /// The endgame table for `model`, begun now if there is none.
    fn endgame(&mut self, model: HarvestModel) -> &mut HarvestEndgame {
        let kept = self.endgames.iter().position(|table| table.serves(model));
        let kept = kept.map(|index| self.endgames.remove(index));
        if self.endgames.len() == ENDGAMES_KEPT {
            self.endgames.remove(0);
        }
        let index = self.endgames.len();
        self.endgames
            .push(kept.unwrap_or_else(|| HarvestEndgame::new(model, endgame::MAX_SEEDS)));
        &mut self.endgames[index]
    }

    pub fn judge(&self, packed: Option<PackedModel>, with_endgame: bool) -> Judge<'_> {
        let mut judge = Judge::default();
        if let Some(model) = packed {
            judge.network = self.networks[Kind::of(model) as usize].as_deref();
            judge.variant = network::variant(model);
        }
        if with_endgame && let Some(PackedModel::Harvest(model)) = packed {
            judge.endgame = self.endgames.iter().find(|table| table.serves(model));
            judge.endgame_is_exact = endgame::is_exact_for(model);
        }
        judge
    }
}
