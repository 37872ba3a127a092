//! Iterative deepening: searches one move deeper each time, and always has an answer ready.

use std::cmp::Reverse;

use fastrand::Rng;
use mancala_protocol::{Analysis, Line};
use mancala_rules::{Family, Game, Side};

use crate::board::{Board, Choice, to_move};
use crate::endgame::Endgame;
use crate::hash::HashTable;
use crate::knowledge::Judge;
use crate::levels::Style;
use crate::model::{Child, Model, Next};
use crate::network::{Kind, variant};
use crate::tree::{Aim, INFINITE, MAX_DEPTH, Tree, Value, plain_score};

/// A line that runs into the endgame table is carried on from there to this many moves.
const TABLE_LINE: usize = 12;

/// A legal move and the latest that is known about it.
struct Candidate {
    child: Child,
    line: Vec<Choice>,
    score: i32,
    exact: bool,
}

pub struct Deepening {
    game: Game,
    tree: Tree,
    /// When only the best move is sought, it is the first.
    candidates: Vec<Candidate>,
    /// When every move gets a score, the one that is being searched.
    scoring: Option<usize>,
    /// The depth of the last finished iteration.
    pub depth: u32,
}

impl Deepening {
    /// A search for the best move of `side`, or for the score of each if `score_all`.
    pub fn new(
        model: &impl Model,
        game: &Game,
        side: Side,
        style: Style,
        seed: u32,
        score_all: bool,
    ) -> Self {
        let board = Board::new(&game.position(), side);
        let history = game.quiet_history().iter();
        let history = history.map(|earlier| Board::new(earlier, earlier.mover().unwrap_or(side)));
        let aim = if model.stores_matter() && !score_all {
            Aim::Win
        } else {
            Aim::Margin
        };
        let salt = salt(game.rules().family(), model, aim);
        let mut rng = Rng::with_seed(board.hash(seed.into()));
        let mut candidates = Vec::new();
        model.children(board, |child| {
            let candidate = Candidate {
                child,
                line: vec![child.choice],
                score: 0,
                exact: false,
            };
            // Of equal moves the first is played, so their order varies the games.
            candidates.insert(rng.u8(..=candidates.len() as u8).into(), candidate);
        });
        let mut deepening = Self {
            game: game.clone(),
            tree: Tree::new(history.collect(), board, style, aim, salt, rng.u64(..)),
            candidates,
            scoring: score_all.then_some(0),
            depth: 0,
        };
        deepening.begin();
        deepening
    }

    pub fn nodes(&self) -> u64 {
        self.tree.nodes
    }

    /// Whether a deeper search could change nothing.
    pub fn is_complete(&self) -> bool {
        self.depth >= MAX_DEPTH || self.reported().iter().all(|candidate| candidate.exact)
    }

    /// Searches until an iteration ends, or until [`Deepening::nodes`] reaches `pause_at`.
    pub fn resume(
        &mut self,
        model: &impl Model,
        judge: &Judge,
        hash: &mut HashTable,
        pause_at: u64,
    ) {
        let depth = self.depth;
        while self.depth == depth {
            let value = self.tree.resume(model, judge, hash, pause_at);
            if value.is_some() || self.scoring.is_none() {
                self.adopt(model, judge, value);
            }
            if value.is_none() {
                return;
            }
            self.move_on();
            self.begin();
        }
    }

    /// Takes the tree's best line. In an unfinished iteration it is already better than the last.
    fn adopt(&mut self, model: &impl Model, judge: &Judge, value: Option<Value>) {
        let Some((line, score)) = self.tree.best_line() else {
            return;
        };
        let Some(index) = self
            .candidates
            .iter()
            .position(|c| c.child.choice == line[0])
        else {
            return;
        };
        let candidate = &mut self.candidates[index];
        line.clone_into(&mut candidate.line);
        if let Some(table) = judge.endgame {
            carry_on(model, table, candidate);
        }
        candidate.score = score;
        candidate.exact = value.is_some_and(|value| value.proved);
        if self.scoring.is_none() {
            self.candidates[..=index].rotate_right(1);
        }
    }

    /// Turns to the next move that has no exact score, or to the next depth.
    fn move_on(&mut self) {
        let open_from = |first| (first..self.candidates.len()).find(|&i| !self.candidates[i].exact);
        match self.scoring.map(|index| open_from(index + 1)) {
            Some(Some(next)) => self.scoring = Some(next),
            _ => {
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
        let moves: Vec<Child> = candidates.iter().map(|candidate| candidate.child).collect();
        self.tree.begin(
            &moves,
            (self.depth + 1).min(MAX_DEPTH),
            (-INFINITE, INFINITE),
        );
    }

    fn reported(&self) -> &[Candidate] {
        if self.scoring.is_some() {
            &self.candidates
        } else {
            &self.candidates[..1]
        }
    }

    pub fn analysis(&self) -> Analysis {
        let mut lines: Vec<Line> = self.reported().iter().map(|c| self.line(c)).collect();
        lines.sort_by_key(|line| (Reverse(line.score), !line.exact, line.first_move()));
        Analysis {
            lines,
            depth: self.depth,
            nodes: self.nodes(),
        }
    }

    fn line(&self, candidate: &Candidate) -> Line {
        let mut game = self.game.clone();
        let letters = candidate.line.iter().map_while(|&choice| {
            let mv = to_move(choice, game.position().mover()?);
            game.play(mv).ok().map(|()| mv.letter())
        });
        Line {
            moves: letters.collect(),
            score: plain_score(candidate.score),
            exact: candidate.exact,
        }
    }
}

/// Differs between any two searches that score positions differently, and is the same on every device.
fn salt(family: Family, model: &impl Model, aim: Aim) -> u64 {
    let parts = [
        Kind::of(family) as u8,
        variant(family) as u8,
        model.stores_matter().into(),
        aim as u8,
    ];
    Rng::with_seed(u32::from_le_bytes(parts).into()).u64(..)
}

/// Lengthens a line with the table's best moves.
fn carry_on(model: &impl Model, table: &Endgame, candidate: &mut Candidate) {
    let mut last = candidate.child;
    for place in 1..TABLE_LINE {
        if matches!(last.next, Next::Over(_)) {
            return;
        }
        if place == candidate.line.len() {
            candidate
                .line
                .extend(table.best_move(last.board).map(|child| child.choice));
        }
        let Some(&choice) = candidate.line.get(place) else {
            return;
        };
        model.children(last.board, |child| {
            if child.choice == choice {
                last = child;
            }
        });
    }
}
