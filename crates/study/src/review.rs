//! Where a game was won and lost.

use mancala_protocol::{Analysis, Query, SEED, Task};
use mancala_rules::{End, Game, Move, Side};

use crate::Score;

/// The search time that a whole game gets, and the least and most for one position.
const MILLIS_A_GAME: u32 = 6000;
const MILLIS_A_POSITION: (u32, u32) = (20, 400);

/// An estimated loss below this is as likely the engine's error as the player's.
const LEAST_ESTIMATED_LOSS: i32 = 3 * SEED / 2;

/// A move, set beside the best one. Scores are the mover's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// How many moves came before it.
    pub index: usize,
    /// Who played it.
    pub side: Side,
    /// The move played.
    pub played: Move,
    /// The best move.
    pub better: Move,
    /// The score of the best move.
    pub best: Score,
    /// How much less the move played is worth.
    pub cost: Score,
}

/// A game under review. Positions are searched from the last to the first, so that each search
/// finds the results of the later ones in the engine's table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    game: Game,
    /// What is known of the moves, the last one first.
    verdicts: Vec<Mistake>,
}

impl Review {
    /// A review that has not begun.
    pub const fn new(game: Game) -> Self {
        Self {
            game,
            verdicts: Vec::new(),
        }
    }

    /// The game.
    pub const fn game(&self) -> &Game {
        &self.game
    }

    /// How many moves are done, and how many there are.
    pub fn progress(&self) -> (usize, usize) {
        (self.verdicts.len(), self.game.moves().len())
    }

    /// The game as it stood after `count` moves.
    pub fn game_after(&self, count: usize) -> Game {
        let mut game = self.game.clone();
        while game.moves().len() > count {
            game.undo();
        }
        game
    }

    fn next_index(&self) -> Option<usize> {
        let (done, all) = self.progress();
        (all - done).checked_sub(1)
    }

    /// What to ask the engine next, until the review is complete.
    pub fn query(&self) -> Option<Query> {
        let game = self.game_after(self.next_index()?);
        let (least, most) = MILLIS_A_POSITION;
        let millis = (MILLIS_A_GAME / self.game.moves().len() as u32).clamp(least, most);
        Some(Query::new(&game, Task::Analyse { millis }))
    }

    /// Takes the answer to [`Review::query`], and returns whether it was one.
    pub fn accept(&mut self, analysis: &Analysis) -> bool {
        let verdict = self.judge(analysis);
        self.verdicts.extend(verdict);
        verdict.is_some()
    }

    fn judge(&self, analysis: &Analysis) -> Option<Mistake> {
        let index = self.next_index()?;
        let played = self.game.moves()[index];
        let best = analysis.lines.first()?;
        let chosen = analysis
            .lines
            .iter()
            .find(|line| line.first_move() == Some(played))?;
        Some(Mistake {
            index,
            side: self.game.history()[index].mover()?,
            played,
            better: best.first_move()?,
            best: Score::of(best),
            cost: Score {
                value: best.score - chosen.score,
                exact: best.exact && chosen.exact,
            },
        })
    }

    /// South's expected margin after each count of moves that is done, the last position first.
    pub fn margins(&self) -> Vec<(usize, Score)> {
        let Some(last) = self.verdicts.first() else {
            return Vec::new();
        };
        let counted = self.game.outcome().is_some()
            && !matches!(self.game.ended_by(), Some(End::Resigned(_)));
        let end = match counted {
            true => Score {
                value: self.game.position().margin(Side::South) * SEED,
                exact: true,
            },
            false => Score {
                value: last.best.value - last.cost.value,
                exact: last.cost.exact,
            }
            .seen_by(last.side),
        };
        let before = self
            .verdicts
            .iter()
            .map(|v| (v.index, v.best.seen_by(v.side)));
        [(last.index + 1, end)].into_iter().chain(before).collect()
    }

    /// Up to `count` of the moves of `side` that cost most, the costliest first.
    pub fn costliest(&self, side: Side, count: usize) -> Vec<Mistake> {
        let mut worst: Vec<Mistake> = Vec::new();
        for verdict in self.verdicts.iter().rev().filter(|v| v.side == side) {
            let least = if verdict.cost.exact {
                SEED
            } else {
                LEAST_ESTIMATED_LOSS
            };
            if verdict.cost.value >= least {
                let place = worst.partition_point(|m| m.cost.value >= verdict.cost.value);
                worst.insert(place, *verdict);
                worst.truncate(count);
            }
        }
        worst
    }
}
