//! The released names of the `cargo xtask` commands and stages.

use std::process::Command;

/// All that a run prints.
fn xtask(args: &str) -> String {
    let output = Command::new(env!("CARGO_BIN_EXE_xtask"))
        .args(args.split(' '))
        .output()
        .unwrap();
    String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
}

#[test]
fn the_help_lists_each_command() {
    let help = xtask("--help");
    for command in [
        "serve [PORT]",
        "dist [--dev]",
        "pack [--dev]",
        "test [STAGE...]",
        "bench [NAME...]",
        "setup",
    ] {
        assert!(help.contains(&format!("\n  {command} ")), "{help}");
    }
}

#[test]
fn a_wrong_argument_is_answered_with_the_right_ones() {
    for (args, words) in [
        ("serve none", "port"),
        ("test none", "lint native wasm browser outside"),
        (
            "bench none",
            "embedding engine frames lighthouse saves sizes solver study",
        ),
    ] {
        let said = xtask(args);
        assert!(!said.contains("unknown command"), "{said}");
        assert!(words.split(' ').all(|word| said.contains(word)), "{said}");
    }
}
