//! Conversations in UCI.

use std::cell::Cell;

use mancala_engine::Uci;
use mancala_rules::{Game, Move, Position, Preset, Side};

use crate::support;

/// Sends `script`, one command for each `;`, and returns what is said until there is no more to do.
fn say(uci: &mut Uci, script: &str) -> Vec<String> {
    script.split(';').for_each(|line| uci.push_line(line));
    let (now, mut said) = (Cell::new(0.0), Vec::new());
    while uci.is_busy() {
        said.extend(uci.work(&|| now.replace(now.get() + 1.0), &support::weights));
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
        ["Rules", "Level", "Hash", "OwnBook", "Ponder"]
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
        ("debug loudly", "expected: debug on|off"),
        ("setoption name Ponder value 1", "Ponder is true or false"),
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

/// A game that is soon solved, so that a search with no limit comes to rest.
const SMALL_GAME: &str = "setoption name Rules value kalah,seeds=1";

#[test]
fn a_go_with_words_that_are_not_understood_is_still_answered() {
    for (words, cause) in [
        (
            "depth -1 nodes 500",
            "\"-1\" is not a number that depth can",
        ),
        ("movetime depth 3", "\"\" is not a number that movetime can"),
        ("mate 2 depth 3", "go does not know \"mate\""),
        ("depth", "\"\" is not a number that depth can"),
    ] {
        let said = say(&mut Uci::new(0), &format!("{HARVEST_WITH_F}; go {words}"));
        assert!(said[0].contains(cause), "{said:?}");
        assert_eq!(best_moves(&said), ["F"]);
    }
}

#[test]
fn a_clock_gives_the_mover_a_share_and_never_more_than_half() {
    for (moves, words, millis) in [
        ("", "wtime 2530 btime 99000", 100),
        ("moves A", "wtime 99000 btime 1030", 40),
        ("moves A", "wtime 1 btime 1030 winc 900 binc 40", 70),
        ("", "wtime 430 btime 430 movestogo 4", 100),
        ("", "wtime 130 btime 130 winc 5000 movestogo 0", 50),
        ("", "wtime 99000 btime 99000 movetime 20", 20),
        ("", "wtime -12 btime 500", 0),
    ] {
        let script = format!("debug on; position startpos {moves}; go {words}");
        let said = say(&mut Uci::new(0), &script);
        assert!(said[0].ends_with(&format!(" for {millis} ms")), "{said:?}");
        assert_eq!(best_moves(&said).len(), 1);
    }
    let quiet = say(&mut Uci::new(0), "debug on; debug off; go depth 1");
    assert!(!quiet.concat().contains("string"), "{quiet:?}");
}

#[test]
fn pondering_is_answered_once_and_only_after_stop_or_ponderhit() {
    let over = "position fen 0-0-0-0-0-0-0-0-0-0-0-0-7-5-X";
    for position in ["position startpos", over] {
        for end in [
            "stop",
            "ponderhit",
            "setoption name Hash value 1; ponderhit",
        ] {
            let mut uci = Uci::new(0);
            let script = format!("{SMALL_GAME}; {position}; go ponder wtime 900 btime 900");
            assert_eq!(best_moves(&say(&mut uci, &script)), [""; 0]);
            assert_eq!(best_moves(&say(&mut uci, end)).len(), 1, "{end}");
            assert_eq!(say(&mut uci, "ponderhit; stop"), [""; 0]);
        }
    }
}

#[test]
fn isready_passes_commands_that_wait_for_a_ponder_to_end() {
    let mut uci = Uci::new(0);
    say(&mut uci, &format!("{SMALL_GAME}; go ponder"));
    let said = say(&mut uci, "setoption name OwnBook value false; isready");
    assert_eq!(said, ["readyok"]);
}

#[test]
fn a_reply_to_ponder_on_is_named_only_if_asked_for_and_if_the_turn_passes() {
    let answer = |script: &str| {
        let script = format!("setoption name Ponder value true; {script}; go depth 4");
        say(&mut Uci::new(0), &script).pop().unwrap()
    };
    let words = answer(HARVEST_WITH_F);
    let reply = words.strip_prefix("bestmove F ponder ").unwrap();
    assert!("abcdef".contains(reply), "{words}");
    let free_turn = format!("{SMALL_GAME}; position fen 1-0-0-0-0-1-1-1-0-0-0-0-0-0-S");
    assert_eq!(answer(&free_turn), "bestmove F");
}

#[test]
fn isready_is_answered_within_two_seconds_and_the_tables_grow_afterwards() {
    let (mut uci, now) = (Uci::new(0), Cell::new(0.0));
    let slow_device = || now.replace(now.get() + 50.0);
    let mut said = Vec::new();
    uci.push_line("isready");
    while said.is_empty() {
        said = uci.work(&slow_device, &|_| None);
    }
    assert_eq!(said, [Uci::BUILDING_TABLES, "readyok"]);
    assert!(now.get() < 2_000.0 && uci.is_busy());
    uci.end_input();
    assert!(uci.is_over());
}

/// A board program at its stronger levels: it begins anew before each search, sends the position since the
/// last capture, and has the engine ponder with no limits while the person thinks.
#[test]
fn a_program_that_ponders_between_moves_gets_a_whole_game() {
    let (mut uci, now) = (Uci::new(0), Cell::new(0.0));
    let mut until = |script: &str, answer: &str| {
        script.split(';').for_each(|line| uci.push_line(line));
        loop {
            assert!(uci.is_busy(), "no {answer} after {script}");
            let said = uci.work(&|| now.replace(now.get() + 200.0), &|_| None);
            assert!(!said.concat().contains("error"), "{said:?}");
            if let Some(line) = said.last().and_then(|line| line.strip_prefix(answer)) {
                break line.trim().to_owned();
            }
        }
    };
    let position = |game: &Game| {
        let stores = |position: &Position| Side::BOTH.map(|side| position.store(side));
        let mut earlier = game.history().iter();
        match earlier.position(|start| stores(start) == stores(&game.position())) {
            Some(at) => {
                let (start, moves) = (game.history()[at], Move::text(&game.moves()[at..]));
                format!("position fen {start} moves {moves}")
            }
            None => format!("position fen {}", game.position()),
        }
    };
    until("uci", "uciok");
    let mut game = Game::new(Preset::Oware.rules());
    while let Some(mover) = game.position().mover() {
        until(
            "setoption name OwnBook value true; ucinewgame; isready",
            "readyok",
        );
        let go = match mover {
            Side::South => "go depth 16 movetime 2400",
            Side::North => "go ponder; stop",
        };
        let letter = until(&format!("{}; {go}", position(&game)), "bestmove");
        game.play_text(&letter).unwrap();
    }
    assert!(game.moves().len() > 20);
}

#[test]
fn moves_of_several_characters_are_read_and_answered() {
    for (rules, moves) in [("bao", "A6L a5R"), ("oanquan", "CRaL"), ("congkak", "A")] {
        let script = format!(
            "setoption name Rules value {rules}; position startpos moves {moves}; go depth 3"
        );
        let said = say(&mut Uci::new(0), &script);
        let mut game = Game::new(rules.parse().unwrap());
        game.play_text(moves).unwrap();
        let [answer] = best_moves(&said)[..] else {
            panic!("{said:?}");
        };
        assert!(
            game.legal_moves()
                .contains(game.parse_move(answer).unwrap()),
            "{said:?}"
        );
    }
}
