//! What the page asks of the worker: to read records or a backup, and to write records.

use mancala_notation::run;
use mancala_protocol::files::{Assumed, ExportedLine, FileJob, FileReply, MAX_FILE_BYTES, Refusal};
use mancala_record::{Link, Origin, Save};
use mancala_rules::Move;
use serde_json::{Value, json};

const BACKUP: &str = include_str!("../../../tests/fixtures/backup-v1.json");

fn read_file(bytes: impl AsRef<[u8]>) -> Vec<FileReply> {
    let assumed = Assumed::default();
    run(&FileJob::ReadFile { assumed }, Some(bytes.as_ref()))
}

fn read_text(text: &str, assumed: Assumed) -> Vec<FileReply> {
    let text = text.to_owned();
    run(&FileJob::ReadText { text, assumed }, None)
}

fn saves(replies: &[FileReply]) -> Vec<String> {
    assert_eq!(replies.last(), Some(&FileReply::Finished));
    let batches = replies.iter().filter_map(|reply| match reply {
        FileReply::Games { saves, .. } => Some(saves.clone()),
        _ => None,
    });
    batches.flatten().collect()
}

fn entries(replies: &[FileReply]) -> Vec<(String, String)> {
    assert_eq!(replies.last(), Some(&FileReply::Finished));
    let batches = replies.iter().filter_map(|reply| match reply {
        FileReply::Entries { entries, .. } => Some(entries.clone()),
        _ => None,
    });
    batches.flatten().collect()
}

/// The refusal, which has to be the only reply.
fn refusal(replies: &[FileReply]) -> &Refusal {
    match replies {
        [FileReply::Refused(refusal)] => refusal,
        _ => panic!("{replies:?}"),
    }
}

fn utf16(text: &str) -> Vec<u8> {
    text.encode_utf16().flat_map(u16::to_le_bytes).collect()
}

#[test]
fn games_come_in_order_in_short_batches() {
    let file: String = (0..1000)
        .map(|n| format!("[South \"{n}\"] 1. B e *\n"))
        .collect();
    let replies = read_file(&file);
    let mut batches = Vec::new();
    for reply in &replies {
        if let FileReply::Games { saves, percent } = reply {
            batches.push((saves.len(), *percent));
        }
    }
    assert_eq!(
        Vec::from_iter(batches.iter().map(|batch| batch.0)),
        [400, 400, 200]
    );
    assert!(batches.is_sorted_by_key(|batch| batch.1) && batches[2].1 == 100);
    for (n, json) in saves(&replies).iter().enumerate() {
        let save = Save::from_json(json).unwrap();
        assert_eq!(save.players[0].name, n.to_string());
        assert_eq!(save.origin, Origin::Imported);
        assert_eq!(Move::text(save.game.moves()), "Be");
    }
    assert_eq!(read_text(&file, Assumed::default()), replies);
}

#[test]
fn a_name_for_several_games_is_a_question_that_can_be_answered() {
    let text = "[Variant \"Awalé\"] 1. B e";
    let replies = read_text(text, Assumed::default());
    let question = refusal(&replies).question.clone().unwrap();
    assert_eq!(question.name, "Awalé");
    assert_eq!(question.choices[..2], ["oware", "awele"]);
    let answered = Assumed {
        named: vec![(question.name, "awele".to_owned())],
        ..Assumed::default()
    };
    let save = Save::from_json(&saves(&read_text(text, answered))[0]).unwrap();
    assert_eq!(save.game.rules().to_string(), "awele");
}

#[test]
fn a_backup_is_read_however_an_editor_has_saved_it() {
    let backup: Value = serde_json::from_str(BACKUP).unwrap();
    let expected: Vec<(String, String)> =
        serde_json::from_value(backup["entries"].clone()).unwrap();
    let pretty = serde_json::to_string_pretty(&backup).unwrap();
    let reordered = format!(
        "{{\"entries\":{},\"note\":[1],\"version\":1}}",
        backup["entries"]
    );
    for text in [BACKUP, &pretty, &reordered] {
        let marked = format!("\u{feff}\r\n{text}\r\n");
        for file in [text.into(), marked.clone().into_bytes(), utf16(&marked)] {
            assert_eq!(entries(&read_file(file)), expected);
        }
        assert_eq!(entries(&read_text(&marked, Assumed::default())), expected);
    }
}

#[test]
fn a_backup_comes_in_batches_of_about_a_megabyte() {
    let stored = vec![("key".to_owned(), "x".repeat(300_000)); 10];
    let replies = read_file(json!({"version": 1, "entries": stored}).to_string());
    assert_eq!(replies.len(), 4);
    assert!(matches!(
        replies[0],
        FileReply::Entries {
            percent: 39..=41,
            ..
        }
    ));
    assert!(entries(&replies) == stored);
}

