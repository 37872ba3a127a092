//! `mancala import`, run as a user would.

use std::process::Command;

/// What is printed on standard output and standard error, and whether the run succeeded.
fn import(name: &str) -> (String, String, bool) {
    let output = Command::new(env!("CARGO_BIN_EXE_mancala"))
        .current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/records"))
        .args(["import", name])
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
