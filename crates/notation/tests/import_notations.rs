//! Moves in the notations of books, engines and links: each is read, or refused with its line.

mod reading;

use fastrand::Rng;
use mancala_notation::{Cause, import};
use mancala_record::Record;
use mancala_rules::{Course, Game, Move, Preset, Rules, Side, Variant};
use reading::{moves, read};

const START: &str = "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S";
const NUMBERS: &str = "cannot tell what these numbers mean: pits are written A-F and a-f";

#[track_caller]
fn assert_read(text: &str, expected: &str) {
    assert_eq!(read(text), expected, "{text}");
}

#[track_caller]
fn assert_refused(text: &str, line: usize, message: &str) {
    let got = read(text);
    assert!(
        got.starts_with(&format!("line {line}: {message}")),
        "{text}: {got}"
    );
}

fn random_game(rules: Rules, length: usize, rng: &mut Rng) -> Game {
    let mut game = Game::new(rules);
    for _ in 0..length {
        if let Some(mv) = rng.choice(game.legal_moves()) {
            game.play(mv).unwrap();
        }
    }
    game
}

/// The numbers of each turn's pits, given the numbers of South's first pit and of North's.
fn turns(game: &Game, firsts: [usize; 2]) -> Vec<Vec<String>> {
    let pits = game.moves().iter().map(|&mv| match mv {
        Move::Sow(pit) => (pit.side(), firsts[pit.side().index()] + pit.column()),
        _ => unreachable!("no preset lets a chain wait"),
    });
    let pits: Vec<(Side, usize)> = pits.collect();
    let numbers = |turn: &[(Side, usize)]| turn.iter().map(|pit| pit.1.to_string()).collect();
    pits.chunk_by(|a, b| a.0 == b.0).map(numbers).collect()
}

/// The same moves in the layouts that people give them.
fn layouts(turns: &[Vec<String>], runs_together: bool) -> Vec<String> {
    let pits = turns.concat();
    let rounds = |mark: &str, between: &str, after: &str| -> String {
        let round = |(n, round): (_, &[Vec<_>])| {
            format!("{n}{mark}{}{after}", round.concat().join(between))
        };
        (1..).zip(turns.chunks(2)).map(round).collect()
    };
    let separators = [
        " ", ",", ", ", "-", " – ", ";", "; ", "/", ".", "\t", "\n", " > ",
    ];
    let mut layouts = separators.map(|separator| pits.join(separator)).to_vec();
    layouts.extend([
        format!("[{}]", pits.join(", ")),
        format!("Moves: {} *", pits.join(" ")),
        format!("{} 1-0", pits.join(" ")),
        rounds(". ", " ", " "),
        rounds(".", "-", " "),
        rounds(") ", ", ", "\n"),
        rounds(": ", " ", " {so}\n"),
    ]);
    // A single number with no mark would be a pit.
    layouts.extend((turns.len() > 2).then(|| rounds("\t", "\t", "\n")));
    if runs_together {
        let runs: Vec<String> = turns.iter().map(|turn| turn.concat()).collect();
        layouts.extend([pits.concat(), runs.join("-"), runs.join(" ")]);
    }
    layouts
}

#[test]
fn numbered_pits_give_the_game_that_was_played_or_are_refused() {
    let (mut rng, mut refused) = (Rng::with_seed(3), 0);
    for preset in Preset::ALL {
        // A number alone gives no direction.
        if preset.rules().layout().course == Course::EitherWay {
            continue;
        }
        let row = usize::from(preset.rules().layout().columns);
        let around = [[1, row + 2], [1, row + 1], [0, row], [0, row + 1]];
        for firsts in [[1, 1], [0, 0]].into_iter().chain(around) {
            for length in [3, 5, 8, 12, 14, 40, 400] {
                let game = random_game(preset.rules(), length, &mut rng);
                for layout in layouts(&turns(&game, firsts), firsts[0] == firsts[1]) {
                    let text = format!("[Variant \"{}\"]\n\n{layout}\n", preset.name());
                    match import(&text) {
                        Ok(records) => {
                            let games: Vec<_> = records.iter().map(moves).collect();
                            assert_eq!(games, [Move::text(game.moves())], "{text}");
                        }
                        Err(error) => {
                            assert!(
                                matches!(error.cause, Cause::Numbers { .. }),
                                "{text}: {error}"
                            );
                            assert!(error.line >= Some(3) && game.moves().len() < 25, "{text}");
                            refused += 1;
                        }
                    }
                }
            }
        }
    }
    assert!(refused > 0, "short games have several readings");
}

#[test]
fn numbered_pits_need_no_tags() {
    assert_read(
        "Club night, 2025-03-01\n\n6 6 2 5 1\nThanks for the game",
        "FfBeA",
    );
    assert_read("6 6 2\n6 5 1\n6 1 1", "FfB FeA FaA");
    assert_read("1. 6 6 2. 2 5\n\n1. B e\n\n1. 0 0 2. 1", "FfBe Be AaB");
    assert_read("1. 26 53 2. 54", "BeE");
}

#[test]
fn numbers_with_no_one_reading_are_refused() {
    for (text, line) in [
        ("3 4 5", 1),
        ("6 6 2 5\n1 1 3", 1),
        ("[Variant \"kalah\"]\n3-4", 2),
        ("1. 6 6\n2. 2 5\n3. 9 1", 3),
        ("1. 6 6\n3. 2 5", 2),
        ("[Variant \"kalah\"]\n3+6 1", 2),
        ("1. 6(2) 6", 1),
        ("1. B e *\nGame two: 6 6 2 5 1 3 4 2 1", 2),
        ("11 2 11 0 0 0 11 0 2 3 4 2", 1),
        ("1,2,3,0,4,5\n5,4,3,2,1,0", 1),
        ("4 4 4 4 4 4 4 4 4 4 4 4 0 0 S", 1),
        ("4-4-4-4-4-4-0-4-4-4-4-4-4-0", 1),
    ] {
        assert_refused(text, line, NUMBERS);
        assert!(read(text).ends_with(START));
    }
}

