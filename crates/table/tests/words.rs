//! What a table says, in English.

use mancala_explain::{Cause, Explanation, Idea};
use mancala_play::{Hint, Name, Sentence};
use mancala_protocol::Line;
use mancala_rules::{End, Game, Preset, Rules, Side};
use mancala_table::words::{self, Narrator};
use mancala_text::{Language, Text};

const NAMES: [Name; 2] = [Name::You, Name::Person(2)];

fn spoken(sentences: &[Sentence]) -> String {
    Narrator::new(&Text::new(Language::English, ""), &NAMES).speak(sentences)
}

#[test]
fn a_screen_reader_is_told_the_pit_of_a_hint_by_its_label() {
    for (preset, start) in [
        (Preset::Kalah, "Try pit C."),
        (Preset::Togyzkumalak, "Try pit 3."),
    ] {
        let game = Game::new(preset.rules());
        let line = Line {
            moves: vec![game.parse_move("C").unwrap()],
            score: 0,
            exact: false,
        };
        let said = spoken(&[Sentence::Hint(Hint::new(&game, &line).unwrap())]);
        assert!(said.starts_with(start), "{said}");
    }
}

#[test]
fn a_screen_reader_is_told_where_a_chain_waits() {
    let mut game = Game::new("bantumi,chain=optional".parse().unwrap());
    game.play_text("A").unwrap();
    let said = spoken(&Sentence::board(&game, Side::South));
    let end = "The last seed is in pit D. Sow on with 4 seeds, or stop?";
    assert!(said.ends_with(end), "{said}");
}

#[test]
fn a_draw_on_time_says_why_it_is_one() {
    let start = "2-2-2-2-2-2-1-1-1-1-1-1-27-3-S";
    let mut game = Game::from_text(Preset::Kalah.rules(), start).unwrap();
    game.end(End::Timeout(Side::South)).unwrap();
    assert_eq!(
        spoken(&[Sentence::Ends(game.outcome().unwrap())]),
        "You ran out of time. Player 2 could no longer win."
    );
}

#[test]
fn the_end_says_where_a_house_rule_puts_the_last_seeds() {
    for (leftover, by_empty_row, by_agreement) in [
        ("finisher", "so you take the rest.", "the other’s row."),
        ("nobody", "count for nobody.", "count for nobody."),
    ] {
        let rules: Rules = format!("kalah,leftover={leftover}").parse().unwrap();
        let mut played = Game::from_text(rules, "0-0-0-0-0-1-1-1-1-1-1-1-9-9-S").unwrap();
        let mut agreed = played.clone();
        played.play_text("F").unwrap();
        agreed.end(End::Agreed).unwrap();
        for (game, ending) in [(played, by_empty_row), (agreed, by_agreement)] {
            let said = spoken(&[Sentence::Ends(game.outcome().unwrap())]);
            assert!(said.ends_with(ending), "{said}");
        }
    }
}

#[test]
fn every_idea_has_its_words() {
    let text = mancala_text::Text::default();
    for rules in [Preset::Kalah.rules(), Preset::Oware.rules()] {
        for idea in Idea::ALL {
            let explanation = Explanation {
                idea,
                line: Vec::new(),
                seeds: 3,
                pits: Vec::new(),
            };
            let mut said = vec![
                words::idea_name(&text, rules, idea),
                words::reason(&text, rules, &explanation),
            ];
            if idea != Idea::Forced {
                said.push(words::what_to_look_for(&text, rules, idea));
            }
            // The ideas up to this one are those of a gain.
            if (Idea::Win..=Idea::Starving).contains(&idea) {
                said.push(words::fault(&text, rules, &Cause::Allowed(explanation)));
            }
            assert!(
                said.iter().all(|it| it.starts_with(char::is_uppercase)),
                "{said:?}"
            );
        }
    }
}
