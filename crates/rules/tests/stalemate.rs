//! A repeated position ends a game, however long ago it first stood.

use std::collections::HashSet;

use fastrand::Rng;
use mancala_rules::{Game, Move, Preset, Reason};

/// A game of `length` moves with no harvest and no repetition.
fn lull(length: usize, rng: &mut Rng) -> Game {
    let start = "1-1-1-1-0-0-1-1-1-1-0-0-20-20-S";
    let mut game = Game::from_text(Preset::Oware.rules(), start).unwrap();
    while game.moves().len() < length {
        game.play(rng.choice(game.legal_moves()).unwrap()).unwrap();
        if game.outcome().is_some() || game.position().seeds_in_play() < 8 {
            (0..rng.usize(1..6)).for_each(|_| _ = game.undo());
        }
    }
    game
}

#[test]
fn a_stalemate_is_found_just_when_a_position_comes_back() {
    let (mut rng, mut late_repeats) = (Rng::with_seed(1), 0);
    for _ in 0..10 {
        let mut game = lull(1_000, &mut rng);
        while game.undo() {
            let mut seen: HashSet<_> = game.history().iter().copied().collect();
            seen.insert(game.position());
            for mv in game.legal_moves() {
                let mut alone = Game::from_position(game.rules(), game.position()).unwrap();
                alone.play(mv).unwrap();
                let next = alone.position();
                let repeats = seen.contains(&next) && !next.has_empty_row();
                game.play(mv).unwrap();
                let reason = game.outcome().map(|outcome| outcome.reason());
                assert_eq!(reason == Some(Reason::Stalemate), repeats);
                late_repeats += usize::from(
                    repeats && !game.history()[..100.min(game.moves().len())].contains(&next),
                );
                game.undo();
            }
        }
    }
    assert!(late_repeats > 0);
}

#[test]
fn a_game_with_moves_taken_back_equals_one_played_straight() {
    let mut game = lull(1_000, &mut Rng::with_seed(2));
    for _ in 0..10 {
        let mut straight = game.restarted();
        straight.play_text(&Move::text(game.moves())).unwrap();
        assert_eq!(game, straight);
        (0..105).for_each(|_| _ = game.undo());
    }
}
