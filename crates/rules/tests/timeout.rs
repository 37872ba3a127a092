//! Running out of time loses only against a player who could still win.

use mancala_rules::{End, Game, Hole, Preset, Side, Variant};

/// The winner when `late` runs out of time, `lead` seeds ahead and with two seeds in every pit.
fn winner(preset: Preset, late: Side, lead: u8) -> Option<Side> {
    let seeds = |hole| match hole {
        Hole::Pit(_) => 2,
        Hole::Store(side) if side == late => lead,
        _ => 0,
    };
    let start = preset.rules().start().with_seeds(seeds).unwrap();
    let mut game = Game::from_position(preset.rules(), start).unwrap();
    game.end(End::Timeout(late)).unwrap();
    let outcome = game.outcome().unwrap();
    assert_eq!(
        outcome.score(late),
        lead.into(),
        "the board stays uncounted"
    );
    outcome.winner()
}

#[test]
fn in_every_race_for_seeds_it_is_a_draw_once_all_the_seeds_in_play_would_only_tie() {
    for &preset in Preset::ALL {
        if !preset.rules().stores_only_grow() {
            continue;
        }
        let in_play = 2 * preset.rules().layout().pits().count() as u8;
        for late in Side::BOTH {
            assert_eq!(winner(preset, late, in_play - 1), Some(late.opponent()));
            assert_eq!(winner(preset, late, in_play), None, "{preset:?}");
        }
    }
}

#[test]
fn in_any_other_game_it_loses() {
    for rules in Preset::ALL.iter().map(|preset| preset.rules()) {
        if !rules.stores_only_grow() {
            let mut game = Game::new(rules);
            game.end(End::Timeout(Side::South)).unwrap();
            assert_eq!(game.outcome().unwrap().winner(), Some(Side::North));
        }
    }
}

#[test]
fn a_resignation_loses_whatever_the_lead() {
    let start = "2-2-2-2-2-2-1-1-1-1-1-1-27-3-S";
    let mut game = Game::from_text(Preset::Kalah.rules(), start).unwrap();
    game.end(End::Resigned(Side::South)).unwrap();
    assert_eq!(game.outcome().unwrap().winner(), Some(Side::North));
}
