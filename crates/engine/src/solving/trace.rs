//! Follows perfect play on from a move whose margin is known.

use mancala_rules::{Move, Position, Rules, Variant};
use mancala_solver::{Book, Solution, Tables, Target};

const LONGEST: usize = 16;
/// A line ends where its next move would take more boards than this to find.
const WORK_A_MOVE: u64 = 100_000;

pub struct Trace {
    rules: Rules,
    moves: Vec<Move>,
    /// Where the moves lead, and the final margin for the side to move there.
    position: Position,
    margin: i32,
    /// The search for a move that keeps that margin.
    next: Option<Solution>,
}

impl Trace {
    /// A line that begins with `mv`, if that is legal.
    pub fn new(rules: Rules, position: Position, mv: Move, margin: i32) -> Option<Self> {
        let mut trace = Self {
            rules,
            moves: Vec::new(),
            position,
            margin,
            next: None,
        };
        trace.play(mv).map(|()| trace)
    }

    /// The line so far. Never empty.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub fn is_finished(&self) -> bool {
        self.next.is_none()
    }

    /// Adds a move, or takes a step in the search for it.
    pub fn step(&mut self, tables: &mut Tables, book: Option<&Book>) {
        let Some(mut solution) = self.next.take() else {
            return;
        };
        if let Some(entry) = book.and_then(|book| book.get(&self.position)) {
            self.play(entry.mv);
        } else if !solution.step(tables, Target::Reach(self.margin)) {
            self.next = (solution.work() < WORK_A_MOVE).then_some(solution);
        } else {
            self.play(solution.best().mv);
        }
    }

    fn play(&mut self, mv: Move) -> Option<()> {
        let mover = self.position.mover();
        self.rules.play(&mut self.position, mv, &mut ()).ok()?;
        self.moves.push(mv);
        if self.position.mover() != mover {
            self.margin = -self.margin;
        }
        self.next = if self.moves.len() < LONGEST {
            Solution::new(self.rules, self.position)
        } else {
            None
        };
        Some(())
    }
}
