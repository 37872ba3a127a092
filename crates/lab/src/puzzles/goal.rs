//! The goal that a puzzle can state: so many seeds in so many moves. The rules alone prove it.

use mancala_rules::{Game, Move, Side, Summary};
use mancala_study::Exercise;

/// A goal is not stated if its proof takes more moves than this.
const BUDGET: u32 = 60_000;

/// The seeds that the solution takes against any defence, if no other move takes as many at any step.
pub fn of(exercise: &Exercise) -> Option<u8> {
    let line = Summary::of_line(&exercise.game, &exercise.solution);
    let own_gains = Vec::from_iter(
        line.iter()
            .filter(|it| it.mover == Some(Side::South))
            .map(gain),
    );
    let (last, earlier) = own_gains.split_last()?;
    let before_last: i32 = earlier.iter().sum();
    let mut prover = Prover {
        game: exercise.game.clone(),
        budget: BUDGET,
    };
    // With fewer than two in the last move, the goal would be all but reached before it.
    for seeds in (before_last + 2..=before_last + last).rev() {
        if prover.can_take(seeds, own_gains.len())? {
            let is_only_way = prover.is_only_way(exercise, seeds, own_gains.len())?;
            return is_only_way.then_some(seeds as u8);
        }
    }
    None
}

fn gain(played: &Summary) -> i32 {
    played.gain.max(played.captured).into()
}

struct Prover {
    game: Game,
    budget: u32,
}

impl Prover {
    /// Whether South can take so many seeds in so many moves of their own.
    fn can_take(&mut self, seeds: i32, moves: usize) -> Option<bool> {
        let Some(mover) = self.game.position().mover() else {
            return Some(seeds <= 0);
        };
        if seeds <= 0 || moves == 0 {
            return Some(seeds <= 0);
        }
        let is_own = mover == Side::South;
        for mv in self.game.legal_moves() {
            if self.can_take_after(mv, seeds, moves)? == is_own {
                return Some(is_own);
            }
        }
        Some(!is_own)
    }

    fn can_take_after(&mut self, mv: Move, seeds: i32, moves: usize) -> Option<bool> {
        self.budget = self.budget.checked_sub(1)?;
        let played = Summary::play(&mut self.game, mv).ok()?;
        let can_take = if played.mover == Some(Side::South) {
            self.can_take(seeds - gain(&played), moves - 1)
        } else {
            self.can_take(seeds, moves)
        };
        self.game.undo();
        can_take
    }

    fn is_only_way(
        &mut self,
        exercise: &Exercise,
        mut seeds: i32,
        mut moves: usize,
    ) -> Option<bool> {
        for &right in &exercise.solution {
            let is_own = self.game.position().mover() == Some(Side::South);
            if is_own {
                for mv in self.game.legal_moves() {
                    if self.can_take_after(mv, seeds, moves)? != (mv == right) {
                        return Some(false);
                    }
                }
            }
            let played = Summary::play(&mut self.game, right).ok()?;
            if is_own {
                seeds -= gain(&played);
                moves -= 1;
            }
        }
        Some(true)
    }
}
