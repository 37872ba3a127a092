//! `mancala replay` and `mancala perft`, run as a user would.

use std::process::{Command, Output};

fn mancala(args: &str) -> Output {
    Command::new(env!("CARGO_BIN_EXE_mancala"))
        .args(args.split(' '))
        .output()
        .unwrap()
}

#[test]
fn answers_are_printed_alone() {
    for (args, answer) in [
        (
            "replay --rules bantumi D",
            "3-3-3-0-4-4-3-3-3-3-3-3-1-0-S\n",
        ),
        ("replay --rules kalah ", "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S\n"),
        (
            "replay --rules oware --position 3-1-0-0-0-0-0-0-0-0-0-0-22-22-S",
            "0-0-0-0-0-0-0-0-0-0-0-0-26-22-X\n",
        ),
        (
            "replay --rules togyzkumalak FiEeAd",
            "2-12-12-12-T-4-13-13-12-0-11-11-1-1-11-10-10-2-22-3-S\n",
        ),
        (
            "replay --rules oanquan ER",
            "6-6-6-6-0-0-6-6-6-6-0-1Q-11-0-N\n",
        ),
        (
            "replay --rules congkak B",
            "7-0-7-7-7-7-7-7-7-7-7-7-7-7-0-0-N-7B-w\n",
        ),
        ("perft --rules bao 7", "4003\n"),
        ("perft --rules bestemshe 1", "5\n"),
        ("perft --rules awele 4", "1014\n"),
    ] {
        assert_eq!(
            String::from_utf8_lossy(&mancala(args).stdout),
            answer,
            "{args}"
        );
    }
}

#[test]
fn bad_input_gets_one_line_that_names_the_cause() {
    for (args, cause) in [
        ("replay --rules chess A", "unknown game"),
        (
            "replay --rules oware AaA",
            "move 3, A, is illegal: pit A is empty",
        ),
        ("replay --rules oware --position 1-2 A", "12 pits"),
        (
            "replay --rules bao A6La5",
            "move 2, \"a5\", is not one of A1L-B8R, a1L-b8R",
        ),
        ("replay --rules bao A5L", "pit A5 is a working house"),
        ("perft --rules oware", "<DEPTH>"),
        ("perft --rules oware deep", "deep"),
        ("dance", "dance"),
    ] {
        let output = mancala(args);
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(!output.status.success());
        assert!(
            message.contains(cause) && message.lines().count() == 1,
            "{message}"
        );
    }
}
