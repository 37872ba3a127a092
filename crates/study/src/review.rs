//! Where a game was won and lost.

use std::cmp::Reverse;

use mancala_protocol::{Evaluation, Query, SEED, Score, Task};
use mancala_record::{Save, SavedReview};
use mancala_rules::{Game, Move, Position, Rules, Side, Variant};

/// The time for the first pass over a game.
const MILLIS_A_GAME: u32 = 5000;
const LEAST_MILLIS_A_POSITION: u32 = 10;
const MOST_MILLIS_A_POSITION: u32 = 250;

/// A short search can blame a good move, so the costliest get a second, longer one.
const SECOND_LOOKS: usize = 8;
const SECOND_LOOK_MILLIS: u32 = 200;

/// An estimated loss below this is as likely the engine's error as the player's.
const LEAST_ESTIMATED_LOSS: i32 = 3 * SEED / 2;

/// The same where scores are chances of winning. It is about one chance in ten.
const LEAST_LOSS_OF_CHANCE: i32 = 12 * SEED;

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

impl Mistake {
    fn is_worth_listing(&self, rules: Rules) -> bool {
        if !rules.layout().has_stores() {
            self.cost.value >= LEAST_LOSS_OF_CHANCE
        } else if self.cost.exact {
            self.cost.value >= SEED
        } else {
            self.cost.value >= LEAST_ESTIMATED_LOSS
        }
    }

    /// What the move that was played is worth.
    pub const fn played_score(&self) -> Score {
        Score {
            value: self.best.value - self.cost.value,
            exact: self.cost.exact,
        }
    }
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
    /// The indexes of the moves that have had a second look.
    confirmed: Vec<usize>,
}

