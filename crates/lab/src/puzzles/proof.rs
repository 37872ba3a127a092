//! Proves that South wins, by the real rules and with no estimate.
//!
//! The engine proves margins, which takes it to the end of the game. A win is sure much sooner.

use mancala_rules::{Game, Side, Variant};

const MOST_MOVES: u32 = 40;

/// Whether South can be shown to win, or to gain the majority, against every defence, within so many positions.
pub fn south_wins(game: &Game, positions: u64) -> bool {
    let mut prover = Prover {
        game: game.clone(),
        positions_left: positions,
    };
    (0..=MOST_MOVES).any(|moves| prover.wins_within(moves))
}

struct Prover {
    game: Game,
    positions_left: u64,
}

impl Prover {
    fn wins_within(&mut self, moves: u32) -> bool {
        if let Some(outcome) = self.game.outcome() {
            return outcome.winner() == Some(Side::South);
        }
        if let Some(side) = self.game.rules().sure_winner(&self.game.position()) {
            return side == Side::South;
        }
        if moves == 0 || self.positions_left == 0 {
            return false;
        }
        let is_south = self.game.position().mover() == Some(Side::South);
        let mut legal = self.game.legal_moves();
        let wins_after = |mv| {
            self.positions_left = self.positions_left.saturating_sub(1);
            self.game.play(mv).expect("the move is legal");
            let wins = self.wins_within(moves - 1);
            self.game.undo();
            wins
        };
        if is_south {
            legal.any(wins_after)
        } else {
            legal.all(wins_after)
        }
    }
}
