//! Saves, settings and backups, with a fixture of each released format.

use mancala_games::{End, Move, Side};
use mancala_record::{Backup, DataError, Link, Save, Seating, Settings, Setup, Starter, Step};

const SAVE_V1: &str = include_str!("../../../tests/fixtures/save-v1.json");
const SETTINGS_V1: &str = include_str!("../../../tests/fixtures/settings-v1.json");
const BACKUP_V1: &str = include_str!("../../../tests/fixtures/backup-v1.json");

fn entry(key: &str, id: &str, moves: &str) -> (String, String) {
    let link = Link::parse(&format!("rules=oware&moves={moves}")).unwrap();
    (
        key.to_owned(),
        Save::from_link(id.to_owned(), link).to_json(),
    )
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
    assert_eq!(save.to_json(), SAVE_V1.trim());
}

#[test]
fn version_1_settings_and_backups_open_whole() {
    let settings = Settings::from_json(SETTINGS_V1).unwrap();
    assert_eq!(settings.seating, Seating::FaceToFace);
    assert_eq!(settings.to_json(), SETTINGS_V1.trim());
    let backup = Backup::from_json(BACKUP_V1).unwrap();
    let from_notepad = format!("\u{feff}{BACKUP_V1}\r\n");
    let wide: Vec<u8> = from_notepad
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    for file in [from_notepad.as_bytes(), &wide] {
        assert_eq!(
            Backup::from_json(&mancala_decode::text(file)).as_ref(),
            Ok(&backup)
        );
    }
    assert_eq!(backup.to_json(), BACKUP_V1.trim());
    let merge = backup.merge_into(&[]);
    assert_eq!((merge.add.len(), merge.games), (3, 1));
}

#[test]
fn newer_and_damaged_data_are_told_apart() {
    assert_eq!(
        Save::from_json(r#"{"version":2,"moves":[1]}"#),
        Err(DataError::Newer(2))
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
fn restoring_adds_what_is_new_and_loses_no_move() {
    let stored = [
        entry("game/1", "ahead", "AaB"),
        entry("game/2", "behind", "A"),
        entry("game/3", "forked", "Aa"),
        ("game/7".to_owned(), "damaged".to_owned()),
        ("settings".to_owned(), "mine".to_owned()),
    ];
    let backup = Backup::new(vec![
        entry("game/4", "ahead", "Aa"),
        entry("game/5", "behind", "Ab"),
        entry("game/6", "forked", "Ac"),
        entry("game/7", "mended", "F"),
        ("settings".to_owned(), "theirs".to_owned()),
    ]);
    let merge = backup.merge_into(&stored);
    let added: Vec<&str> = merge.add.iter().map(|(key, _)| key.as_str()).collect();
    assert_eq!(added, ["game/5", "game/6", "game/7+"]);
    assert_eq!(merge.remove, ["game/2"]);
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

    let mut second = first.rematch("2".to_owned(), 2);
    assert_eq!(
        (second.lone_human(), second.player_one),
        (Some(Side::South), Side::South)
    );
    assert_eq!(second.tally.wins, [1, 0]);
    assert_eq!(second.game.start(), first.game.start());
    second.game.end(End::Agreed).unwrap();

    let third = second.rematch("3".to_owned(), 3);
    assert_eq!((third.tally.wins, third.tally.draws), ([0, 1], 1));
    assert_ne!(third.game.start(), first.game.start());
}
