//! The animation always ends on the committed position, with every seed accounted for.

use std::rc::Rc;

use fastrand::Rng;
use mancala_play::{Animation, Env, PlayedBy, Sentence};
use mancala_record::{Link, Step};
use mancala_rules::{Game, Move, Position, Preset, Rules, Side};
use mancala_timeline::Timeline;

fn play(animation: &mut Animation, game: &mut Game, mv: Move) {
    animation
        .play(game, Step::Move(mv), PlayedBy::Viewer, Env::default())
        .unwrap();
}

fn game_after(preset: Preset, moves: &str) -> Game {
    let mut game = Game::new(preset.rules());
    game.play_text(moves).unwrap();
    game
}

/// The seeds that lie, are held or fly at one time, less those that are owed.
fn seeds_seen(timeline: &Timeline, position: &Position, time: f64) -> i32 {
    let holes = position.layout().holes();
    let lying = holes.map(|hole| timeline.heap(hole).unwrap().at(time).count());
    let held = Side::BOTH.map(|side| {
        timeline
            .hand(side)
            .holds
            .at(time)
            .as_ref()
            .map_or(0, Vec::len)
    });
    let flights = timeline.flights.at(time).iter();
    let flying = flights.filter(|flight| flight.leaves <= time && time < flight.lands);
    lying.sum::<i32>() + (held[0] + held[1] + flying.count()) as i32
}

fn assert_shows(timeline: &Timeline, position: &Position, time: f64) {
    for hole in position.layout().holes() {
        let heap = timeline.heap(hole).unwrap().at(time);
        assert_eq!(
            heap.seeds.len(),
            usize::from(position.seeds(hole)),
            "{position}"
        );
        assert_eq!(
            heap.marks.len(),
            position.marks_on(hole).count(),
            "{position}"
        );
    }
}

#[test]
fn every_game_is_shown_truly_and_the_same_after_a_reload() {
    let mut rng = Rng::with_seed(1);
    // The store and harvest families have too many rule sets to try them all.
    let mut tried = Vec::from_iter(Preset::ALL.iter().map(|preset| preset.rules()));
    tried.extend(Rules::all().into_iter().step_by(37));
    for rules in tried {
        let mut game = Game::new(rules);
        let mut animation = Animation::new(&game);
        while let Some(mv) = rng.choice(game.legal_moves()) {
            let before = game.seen_position();
            play(&mut animation, &mut game, mv);
            let playback = animation.frame().playback.clone();
            if !playback.is_still() {
                assert_shows(&playback.timeline, &before, -1.0);
                assert_shows(&playback.timeline, &game.seen_position(), f64::MAX);
            }
            // A mandarin turns into the seeds that it is worth.
            if before.marks().count() == game.position().marks().count() {
                let seeds = seeds_seen(&playback.timeline, &before, -1.0);
                for &(time, _) in &playback.timeline.noises {
                    let seen = seeds_seen(&playback.timeline, &before, time + 0.01);
                    assert_eq!(seen, seeds, "{rules} {before} {mv} at {time}");
                }
            }
            animation.advance(f64::MAX);
            assert_shows(
                &animation.frame().playback.timeline,
                &game.seen_position(),
                0.0,
            );
        }
        assert_eq!(Animation::new(&game).frame(), animation.frame(), "{rules}");
    }
}

#[test]
fn a_long_chain_is_one_timeline_and_wakes_its_table_only_a_few_times() {
    let link = "rules=avalanche&position=4-6-5-2-5-2-4-6-5-2-5-2-0-0-S";
    let mut game = Link::parse(link).unwrap().game;
    let mut animation = Animation::new(&game);
    let mv = game.parse_move("F").unwrap();
    play(&mut animation, &mut game, mv);
    let first = animation.frame().playback.clone();
    assert!(first.timeline.noises.len() > 139);
    let mut ticks = 0;
    while let Some(time) = animation.next_change() {
        let playback = &animation.frame().playback;
        let is_the_same = Rc::ptr_eq(&playback.timeline, &first.timeline) && *playback == first;
        assert!(is_the_same || playback.is_still());
        animation.advance(time);
        ticks += 1;
    }
    assert!(ticks <= 4, "{ticks}");
}

#[test]
fn two_hands_drop_their_seeds_on_the_same_beats() {
    let mut game = game_after(Preset::Congkak, "A");
    let mut animation = Animation::new(&game);
    let mv = game.parse_move("a").unwrap();
    play(&mut animation, &mut game, mv);
    let timeline = &animation.frame().playback.timeline;
    let [south, north] = Side::BOTH.map(|side| {
        let stops = timeline.hand(side).stops.iter().rev().take(7);
        Vec::from_iter(stops.map(|stop| stop.time))
    });
    assert_eq!((south.len(), &south), (7, &north));
}

#[test]
fn a_move_of_hundreds_of_seeds_speeds_up_and_can_be_skipped() {
    let mut rng = Rng::with_seed(1);
    let mut game = Game::new(Preset::Kujifunza.rules());
    let mut animation = Animation::new(&game);
    while animation.frame().playback.timeline.noises.len() < 350 {
        let Some(mv) = rng.choice(game.legal_moves()) else {
            game = game.restarted();
            animation = Animation::new(&game);
            continue;
        };
        animation.advance(f64::MAX);
        play(&mut animation, &mut game, mv);
    }
    let noises = &animation.frame().playback.timeline.noises;
    let gap = |noise: usize| (noises[noise + 10].0 - noises[noise].0) / 10.0;
    assert!(gap(0) > 150.0 && gap(339) < 40.0, "{} {}", gap(0), gap(339));
    animation.skip(1_000.0);
    assert_shows(&animation.frame().playback.timeline, &game.position(), 0.0);
}

#[test]
fn one_captured_seed_is_called_the_last_seed_only_if_it_is() {
    for (capture, facing, caption) in [
        ("always", 0, Sentence::CapturesLastSeed(Side::South)),
        (
            "seed-stays",
            1,
            Sentence::Captures(Side::South, 1, "empty-pit"),
        ),
    ] {
        let position = format!("1-0-2-2-2-2-2-2-2-2-{facing}-2-0-0-S");
        let link = Link::parse(&format!(
            "rules=kalah,capture={capture}&position={position}"
        ));
        let mut game = link.unwrap().game;
        let step = Step::Move(game.parse_move("A").unwrap());
        let mut animation = Animation::new(&game);
        animation
            .play(&mut game, step, PlayedBy::Viewer, Env::default())
            .unwrap();
        animation.advance(f64::MAX);
        assert_eq!(animation.frame().caption, Some(caption));
    }
}
