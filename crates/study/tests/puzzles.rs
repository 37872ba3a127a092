//! The puzzle file.

mod shipped;

use std::collections::HashSet;

use mancala_explain::why_good;
use mancala_rules::{Game, Move, Preset, Side, Summary};
use mancala_study::{BadPuzzle, Exercise, Puzzle, PuzzleSet};
use shipped::shipped;

fn all_puzzles() -> Vec<Puzzle> {
    let sets = Preset::ALL.iter().map(|&game| shipped(game));
    sets.flat_map(|set| set.all().to_vec()).collect()
}

#[test]
fn no_two_puzzles_have_one_id() {
    let all = all_puzzles();
    let ids: HashSet<String> = all.iter().map(Puzzle::id).collect();
    assert_eq!(ids.len(), all.len());
}

/// Whether South wins against any defence, by plain search and without the engine.
fn south_wins(game: &mut Game) -> bool {
    let position = game.position();
    let (Some(mover), None) = (position.mover(), position.majority()) else {
        return position.margin(Side::South) > 0;
    };
    let wanted = mover == Side::South;
    let mut moves: Vec<Move> = game.legal_moves().collect();
    moves.reverse();
    wanted == moves.into_iter().any(|mv| wins_after(game, mv) == wanted)
}

fn wins_after(game: &mut Game, mv: Move) -> bool {
    game.play(mv).unwrap();
    let wins = south_wins(game);
    game.undo();
    wins
}

#[test]
fn plain_search_agrees_that_the_small_proved_puzzles_have_one_solution() {
    let all = all_puzzles();
    let is_small = |p: &&Puzzle| p.proved && p.exercise.game.position().seeds_in_play() <= 10;
    assert!(all.iter().filter(is_small).count() >= 20);
    for puzzle in all.iter().filter(is_small) {
        let mut game = puzzle.exercise.game.clone();
        for &right in &puzzle.exercise.solution {
            if game.position().mover() == Some(Side::South) {
                let winning: Vec<Move> = game
                    .legal_moves()
                    .filter(|&mv| wins_after(&mut game, mv))
                    .collect();
                assert_eq!(winning, [right], "{puzzle}");
            }
            game.play(right).unwrap();
        }
    }
}

#[test]
fn an_id_never_changes() {
    let text = "header\nkalah\t0-1-0-1-1-4-2-2-4-5-0-0-15-13-S\tFbE\twins\n";
    assert_eq!(PuzzleSet::parse(text).unwrap().all()[0].id(), "220257579");
    assert_eq!(
        PuzzleSet::parse(&text.replace("FbE", "FA")),
        Err(BadPuzzle(2))
    );
    assert_eq!(PuzzleSet::parse("<html>"), Err(BadPuzzle(2)));
}

#[test]
fn a_puzzle_whose_stores_are_corrected_keeps_its_id() {
    let line = "kalah\t0-1-0-1-1-4-2-2-4-5-0-0-17-11-S\tFbE\twins\t-\t-\t220257579";
    let set = PuzzleSet::parse(&format!("header\n{line}")).unwrap();
    assert_eq!(set.all()[0].id(), "220257579");
    assert_eq!(set.all()[0].to_string(), line);
}

#[test]
fn a_released_puzzle_that_was_mended_is_at_its_address_with_its_id() {
    let line = "togyzkumalak\tT-2-1-3-5-4-1-6-1-3-1-1-5-4-T-2-1-3-77-42-S\tId\tbest";
    let released = PuzzleSet::parse(&format!("header\n{line}")).unwrap();
    let set = shipped(Preset::Togyzkumalak);
    let today = set.get(17).unwrap();
    assert_eq!(today.id(), released.all()[0].id());
}

#[test]
fn the_days_go_through_every_puzzle_of_a_game() {
    let set = shipped(Preset::Oware);
    let count = set.all().len();
    let days = (0..count as u32).map(|day| set.get(set.of_day(20_000 + day)).unwrap().id());
    assert_eq!(HashSet::<String>::from_iter(days).len(), count);
}

#[test]
fn every_puzzle_is_rated_and_its_theme_and_its_goal_are_those_of_its_solution() {
    for puzzle in all_puzzles() {
        let Exercise { game, solution, .. } = &puzzle.exercise;
        assert!(puzzle.rating > 0, "{puzzle}");
        assert_eq!(
            why_good(game, solution).map(|it| it.idea),
            puzzle.theme,
            "{puzzle}"
        );
        let mut line = Summary::of_line(game, solution);
        line.retain(|played| played.mover == Some(Side::South));
        let taken: u8 = line
            .iter()
            .map(|played| played.gain.max(played.captured))
            .sum();
        assert!(puzzle.goal.is_none_or(|goal| goal <= taken), "{puzzle}");
    }
}
