//! A record, and a place in it.

use mancala_games::{Game, Move};
use mancala_play::Go;
use mancala_record::{NodeId, Record, Tree, TreeError};

#[derive(Clone, Debug)]
pub struct Explorer {
    record: Record,
    at: NodeId,
    game: Game,
}

impl Explorer {
    /// Opens a record at its start.
    pub fn new(record: Record) -> Self {
        Self {
            game: record.tree.start().clone(),
            record,
            at: NodeId::START,
        }
    }

    /// The record, with all that has been added to it.
    pub const fn record(&self) -> &Record {
        &self.record
    }

    pub const fn tree(&self) -> &Tree {
        &self.record.tree
    }

    pub const fn at(&self) -> NodeId {
        self.at
    }

    /// The game that leads to the current place.
    pub const fn game(&self) -> &Game {
        &self.game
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
        };
        target.filter(|&id| id != at)
    }

    /// Plays a move, which becomes a variation if the line goes on otherwise.
    pub fn play(&mut self, mv: Move) -> Result<(), TreeError> {
        let next = self.record.tree.play(self.at, mv)?;
        self.move_to(next);
        Ok(())
    }

    /// The place that moves lead to from the start, if the tree has it.
    pub fn find(&self, moves: &[Move]) -> Option<NodeId> {
        moves
            .iter()
            .try_fold(NodeId::START, |at, &mv| self.tree().child(at, mv))
    }

    pub fn promote(&mut self) {
        self.record.tree.promote(self.at);
    }

    /// Takes out the last move and all that follows it.
    pub fn remove(&mut self) {
        if let Some(parent) = self.target(Go::Back) {
            self.record.tree.remove(self.at);
            self.move_to(parent);
        }
    }

    pub fn comment(&mut self, text: &str) {
        self.record.tree.set_comment(self.at, text);
    }

    pub fn move_to(&mut self, id: NodeId) {
        self.at = id;
        self.game = self.tree().game_at(id);
    }
}
