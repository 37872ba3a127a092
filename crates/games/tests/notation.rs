//! Refusals name their cause, and ends by the players are kept apart from moves.

use mancala_games::{End, Game, Preset, Rules, Side, Variant};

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
        assert_eq!(game.outcome().unwrap().winner, winner);
        assert!(game.undo());
        assert_eq!(game.position().to_string(), start);
    }
}

#[test]
fn the_player_who_resigns_loses_even_when_ahead() {
    let mut game = Game::new(Rules::default());
    game.play_text("D").unwrap();
    game.end(End::Resigned(Side::South)).unwrap();
    assert_eq!(game.outcome().unwrap().winner, Some(Side::North));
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
        ("kalah", "1-1-1-1-1-1-1-1-T-1-1-1-0-0-S", 'c'),
    ] {
        let refusal = format!("pit {pit} cannot be a tuzdyk in this position");
        assert_eq!(read(rules, text), refusal);
    }
}
