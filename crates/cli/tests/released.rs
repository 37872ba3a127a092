//! The released commands and flags of `mancala`, with the examples of the first manual.

use std::io::Write;
use std::process::{Command, Output, Stdio};

fn mancala(args: &str, input: &str) -> Output {
    let mut child = Command::new(env!("CARGO_BIN_EXE_mancala"))
        .current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/records"))
        .args(args.split_whitespace())
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut stdin = child.stdin.take().unwrap();
    stdin.write_all(input.as_bytes()).unwrap();
    drop(stdin);
    child.wait_with_output().unwrap()
}

fn answer(args: &str, input: &str) -> String {
    let output = mancala(args, input);
    assert!(output.status.success(), "{args}: {output:?}");
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn each_command_prints_its_answer_alone() {
    for (args, line) in [
        ("replay", "3-3-3-3-3-3-3-3-3-3-3-3-0-0-S"),
        (
            "replay --rules bantumi,chain=optional Fr",
            "3-3-3-3-3-0-4-0-4-4-4-4-1-0-S-f",
        ),
        (
            "replay --rules kalah --position 0-0-0-0-0-1-3-0-0-0-0-0-0-0-S F",
            "0-0-0-0-0-0-0-0-0-0-0-0-1-3-X",
        ),
        ("perft 1", "6"),
        ("perft --rules oware 8", "711414"),
        (
            "perft --rules oware --position 1-0-0-0-0-1-0-0-0-0-0-0-23-23-S 1",
            "1",
        ),
        ("solve", "2"),
        (
            "solve --rules bantumi,seeds=4 --position 0-11-1-7-0-0-0-0-2-1-5-4-12-5-N",
            "6",
        ),
        (
            "import playstrategy.pgn",
            "oware\tBeEbCeEfAdAfCeBaFeEfDcBdFdAaCeAcBdFfFeEfFeCdDaEdFbFeEdDfEeFfBbCcDeEfFaBdCbDfBcCdDeAfEaAbFaCcEdFaBeCbDaEdF\t0-0-0-0-0-0-0-0-0-0-0-0-28-20-X",
        ),
    ] {
        assert_eq!(answer(args, ""), format!("{line}\n"), "{args}");
    }
    assert!(answer("--version", "").starts_with("mancala "));
    let help = answer("--help", "");
    for command in ["replay", "perft", "import", "solve", "engine"] {
        assert!(help.contains(command), "{help}");
    }
}

#[test]
fn bad_input_gets_one_line_on_standard_error_and_a_failure() {
    for (args, cause) in [
        ("replay --rules chess", "unknown game \"chess\""),
        ("perft --position 1-2 1", "12 pits"),
        ("solve --rules oware", "cannot be solved"),
        (
            "import illegal-move.ogn",
            "line 7: move 2, A, is illegal: pit A is empty",
        ),
    ] {
        let output = mancala(args, "");
        let error = String::from_utf8(output.stderr).unwrap();
        assert!(!output.status.success() && output.stdout.is_empty());
        assert!(
            error.contains(cause) && error.lines().count() == 1,
            "{error}"
        );
    }
}

#[test]
fn the_engine_lists_its_options() {
    let said = answer("engine", "uci\nquit\n");
    for option in [
        "option name Rules type string default oware",
        "option name Level type spin default 8 min 1 max 8",
        "option name Hash type spin default 16 min 1 max 1024",
        "option name OwnBook type check default true",
    ] {
        assert!(said.lines().any(|line| line == option), "{said}");
    }
    assert!(said.ends_with("uciok\n"), "{said}");
}

#[test]
fn the_engine_answers_a_script_in_order() {
    let said = answer(
        "engine",
        "setoption name Hash value 1\nsetoption name OwnBook value false\nucinewgame\n\
         position startpos moves Ff Be\ngo depth 3\n\
         position fen 1-0-0-0-0-1-0-0-0-0-0-0-23-23-S\ngo nodes 100\n\
         setoption name Rules value kalah\nsetoption name Level value 3\nisready\n\
         position fen 0-0-0-0-0-1-3-0-0-0-0-0-0-0-S moves F\ngo movetime 50\n\
         position startpos\ngo infinite\nstop\nquit\n",
    );
    let (progress, answers): (Vec<_>, Vec<_>) =
        said.lines().partition(|line| line.starts_with("info "));
    let words: Vec<_> = progress[0].split(' ').collect();
    assert!(
        matches!(
            words[..],
            [
                "info",
                "depth",
                _,
                "score",
                "cp",
                _,
                "nodes",
                _,
                "time",
                _,
                "pv",
                _
            ]
        ),
        "{said}"
    );
    let expected = [
        "bestmove ",
        "bestmove F",
        "readyok",
        "bestmove 0000",
        "bestmove ",
    ];
    assert_eq!(answers.len(), expected.len(), "{said}");
    for (line, start) in answers.iter().zip(expected) {
        assert!(line.starts_with(start), "{said}");
    }
}

#[test]
fn a_bad_engine_command_is_reported_and_changes_nothing() {
    let said = answer(
        "engine",
        "position fen 1-0-0-0-0-1-0-0-0-0-0-0-23-23-S\nposition startpos moves AA\ngo depth 1\n",
    );
    assert!(said.starts_with("info string error:"), "{said}");
    assert!(said.ends_with("bestmove F\n"), "{said}");
}
