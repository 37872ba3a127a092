//! `mancala solve`, run as a user would.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

/// What the command prints, on standard output if it succeeds and on standard error if not.
fn solve(rules: &str, position: Option<&str>) -> Result<String, String> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_mancala"));
    command.args(["solve", "--rules", rules]);
    command.args(
        position
            .into_iter()
            .flat_map(|position| ["--position", position]),
    );
    let output = command.output().expect("the program runs");
    let text = |bytes| String::from_utf8(bytes).expect("it prints text");
    if output.status.success() {
        assert!(!text(output.stderr).contains("warning"));
        Ok(text(output.stdout))
    } else {
        Err(text(output.stderr))
    }
}

#[test]
fn it_prints_the_margin_for_the_side_to_move() {
    assert_eq!(solve("bantumi", None), Ok("2\n".into()));
    assert_eq!(solve("avalanche,seeds=3", None), Ok("14\n".into()));
    let north = Some("0-11-1-7-0-0-0-0-2-1-5-4-12-5-N");
    assert_eq!(solve("bantumi,seeds=4", north), Ok("6\n".into()));
    let mangala = Some("0-0-1-1-0-1-1-0-0-1-0-1-21-21-N");
    assert_eq!(solve("mangala", mangala), Ok("4\n".into()));
}

#[test]
fn it_counts_the_last_seeds_by_the_house_rules() {
    // South's only move banks one seed and leaves five in North's row.
    let position = Some("0-0-0-0-0-1-1-1-1-1-1-0-23-19-S");
    for (leftover, margin) in [("own", "0\n"), ("finisher", "10\n"), ("nobody", "5\n")] {
        let rules = format!("kalah,leftover={leftover}");
        assert_eq!(solve(&rules, position), Ok(margin.into()));
    }
}

#[test]
fn a_start_with_an_empty_row_is_counted() {
    let position = Some("0-0-0-0-0-0-1-2-0-0-0-0-9-1-N");
    assert_eq!(solve("kalah", position), Ok("-5\n".into()));
}

#[test]
fn what_cannot_be_solved_is_refused_in_one_line() {
    let finished = Some("0-0-0-0-0-0-0-0-0-0-0-0-9-1-X");
    for (rules, position, cause) in [
        ("oware", None, "can circle"),
        ("bestemshe", None, "can circle"),
        ("congkak", None, "does not know its board"),
        ("kalah", finished, "is over"),
    ] {
        let message = solve(rules, position).unwrap_err();
        assert!(
            message.contains(cause) && message.lines().count() == 1,
            "{message}"
        );
    }
}

#[test]
fn what_is_out_of_reach_gets_a_warning_and_then_progress() {
    let mut program = Command::new(env!("CARGO_BIN_EXE_mancala"))
        .args(["solve", "--rules", "kalah,seeds=6"])
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .expect("the program runs");
    let errors = BufReader::new(program.stderr.as_mut().expect("a pipe"));
    let said: Vec<String> = errors.lines().map_while(Result::ok).take(2).collect();
    program.kill().expect("it can be stopped");
    assert!(program.wait_with_output().unwrap().stdout.is_empty());
    assert!(
        said[0].contains("72 seeds in play are probably out of reach"),
        "{said:?}"
    );
    assert!(
        said[1].starts_with("50 million positions: the margin is from "),
        "{said:?}"
    );
}
