//! Every row of the rule vectors.

use mancala_games::{Game, Rules, perft};

/// The rows of `NAME.tsv` and `more-NAME.tsv`.
macro_rules! rows {
    ($name:literal) => {
        [
            rows(include_str!(concat!(
                "../../../tests/vectors/",
                $name,
                ".tsv"
            ))),
            rows(include_str!(concat!(
                "../../../tests/vectors/more-",
                $name,
                ".tsv"
            ))),
        ]
        .concat()
    };
}

fn rows(table: &str) -> Vec<Vec<&str>> {
    let rows: Vec<Vec<&str>> = table
        .lines()
        .skip(1)
        .map(|row| row.split('\t').collect())
        .collect();
    assert!(!rows.is_empty());
    rows
}

fn replay(rules: &str, position: &str, moves: &str) -> String {
    let rules: Rules = rules.parse().unwrap();
    let mut game = match position {
        "start" => Game::new(rules),
        text => Game::from_text(rules, text).unwrap(),
    };
    match game.play_text(moves) {
        Ok(()) => game.position().to_string(),
        Err(_) => "illegal".to_owned(),
    }
}

#[test]
fn cases() {
    for row in rows!("cases") {
        assert_eq!(replay(row[0], row[1], row[2]), row[3], "{}", row[4]);
    }
}

#[test]
fn whole_games() {
    for row in rows!("games") {
        assert_eq!(replay(row[0], "start", row[1]), row[2], "{row:?}");
    }
}

#[test]
fn perft_counts() {
    let mut rows = rows!("perft");
    rows.extend([
        vec!["oware", "9", "3592872"],
        vec!["oware", "10", "18137964"],
        vec!["kalah", "9", "2763490"],
        vec!["togyzkumalak", "7", "3003052"],
    ]);
    for row in rows {
        let count = perft(&Game::new(row[0].parse().unwrap()), row[1].parse().unwrap());
        assert_eq!(count.to_string(), row[2], "{row:?}");
    }
}
