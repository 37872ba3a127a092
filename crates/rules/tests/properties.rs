//! What holds in every rule set, checked on seeded random games.

mod soundness;

use std::collections::HashSet;

use fastrand::Rng;
use mancala_rules::{Game, IllegalMove, Move, Moves, Place, Preset, Rules, Side, Variant, Way};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use self::soundness::play_out_and_check;

fn presets() -> impl Iterator<Item = Rules> {
    Preset::ALL.iter().map(|preset| preset.rules())
}

fn best_first_turn(game: &mut Game) -> u8 {
    let mut best = game.position().store(Side::South);
    if game.position().mover() == Some(Side::South) {
        for mv in game.legal_moves() {
            game.play(mv).unwrap();
            best = best.max(best_first_turn(game));
            game.undo();
        }
    }
    best
}

#[test]
fn the_list_of_rule_sets_has_every_preset_and_no_game_twice() {
    let all = Rules::all();
    for rules in presets().chain(all.iter().copied()) {
        let alike = all.iter().filter(|listed| listed.plays_like(rules));
        assert_eq!(alike.count(), 1, "{rules}");
    }
}

#[test]
fn every_rule_set_plays_soundly_and_round_trips() {
    let mut rng = Rng::with_seed(1);
    for rules in Rules::all() {
        assert_eq!(rules.to_string().parse(), Ok(rules));
        play_out_and_check(Game::new(rules), &mut rng);
    }
}

#[test]
fn every_preset_plays_many_games_soundly() {
    let mut rng = Rng::with_seed(2);
    for rules in presets() {
        for _ in 0..30 {
            play_out_and_check(Game::new(rules), &mut rng);
        }
    }
}

#[test]
fn shuffled_starts_are_uneven_alike_and_not_won_at_once() {
    for rules in Rules::all() {
        for seed in 0..3 {
            let mut game = Game::shuffled(rules, seed);
            let start = game.position();
            if !rules.suits_shuffle() {
                assert_eq!(start, rules.start());
                continue;
            }
            assert_ne!(start, rules.start());
            assert_eq!(start.row(Side::South), start.row(Side::North));
            assert_eq!(start.total_seeds(), rules.start().total_seeds());
            assert!(
                best_first_turn(&mut game) <= start.total_seeds() / 3,
                "{rules} {start}"
            );
        }
    }
}

#[test]
fn every_hole_has_a_place_of_its_own_and_tracks_run_both_ways() {
    for layout in presets().map(Variant::layout) {
        let places: HashSet<Place> = layout.holes().map(|hole| layout.place(hole)).collect();
        assert_eq!(places.len(), layout.holes().count());
        for side in Side::BOTH {
            for hole in layout.track(side) {
                let next = layout.step(hole, side, Way::Forward);
                assert_eq!(layout.step(next, side, Way::Backward), hole);
                if let (
                    Place::Grid { row, column },
                    Place::Grid {
                        row: next_row,
                        column: next_column,
                    },
                ) = (layout.place(hole), layout.place(next))
                {
                    assert_eq!(row.abs_diff(next_row) + column.abs_diff(next_column), 1);
                }
            }
        }
    }
}

#[test]
fn a_move_is_read_as_it_is_written_and_only_its_own_board_takes_it() {
    for rules in presets() {
        let layout = rules.layout();
        let moves = Vec::from_iter(Side::BOTH.into_iter().flat_map(|side| layout.sowings(side)));
        assert!(Moves::from_iter(moves.iter().copied()).eq(moves.iter().copied()));
        for mv in moves {
            let text = mv.to_string();
            assert_eq!(Move::parse(&text), Some(mv));
            assert_eq!(rules.parse_move(&text), Some(mv));
            for other in presets() {
                let is_foreign = other.check(&other.start(), mv) == Err(IllegalMove::OtherBoard);
                assert_eq!(is_foreign, other.parse_move(&text).is_none());
            }
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, cases: 3_000, ..ProptestConfig::default() })]

    #[test]
    fn any_text_is_read_or_refused_in_one_line(
        preset in select(Preset::ALL),
        text in "(?s).{0,60}|[A-Ca-c1-9LRrsé ]{0,9}|([0-9]{1,3}[HQDé]?-|T-){12,34}[SNXbwA5Lpé\n-]{0,7}",
    ) {
        let rules = preset.rules();
        let messages = [
            text.parse::<Rules>().err().map(|error| error.to_string()),
            rules.parse_position(&text).err().map(|error| error.to_string()),
            Game::new(rules).play_text(&text).err().map(|error| error.to_string()),
        ];
        for message in messages.into_iter().flatten() {
            prop_assert_eq!(message.lines().count(), 1);
        }
    }
}
