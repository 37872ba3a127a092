//! Refusals name their cause, and ends by the players are kept apart from moves.

use mancala_rules::{End, Game, Preset, Rules, Side, Variant};

#[test]
fn bad_rules_name_the_cause() {
    for (text, cause) in [
        ("chess", "unknown game \"chess\""),
        ("kalah,seeds=7", "seeds cannot be \"7\""),
        ("kalah,chain", "choose from off, optional, forced"),
        ("oware,chain=forced", "\"chain\" is not an option of oware"),
        ("kalah,seeds=3,seeds=5", "two different values"),
    ] {
        let message = text.parse::<Rules>().unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn bad_positions_name_the_cause() {
    for (text, cause) in [
        ("4-4-S", "parts found: 3"),
        ("4-4-4-4-4-4-4-4-4-4-4-x-0-0-S", "\"x\" is not a number"),
        ("4-4-4-4-4-4-4-4-4-4-4-4-0-0-W", "S, N or X"),
        ("6-6-6-6-6-6-6-6-6-6-6-6-1-0-S", "at most 72"),
        ("999-4-4-4-4-4-4-4-4-4-4-4-0-0-S", "at most 72"),
        ("1-4-4-4-4-4-4-4-4-4-4-4-0-0-S-A", "no chain can be waiting"),
        ("4-4-4-4-4-4-4-4-4-4-4-4-0-0-X-A", "no chain can be waiting"),
    ] {
        let message = Rules::default()
            .parse_position(text)
            .unwrap_err()
            .to_string();
        assert!(message.contains(cause), "{message}");
    }
    let waiting = "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S-A";
    assert!(Game::from_text(Preset::Kalah.rules(), waiting).is_err());
}

#[test]
fn notes_and_marks_that_a_game_does_not_allow_are_refused() {
    let bao = |front: &str, rest: &str| format!("{front}-{}{rest}", "1-".repeat(24));
    let (plain, housed) = ("1-1-1-1-6-1-1-1", "1-1-1-1-6H-1-1-1");
    let congkak = |rest: &str| format!("{}0-0-{rest}", "7-".repeat(14));
    for (rules, text, cause) in [
        ("bao", "1-1-S".into(), "32 pits, 2 reserves"),
        (
            "bao",
            bao("6H-1-1-1-1-1-1-1", "0-0-S"),
            "A1 cannot have the mark \"house\"",
        ),
        (
            "bao",
            bao("1-1-1-1-0H-1-1-1", "0-0-S"),
            "A5 cannot have the mark \"house\"",
        ),
        (
            "bao",
            bao(plain, "1-1-S-A2"),
            "A2 cannot have the mark \"blocked\"",
        ),
        (
            "bao",
            bao(plain, "0-0-S-a2"),
            "a2 cannot have the mark \"blocked\"",
        ),
        ("bao", bao(plain, "1-1-S-A5L"), "no chain can be waiting"),
        ("bao", bao(housed, "1-1-N-A5L"), "no chain can be waiting"),
        ("bao", bao(plain, "1-1-S-w"), "cannot follow the side"),
        ("bao", bao(plain, "0-0-X"), "X-S, X-N or X-D"),
        (
            "kujifunza",
            bao(housed, "0-0-S"),
            "A5 cannot have the mark \"house\"",
        ),
        ("kujifunza", bao(plain, "1-0-S"), "no seeds in reserve"),
        ("congkak", congkak("N-w-w"), "cannot follow the side"),
        ("congkak", congkak("S-w"), "cannot follow the side"),
        ("congkak", congkak("S-w-0c"), "cannot follow the side"),
        ("congkak", congkak("S-w-3H"), "cannot follow the side"),
        ("congkak", congkak("S-w-200c"), "at most 147"),
        (
            "sungka,opening=alternate",
            congkak("S-w-w"),
            "opening=together",
        ),
        (
            "kalah",
            "1-1-1-1-1-1-1-1-T-1-1-1-0-0-S".into(),
            "not a number",
        ),
        (
            "kalah",
            "1-1-1-1-1-1-1-1-1-1-1-1-5-3D-S".into(),
            "not a number",
        ),
    ] {
        let refusal = Game::<Rules>::from_text(rules.parse().unwrap(), &text).unwrap_err();
        assert!(refusal.to_string().contains(cause), "{text}: {refusal}");
    }
}

#[test]
fn bao_says_why_a_move_is_barred() {
    let no_seeds = "0-0-0-0-0-0-0-0";
    let two_each = "2-2-2-2-2-2-2-2";
    for (front, back, their_front, rest, mv, name) in [
        (
            "1-2-0-0-0-0-0-0",
            no_seeds,
            "0-0-0-0-0-0-0-1",
            "9-9-S",
            "A2L",
            "must-capture",
        ),
        (
            "1-2-0-0-0-0-0-0",
            no_seeds,
            "0-0-0-0-0-0-0-1",
            "9-9-S",
            "A1R",
            "nearer-end",
        ),
        (
            "1-2-0-0-0-0-0-0",
            two_each,
            "1-0-0-0-0-0-0-0",
            "9-9-S",
            "B1R",
            "front-row-first",
        ),
        (
            "1-2-0-0-0-0-0-0",
            no_seeds,
            "1-0-0-0-0-0-0-0",
            "9-9-S",
            "A1R",
            "single-seed",
        ),
        (
            "1-2-0-0-0-0-0-0",
            no_seeds,
            "1-0-0-0-0-0-0-0",
            "0-0-S",
            "A1R",
            "too-few-seeds",
        ),
        (
            "1-0-0-0-6H-0-0-0",
            no_seeds,
            "1-0-0-0-0-0-0-0",
            "9-9-S",
            "A5R",
            "keep-house",
        ),
        (
            "2-0-0-0-0-0-0-0",
            no_seeds,
            "1-0-0-0-0-0-0-0",
            "9-9-S",
            "A1L",
            "inwards",
        ),
        (
            "2-2-0-0-0-0-0-0",
            no_seeds,
            "1-0-0-0-0-0-0-0",
            "0-0-S-A2",
            "A2R",
            "blocked",
        ),
        (
            "2-1-0-3-5-6-0-1",
            "1-0-2-3-2-1-0-2",
            "2-3-3-1-2-1-1-0",
            "0-0-S",
            "A5L",
            "endless",
        ),
    ] {
        let text = [front, back, their_front, two_each, rest].join("-");
        let mut game = Game::from_text(Preset::Bao.rules(), &text).unwrap();
        let refusal = game.play(game.parse_move(mv).unwrap()).unwrap_err();
        assert_eq!(refusal.name(), name, "{text} {mv}");
    }
}

#[test]
fn a_game_without_stores_has_a_winner_and_no_score() {
    let mut game = Game::new(Preset::Bao.rules());
    game.end(End::Resigned(Side::South)).unwrap();
    assert!(game.position().to_string().ends_with("-22-22-X-N"));
    let reopened = Game::from_position(game.rules(), game.position()).unwrap();
    let outcome = reopened.outcome().unwrap();
    assert_eq!(
        (outcome.winner(), outcome.scores()),
        (Some(Side::North), None)
    );
}

#[test]
fn an_agreed_end_counts_by_the_leftover_option() {
    let start = "1-0-0-0-0-2-0-0-0-0-0-1-21-23-S";
    for (preset, counted, winner) in [
        (
            Preset::Awele,
            "1-0-0-0-0-2-0-0-0-0-0-1-21-23-X",
            Some(Side::North),
        ),
        (Preset::Oware, "0-0-0-0-0-0-0-0-0-0-0-0-24-24-X", None),
    ] {
        let mut game = Game::from_text(preset.rules(), start).unwrap();
        game.end(End::Agreed).unwrap();
        assert_eq!(game.position().to_string(), counted);
        assert_eq!(game.outcome().unwrap().winner(), winner);
        assert!(game.undo());
        assert_eq!(game.position().to_string(), start);
    }
}

#[test]
fn the_player_who_resigns_loses_even_when_ahead() {
    let mut game = Game::new(Rules::default());
    game.play_text("D").unwrap();
    game.end(End::Resigned(Side::South)).unwrap();
    assert_eq!(game.outcome().unwrap().winner(), Some(Side::North));
    assert!(game.end(End::Agreed).is_err());
    game.undo();
    assert_eq!(game.moves().len(), 1);
}

#[test]
fn a_position_holds_only_tuzdyks_that_the_rules_allow() {
    let read = |rules: &str, text: &str| {
        let position = rules.parse::<Rules>().unwrap().parse_position(text);
        position.map_or_else(|error| error.to_string(), |position| position.to_string())
    };
    let both = "1-T-1-1-1-1-1-1-1-1-1-T-1-1-1-1-1-1-0-0-S";
    assert_eq!(read("togyzkumalak", &both.to_lowercase()), both);
    for (rules, text, pit) in [
        (
            "togyzkumalak",
            "T-T-1-1-1-1-1-1-1-1-1-1-1-1-1-1-1-1-0-0-S",
            'B',
        ),
        (
            "togyzkumalak",
            "1-1-1-1-1-1-1-1-T-1-1-1-1-1-1-1-1-1-0-0-S",
            'I',
        ),
        (
            "togyzkumalak",
            "1-T-1-1-1-1-1-1-1-1-T-1-1-1-1-1-1-1-0-0-S",
            'b',
        ),
        ("bestemshe", "T-1-1-1-1-1-1-1-1-1-0-0-S", 'A'),
    ] {
        let refusal = format!("pit {pit} cannot have the mark \"tuzdyk\" in this position");
        assert_eq!(read(rules, text), refusal);
    }
}
