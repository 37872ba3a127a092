//! PlayStrategy's moves and positions, in each of its three games.

mod reading;

use fastrand::Rng;
use mancala_notation::import;
use mancala_rules::{Game, Hole, Move, Pit, Position, Preset, Side, Summary};
use reading::read;

const GAMES: [Preset; 3] = [Preset::Oware, Preset::Togyzkumalak, Preset::Bestemshe];

fn square(pit: Pit, columns: u8) -> String {
    let column = pit.column() as u8;
    match pit.side() {
        Side::South => format!("{}1", char::from(b'a' + column)),
        Side::North => format!("{}2", char::from(b'a' + columns - 1 - column)),
    }
}

/// Plays on at random, and gives the moves as PlayStrategy writes them.
fn play_on(game: &mut Game, length: usize, rng: &mut Rng) -> Vec<String> {
    let columns = game.position().layout().columns;
    let mut moves = Vec::new();
    while moves.len() < length
        && let Some(mv @ Move::Sow(origin)) = rng.choice(game.legal_moves())
    {
        let Some(Hole::Pit(landing)) = Summary::play(game, mv).unwrap().landing else {
            panic!("these games sow no stores");
        };
        moves.push(square(origin, columns) + &square(landing, columns));
    }
    moves
}

fn row(position: &Position, pits: impl Iterator<Item = Pit>) -> String {
    let mut parts: Vec<String> = Vec::new();
    let mut empty_pits = 0;
    for pit in pits {
        if position.pit(pit) == 0 && !position.is_marked(pit.into()) {
            if empty_pits > 0 {
                parts.pop();
            }
            empty_pits += 1;
            parts.push(empty_pits.to_string());
            continue;
        }
        empty_pits = 0;
        if position.is_marked(pit.into()) {
            parts.push("t".to_owned());
        } else {
            parts.push(format!("{}S", position.pit(pit)));
        }
    }
    parts.join(",")
}

fn written(position: &Position) -> String {
    let layout = position.layout();
    let north = row(position, layout.row(Side::North).rev());
    let south = row(position, layout.row(Side::South));
    let [south_score, north_score] = Side::BOTH.map(|side| position.store(side));
    let mover = if position.mover() == Some(Side::North) {
        "N"
    } else {
        "S"
    };
    format!("{north}/{south} {south_score} {north_score} {mover} 7")
}

fn only_game(text: &str) -> Game {
    let records = import(text).unwrap_or_else(|error| panic!("{text}: {error}"));
    assert_eq!(records.len(), 1, "{text}");
    records[0].tree.main_game()
}

#[test]
fn the_landing_squares_name_the_game() {
    let mut rng = Rng::with_seed(1);
    for preset in GAMES {
        // A move or two may fit Oware as well, and are then taken for that.
        for length in [6, 10, 400].repeat(10) {
            let mut game = Game::new(preset.rules());
            let moves = play_on(&mut game, length, &mut rng).join(" ");
            assert_eq!(only_game(&moves), game, "{moves}");
        }
    }
}

#[test]
fn a_position_names_its_game_and_may_have_moves_after_it() {
    let mut rng = Rng::with_seed(2);
    for preset in GAMES {
        for _ in 0..100 {
            let mut earlier = Game::new(preset.rules());
            play_on(&mut earlier, rng.usize(..80), &mut rng);
            if earlier.outcome().is_some() {
                continue;
            }
            let mut game = Game::from_position(preset.rules(), earlier.position()).unwrap();
            let position = written(&game.position());
            assert_eq!(only_game(&position), game, "{position}");

            let squares = play_on(&mut game, 4, &mut rng).join(" ");
            let letters = Move::text(game.moves());
            for text in [
                format!("{position}\n{squares}"),
                format!("position fen {position} moves {squares}"),
                format!("[FEN \"{position}\"]\n\n{letters} *"),
                format!(
                    "[FEN \"{position}\"]\n[Variant \"{}\"]\n\n{squares}",
                    preset.name()
                ),
            ] {
                assert_eq!(only_game(&text), game, "{text}");
            }
        }
    }
}

#[test]
fn a_position_whose_scores_hold_every_seed_is_finished() {
    for (text, position) in [
        (
            "9/t,3S,7 90 72 N 60",
            "T-0-0-0-0-0-0-0-0-0-0-0-0-0-0-0-0-0-90-72-X",
        ),
        ("5/2S,4 28 22 N 30", "0-0-0-0-0-0-0-0-0-0-28-22-X"),
    ] {
        assert_eq!(only_game(text).position().to_string(), position);
    }
    let unfinished = only_game("9S,9S,9S,9S,9S,9S,9S,9S,9S/9S,9S,9S,6S,5 24 24 S 9");
    assert_eq!(unfinished.outcome(), None);
}

#[test]
fn what_does_not_fit_is_refused_in_its_own_notation() {
    for (text, fault) in [
        ("1. b1c1", "line 1: move 1, b1c1, is b1f1 by the rules"),
        (
            "1. b1f1 b2c1\n2. e1a1",
            "line 2: move 2, e1a1, is e1c2 by the rules",
        ),
        (
            "1. e1b2 c2c1 2. d1a1",
            "line 1: move 2, d1a1, is d1c2 by the rules",
        ),
        (
            "1. b1f1 (1. a1a2)",
            "line 1: move 1, a1a2, is a1e1 by the rules",
        ),
        (
            "[Variant \"oware\"]\n1. e1b2",
            "line 2: move 1, e1b2, is e1d2 by the rules",
        ),
        (
            "[Variant \"oware\"]\n1. i1b2",
            "line 2: move 1, i1b2, cannot be played",
        ),
        (
            "[Variant \"oware\"]\n[FEN \"5S,4/5S,4 0 0 S 1\"]",
            "line 2: a position is 12 pits",
        ),
        ("4S,4S,4S,4S,4S,4S/4S,4S,4S,4S,4S 0 0 S 1", "line 1: "),
    ] {
        assert!(read(text).starts_with(fault), "{text}: {}", read(text));
    }
}
