//! The match runner, as a developer runs it.

use std::path::Path;
use std::process::Command;

/// What a match prints before the timings, or its complaint.
fn result(players: [&str; 2], games: &str, log: &Path) -> Result<String, String> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_mancala-lab"));
    let output = command
        .arg("match")
        .args(players)
        .args(["--games", games, "--log"])
        .arg(log)
        .output()
        .unwrap();
    let [out, error] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    out.rsplit_once(',')
        .map(|(result, _)| result.into())
        .ok_or(error)
}

#[test]
fn an_interrupted_match_goes_on_to_the_same_result() {
    let [whole, broken] = ["whole.tsv", "broken.tsv"].map(|name| {
        let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
        std::fs::write(&path, "").unwrap();
        path
    });
    let expected = result(["2", "greedy"], "10", &whole).unwrap();

    result(["2", "greedy"], "4", &broken).unwrap();
    let text = std::fs::read(&broken).unwrap();
    std::fs::write(&broken, &text[..text.len() - 5]).unwrap();
    assert_eq!(result(["2", "greedy"], "10", &broken), Ok(expected));

    let complaint = result(["3", "greedy"], "10", &broken).unwrap_err();
    assert!(complaint.contains("not a log of this match"), "{complaint}");
}
