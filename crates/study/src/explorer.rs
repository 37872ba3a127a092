//! The analysis board: a record, a place in it, and what the engine says of that place.

use mancala_protocol::{Analysis, Line, Query, Task};
use mancala_record::{NodeId, Record, Tree, TreeError};
use mancala_rules::{Game, Move};

/// How long one position is searched, unless every score is proved sooner.
const MILLIS_A_POSITION: u32 = 30_000;

/// A step through the tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Go {
    /// To the start.
    Start,
    /// One move back.
    Back,
    /// One move on along the current line.
    Forward,
    /// To the end of the current line.
    End,
    /// To the alternative before the last move.
    Above,
    /// To the alternative after the last move.
    Below,
    /// To the main line after this many moves.
    Main(usize),
    /// To any place.
    To(NodeId),
}

/// A record being studied.
#[derive(Clone, Debug)]
pub struct Explorer {
    record: Record,
    at: NodeId,
    game: Game,
    /// What the engine has said of `game` so far.
    pub analysis: Option<Analysis>,
}

impl Explorer {
    /// Opens a record at its start.
    pub fn new(record: Record) -> Self {
        Self {
            game: record.tree.start().clone(),
            record,
            at: NodeId::START,
            analysis: None,
        }
    }

    /// The record, with all that has been added to it.
    pub const fn record(&self) -> &Record {
        &self.record
    }

    /// Its moves.
    pub const fn tree(&self) -> &Tree {
        &self.record.tree
    }

    /// The current place.
    pub const fn at(&self) -> NodeId {
        self.at
    }

    /// The game that leads to the current place.
    pub const fn game(&self) -> &Game {
        &self.game
    }

    /// What to ask the engine about the current place, unless the game is over there.
    pub fn query(&self) -> Option<Query> {
        let millis = MILLIS_A_POSITION;
        let open = self.game.outcome().is_none();
        open.then(|| Query::new(&self.game, Task::Analyse { millis }))
    }

    /// A line for each legal move, the best first, once the engine has answered.
    pub fn lines(&self) -> &[Line] {
        self.analysis
            .as_ref()
            .map_or(&[], |analysis| &analysis.lines)
    }

    /// Where a step leads, if anywhere new.
    pub fn target(&self, go: Go) -> Option<NodeId> {
        let (tree, at) = (self.tree(), self.at);
        let parent = tree.arrival(at).map(|(parent, _)| parent);
        let siblings = || parent.into_iter().flat_map(|parent| tree.children(parent));
        let target = match go {
            Go::Start => Some(NodeId::START),
            Go::Back => parent,
            Go::Forward => tree.children(at).next(),
            Go::End => Some(tree.line_end(at)),
            Go::Above => siblings().take_while(|&id| id != at).last(),
            Go::Below => siblings().skip_while(|&id| id != at).nth(1),
            Go::Main(count) => tree.line(NodeId::START).nth(count),
            Go::To(id) => Some(id),
        };
        target.filter(|&id| id != at)
    }

    /// Takes a step, and returns whether it led anywhere.
    pub fn go(&mut self, go: Go) -> bool {
        let target = self.target(go);
        target.inspect(|&id| self.move_to(id)).is_some()
    }

    /// Plays a move, which becomes a variation if the line goes on otherwise.
    pub fn play(&mut self, mv: Move) -> Result<(), TreeError> {
        let next = self.record.tree.play(self.at, mv)?;
        self.move_to(next);
        Ok(())
    }

    /// Whether a move is already in the tree at the current place.
    pub fn knows(&self, mv: Move) -> bool {
        self.tree().child(self.at, mv).is_some()
    }

    /// Goes to the place that moves lead to from the start, and returns whether the tree has it.
    pub fn follow(&mut self, moves: &[Move]) -> bool {
        let step = |at, &mv| self.tree().child(at, mv);
        let target = moves.iter().try_fold(NodeId::START, step);
        target.inspect(|&id| self.move_to(id)).is_some()
    }

    /// Makes the current line the main one.
    pub fn promote(&mut self) {
        self.record.tree.promote(self.at);
    }

    /// Takes out the last move and all that follows it.
    pub fn remove(&mut self) {
        let doomed = self.at;
        if self.go(Go::Back) {
            self.record.tree.remove(doomed);
        }
    }

    /// Replaces the comment on the current place.
    pub fn comment(&mut self, text: &str) {
        self.record.tree.set_comment(self.at, text);
    }

    fn move_to(&mut self, id: NodeId) {
        self.at = id;
        self.game = self.tree().game_at(id);
        self.analysis = None;
    }
}
