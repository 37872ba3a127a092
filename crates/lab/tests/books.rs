//! The books that ship, and the tools that make and check them.

use std::path::{Path, PathBuf};
use std::process::Command;

const SHIPPED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../books");

/// What the command prints, or its complaint.
fn lab(args: &str, folder: &Path) -> Result<String, String> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_mancala-lab"));
    command.args(args.split(' ')).arg("--folder").arg(folder);
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() {
        Ok(text(output.stdout))
    } else {
        Err(text(output.stderr))
    }
}

fn shipped_bantumi() -> String {
    std::fs::read_to_string(format!("{SHIPPED}/bantumi-4.txt")).unwrap()
}

fn folder_with(name: &str, bantumi: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    std::fs::create_dir_all(&folder).unwrap();
    std::fs::write(folder.join("bantumi-4.txt"), bantumi).unwrap();
    folder
}

#[test]
fn the_first_player_wins_bantumi_against_every_defence() {
    lab("check-book bantumi,seeds=4", SHIPPED.as_ref()).unwrap();
}

#[test]
fn the_first_player_wins_kalah_against_every_defence() {
    lab("check-book kalah", SHIPPED.as_ref()).unwrap();
}

#[test]
fn both_players_keep_a_draw_through_the_first_moves_of_mangala() {
    let report = lab("check-book mangala --down-to 44", SHIPPED.as_ref()).unwrap();
    assert_eq!(report.matches("is sure of a draw").count(), 2, "{report}");
}

#[test]
fn the_check_finds_a_losing_move() {
    let spoilt = shipped_bantumi().replacen("-1-0-S F 10", "-1-0-S A 10", 1);
    let complaint = lab(
        "check-book bantumi,seeds=4",
        &folder_with("spoilt", &spoilt),
    )
    .unwrap_err();
    assert!(complaint.contains("is no win"), "{complaint}");
}

#[test]
fn a_book_cut_off_in_mid_line_is_completed() {
    let whole = shipped_bantumi();
    let folder = folder_with("cut", &whole[..whole.len() - 10]);
    lab("book bantumi,seeds=4 --hash 16 --endgame 13", &folder).unwrap();
    let mended = std::fs::read_to_string(folder.join("bantumi-4.txt")).unwrap();
    // Where moves tie, either may be found.
    let without_moves = |text: &str| text.replace(|c| "ABCDEFabcdef".contains(c), "");
    assert!(without_moves(&mended) == without_moves(&whole));
}
