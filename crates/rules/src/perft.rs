//! Counting move sequences, to compare implementations of the rules.

use crate::Game;

/// The number of ways to play exactly `depth` more moves. A game that ends sooner counts 0.
///
/// ```
/// use mancala_rules::{Game, Preset, perft};
///
/// assert_eq!(perft(&Game::new(Preset::Oware.rules()), 2), 36);
/// ```
pub fn perft(game: &Game, depth: u32) -> u64 {
    count(&mut game.clone(), depth)
}

fn count(game: &mut Game, depth: u32) -> u64 {
    match depth {
        0 => 1,
        1 => game.legal_moves().len() as u64,
        _ => {
            let mut total = 0;
            for mv in game.legal_moves() {
                if game.play(mv).is_ok() {
                    total += count(game, depth - 1);
                    game.undo();
                }
            }
            total
        }
    }
}
