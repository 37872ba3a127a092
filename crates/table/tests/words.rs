//! What a table says, in English.

use mancala_games::{End, Game, Preset, Side};
use mancala_play::{Hint, Name, Sentence};
use mancala_protocol::Line;
use mancala_table::words::Narrator;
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
