//! What holds in every rule set, checked on seeded random games.

use fastrand::Rng;
use mancala_games::{Event, Game, Hole, Move, Position, Preset, Rules, Side, Turn, Variant};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

const LONGER_THAN_ANY_RANDOM_GAME: usize = 5_000;

fn counts(position: &Position) -> Vec<u8> {
    position
        .layout()
        .holes()
        .map(|hole| position.seeds(hole))
        .collect()
}

fn replay_events(before: &Position, events: &[Event]) -> Vec<u8> {
    let mut counts = counts(before);
    let index = |hole| {
        before
            .layout()
            .holes()
            .position(|other| other == hole)
            .unwrap()
    };
    let mut hand = 0;
    for &event in events {
        match event {
            Event::Lift(pit, seeds) | Event::Relay(pit, seeds) => {
                assert_eq!(hand, 0, "the hand lifts only when it is empty");
                counts[index(Hole::Pit(pit))] -= seeds;
                hand = seeds;
            }
            Event::Drop(hole, holds) => {
                hand -= 1;
                counts[index(hole)] += 1;
                assert_eq!(counts[index(hole)], holds);
            }
            Event::Toll(pit, holds) => {
                hand -= 1;
                let store = index(Hole::Store(pit.side().opponent()));
                counts[store] += 1;
                assert_eq!((before.is_tuzdyk(pit), counts[store]), (true, holds));
            }
            Event::Capture(pit, side, seeds, _) | Event::Sweep(pit, side, seeds) => {
                assert_eq!(std::mem::take(&mut counts[index(Hole::Pit(pit))]), seeds);
                counts[index(Hole::Store(side))] += seeds;
            }
            Event::SkipOrigin(_) | Event::GrandSlamSpared | Event::GrandSlam | Event::FreeTurn => {}
        }
    }
    assert_eq!(hand, 0);
    counts
}

fn play_out_and_check(mut game: Game, rng: &mut Rng) {
    let total = game.position().total_seeds();
    while let Some(mv) = rng.choice(game.legal_moves()) {
        let before = game.position();
        let mut events = Vec::new();
        game.play_into(mv, &mut events).unwrap();
        let after = game.position();
        assert_eq!(after.total_seeds(), total);
        assert_eq!(replay_events(&before, &events), counts(&after));
        assert_eq!(game.rules().parse_position(&after.to_string()), Ok(after));
        assert!(game.moves().len() < LONGER_THAN_ANY_RANDOM_GAME);
    }
    assert!(game.outcome().is_some(), "stuck at {}", game.position());

    let mut replayed = game.restarted();
    replayed.play_text(&Move::text(game.moves())).unwrap();
    assert_eq!(replayed, game);
    while replayed.undo() {}
    assert_eq!(replayed, game.restarted());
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
fn every_rule_set_plays_soundly_and_round_trips() {
    let mut rng = Rng::with_seed(1);
    assert_eq!(Rules::all().len(), 6 * (18 + 16) + 4);
    for rules in Rules::all() {
        assert_eq!(rules.to_string().parse(), Ok(rules));
        for _ in 0..5 {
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

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, cases: 1_000, ..ProptestConfig::default() })]

    #[test]
    fn any_position_plays_soundly(
        rules in prop_oneof![select(Rules::all()), select(Preset::ALL).prop_map(Preset::rules)],
        seeds in proptest::collection::vec(any::<Index>(), 0..=243),
        tuzdyks: [Index; 2],
        turn in select(&[Turn::Pick(Side::South), Turn::Pick(Side::North), Turn::Over]),
        seed: u64,
    ) {
        let layout = rules.layout();
        let (holes, pits) = (Vec::from_iter(layout.holes()), Vec::from_iter(layout.pits()));
        let seeds = &seeds[..seeds.len() % (usize::from(layout.max_seeds) + 1)];
        let count = |hole| seeds.iter().filter(|place| *place.get(&holes) == hole).count() as u8;
        let mut start = Position::new(layout, turn, count).unwrap();
        for &pit in tuzdyks.map(|place| place.get(&pits)) {
            if rules.may_claim(&start, pit) {
                start = start.with_tuzdyk(pit);
            }
        }
        play_out_and_check(Game::from_position(rules, start).unwrap(), &mut Rng::with_seed(seed));
    }

    #[test]
    fn any_text_is_read_or_refused_in_one_line(text in "(?s).{0,60}|([0-9]{1,3}-|T-){12,20}[SNXb-]{0,3}") {
        let messages = [
            text.parse::<Rules>().err().map(|error| error.to_string()),
            Rules::default().parse_position(&text).err().map(|error| error.to_string()),
            Preset::Togyzkumalak.rules().parse_position(&text).err().map(|error| error.to_string()),
            Game::new(Rules::default()).play_text(&text).err().map(|error| error.to_string()),
        ];
        for message in messages.into_iter().flatten() {
            prop_assert_eq!(message.lines().count(), 1);
        }
    }
}