#[test]
fn moves_in_another_notation_never_cut_a_game_short() {
    let foreign = [
        "5",
        "5 2",
        "5 2 3 5",
        "5-2 3-5",
        "5-2-3-5",
        "2. 5 2",
        "2. 5-2",
        "5235",
        "G h",
        "Gh Ig",
        "GhIgHi",
        "S5 N2",
        "2. e4 e5",
        "Nf3 Nc6",
        "x",
        "Д б",
        "2. 32(10) 76",
        "(5 2)",
    ];
    for tags in ["", "[Variant \"oware\"]\n", &format!("{START}\n")] {
        for own in ["", "1. B e ", "1. B e\n", "1. B e\n\n", "BeEb\n"] {
            for (moves, end) in foreign
                .iter()
                .flat_map(|moves| [(moves, ""), (moves, " *")])
            {
                let text = format!("{tags}{own}{moves}{end}\n");
                // With no letters before them, numbers may have one reading: "5235" has none.
                let is_whole = |records: Vec<Record>| {
                    own.is_empty() && records.iter().all(|r| self::moves(r).len() > 1)
                };
                assert!(
                    import(&text).map_or(true, is_whole),
                    "{text}: {}",
                    read(&text)
                );
            }
        }
    }
}

#[test]
fn between_the_tags_and_the_result_all_is_moves() {
    for (moves, line, word) in [
        ("left right left", 2, "left"),
        ("Opening\n1. B e *", 2, "Opening"),
        ("1. B e\nleft right *", 3, "left"),
        ("1. B e\n\nleft right\n\n1-0", 4, "left"),
        ("1. B e\nEb", 3, "Eb"),
        ("B; e; G; h", 2, "G"),
        ("[Moves \"BeEb\"]", 2, "[Moves BeEb]"),
    ] {
        assert_refused(
            &format!("[South \"x\"]\n{moves}"),
            line,
            &format!("\"{word}\" is not a move"),
        );
    }
    assert_read(
        "[South Ama]\n[TimeControl 180]\n[Vérifié-par \"x\"]\n1. B e",
        "Be",
    );
    assert_read("Variant: Kalah\nSouth: Ama\n1. C F a", "CFa");
}

#[test]
fn engine_lines_are_games() {
    for line in [
        format!("{START} moves BeEb"),
        format!("position {START} moves B e E b"),
        format!("position fen {START} moves BeEb"),
        format!("Position: {START}\nMoves: BeEb"),
        "position startpos moves BeEb".into(),
        "position fen 4S,4S,4S,4S,4S,4S/4S,4S,4S,4S,4S,4S 0 0 S 1 moves b1f1 b2c1 e1c2 e2a1".into(),
    ] {
        assert_read(&format!("uci\n{line}\ngo depth 10\n{line}"), "BeEb BeEb");
    }
    assert_read("position startpos\nposition startpos moves Be", " Be");
    assert_refused(
        "position startpos moves left right",
        1,
        "\"left\" is not a move",
    );
}

#[test]
fn judgement_signs_are_passed_over() {
    for sign in "+= =+ +- -+ +− ± ∓ ⩲ ∞ = +/- +/= =/∞ +-- ~ $14".split(' ') {
        assert_read(
            &format!("1. B e {sign} 2. E{sign} b!{sign}\n3. C {sign} 1-0"),
            "BeEbC",
        );
    }
}

#[test]
fn a_win_may_be_written_with_a_colon() {
    let records = mancala_notation::import("1. B e 2. E b 0:1").unwrap();
    assert_eq!(records[0].tag("Result"), Some("0-1"));
}

#[test]
fn links_are_games_wherever_they_stand() {
    let link = "https://example.org/m/#rules=kalah&moves=BeEdDcBea";
    for text in [
        link.to_owned(),
        "#rules=kalah&moves=BeEdDcBea".into(),
        format!("Your turn, Ed: {link}. Have a nice day"),
        format!("Hello\n1. <{link}>\nThanks"),
        format!("(see {link})"),
        format!("[{link}]({link})"),
        link.replace('#', "?"),
        link.replace('#', "%23")
            .replace('=', "%3D")
            .replace('&', "%26"),
        link.replace("cBea", "\ncBea"),
        link.replace("lah", "\nlah"),
    ] {
        assert_read(&text, "BeEdDcBea");
    }
    assert_read(
        &format!("1. F f\n{link} or {link}\n{link}"),
        "Ff BeEdDcBea BeEdDcBea BeEdDcBea",
    );
    assert_read(
        &format!("1. F {{like {link}}} f *\nhttps://example.org/?position=top"),
        "Ff",
    );
    assert_refused(
        &format!("Look\n{link}a"),
        2,
        "cannot read the link: moves: move 10",
    );
    assert_refused(&format!("1. B e 2. E b {link}"), 1, "\"1. B e 2. E b");
    assert_refused(
        "#rules=oware&moves=Be\nEbCe",
        1,
        "these lines could be one game or several",
    );
}

#[test]
fn a_link_keeps_its_names_and_its_end() {
    let link = "#rules=kalah&moves=Be&end=agreed&south-name=Zo%C3%A9&north-name=Kofi";
    let record = import(link).unwrap().remove(0);
    assert_eq!(
        [record.tag("South"), record.tag("North")],
        [Some("Zoé"), Some("Kofi")]
    );
    let game = record.tree.main_game();
    assert!(game.rules() == Preset::Kalah.rules() && game.ended_by().is_some());
}
