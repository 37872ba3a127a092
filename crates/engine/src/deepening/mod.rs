//! Iterative deepening: searches one move deeper each time, and always has an answer ready.

#[cfg(test)]
mod tests;

use fastrand::Rng;
use mancala_model::{Child, Choice, Model, Next, SearchBoard, to_move};
use mancala_protocol::Line;
use mancala_rules::{Game, Side, Variant};

use crate::hash::HashTable;
use crate::knowledge::Judge;
use crate::levels::Style;
use crate::tree::{Aim, Estimator, MAX_DEPTH, Tree, Value, margin_of};

/// A line that runs into the endgame table is carried on from there to this many moves.
const TABLE_LINE: usize = 12;

/// A [`Deepening`], whatever its game and model.
pub trait AnyDeepening {
    /// The depth of the last finished iteration.
    fn depth(&self) -> u32;
    fn nodes(&self) -> u64;
    /// Whether a deeper search could change nothing.
    fn is_complete(&self) -> bool;
    /// Searches until an iteration ends, or until the nodes reach `pause_at`.
    fn resume(&mut self, judge: &Judge, hash: &mut HashTable, pause_at: u64);
    fn lines(&self) -> Vec<Line>;
}

/// A legal move and the latest that is known about it.
struct Candidate<B> {
    child: Child<B>,
    line: Vec<Choice>,
    value: Value,
}

pub struct Deepening<M: Model, V> {
    game: Game<V>,
    tree: Tree<M>,
    /// When only the best move is sought, it is the first.
    candidates: Vec<Candidate<M::Board>>,
    /// When every move gets a score, the one that is being searched.
    scoring: Option<usize>,
    depth: u32,
}

impl<M: Model, V: Variant> Deepening<M, V> {
    /// A search for the best move, or for the score of each if `score_all`.
    pub fn new(model: M, game: &Game<V>, style: Style, score_all: bool, game_id: u64) -> Self {
        let model = model.with_sight(style.sight);
        let board = model.root(game);
        let history = Vec::from_iter(
            game.quiet_history()
                .iter()
                .map(|earlier| model.board(earlier)),
        );
        let aim = if model.stores_matter() && !score_all && !model.is_hopeless(board) {
            Aim::Win
        } else {
            Aim::Margin
        };
        let mut rng = Rng::with_seed(board.hash(style.seed.into()));
        let mut candidates = Vec::new();
        model.children(board, |child| {
            let (line, value) = (vec![child.choice], Value::new(0, false));
            // Of equal moves the first is played, so their order varies the games.
            let place = rng.u8(..=candidates.len() as u8).into();
            candidates.insert(place, Candidate { child, line, value });
        });
        let estimator = Estimator {
            model,
            style,
            aim,
            rng: Rng::with_seed(rng.u64(..)),
        };
        // The salt differs between any two searches that score positions differently.
        let scoring = u64::from(model.stores_matter()) << 16 | (aim as u64) << 24;
        let salt = Rng::with_seed(game_id | scoring).u64(..);
        let mut deepening = Self {
            game: game.clone(),
            tree: Tree::new(estimator, history, board, salt),
            candidates,
            scoring: score_all.then_some(0),
            depth: 0,
        };
        deepening.begin();
        deepening
    }

    /// Takes the tree's best line. In an unfinished iteration it is already better than the last.
    fn adopt(&mut self, judge: &Judge, proved: bool) -> Option<()> {
        let (line, score) = self.tree.best_line()?;
        let mut choices = self.candidates.iter().map(|candidate| candidate.line[0]);
        let index = choices.position(|choice| choice == line[0])?;
        let candidate = &mut self.candidates[index];
        line.clone_into(&mut candidate.line);
        carry_on(self.tree.estimator.model, judge, candidate);
        candidate.value = Value::new(score, proved);
        if self.scoring.is_none() {
            self.candidates[..=index].rotate_right(1);
        }
        Some(())
    }

    /// Turns to the next move that has no exact score, or to the next depth.
    fn move_on(&mut self) {
        let all = &self.candidates;
        let open_from = |first| (first..all.len()).find(|&index| !all[index].value.proved);
        match self.scoring.and_then(|index| open_from(index + 1)) {
            Some(next) => self.scoring = Some(next),
            None => {
                self.scoring = self.scoring.map(|_| open_from(0).unwrap_or(0));
                self.depth += 1;
            }
        }
    }

    fn begin(&mut self) {
        let candidates = match self.scoring {
            Some(index) => &self.candidates[index..=index],
            None => &self.candidates,
        };
        let moves = candidates.iter().map(|candidate| candidate.child);
        self.tree.begin(moves, (self.depth + 1).min(MAX_DEPTH));
    }

    fn reported(&self) -> &[Candidate<M::Board>] {
        match self.scoring {
            Some(_) => &self.candidates,
            None => &self.candidates[..1],
        }
    }
}

impl<M: Model, V: Variant> AnyDeepening for Deepening<M, V> {
    fn depth(&self) -> u32 {
        self.depth
    }

    fn nodes(&self) -> u64 {
        self.tree.nodes
    }

    fn is_complete(&self) -> bool {
        self.depth >= MAX_DEPTH || self.reported().iter().all(|each| each.value.proved)
    }

    fn resume(&mut self, judge: &Judge, hash: &mut HashTable, pause_at: u64) {
        let depth = self.depth;
        while self.depth == depth {
            let value = self.tree.resume(judge, hash, pause_at);
            if value.is_some() || self.scoring.is_none() {
                self.adopt(judge, value.is_some_and(|value| value.proved));
            }
            if value.is_none() {
                return;
            }
            self.move_on();
            self.begin();
        }
    }

    fn lines(&self) -> Vec<Line> {
        // After a choice that was made blind, the search's line is not what will happen.
        let longest = match self.game.before_hidden_move() {
            Some(_) => 1,
            None => usize::MAX,
        };
        // While both players may yet choose at once, the search lets one of them see the other's choice.
        let position = self.game.position();
        let has_paused_hand = Side::BOTH
            .into_iter()
            .any(|side| position.hand(side).is_some());
        let can_be_exact = !has_paused_hand && !self.game.rules().hides_choice(&position);
        let variation = |candidate: &Candidate<_>| {
            let mut game = self.game.clone();
            let moves = candidate.line.iter().take(longest).map_while(|&choice| {
                to_move(choice, &game.position()).filter(|&mv| game.play(mv).is_ok())
            });
            Line {
                moves: moves.collect(),
                score: margin_of(candidate.value.score),
                exact: candidate.value.proved && can_be_exact,
            }
        };
        self.reported().iter().map(variation).collect()
    }
}

/// Lengthens a line with the endgame table's best moves.
fn carry_on<M: Model>(model: M, judge: &Judge, candidate: &mut Candidate<M::Board>) {
    let (mut last, line) = (candidate.child, &mut candidate.line);
    for place in 1..TABLE_LINE {
        if matches!(last.next, Next::Over(_)) {
            return;
        }
        if place == line.len() {
            line.extend(judge.best_move(last.board));
        }
        let Some(&choice) = line.get(place) else {
            return;
        };
        model.children(last.board, |child| {
            if child.choice == choice {
                last = child;
            }
        });
    }
}
