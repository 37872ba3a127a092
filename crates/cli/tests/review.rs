//! `mancala review`, run as a user would.

use std::process::Command;

fn review(arguments: &[&str]) -> Result<String, String> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_mancala"));
    let output = command.arg("review").args(arguments).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() {
        Ok(text(output.stdout))
    } else {
        Err(text(output.stderr))
    }
}

#[test]
fn a_mistake_is_a_line_of_seven_fields() {
    let position = "0-1-0-5-0-3-1-2-0-9-0-0-10-17-S";
    let row = review(&["--rules", "kalah", "--position", position, "D"]).unwrap();
    assert_eq!(row, "1\tD\tB\t22\tcapture\tB\t10\n");
}

#[test]
fn it_repeats_and_tells_of_both_sides_in_order() {
    let arguments = ["--rules", "bantumi,seeds=2", "AaBbC"];
    let rows = review(&arguments).unwrap();
    assert_eq!(review(&arguments).unwrap(), rows);
    let numbers = rows.lines().map(|row| row[..1].parse::<u8>().unwrap());
    let numbers = Vec::from_iter(numbers);
    assert!(numbers.is_sorted() && numbers.len() > 2, "{rows}");
}

#[test]
fn an_illegal_move_is_refused_with_its_cause() {
    let error = review(&["--rules", "oware", "AA"]).unwrap_err();
    assert!(error.contains("move 2"), "{error}");
}
