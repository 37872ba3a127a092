//! The records of Togyzkumalak and Bestemshe.

mod reading;

use fastrand::Rng;
use mancala_notation::{import, to_text};
use mancala_record::{Record, Tree};
use mancala_rules::{Game, Preset};
use reading::{moves, read};

const OPENING: &str = "1. 65(10) 98 2. 55 56 3. 11(22) 45X 4. 46(34) 45";
const LETTERS: &str = "FiEeAdDd";

fn only(text: &str) -> Record {
    let [record] = import(text).unwrap().try_into().unwrap();
    record
}

fn preset(text: &str) -> Preset {
    only(text).tree.start().rules().preset()
}

#[test]
fn a_record_with_colours_and_no_variant_is_written_back_as_it_was() {
    let text =
        format!("[White \"Aigul\"]\n[Black \"Nurlan\"]\n[Result \"0-1\"]\n\n{OPENING} 0-1\n");
    let record = only(&text);
    assert_eq!(moves(&record), LETTERS);
    assert_eq!(record.tag("South"), Some("Aigul"));
    assert_eq!(record.tag("North"), Some("Nurlan"));
    let written = to_text(&record);
    assert!(written.starts_with("[Variant \"togyzkumalak\"]\n"));
    assert!(written.ends_with(&text), "{written}");
}

#[test]
fn lines_may_break_between_any_words() {
    let game = format!("{OPENING} 5. 93 92(18) 1-0 {{zero}}");
    for (at, _) in game.match_indices(' ') {
        let broken = format!("{}\r\n{}", &game[..at], &game[at + 1..]);
        for tags in ["", "[White \"a\"]\n\n"] {
            let text = format!("{tags}{broken}\n\n").repeat(2);
            let records = import(&text).unwrap_or_else(|error| panic!("{error}: {text}"));
            assert_eq!(records.len(), 2, "{text}");
            for record in records {
                let written = to_text(&record);
                let (_, written) = written.split_once("\n\n").unwrap();
                let expected = format!("{OPENING} 5. 93 92(18) {{ zero }} 1-0\n");
                assert_eq!(written, expected, "{text}");
            }
        }
    }
}

#[test]
fn moves_are_read_as_people_type_them() {
    for text in [
        "1.\t65\t98\n2.\t55\t56\n3.\t11\t45х\n4.\t46\t45",
        "1.65(10) 98 2.55 56 3.11(22) 45x 4.46(34) 45",
        "1) 65 (10), 98 2) 55, 56 3) 11 (22), 45 Х 4) 46 (34), 45",
        "65(10) 98 55 56 11(22) 45X(3) 46(34) 45",
        "1. 65(10)! {sharp} 98?! 2. 55 56 3. 11(22) 45 4. 46 45 *",
        "[Variant \"Тоғызқұмалақ\"]\n1. 6 9 2. 5 5 3. 1 4 4. 4 4",
        "[Variant \"Toguz korgool\"]\nFiEeAdDd",
    ] {
        assert_eq!(read(text), LETTERS, "{text}");
    }
}

#[test]
fn the_moves_tell_which_game_it_is() {
    assert_eq!(preset("1. 32(10)"), Preset::Togyzkumalak);
    assert_eq!(preset("1. 32(6)"), Preset::Bestemshe);
    assert_eq!(preset("[White \"a\"]\n1. 65"), Preset::Togyzkumalak);
    assert_eq!(
        preset("[White \"a\"]\n[Result \"1-0\"]\n\n1-0"),
        Preset::Togyzkumalak
    );
    assert_eq!(preset("[White \"a\"]\n1. A a"), Preset::Oware);
    assert_eq!(preset("[Variant \"Бестемше\"]\n1. 32"), Preset::Bestemshe);
    let position = "T-0-1-1-1-11-2-0-9-1-14-T-1-2-2-10-1-0-37-69-S";
    assert_eq!(only(position).tree.start().position().to_string(), position);
}

#[test]
fn a_move_that_does_not_fit_is_refused_in_its_own_notation() {
    for (text, fault) in [
        (
            "1. 65(10) 98\n2. 54 56",
            "line 2: move 2, 54, is 55 by the rules",
        ),
        (
            "1. 65(10) 98 2. 55(12)",
            "line 1: move 2, 55(12), is 55 by the rules",
        ),
        ("1. 65(10) 98X", "line 1: move 1, 98X, is 98 by the rules"),
        ("1. 65(10) 54", "line 1: move 1, 54, cannot be played"),
        ("1. 65(10) 98 2. 555", "line 1: \"555\" is not a move"),
        ("1. 65(10) 98 4. 55", "line 1: move 4 is out of order"),
        (
            "[Variant \"togyzkumalak\"]\n1. 66 98",
            "line 2: move 1, 66, is 65(10) by the rules",
        ),
        (
            "[Variant \"oware\"]\n1. 65(10) 98",
            "line 2: cannot tell what these numbers mean",
        ),
    ] {
        assert!(read(text).starts_with(fault), "{text}: {}", read(text));
    }
}

#[test]
fn variations_are_read_with_tight_brackets_and_across_lines() {
    let record = only("1. 65(10) (1. 76(10) 98 (1... 11(10))) (\n1. 19) 1... 98 *");
    let expected = "1. 65(10) ( 1. 76(10) 98 ( 1... 11(10) ) ) ( 1. 19 ) 1... 98 *\n";
    assert!(to_text(&record).ends_with(expected), "{}", to_text(&record));
}

#[test]
fn whole_games_come_back_with_a_verdict_and_need_no_variant() {
    let mut rng = Rng::with_seed(1);
    for preset in [Preset::Togyzkumalak, Preset::Bestemshe].repeat(50) {
        let mut game = Game::new(preset.rules());
        while let Some(mv) = rng.choice(game.legal_moves()) {
            game.play(mv).unwrap();
        }
        let text = to_text(&Record::new(Tree::from_game(&game).unwrap()));
        let verdict = ["1-0", "0-1", "1/2-1/2"][game
            .outcome()
            .unwrap()
            .winner()
            .map_or(2, |side| side.index())];
        assert!(text.trim_end().ends_with(verdict), "{text}");
        let (_, unnamed) = text.split_once('\n').unwrap();
        assert_eq!(only(unnamed).tree.main_game(), game);
    }
}
