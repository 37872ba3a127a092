//! Where in a game the player is, and how they look at it. This outlasts a reload.

use mancala_record::Save;
use mancala_rules::{Move, Side};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tab {
    /// The best lines, the moves and the comment.
    #[default]
    Moves,
    /// What was played here in other games.
    Explorer,
    Review,
    Tags,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Viewpoint {
    /// The moves that lead to the position on the board.
    moves: String,
    bottom_is_north: bool,
    tab: Tab,
}

impl Viewpoint {
    /// A game that was played opens where it stands, and any other at its start.
    pub fn of(save: &Save) -> Self {
        if save.origin.is_study() {
            Self::at(save, &[])
        } else {
            Self::at(save, save.game.moves())
        }
    }

    pub fn at(save: &Save, moves: &[Move]) -> Self {
        Self::new(moves, save.near_side(), Tab::Moves)
    }

    pub(super) fn new(moves: &[Move], bottom: Side, tab: Tab) -> Self {
        Self {
            moves: Move::text(moves),
            bottom_is_north: bottom == Side::North,
            tab,
        }
    }

    pub(super) fn moves(&self) -> &str {
        &self.moves
    }

    pub(super) const fn bottom(&self) -> Side {
        if self.bottom_is_north {
            Side::North
        } else {
            Side::South
        }
    }

    pub(super) const fn tab(&self) -> Tab {
        self.tab
    }
}
