//! All that a game needs besides its rules. A game that is newly listed fails here until it has it.

mod shipped;

use std::collections::HashSet;

use mancala_rules::{Preset, Rules, Variant};
use mancala_study::{Grade, lesson, rules_page};
use mancala_text::Text;
use shipped::shipped;

#[test]
fn every_game_has_its_words_its_lesson_its_rules_page_and_its_puzzles() {
    let text = Text::default();
    let demand = |parts: &[&str]| assert_ne!(text.named(parts), parts.join("-"), "no such message");
    for &preset in Preset::ALL {
        demand(&["game", preset.name()]);
        for part in ["about", "place", "names"] {
            demand(&["game", preset.name(), part]);
        }

        for mark in preset.rules().layout().marks {
            for place in ["board", "spoken", "caption", "preview", "error-position"] {
                demand(&[place, mark.name]);
            }
            if mark.letter.is_some() {
                demand(&["editor", mark.name]);
            }
        }

        assert!(lesson(preset.rules()).len() >= 4, "{preset:?}");

        let diagrams = rules_page(preset.rules())
            .into_iter()
            .filter_map(|section| section.diagram);
        assert!(diagrams.count() >= 3, "{preset:?} lacks diagrams");

        let puzzles = shipped(preset);
        assert!(puzzles.all().len() >= 100, "{preset:?} lacks puzzles");
        for grade in Grade::ALL {
            let graded = puzzles.all().iter().filter(|puzzle| puzzle.grade == grade);
            assert!(graded.count() >= 6, "{preset:?} lacks {grade:?} puzzles");
        }
    }
    let mut taught = HashSet::new();
    let mirrored = "kalah,direction=clockwise".parse().unwrap();
    let presets = Preset::ALL.iter().map(|preset| preset.rules());
    let rule_sets = Rules::all()
        .into_iter()
        .filter(|rules| rules.option("seeds").is_none_or(|seeds| seeds == "4"));
    for rules in rule_sets.chain(presets).chain([mirrored]) {
        for step in lesson(rules) {
            demand(&["lesson", step.idea]);
            demand(&["lesson", step.idea, "task"]);
            demand(&["lesson", step.moral, "done"]);
            taught.insert((
                step.idea,
                step.moral,
                step.marking as u8,
                step.exercise.game.start().to_string(),
            ));
        }
        let page = rules_page(rules);
        let sentences: Vec<&String> = page.iter().flat_map(|section| &section.sentences).collect();
        page.iter().for_each(|section| demand(&[section.title]));
        sentences.iter().for_each(|sentence| demand(&[sentence]));
        for option in rules
            .settings()
            .into_iter()
            .filter(|setting| setting.name != "seeds")
        {
            demand(&["option", option.name]);
            if option.value.parse::<u8>().is_err() {
                demand(&["option", option.name, option.value]);
            }
            let ending = format!("-{}-{}", option.name, option.value);
            assert!(sentences.iter().any(|id| id.ends_with(&ending)), "{rules}");
        }
    }
    let rows = include_str!("../data/lessons.tsv").lines().skip(1);
    assert_eq!(taught.len(), rows.count(), "a step cannot be played");
}
