//! `mancala import`, run as a user would.

use std::process::Command;

/// What is printed on standard output and standard error, and whether the run succeeded.
fn import(arguments: &str) -> (String, String, bool) {
    let output = Command::new(env!("CARGO_BIN_EXE_mancala"))
        .current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/records"))
        .arg("import")
        .args(arguments.split(' '))
        .output()
        .unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (
        text(output.stdout),
        text(output.stderr),
        output.status.success(),
    )
}

#[test]
fn each_game_gets_a_line() {
    assert_eq!(import("two-games.ogn").0, import("clean.ogn").0.repeat(2));
    let (line, _, succeeded) = import("past-majority.ogn");
    assert!(
        succeeded && line.starts_with("oware,majority=play-on\tEcBa"),
        "{line}"
    );
    assert!(
        line.ends_with("EaF\t0-0-0-0-0-0-0-0-0-0-0-0-14-34-X\n"),
        "{line}"
    );
}

#[test]
fn a_bad_file_prints_only_its_fault() {
    for (name, cause) in [
        (
            "illegal-move.ogn",
            "mancala: line 7: move 2, A, is illegal: pit A is empty",
        ),
        ("missing.ogn", "mancala: cannot read \"missing.ogn\""),
    ] {
        let (out, error, succeeded) = import(name);
        assert!(
            out.is_empty() && !succeeded && error.lines().count() == 1,
            "{error}"
        );
        assert!(error.starts_with(cause), "{error}");
    }
}

#[test]
fn each_kind_of_file_gives_its_games_or_its_refusal() {
    let table = include_str!("../../../tests/records/kinds/expected.tsv");
    let rows: Vec<_> = table
        .lines()
        .skip(1)
        .map(|row| row.split_once('\t').unwrap())
        .collect();
    for rows in rows.chunk_by(|a, b| a.0 == b.0) {
        let lines: String = rows.iter().map(|(_, line)| format!("{line}\n")).collect();
        let expected = if lines.starts_with("line ") {
            (String::new(), format!("mancala: {lines}"), false)
        } else {
            (lines, String::new(), true)
        };
        assert_eq!(import(&format!("kinds/{}", rows[0].0)), expected);
    }
}

#[test]
fn the_rules_flag_names_the_games_that_a_file_leaves_open() {
    let (_, question, _) = import("kinds/which-game.ogn");
    assert!(
        question.starts_with("mancala: line 3: \"Awalé\" can mean several games")
            && question.ends_with("--rules\n"),
        "{question}"
    );
    let (lines, ..) = import("--rules awele kinds/which-game.ogn");
    let rules: Vec<_> = lines
        .lines()
        .filter_map(|line| line.split('\t').next())
        .collect();
    assert_eq!(rules, ["awele", "awele", "kalah", "awele"]);
}
