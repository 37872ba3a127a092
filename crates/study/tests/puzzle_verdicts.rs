//! What the trainer says to each move of each puzzle, against searches of its own.

mod shipped;

use mancala_engine::{Engine, Goal, Limits};
use mancala_play::{Env, Input, Machine, Msg};
use mancala_rules::{Course, Game, Move, Preset, Side, Variant};
use mancala_study::{ExerciseProgress, Marking, Puzzle, PuzzleSet, Trainer};
use shipped::shipped;

/// How many moves ahead the plain search looks.
const HORIZON: u32 = 7;
const QUICK: Goal = Goal::Analyse(Limits::nodes(20_000));

/// Every twelfth puzzle, or with `MANCALA_ALL_PUZZLES` set, all of them.
fn sample() -> Vec<Puzzle> {
    let takes_all = std::env::var_os("MANCALA_ALL_PUZZLES").is_some();
    let sets = Preset::ALL.iter().map(|&game| shipped(game));
    let all = sets.flat_map(|set| set.all().to_vec());
    all.step_by(if takes_all { 1 } else { 12 }).collect()
}

/// Plays a move, and lets the trainer run until it waits for the player again.
fn play(trainer: &mut Trainer, mv: Move) {
    let mut env = Env::default();
    trainer.update(Msg::Input(Input::Force(mv)), env);
    while let Some(time) = trainer.next_tick() {
        env.now = time;
        trainer.update(Msg::Tick, env);
    }
}

fn after(trainer: &Trainer, mv: Move) -> Trainer {
    let mut trainer = trainer.clone();
    play(&mut trainer, mv);
    trainer
}

/// The trainer at each point of the solution where the player has to choose.
fn choices(puzzle: &Puzzle) -> Vec<Trainer> {
    let mut trainer = Trainer::new(&puzzle.exercise, Marking::OnRequest);
    let mut choices = Vec::new();
    while let Some(mv) = trainer.wanted() {
        choices.push(trainer.clone());
        play(&mut trainer, mv);
    }
    assert_eq!(trainer.progress(), ExerciseProgress::Solved, "{puzzle}");
    assert!(!trainer.is_solved_another_way(), "{puzzle}");
    choices
}

/// Whether `side` can force a win or the majority within so many moves, by the rules alone.
fn wins_after(game: &mut Game, mv: Move, side: Side, moves: u32) -> bool {
    game.play(mv).unwrap();
    let mut replies = game.legal_moves();
    let wins = if let Some(outcome) = game.outcome() {
        outcome.winner() == Some(side)
    } else if let Some(leader) = game.rules().sure_winner(&game.position()) {
        leader == side
    } else if moves == 0 {
        false
    } else if game.position().mover() == Some(side) {
        replies.any(|reply| wins_after(game, reply, side, moves - 1))
    } else {
        replies.all(|reply| wins_after(game, reply, side, moves - 1))
    };
    game.undo();
    wins
}

#[test]
fn by_plain_search_a_move_that_wins_soon_is_accepted_and_none_that_loses_is() {
    for puzzle in &sample() {
        for trainer in choices(puzzle) {
            let mut game = trainer.game().clone();
            let has_long_moves = game.rules().layout().course != Course::CounterClockwise;
            let horizon = if has_long_moves { HORIZON / 2 } else { HORIZON };
            for mv in game.legal_moves() {
                let tried = after(&trainer, mv);
                let is_taken_back = *tried.game() == game;
                let spoiler = if is_taken_back {
                    Side::South
                } else {
                    Side::North
                };
                assert!(
                    !wins_after(&mut game, mv, spoiler, horizon),
                    "{puzzle}: {spoiler:?} wins after {} and {mv}",
                    Move::text(game.moves())
                );
            }
        }
    }
}

#[test]
fn by_the_engine_no_move_that_is_called_wrong_wins_and_no_solution_loses() {
    let mut engine = Engine::default();
    for puzzle in &sample() {
        for trainer in choices(puzzle) {
            let analysis = engine.run(trainer.game(), QUICK, &|| 0.0).unwrap();
            for line in analysis.lines.iter().filter(|line| line.exact) {
                let tried = after(&trainer, line.moves[0]);
                match tried.progress() {
                    ExerciseProgress::Missed => assert!(line.score <= 0, "{puzzle}: {line:?}"),
                    ExerciseProgress::Fresh => {}
                    ExerciseProgress::GoingOn | ExerciseProgress::Solved => {
                        assert!(line.score >= 0, "{puzzle}: {line:?}");
                    }
                }
            }
        }
    }
}

#[test]
fn every_puzzle_has_a_first_move_that_does_not_solve_it() {
    for puzzle in &sample() {
        let trainer = Trainer::new(&puzzle.exercise, Marking::OnRequest);
        let mut moves = puzzle.exercise.game.legal_moves();
        let is_taken_back = |mv| after(&trainer, mv).game() == trainer.game();
        assert!(moves.any(is_taken_back), "{puzzle}");
    }
}

fn trainer_of(line: &str) -> Trainer {
    let set = PuzzleSet::parse(&format!("{}\n{line}", PuzzleSet::HEADER)).unwrap();
    assert_eq!(set.all()[0].to_string(), line);
    Trainer::new(&set.all()[0].exercise, Marking::OnRequest)
}

fn play_text(trainer: &mut Trainer, text: &str) {
    let mv = trainer.game().parse_move(text).unwrap();
    play(trainer, mv);
}

#[test]
fn a_move_that_ends_the_game_with_a_win_solves_it_even_unlisted() {
    let mut trainer =
        trainer_of("togyzkumalak\tT-2-1-3-5-4-1-6-1-3-1-1-5-4-T-2-1-3-77-42-S\tId\tbest");
    play_text(&mut trainer, "H");
    assert_eq!(trainer.progress(), ExerciseProgress::Solved);
    assert!(trainer.is_solved_another_way());
}

#[test]
fn a_listed_win_solves_it_and_a_good_try_is_taken_back_without_a_miss() {
    let start = trainer_of("oware\t1-0-11-2-1-2-1-2-0-2-5-2-9-10-S\tF\tbest\tA\tD E");
    let mut trainer = start.clone();
    play_text(&mut trainer, "D");
    assert_eq!(trainer.progress(), ExerciseProgress::Fresh);
    assert!(trainer.was_good_try());
    assert_eq!(trainer.game(), start.game());

    play_text(&mut trainer, "C");
    assert_eq!(trainer.progress(), ExerciseProgress::Missed);
    assert!(!trainer.was_good_try());

    play_text(&mut trainer, "A");
    assert_eq!(trainer.progress(), ExerciseProgress::Solved);
    assert!(trainer.is_solved_another_way());
}

#[test]
fn the_second_move_of_oware_28_that_also_wins_is_accepted() {
    let set = shipped(Preset::Oware);
    let puzzle = set.get(28).unwrap();
    let mut trainer = Trainer::new(&puzzle.exercise, Marking::OnRequest);
    play_text(&mut trainer, "F");
    play_text(&mut trainer, "F");
    assert_eq!(trainer.progress(), ExerciseProgress::Solved);
}