#[test]
fn a_backup_that_is_cut_off_anywhere_gives_nothing() {
    let whole = BACKUP.trim().as_bytes();
    for length in 1..whole.len() {
        let replies = read_file(&whole[..length]);
        assert_eq!(
            refusal(&replies).reason.id,
            "import-backup-cut-off",
            "{length}"
        );
    }
}

#[test]
fn other_json_is_refused_with_its_cause() {
    let many = json!(vec![["key", "value"]; 1000]);
    let newer_at_the_end = format!("{{\"entries\":{many},\"version\":2}}");
    let two_backups = BACKUP.repeat(2);
    for (text, message) in [
        (newer_at_the_end.as_str(), "error-newer"),
        (r#"{"entries":{"a":1},"version":99}"#, "error-newer"),
        (
            r#"{"version":1,"entries":[["a",1]]}"#,
            "import-backup-damaged",
        ),
        (
            r#"{"version":1,"entries":[["a" "b"]]}"#,
            "import-backup-damaged",
        ),
        (&two_backups, "import-backup-damaged"),
        (r#"{"version":2,"moves":"Be"}"#, "import-not-a-backup"),
        (
            r#"{"name":"mancala","version":"1.0.0"}"#,
            "import-not-a-backup",
        ),
        (r#"[{"a":1}]"#, "import-not-a-backup"),
        ("{}", "import-not-a-backup"),
    ] {
        assert_eq!(refusal(&read_file(text)).reason.id, message, "{text}");
    }
    let bad_byte = read_file(b"{\"version\":1,\"entries\":[[\"a\",\"Zo\xe9\"]]}");
    assert_eq!(refusal(&bad_byte).reason.id, "import-backup-damaged");
}

#[test]
fn a_record_that_begins_with_a_bracket_is_no_json() {
    for text in [
        "{first} 1. B e",
        "{\"Be bold\", she said} 1. B e",
        "{} 1. B e",
        "[6, 6, 2, 5, 1]",
    ] {
        assert_eq!(saves(&read_file(text)).len(), 1, "{text}");
    }
}

#[test]
fn utf32_and_unmarked_utf16_are_refused() {
    for text in ["[South \"Zoé\"]\n1. B e", "Партия\nBeEb", BACKUP] {
        let marked = format!("\u{feff}{text}");
        let mut files = vec![
            utf16(text),
            text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        ];
        for text in [text, &marked] {
            files.push(
                text.chars()
                    .flat_map(|c| u32::from(c).to_le_bytes())
                    .collect(),
            );
            files.push(
                text.chars()
                    .flat_map(|c| u32::from(c).to_be_bytes())
                    .collect(),
            );
        }
        for file in files {
            assert_eq!(refusal(&read_file(file)).reason.id, "import-not-text");
        }
    }
}

#[test]
fn a_file_of_records_has_a_size_limit() {
    let replies = read_file(vec![b' '; MAX_FILE_BYTES + 1]);
    assert_eq!(refusal(&replies).reason.id, "import-too-large");
}

#[test]
fn written_games_read_back_and_unreadable_saves_are_left_out() {
    let games = saves(&read_file(
        "1. B {good} e 1-0\n\n[White \"Aru\"]\n1. 65(10) 98 *",
    ));
    let job = FileJob::Write {
        saves: vec![games[0].clone(), "{".to_owned(), games[1].clone()],
        line: ExportedLine::AsListed,
        level_names: Vec::new(),
    };
    let replies = run(&job, None);
    let [
        FileReply::Written {
            text,
            games: 2,
            numbered_games: 1,
        },
    ] = &replies[..]
    else {
        panic!("{replies:?}");
    };
    assert_eq!(saves(&read_file(text)), games);
}

#[test]
fn a_written_game_is_the_listed_one_and_names_the_computer_in_the_players_language() {
    let link = Link::parse("rules=oware&moves=BeEb&end=south-resigned&north=2").unwrap();
    let mut save = Save::from_link(String::new(), link);
    save.go_to(2);
    for line in [ExportedLine::AsListed, ExportedLine::OnBoard] {
        let job = FileJob::Write {
            saves: vec![save.to_json()],
            line,
            level_names: vec!["Graine".to_owned(), "Pousse".to_owned()],
        };
        let FileReply::Written { text, .. } = run(&job, None).remove(0) else {
            panic!("nothing was written");
        };
        let ending = "[North \"Pousse\"]\n[Result \"*\"]\n\n1. B e *\n";
        assert!(text.ends_with(ending), "{text}");
    }
}
