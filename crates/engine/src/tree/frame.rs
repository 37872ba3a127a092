//! One position on the search's stack.

use mancala_model::{Child, Choice};
use mancala_rules::Moves;

use super::score::{INFINITE, Value};

/// The most moves that a position of any game has.
const MOVES: usize = Moves::MAX_LEGAL;
const INDEX_BITS: u32 = MOVES.next_power_of_two().ilog2();

/// A position about to be searched.
#[derive(Clone, Copy)]
pub struct Node<B> {
    pub board: B,
    pub depth: i32,
    pub alpha: i32,
    pub beta: i32,
    /// How many positions came before this one since the last capture.
    pub quiet: usize,
}

impl<B> Node<B> {
    /// The nearer end of a range of scores, if all of it lies to one side of the window.
    #[inline]
    pub fn outside_window(&self, least: i32, most: i32) -> Option<i32> {
        if most <= self.alpha {
            Some(most)
        } else {
            (least >= self.beta).then_some(least)
        }
    }
}

/// How closely the current move is being looked at. One that surprises goes on to the next probe.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Probe {
    /// Less deeply, to see whether it beats the best so far.
    Reduced,
    /// To see whether it beats the best so far.
    Scout,
    /// To find its score.
    Full,
}

#[derive(Clone)]
pub struct SearchFrame<B> {
    /// The position, with the window that it came with.
    pub node: Node<B>,
    /// Each with its estimate, where one was made to order them.
    children: [(Child<B>, Option<i32>); MOVES],
    /// Each child's priority above its place in `children`, highest first.
    order: [i32; MOVES],
    pub count: usize,
    /// How many children are finished.
    pub tried: usize,
    pub probe: Probe,
    /// The score that the next child has to beat.
    pub alpha: i32,
    pub key: u64,
    pub best: Value,
    pub best_choice: Choice,
    pub line: Vec<Choice>,
}

impl<B: Copy> SearchFrame<B> {
    pub fn new(node: Node<B>) -> Self {
        Self {
            node,
            children: [(Child::root(node.board), None); MOVES],
            order: [0; MOVES],
            count: 0,
            tried: 0,
            probe: Probe::Full,
            alpha: node.alpha,
            key: 0,
            best: Value::new(-INFINITE, true),
            best_choice: 0,
            line: Vec::new(),
        }
    }

    /// Turns to another position, with no moves yet.
    #[inline]
    pub fn open(&mut self, node: Node<B>, key: u64) {
        self.node = node;
        self.key = key;
        self.alpha = node.alpha;
        self.count = 0;
        self.tried = 0;
        self.probe = Probe::Full;
        self.best = Value::new(-INFINITE, true);
    }

    /// Adds a move, after those of the same or a higher priority.
    #[inline]
    pub fn add(&mut self, child: Child<B>, priority: i32, estimate: Option<i32>) {
        let mut place = self.count;
        while place > 0 && self.order[place - 1] >> INDEX_BITS < priority {
            self.order[place] = self.order[place - 1];
            place -= 1;
        }
        self.order[place] = priority << INDEX_BITS | self.count as i32;
        self.children[self.count] = (child, estimate);
        self.count += 1;
    }

    /// The move that is being searched, and the estimate of the position after it if one was made.
    #[inline]
    pub fn current(&self) -> &(Child<B>, Option<i32>) {
        &self.children[self.order[self.tried] as usize % (1 << INDEX_BITS)]
    }

    /// Takes the value of the position after the current move, and the line that goes on from there.
    /// Returns whether the frame is finished.
    #[inline]
    pub fn absorb(&mut self, mut value: Value, onward: &[Choice]) -> bool {
        let (child, _) = *self.current();
        value.score = child.for_mover(value.score);
        let (improves, refutes) = (value.score > self.alpha, value.score >= self.node.beta);
        self.probe = match self.probe {
            Probe::Reduced if improves => Probe::Scout,
            Probe::Scout if improves && !refutes => Probe::Full,
            _ => Probe::Reduced,
        };
        // Any closer probe is a second one, of the same move.
        if self.probe != Probe::Reduced {
            return false;
        }
        // Only a frame that seeks a score, and not just a yes or no, needs a line.
        if improves && self.node.beta - self.node.alpha > 1 {
            self.line.clear();
            self.line.push(child.choice);
            self.line.extend(onward);
        }
        if improves || self.tried == 0 {
            self.best_choice = child.choice;
        }
        self.alpha = self.alpha.max(value.score);
        if refutes {
            self.best = value;
            return true;
        }
        self.best.score = self.best.score.max(value.score);
        self.best.proved &= value.proved;
        self.best.repeats = self.best.repeats.min(value.repeats);
        self.tried += 1;
        self.tried == self.count
    }
}
