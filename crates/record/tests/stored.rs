//! Saves, settings and backups, with a fixture of each released format.

use mancala_record::{
    DataError, MatchState, Profile, Save, Seating, Settings, Setup, Standing, Starter, Step,
};
use mancala_rules::{End, Move, Side};

use serde_json::Value;

const SAVE_V1: &str = include_str!("../../../tests/fixtures/save-v1.json");
const SAVES_V2: &str = include_str!("../../../tests/fixtures/saves-v2.jsonl");
const SETTINGS_V1: &str = include_str!("../../../tests/fixtures/settings-v1.json");

/// Whether what is written now has all that an earlier text had, apart from its version.
fn keeps_every_field(written: &str, earlier: &str) -> bool {
    fn holds(now: &Value, then: &Value) -> bool {
        let Some(fields) = then.as_object() else {
            return now == then;
        };
        fields
            .iter()
            .all(|(name, value)| name == "version" || holds(&now[name], value))
    }
    holds(&written.parse().unwrap(), &earlier.parse().unwrap())
}

#[test]
fn a_version_1_save_opens_whole() {
    let save = Save::from_json(SAVE_V1).unwrap();
    assert_eq!(
        save.game.position().to_string(),
        "5-3-4-4-2-0-6-0-6-6-4-7-1-0-N-f"
    );
    assert_eq!(
        save.undone,
        [
            Step::End(End::Resigned(Side::South)),
            Step::Move(Move::Stop)
        ]
    );
    assert_eq!(save.players[1].name, "Zoé <b>");
    assert!(keeps_every_field(&save.to_json(), SAVE_V1));
    assert_eq!(Save::from_json(&save.to_json()), Ok(save));
}

#[test]
fn version_2_saves_open_whole() {
    let saves = SAVES_V2.lines().map(|json| Save::from_json(json).unwrap());
    let [by_link, imported] = &Vec::from_iter(saves)[..] else {
        panic!("two saves")
    };
    assert_eq!(
        (by_link.friend(), by_link.is_unsent()),
        (Some(Side::South), true)
    );
    assert_eq!(by_link.notes.review.as_ref().unwrap().better, "Fa");
    assert_eq!(
        mancala_notation::to_text(&imported.export_as_on_board().unwrap())
            .lines()
            .last(),
        Some("{ opening } 1. B! ( 1. A a ( 1... b { why? } ) 2. C ) 1... e 1-0")
    );
    assert_eq!(
        (
            imported.notes.cuts[0].moves(imported.game.rules()),
            Standing::of(imported)
        ),
        (2, Standing::SouthWon)
    );
    for (json, save) in SAVES_V2.lines().zip([by_link, imported]) {
        assert!(keeps_every_field(&save.to_json(), json));
    }
}

#[test]
fn a_game_of_a_match_and_a_player_open_whole() {
    let json = include_str!("../../../tests/fixtures/match-v2.json");
    let save = Save::from_json(json).unwrap();
    assert_eq!(save.match_state(), Some(MatchState::Won(Side::South)));
    assert!(keeps_every_field(&save.to_json(), json));
    let json = include_str!("../../../tests/fixtures/player-v1.json");
    assert!(keeps_every_field(
        &Profile::from_json("", json).unwrap().to_json(),
        json
    ));
}

#[test]
fn notes_that_do_not_fit_their_game_are_damage() {
    let json = SAVES_V2.lines().last().unwrap();
    for damaged in [
        json.replace("\"AaC\"", "\"AaA\""),
        json.replace("[6,", "[60,"),
    ] {
        let error = Save::from_json(&damaged).unwrap().record().unwrap_err();
        assert!(error.to_string().starts_with("it is damaged"), "{error}");
    }
}

#[test]
fn version_1_settings_open_whole() {
    let settings = Settings::from_json(SETTINGS_V1).unwrap();
    assert_eq!(settings.seating, Seating::FaceToFace);
    assert!(keeps_every_field(&settings.to_json(), SETTINGS_V1));
}

#[test]
fn newer_and_damaged_data_are_told_apart() {
    assert_eq!(
        Save::from_json(r#"{"version":99,"moves":[1]}"#),
        Err(DataError::Newer(99))
    );
    for damaged in [
        &SAVE_V1[..80],
        &SAVE_V1.replace("Fsbs", "FF"),
        &SAVE_V1.replace("\"undone\":2", "\"undone\":99"),
        &"[".repeat(10_000),
    ] {
        assert!(
            Save::from_json(damaged)
                .unwrap_err()
                .to_string()
                .starts_with("it is damaged")
        );
    }
}

#[test]
fn a_rematch_swaps_who_starts_and_keeps_the_score() {
    let setup = Setup {
        starter: Starter::PlayerTwo,
        shuffled: true,
        ..Setup::default()
    };
    let mut first = setup.begin("1".to_owned(), 1);
    assert_eq!(first.lone_human(), Some(Side::North));
    first.game.end(End::Resigned(Side::South)).unwrap();

    let mut second = first.rematch("2".to_owned());
    assert_eq!(
        (second.lone_human(), second.player_one),
        (Some(Side::South), Side::South)
    );
    assert_eq!(second.tally.wins, [1, 0]);
    assert_eq!(second.game.start(), first.game.start());
    second.game.end(End::Agreed).unwrap();

    let third = second.rematch("3".to_owned());
    assert_eq!((third.tally.wins, third.tally.draws), ([0, 1], 1));
    assert_ne!(third.game.start(), first.game.start());
}
