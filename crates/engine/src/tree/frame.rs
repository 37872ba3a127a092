//! One position on the search's stack.

use mancala_rules::PITS_PER_SIDE;

use super::{INFINITE, Value};
use crate::board::Choice;
use crate::model::Child;

/// How closely the current move is being looked at. One that surprises goes on to the next stage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// Less deeply, to see whether it beats the best so far.
    Reduced,
    /// To see whether it beats the best so far.
    Scout,
    /// To find its score.
    Full,
}

#[derive(Clone)]
pub struct Frame {
    children: [Child; PITS_PER_SIDE],
    /// The estimates of the children, where they were made to order them.
    glances: [Option<i32>; PITS_PER_SIDE],
    /// Each child's priority above its place in `children`, highest first.
    order: [i32; PITS_PER_SIDE],
    pub count: usize,
    /// How many children are finished.
    pub tried: usize,
    pub stage: Stage,
    pub depth: i32,
    /// What `alpha` was at first.
    pub floor: i32,
    pub alpha: i32,
    pub beta: i32,
    /// How many positions came before this one since the last capture.
    pub quiet: usize,
    pub key: u64,
    pub best: Value,
    pub best_choice: Choice,
    pub line: Vec<Choice>,
}

impl Default for Frame {
    fn default() -> Self {
        Self {
            children: Default::default(),
            order: Default::default(),
            glances: Default::default(),
            count: 0,
            tried: 0,
            stage: Stage::Full,
            depth: 0,
            floor: 0,
            alpha: 0,
            beta: 0,
            quiet: 0,
            key: 0,
            best: Value::new(-INFINITE, true),
            best_choice: 0,
            line: Vec::new(),
        }
    }
}

impl Frame {
    #[inline]
    pub fn open(&mut self, depth: i32, alpha: i32, beta: i32, quiet: usize) {
        (self.count, self.tried, self.stage) = (0, 0, Stage::Full);
        (self.depth, self.quiet) = (depth, quiet);
        (self.floor, self.alpha, self.beta) = (alpha, alpha, beta);
        self.best = Value::new(-INFINITE, true);
    }

    /// Adds a move, after those of the same or a higher priority.
    #[inline]
    pub fn add(&mut self, child: Child, priority: i32, glance: Option<i32>) {
        let mut place = self.count;
        while place > 0 && self.order[place - 1] >> 3 < priority {
            self.order[place] = self.order[place - 1];
            place -= 1;
        }
        self.order[place] = priority << 3 | self.count as i32;
        self.children[self.count] = child;
        self.glances[self.count] = glance;
        self.count += 1;
    }

    /// The move that is being searched.
    #[inline]
    pub fn child(&self) -> Child {
        self.children[self.order[self.tried] as usize & 7]
    }

    /// The estimate of the position after that move, if it has been made.
    #[inline]
    pub fn glance(&self) -> Option<i32> {
        self.glances[self.order[self.tried] as usize & 7]
    }

    /// Whether the frame seeks a score, and not just a yes or no.
    #[inline]
    pub fn is_principal(&self) -> bool {
        self.beta - self.floor > 1
    }

    /// Has the current move searched again. The frame is not finished.
    #[inline]
    pub fn retry(&mut self, stage: Stage) -> bool {
        self.stage = stage;
        false
    }

    /// Takes the final value of the current move. Returns whether the frame is finished.
    #[inline]
    pub fn record(&mut self, value: Value) -> bool {
        if value.score > self.best.score {
            self.best.score = value.score;
            if value.score > self.alpha || self.tried == 0 {
                self.best_choice = self.child().choice;
            }
            self.alpha = self.alpha.max(value.score);
        }
        if value.score >= self.beta {
            self.best = value;
            return true;
        }
        self.best.proved &= value.proved;
        self.best.repeats = self.best.repeats.min(value.repeats);
        self.tried += 1;
        self.stage = Stage::Reduced;
        self.tried == self.count
    }
}
