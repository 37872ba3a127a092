//! The explainer against the check that plays each line with the rules alone.

use std::process::Command;

#[test]
fn no_explanation_in_a_game_of_each_kind_is_false() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_mancala-lab"));
    command.args([
        "explanations",
        "--games",
        "1",
        "--nodes",
        "500",
        "--no-tables",
    ]);
    let output = command.output().unwrap();
    assert!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
    let table = String::from_utf8(output.stdout).unwrap();
    let checked = table
        .lines()
        .skip(1)
        .map(|row| row.split('\t').nth(1).unwrap());
    assert!(
        checked
            .map(|count| count.parse::<u32>().unwrap())
            .sum::<u32>()
            > 500
    );
}
