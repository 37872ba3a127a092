//! Where a game was won and lost.

use mancala_games::{End, Game, Move, Side};
use mancala_protocol::{Evaluation, Query, SEED, Score, Task};

/// The time that the first pass over a game has, and the least and most for one position.
const MILLIS_A_GAME: u32 = 5000;
const MILLIS_A_POSITION: (u32, u32) = (10, 250);

/// A short search can blame a good move, so the costliest get a second, longer one.
const SECOND_LOOKS: usize = 8;
const SECOND_LOOK_MILLIS: u32 = 200;

/// An estimated loss below this is as likely the engine's error as the player's.
const LEAST_ESTIMATED_LOSS: i32 = 3 * SEED / 2;

/// A move, set beside the best one. Scores are the mover's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// How many moves came before it.
    pub index: usize,
    /// Its number in the move list.
    pub round: usize,
    pub side: Side,
    pub played: Move,
    /// The best move.
    pub better: Move,
    pub best: Score,
    /// How much less the move played is worth.
    pub cost: Score,
}

/// A game under review. Positions are searched from the last to the first, so that each search
/// finds the results of the later ones in the engine's table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    game: Game,
    /// The side whose mistakes are wanted, unless both are.
    side: Option<Side>,
    /// What is known of the moves, the last one first.
    verdicts: Vec<Mistake>,
    /// The moves that have had a second look.
    confirmed: Vec<usize>,
}

impl Review {
    pub const LISTED: usize = 5;

    /// A review that has not begun, of the moves of one side or of both.
    pub const fn new(game: Game, side: Option<Side>) -> Self {
        Self {
            game,
            side,
            verdicts: Vec::new(),
            confirmed: Vec::new(),
        }
    }

    pub const fn game(&self) -> &Game {
        &self.game
    }

    /// How many searches are done, and how many there may be.
    pub fn progress(&self) -> (usize, usize) {
        let done = self.verdicts.len() + self.confirmed.len();
        (done, self.game.moves().len() + SECOND_LOOKS)
    }

    /// The game as it stood after `count` moves.
    pub fn game_after(&self, count: usize) -> Game {
        let mut game = self.game.clone();
        while game.moves().len() > count {
            game.undo();
        }
        game
    }

    pub fn is_complete(&self) -> bool {
        self.next_index().is_none()
    }

    fn moves_left(&self) -> usize {
        self.game.moves().len() - self.verdicts.len()
    }

    /// The move to judge next.
    fn next_index(&self) -> Option<usize> {
        self.moves_left().checked_sub(1).or_else(|| {
            let in_doubt = |m: &Mistake| !m.cost.exact && !self.confirmed.contains(&m.index);
            let doubted = self.costliest().into_iter().find(in_doubt)?;
            (self.confirmed.len() < SECOND_LOOKS).then_some(doubted.index)
        })
    }

    /// What to ask the engine next, until the review is complete. It shares out the time that is
    /// left after `elapsed_millis`, so a slow device searches less rather than longer.
    pub fn query(&self, elapsed_millis: u32) -> Option<Query> {
        let game = self.game_after(self.next_index()?);
        let (least, most) = MILLIS_A_POSITION;
        let share = MILLIS_A_GAME
            .saturating_sub(elapsed_millis)
            .checked_div(self.moves_left() as u32);
        let millis = share.map_or(SECOND_LOOK_MILLIS, |share| share.clamp(least, most));
        Some(Query::new(&game, Task::Analyse { millis }))
    }

    /// Takes the answer to [`Review::query`], and returns whether it was one.
    pub fn accept(&mut self, evaluation: &Evaluation) -> bool {
        let Some(verdict) = self.judge(evaluation) else {
            return false;
        };
        match self.verdicts.iter_mut().find(|v| v.index == verdict.index) {
            Some(earlier) => {
                *earlier = verdict;
                self.confirmed.push(verdict.index);
            }
            None => self.verdicts.push(verdict),
        }
        true
    }

    fn judge(&self, evaluation: &Evaluation) -> Option<Mistake> {
        let index = self.next_index()?;
        let played = self.game.moves()[index];
        let best = evaluation.lines.first()?;
        let chosen = evaluation
            .lines
            .iter()
            .find(|line| line.first_move() == Some(played))?;
        let history = &self.game.history()[..=index];
        let turns = history.chunk_by(|a, b| a.mover() == b.mover()).skip(1);
        Some(Mistake {
            index,
            round: 1 + turns
                .filter(|turn| turn[0].mover() == Some(Side::South))
                .count(),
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

    /// The moves that cost most, the costliest first.
    pub fn costliest(&self) -> Vec<Mistake> {
        let mut worst: Vec<Mistake> = Vec::new();
        for verdict in self
            .verdicts
            .iter()
            .rev()
            .filter(|v| self.side.is_none_or(|side| side == v.side))
        {
            let least = if verdict.cost.exact {
                SEED
            } else {
                LEAST_ESTIMATED_LOSS
            };
            if verdict.cost.value >= least {
                let place = worst.partition_point(|m| m.cost.value >= verdict.cost.value);
                worst.insert(place, *verdict);
                worst.truncate(Self::LISTED);
            }
        }
        worst
    }
}