impl Review {
    /// How many mistakes are listed at most.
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
        if save.origin.is_study() || save.by_link.is_some() {
            return None;
        }
        save.lone_human()
    }

    /// The complete review that a save holds, unless it does not fit its moves.
    pub(crate) fn of_save(save: &Save) -> Option<Self> {
        let saved = save.notes.review.as_ref()?;
        let mut game = save.game.clone();
        if Move::text(game.moves()) != saved.moves {
            game = game.restarted();
            game.play_text(&saved.moves).ok()?;
        }
        let mut review = Self::new(game, Self::side_of_interest(save));
        let better = review.game.rules().parse_moves(&saved.better).ok()?;
        for index in (0..review.game.moves().len()).rev() {
            let verdict = review.saved_verdict(saved, index, *better.get(index)?)?;
            review.verdicts.push(verdict);
            review.confirmed.push(index);
        }
        Some(review)
    }

    fn saved_verdict(&self, saved: &SavedReview, index: usize, better: Move) -> Option<Mistake> {
        let [best, cost] = saved.scores.get(index)?.map(|(value, exact)| Score {
            value: value.into(),
            exact,
        });
        self.verdict(index, better, best, cost)
    }

    pub(crate) fn to_saved(&self) -> SavedReview {
        let mut better = Vec::new();
        let mut scores = Vec::new();
        for verdict in self.verdicts.iter().rev() {
            better.push(verdict.better);
            scores.push([verdict.best, verdict.cost].map(|it| (it.value as i16, it.exact)));
        }
        SavedReview {
            moves: Move::text(self.game.moves()),
            better: Move::text(&better),
            scores,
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

    /// The move to judge next: each in turn from the last, and then the costliest estimates again.
    fn next_index(&self) -> Option<usize> {
        if self.moves_left() > 0 {
            return Some(self.moves_left() - 1);
        }
        if self.confirmed.len() >= SECOND_LOOKS {
            return None;
        }
        let is_in_doubt =
            |mistake: &Mistake| !mistake.cost.exact && !self.confirmed.contains(&mistake.index);
        let doubted = self.costliest().into_iter().find(is_in_doubt)?;
        Some(doubted.index)
    }

    /// What to ask the engine next, until the review is complete. It shares out the time that is
    /// left after `elapsed_millis`, so a slow device searches less rather than longer.
    pub fn query(&self, elapsed_millis: u32) -> Option<Query> {
        let game = self.game_after(self.next_index()?);
        let millis = if self.moves_left() == 0 {
            SECOND_LOOK_MILLIS
        } else {
            let millis_left = MILLIS_A_GAME.saturating_sub(elapsed_millis);
            let share = millis_left / self.moves_left() as u32;
            share.clamp(LEAST_MILLIS_A_POSITION, MOST_MILLIS_A_POSITION)
        };
        Some(Query::new(&game, Task::Analyse { millis }))
    }

    /// Takes the answer to [`Review::query`], and returns whether it was one.
    pub fn accept(&mut self, evaluation: &Evaluation) -> bool {
        let Some(index) = self.next_index() else {
            return false;
        };
        let Some(verdict) = self.judge(index, evaluation) else {
            return false;
        };
        if let Some(earlier) = self.verdict_mut(index) {
            *earlier = verdict;
            self.confirmed.push(index);
        } else {
            self.verdicts.push(verdict);
        }
        true
    }

    /// Takes a proof for the position after `game`, and returns whether that changes a verdict.
    pub fn correct(&mut self, game: &Game, evaluation: &Evaluation) -> bool {
        if !self.game.moves().starts_with(game.moves()) {
            return false;
        }
        let index = game.moves().len();
        let Some(new) = self.judge(index, evaluation) else {
            return false;
        };
        let Some(earlier) = self.verdict_mut(index) else {
            return false;
        };
        let differs = earlier.best != new.best || earlier.cost != new.cost;
        if !new.cost.exact || !differs {
            return false;
        }
        *earlier = new;
        true
    }

    fn verdict_mut(&mut self, index: usize) -> Option<&mut Mistake> {
        let mut verdicts = self.verdicts.iter_mut();
        verdicts.find(|verdict| verdict.index == index)
    }

    fn judge(&self, index: usize, evaluation: &Evaluation) -> Option<Mistake> {
        let played = *self.game.moves().get(index)?;
        let best = evaluation.lines.first()?;
        let mut lines = evaluation.lines.iter();
        let chosen = lines.find(|line| line.first_move() == Some(played))?;
        let cost = Score {
            value: best.score - chosen.score,
            exact: best.exact && chosen.exact,
        };
        self.verdict(index, best.first_move()?, Score::of(best), cost)
    }

    fn verdict(&self, index: usize, better: Move, best: Score, cost: Score) -> Option<Mistake> {
        Some(Mistake {
            index,
            round: self.round_of(index),
            side: self.game.history()[index].mover()?,
            played: self.game.moves()[index],
            better,
            best,
            cost,
        })
    }

    /// A new round begins whenever the turn passes to South.
    fn round_of(&self, index: usize) -> usize {
        let passes_to_south = |pair: &&[Position]| {
            pair[0].mover() == Some(Side::North) && pair[1].mover() == Some(Side::South)
        };
        let history = &self.game.history()[..=index];
        1 + history.windows(2).filter(passes_to_south).count()
    }

    /// South's expected margin after each count of moves that is done, the last position first.
    pub fn margins(&self) -> Vec<(usize, Score)> {
        let Some(last_move) = self.verdicts.first() else {
            return Vec::new();
        };
        let mut margins = vec![(last_move.index + 1, self.final_margin(last_move))];
        for verdict in &self.verdicts {
            margins.push((verdict.index, verdict.best.seen_by(verdict.side)));
        }
        margins
    }

    fn final_margin(&self, last_move: &Mistake) -> Score {
        if self.game.outcome().is_some_and(|end| end.is_counted()) {
            return Score {
                value: self.game.position().margin(Side::South) * SEED,
                exact: true,
            };
        }
        last_move.played_score().seen_by(last_move.side)
    }

    /// The moves that cost most, the costliest first, and of two equal ones the earlier.
    pub fn costliest(&self) -> Vec<Mistake> {
        let mut mistakes = Vec::new();
        for verdict in &self.verdicts {
            let is_of_interest = self.side.is_none_or(|side| side == verdict.side);
            if is_of_interest && verdict.is_worth_listing(self.game.rules()) {
                mistakes.push(*verdict);
            }
        }
        mistakes.sort_unstable_by_key(|mistake| (Reverse(mistake.cost.value), mistake.index));
        mistakes.truncate(Self::LISTED);
        mistakes
    }
}
