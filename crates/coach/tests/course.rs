//! Every claim of the course, held to the engine.

use mancala_coach::course::{self, Course, STEPS};
use mancala_engine::{Engine, Goal, Limits};
use mancala_explain::Idea;
use mancala_rules::{Preset, Side, Summary, Variant};
use mancala_text::{Language, Text};

fn shipped() -> Course {
    Course::parse(include_str!("../../../data/course.tsv")).unwrap()
}

#[test]
fn every_unit_has_its_words_and_its_examples() {
    let text = Text::new(
        Language::English,
        include_str!("../../../locales/coach/en.ftl"),
    );
    let course = shipped();
    for &game in Preset::ALL {
        for &unit in course::units(game) {
            let is_harvest = unit == Idea::Capture && game.rules().harvests();
            let id = format!("unit-{}", if is_harvest { "harvest" } else { unit.name() });
            assert_ne!(text.named(&[&id]), id);
            assert_eq!(
                course.examples(game, unit).count(),
                STEPS + 1,
                "{game:?} {unit:?}"
            );
        }
    }
    let counts = [
        Preset::Kalah,
        Preset::Oware,
        Preset::Mangala,
        Preset::Togyzkumalak,
    ];
    assert_eq!(counts.map(|game| course::units(game).len()), [10, 10, 6, 6]);
}

#[test]
fn each_example_shows_its_idea_and_each_of_its_moves_is_the_engines_choice() {
    let mut engine = Engine::with_hash(2);
    for example in shipped().0 {
        assert_eq!(
            example.explanation().unwrap().idea,
            example.idea,
            "{example}"
        );
        let mut game = example.exercise.game.clone();
        for &mv in &example.exercise.solution {
            if game.position().mover() == Some(Side::South) {
                let goal = Goal::Analyse(Limits::nodes(20_000));
                let best = &engine.run(&game, goal, &|| 0.0).unwrap().lines[0];
                assert!(best.moves[0] == mv && best.score > 0, "{example}: {best:?}");
            }
            game.play(mv).unwrap();
        }
    }
}

#[test]
fn no_move_that_does_what_a_unit_asks_for_is_called_wrong() {
    for example in shipped().0 {
        let exercise = example.lenient_exercise();
        let game = &exercise.game;
        if example.idea == Idea::FreeTurn {
            assert_eq!(exercise.solution.len(), 1, "{example}");
        }
        if matches!(example.idea, Idea::FreeTurns | Idea::Clearing) {
            let line = Summary::of_line(game, &exercise.solution);
            assert!(line.iter().all(|played| played.free_turn), "{example}");
        }
        for mv in game.legal_moves().filter(|&mv| mv != exercise.solution[0]) {
            let played = &Summary::of_line(game, &[mv])[0];
            if example.idea == Idea::FreeTurn {
                assert!(!played.free_turn, "{example} {mv}");
            }
            let is_plain_capture = played.captured > 1 && played.captures.len() == 1;
            if example.idea == Idea::Even && is_plain_capture && played.marked.is_none() {
                assert!(exercise.good_tries.contains(&vec![mv]), "{example} {mv}");
            }
        }
    }
}

#[test]
fn a_damaged_file_is_refused() {
    assert_eq!(Course::parse("<html>"), None);
    assert_eq!(
        Course::parse(&format!("{}\nkalah\tturn\t1-2\tA", Course::HEADER)),
        None
    );
}
