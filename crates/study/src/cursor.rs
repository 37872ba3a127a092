//! Walks through a record's moves and variations, and edits it at the current place.

use mancala_play::Go;
use mancala_record::{Cut, DataError, Mark, NodeId, Record, Tree, TreeError};
use mancala_rules::{Game, Move, Variant};

#[derive(Clone, Debug)]
pub struct Cursor {
    record: Record,
    at: NodeId,
    game: Game,
}

impl Cursor {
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

    /// The current place.
    pub const fn at(&self) -> NodeId {
        self.at
    }

    /// The game that leads to the current place.
    pub const fn game(&self) -> &Game {
        &self.game
    }

    /// Where a step leads, if anywhere new.
    pub fn target(&self, go: Go) -> Option<NodeId> {
        let tree = self.tree();
        let at = self.at;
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

    /// Steps along the moves of `text`, as far as the tree has them.
    pub(crate) fn follow_text(&mut self, text: &str) {
        let rules = self.game.rules();
        let mut place = self.at;
        for piece in rules.split_moves(text) {
            let mv = rules.parse_move(piece);
            match mv.and_then(|mv| self.tree().child(place, mv)) {
                Some(next) => place = next,
                None => break,
            }
        }
        self.move_to(place);
    }

    pub fn promote(&mut self) {
        self.record.tree.promote(self.at);
    }

    /// Takes out the last move and all that follows it.
    pub fn remove(&mut self) -> Option<Cut> {
        let removed = self.at;
        let parent = self.target(Go::Back)?;
        self.move_to(parent);
        Cut::make(&mut self.record.tree, removed)
    }

    /// Undoes a removal, whole or not at all.
    pub fn put_back(&mut self, cut: &Cut) -> Result<(), DataError> {
        let mut tree = self.record.tree.clone();
        let first = cut.undo(&mut tree)?;
        self.record.tree = tree;
        self.move_to(first);
        Ok(())
    }

    pub fn add_main_line(&mut self, game: &Game) -> Result<(), TreeError> {
        self.record.tree.add_main_line(game)
    }

    pub fn set_tag(&mut self, name: &str, value: &str) {
        self.record.set_tag(name, value);
    }

    pub fn set_mark(&mut self, mark: Option<Mark>) {
        self.record.tree.set_mark(self.at, mark);
    }

    pub fn set_comment(&mut self, text: &str) {
        self.record.tree.set_comment(self.at, text);
    }

    pub fn move_to(&mut self, id: NodeId) {
        self.at = id;
        self.game = self.tree().game_at(id);
    }
}
