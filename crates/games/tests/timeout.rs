//! Running out of time loses only against a player who could still win.

use mancala_games::{End, Game, Hole, Preset, Side, Variant};

/// The winner when `late` runs out of time, `lead` seeds ahead and with two seeds in every pit.
fn winner(preset: Preset, late: Side, lead: u8) -> Option<Side> {
    let seeds = |hole| match hole {
        Hole::Pit(_) => 2,
        Hole::Store(side) if side == late => lead,
        Hole::Store(_) => 0,
    };
    let start = preset.rules().start().with_seeds(seeds).unwrap();
    let mut game = Game::from_position(preset.rules(), start).unwrap();
    game.end(End::Timeout(late)).unwrap();
    let outcome = game.outcome().unwrap();
    assert_eq!(outcome.score(late), lead, "the board stays uncounted");
    outcome.winner
}

#[test]
fn in_every_game_it_is_a_draw_once_all_the_seeds_in_play_would_only_tie() {
    for &preset in Preset::ALL {
        let in_play = 2 * preset.rules().layout().pits().count() as u8;
        for late in Side::BOTH {
            assert_eq!(winner(preset, late, in_play - 1), Some(late.opponent()));
            assert_eq!(winner(preset, late, in_play), None, "{preset:?}");
        }
    }
}

#[test]
fn a_resignation_loses_whatever_the_lead() {
    let start = "2-2-2-2-2-2-1-1-1-1-1-1-27-3-S";
    let mut game = Game::from_text(Preset::Kalah.rules(), start).unwrap();
    game.end(End::Resigned(Side::South)).unwrap();
    assert_eq!(game.outcome().unwrap().winner, Some(Side::North));
}
