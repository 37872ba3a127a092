//! Where a game was won and lost.

use mancala_games::{Game, Move, Side};
use mancala_protocol::{Evaluation, Query, SEED, Score, Task};
use mancala_record::{Save, SavedReview};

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

    /// Against the computer, only the player's own mistakes are of interest.
    pub(crate) fn side_of_interest(save: &Save) -> Option<Side> {
        let is_against_computer = !save.origin.is_study() && save.by_link.is_none();
        save.lone_human().filter(|_| is_against_computer)
    }

    /// The complete review that a save holds, unless it does not fit its moves.
    pub(crate) fn of_save(save: &Save) -> Option<Self> {
        let (saved, mut game) = (save.notes.review.as_ref()?, save.game.clone());
        if Move::text(game.moves()) != saved.moves {
            game = game.restarted();
            game.play_text(&saved.moves).ok()?;
        }
        let mut review = Self::new(game, Self::side_of_interest(save));
        let layout = review.game.position().layout();
        for index in (0..review.game.moves().len()).rev() {
            let better =
                Move::from_letter(layout, char::from(*saved.better.as_bytes().get(index)?))?;
            let [best, cost] = saved.scores.get(index)?.map(|(value, exact)| Score {
                value: value.into(),
                exact,
            });
            review
                .verdicts
                .push(review.verdict(index, better, best, cost)?);
            review.confirmed.push(index);
        }
        Some(review)
    }

    pub(crate) fn to_saved(&self) -> SavedReview {
        let verdicts = || self.verdicts.iter().rev();
        let saved = |score: Score| (score.value as i16, score.exact);
        SavedReview {
            moves: Move::text(self.game.moves()),
            better: verdicts().map(|verdict| verdict.better.letter()).collect(),
            scores: verdicts().map(|v| [v.best, v.cost].map(saved)).collect(),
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
        let verdict = (self.next_index()).and_then(|index| self.judge(index, evaluation));
        let Some(verdict) = verdict else {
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

    /// Takes a proof for the position after `game`, and returns whether that changes a verdict.
    pub fn correct(&mut self, game: &Game, evaluation: &Evaluation) -> bool {
        let index = game.moves().len();
        let is_on_the_line = self.game.moves().starts_with(game.moves());
        let proved = self.judge(index, evaluation);
        let proved = proved.filter(|verdict| is_on_the_line && verdict.cost.exact);
        let earlier = self.verdicts.iter_mut().find(|v| v.index == index);
        let differs = |(earlier, proved): &(&mut Mistake, Mistake)| {
            (earlier.best, earlier.cost) != (proved.best, proved.cost)
        };
        let correction = earlier.zip(proved).filter(differs);
        correction
            .map(|(earlier, proved)| *earlier = proved)
            .is_some()
    }

    fn judge(&self, index: usize, evaluation: &Evaluation) -> Option<Mistake> {
        let played = *self.game.moves().get(index)?;
        let best = evaluation.lines.first()?;
        let chosen = evaluation
            .lines
            .iter()
            .find(|line| line.first_move() == Some(played))?;
        let cost = Score {
            value: best.score - chosen.score,
            exact: best.exact && chosen.exact,
        };
        self.verdict(index, best.first_move()?, Score::of(best), cost)
    }

    fn verdict(&self, index: usize, better: Move, best: Score, cost: Score) -> Option<Mistake> {
        let history = &self.game.history()[..=index];
        let turns = history.chunk_by(|a, b| a.mover() == b.mover()).skip(1);
        Some(Mistake {
            index,
            round: 1 + turns
                .filter(|turn| turn[0].mover() == Some(Side::South))
                .count(),
            side: history[index].mover()?,
            played: self.game.moves()[index],
            better,
            best,
            cost,
        })
    }

    /// South's expected margin after each count of moves that is done, the last position first.
    pub fn margins(&self) -> Vec<(usize, Score)> {
        let Some(last) = self.verdicts.first() else {
            return Vec::new();
        };
        let counted = self.game.outcome().is_some_and(|end| end.is_counted());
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
