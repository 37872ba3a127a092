//! Every row of the rule vectors.

use std::collections::HashMap;
use std::fs;

use mancala_rules::{Game, Rules, perft};

/// A row, by the names of its columns.
type Row = HashMap<String, String>;

/// The rows of `KIND.tsv`, and of every `*-KIND.tsv`.
fn rows(kind: &str) -> Vec<Row> {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/vectors");
    let mut rows = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if !path.to_string_lossy().ends_with(&format!("{kind}.tsv")) {
            continue;
        }
        let table = fs::read_to_string(path).unwrap();
        let cells = |line: &str| Vec::from_iter(line.split('\t').map(String::from));
        let mut lines = table.lines().map(cells);
        let columns = lines.next().unwrap();
        rows.extend(lines.map(|line| columns.iter().cloned().zip(line).collect::<Row>()));
    }
    assert!(!rows.is_empty());
    rows
}

fn start(row: &Row) -> Game {
    let rules: Rules = row["rules"].parse().unwrap();
    match row.get("position").map(String::as_str) {
        None | Some("start") => Game::new(rules),
        Some(text) => Game::from_text(rules, text).unwrap(),
    }
}

fn replay(row: &Row) -> String {
    let mut game = start(row);
    match game.play_text(&row["moves"]) {
        Ok(()) => game.position().to_string(),
        Err(_) => "illegal".to_owned(),
    }
}

#[test]
fn cases() {
    for row in rows("cases") {
        assert_eq!(replay(&row), row["result"], "{row:?}");
        if let Some(expected) = row.get("legal") {
            let legal = Vec::from_iter(start(&row).legal_moves().map(|mv| mv.to_string()));
            assert_eq!(&legal.join(" "), expected, "{row:?}");
        }
    }
}

#[test]
fn whole_games() {
    for row in rows("games") {
        assert_eq!(replay(&row), row["result"], "{row:?}");
    }
}

#[test]
fn perft_counts() {
    for row in rows("perft") {
        let count = perft(&start(&row), row["depth"].parse().unwrap());
        assert_eq!(count.to_string(), row["count"], "{row:?}");
    }
}

#[test]
fn deeper_perft_counts_agree_with_other_programs() {
    for (rules, depth, count) in [
        ("oware", 9, 3_592_872),
        ("oware", 10, 18_137_964),
        ("kalah", 9, 2_763_490),
        ("togyzkumalak", 7, 3_003_052),
    ] {
        assert_eq!(perft(&Game::new(rules.parse().unwrap()), depth), count);
    }
}
