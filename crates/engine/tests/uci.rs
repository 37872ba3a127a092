//! Conversations in UCI.

use std::cell::Cell;

use mancala_engine::Uci;

/// Sends `script`, one command for each `;`, and returns what is said until there is no more to do.
fn say(uci: &mut Uci, script: &str) -> Vec<String> {
    script.split(';').for_each(|line| uci.push_line(line));
    let (now, mut said) = (Cell::new(0.0), Vec::new());
    while uci.is_busy() {
        said.extend(uci.work(&|| now.replace(now.get() + 1.0), &|_| None));
    }
    said
}

fn best_moves(said: &[String]) -> Vec<&str> {
    said.iter()
        .filter_map(|line| line.strip_prefix("bestmove "))
        .collect()
}

const HARVEST_WITH_F: &str = "position fen 1-0-0-0-0-3-1-1-1-4-4-4-15-14-S";

#[test]
fn it_names_its_options() {
    let said = say(&mut Uci::new(0), "uci");
    let options = said
        .iter()
        .filter_map(|line| line.strip_prefix("option name ")?.split(' ').next());
    assert_eq!(
        options.collect::<Vec<_>>(),
        ["Rules", "Level", "Hash", "OwnBook"]
    );
    assert_eq!(said.last().unwrap(), "uciok");
}

#[test]
fn searches_sent_at_once_are_answered_in_order_and_within_their_limits() {
    let script = format!(
        "{HARVEST_WITH_F}; go depth 3; go nodes 5000; position startpos moves F; go movetime 20"
    );
    let said = say(&mut Uci::new(0), &script);
    assert!(matches!(best_moves(&said)[..], ["F", "F", reply] if "abcdef".contains(reply)));
    assert!(said[0].starts_with("info depth 3 score cp ") && said[0].contains(" pv F"));
    assert!(said.concat().contains(" nodes 5000 "), "{said:?}");
}

#[test]
fn bad_commands_get_a_message_and_change_nothing() {
    let mut uci = Uci::new(0);
    say(&mut uci, HARVEST_WITH_F);
    for (command, cause) in [
        ("dance", "unknown command \"dance\""),
        ("position startpos moves FF", "move 2, F, is illegal"),
        ("position startpos FF", "expected \"moves\""),
        ("position fen 1-2-3", "12 pits"),
        ("position", "expected: position"),
        ("go depth -1", "\"-1\" is not a number that depth can be"),
        ("go depth", "expected: go"),
        ("setoption name Rules value chess", "unknown game"),
        ("setoption name Level value 9", "1 to 8"),
        ("setoption name Hash value 0", "1 to 1024"),
        ("setoption name OwnBook value maybe", "true or false"),
        ("setoption name Threads value 2", "unknown option"),
    ] {
        let said = say(&mut uci, command);
        assert!(
            matches!(&said[..], [line] if line.contains(cause)),
            "{said:?}"
        );
    }
    assert_eq!(best_moves(&say(&mut uci, "go depth 3")), ["F"]);
}

#[test]
fn an_infinite_search_answers_only_when_stopped() {
    let mut uci = Uci::new(0);
    let said = say(
        &mut uci,
        "setoption name Rules value kalah, seeds=1; go infinite; isready",
    );
    assert!(said.contains(&"readyok".into()) && best_moves(&said).is_empty());
    assert_eq!(best_moves(&say(&mut uci, "stop")).len(), 1);
    assert!(!uci.is_over());
}

#[test]
fn an_unreadable_position_is_refused_during_a_search() {
    let script = "setoption name Rules value kalah,seeds=1; go infinite; position fen 1-2; isready";
    let said = say(&mut Uci::new(0), script);
    assert!(
        said[0].contains("12 pits") && said[1] == "readyok",
        "{said:?}"
    );
}

#[test]
fn quit_and_the_end_of_input_cut_a_search_short() {
    let mut uci = Uci::new(0);
    assert_eq!(best_moves(&say(&mut uci, "go depth 90; quit")).len(), 1);
    assert!(uci.is_over());

    let mut uci = Uci::new(0);
    uci.end_input();
    assert_eq!(best_moves(&say(&mut uci, "go infinite")).len(), 1);
    assert!(uci.is_over());
}

#[test]
fn a_finished_game_has_no_best_move() {
    let said = say(
        &mut Uci::new(0),
        "position fen 0-0-0-0-0-0-0-0-0-0-0-0-25-23-X; go",
    );
    assert_eq!(
        said,
        ["info string error: the game is over", "bestmove 0000"]
    );
}
