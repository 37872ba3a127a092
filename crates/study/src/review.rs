//! Where a game was won and lost.

use std::cmp::Reverse;

use mancala_protocol::{Evaluation, Query, SEED, Score, Task};
use mancala_record::{Save, SavedReview};
use mancala_rules::{Game, Move, Position, Rules, Side, Variant};

use crate::Case;
use crate::case::have_other_results;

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

/// A move is praised if every other is so much worse.
const LEAST_LEAD_OF_FINEST: i32 = 3 * SEED;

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

/// Whether a move that is worth so much less than the best can be called a mistake.
pub(crate) fn is_real_loss(cost: Score, rules: Rules) -> bool {
    if !rules.layout().has_stores() {
        cost.value >= LEAST_LOSS_OF_CHANCE
    } else if cost.exact {
        cost.value >= SEED
    } else {
        cost.value >= LEAST_ESTIMATED_LOSS
    }
}

impl Mistake {
    /// Whether it turns a win into a draw or a loss, or a draw into a loss.
    pub fn changes_result(&self) -> bool {
        have_other_results(self.best, self.played_score())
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
    /// The engine's lines for the moves that are worth telling of, by their indexes.
    cases: Vec<(usize, Case)>,
    /// The move that was furthest ahead of all others: its index, and by how much.
    finest: Option<(usize, i32)>,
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
            cases: Vec::new(),
            finest: None,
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
        review.finest = saved.finest.map(|index| (index, i32::MAX));
        for verdict in review.told_of() {
            let case = review.saved_case(saved, &verdict)?;
            review.cases.push((verdict.index, case));
        }
        Some(review)
    }

    /// Without its lines, the two first moves still show most causes.
    fn saved_case(&self, saved: &SavedReview, verdict: &Mistake) -> Option<Case> {
        let game = self.game_after(verdict.index);
        let cost = verdict.cost.value;
        match saved.lines.iter().find(|lines| lines.0 == verdict.index) {
            Some((_, played, best, good)) => Case::parse(game, [played, best, good], cost),
            None => {
                let (played, best) = (verdict.played, verdict.better);
                Case::new(game, [vec![played], vec![best], Vec::new()], cost)
            }
        }
    }

    /// The mistakes that are listed, and the move that is praised.
    fn told_of(&self) -> Vec<Mistake> {
        let mut verdicts = self.costliest();
        verdicts.extend(self.finest());
        verdicts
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
        let mut lines = Vec::new();
        for verdict in self.told_of() {
            if let Some([played, best, good]) = self.case(&verdict).map(Case::texts)
                && !good.is_empty()
            {
                lines.push((verdict.index, played, best, good));
            }
        }
        SavedReview {
            lines,
            finest: self.finest.map(|(index, _)| index),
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
        self.keep_case(&verdict, evaluation);
        true
    }

    fn keep_case(&mut self, verdict: &Mistake, evaluation: &Evaluation) {
        let index = verdict.index;
        self.cases.retain(|(other, _)| *other != index);
        if !self.is_of_interest(verdict) {
            return;
        }
        let lead = match evaluation.lines.as_slice() {
            [best, second, ..] if verdict.cost.value == 0 => best.score - second.score,
            _ => 0,
        };
        let lead_to_beat = self.finest.map_or(LEAST_LEAD_OF_FINEST, |(_, lead)| lead);
        if lead >= lead_to_beat {
            self.finest = Some((index, lead));
        } else if !is_real_loss(verdict.cost, self.game.rules()) {
            self.finest.take_if(|(finest, _)| *finest == index);
            return;
        }
        let played = evaluation.line_of(verdict.played);
        let case = played.and_then(|line| Case::of_move(self.game_after(index), line, evaluation));
        self.cases.extend(case.map(|case| (index, case)));
    }

    /// Whether it knows every move that would have mended its mistakes. An older review does not.
    pub fn knows_good_moves(&self) -> bool {
        let mut cases = self.cases.iter();
        cases.all(|(_, case)| !case.good_moves().is_empty())
    }

    /// The lines of a mistake, or of the finest move.
    pub fn case(&self, verdict: &Mistake) -> Option<&Case> {
        let mut cases = self.cases.iter();
        Some(&cases.find(|(index, _)| *index == verdict.index)?.1)
    }

    /// The best move that was found, if the others were all far worse.
    pub fn finest(&self) -> Option<Mistake> {
        let (index, _) = self.finest?;
        let verdict = self
            .verdicts
            .iter()
            .find(|verdict| verdict.index == index)?;
        (verdict.cost.value == 0).then_some(*verdict)
    }

    /// A choice that is made unseen is a guess, and the engine judges it as if it were not.
    fn is_of_interest(&self, verdict: &Mistake) -> bool {
        let history = self.game.history();
        let lately = &history[verdict.index.saturating_sub(1)..=verdict.index];
        let is_guess = lately.iter().any(|it| self.game.rules().hides_choice(it));
        !is_guess && self.side.is_none_or(|side| side == verdict.side)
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
        self.keep_case(&new, evaluation);
        true
    }

    fn verdict_mut(&mut self, index: usize) -> Option<&mut Mistake> {
        let mut verdicts = self.verdicts.iter_mut();
        verdicts.find(|verdict| verdict.index == index)
    }

    fn judge(&self, index: usize, evaluation: &Evaluation) -> Option<Mistake> {
        let played = *self.game.moves().get(index)?;
        let best = evaluation.lines.first()?;
        let chosen = evaluation.line_of(played)?;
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

    /// Every move that is worth calling a mistake, in the order of play.
    pub fn mistakes(&self) -> Vec<Mistake> {
        let mut mistakes = Vec::from_iter(self.verdicts.iter().rev().copied());
        mistakes.retain(|it| self.is_of_interest(it) && is_real_loss(it.cost, self.game.rules()));
        mistakes
    }

    /// The worst of them: those that changed the result first, then the costliest, then the earliest.
    pub fn costliest(&self) -> Vec<Mistake> {
        let mut mistakes = self.mistakes();
        mistakes
            .sort_unstable_by_key(|it| (!it.changes_result(), Reverse(it.cost.value), it.index));
        mistakes.truncate(Self::LISTED);
        mistakes
    }
}
