//! A tree, or a part of one, as it is stored.

use std::collections::VecDeque;

use mancala_games::{Excerpt, Move};
use serde::{Deserialize, Serialize};

use crate::{DataError, LinkError, Mark, NodeId, Tree};

/// Place 0 is where the branches grow from, and each move of `lines` leads to the next number.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Branches {
    /// The place that each line begins at, and its moves.
    lines: Vec<(usize, String)>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    comments: Vec<(usize, String)>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    marks: Vec<(usize, Mark)>,
}

impl Branches {
    pub fn of(tree: &Tree) -> Self {
        let mut branches = Self::through(tree, tree.children(NodeId::START));
        branches.describe(0, tree, NodeId::START);
        branches
    }

    /// Some alternative moves, and all that follows them.
    fn through(tree: &Tree, firsts: impl Iterator<Item = NodeId>) -> Self {
        let (mut branches, mut place) = (Self::default(), 0);
        let mut pending = VecDeque::from_iter(firsts.map(|first| (0, first)));
        while let Some((from, first)) = pending.pop_front() {
            let mut moves = String::new();
            for id in tree.line(first) {
                place += 1;
                moves.extend(tree.arrival(id).map(|(_, mv)| mv.letter()));
                branches.describe(place, tree, id);
                pending.extend(tree.children(id).skip(1).map(|other| (place, other)));
            }
            branches.lines.push((from, moves));
        }
        branches
    }

    fn describe(&mut self, place: usize, tree: &Tree, id: NodeId) {
        if !tree.comment(id).is_empty() {
            self.comments.push((place, tree.comment(id).to_owned()));
        }
        self.marks.extend(tree.mark(id).map(|mark| (place, mark)));
    }

    /// Whether there is nothing to it but these moves.
    pub fn is_only(&self, moves: &str) -> bool {
        let lines = self.lines.iter().map(|(_, line)| line.as_str());
        lines.eq([moves].into_iter().filter(|moves| !moves.is_empty()))
            && self.comments.is_empty()
            && self.marks.is_empty()
    }

    /// Adds the branches to whatever follows `root`, and returns the places by their numbers.
    pub fn add_to(&self, tree: &mut Tree, root: NodeId) -> Result<Vec<NodeId>, DataError> {
        let mut places = vec![root];
        for (from, moves) in &self.lines {
            let mut at = place(&places, *from)?;
            let mut game = tree.game_at(at);
            let before = game.moves().len();
            game.play_text(moves).map_err(LinkError::from)?;
            for &mv in &game.moves()[before..] {
                at = tree.graft(at, mv)?;
                places.push(at);
            }
        }
        for (number, comment) in &self.comments {
            tree.add_comment(place(&places, *number)?, comment);
        }
        for &(number, mark) in &self.marks {
            tree.set_mark(place(&places, number)?, Some(mark));
        }
        Ok(places)
    }
}

fn place(places: &[NodeId], number: usize) -> Result<NodeId, DataError> {
    let missing = || DataError::Damaged(Excerpt::from("a note belongs to no move"));
    places.get(number).copied().ok_or_else(missing)
}

/// Moves that were taken out of a tree, kept so that they can be put back.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cut {
    /// The moves before the first that was taken out.
    after: String,
    /// Whether that one came first among its alternatives.
    was_first: bool,
    branches: Branches,
}

impl Cut {
    /// Takes out the move that leads to a place, and all that follows it.
    pub fn make(tree: &mut Tree, at: NodeId) -> Option<Self> {
        let (parent, _) = tree.arrival(at)?;
        let cut = Self {
            after: Move::text(tree.game_at(parent).moves()),
            was_first: tree.children(parent).next() == Some(at),
            branches: Branches::through(tree, [at].into_iter()),
        };
        tree.remove(at);
        Some(cut)
    }

    pub fn moves(&self) -> usize {
        self.branches.lines.iter().map(|(_, line)| line.len()).sum()
    }

    /// Puts the moves back beside any that were added since, and returns the place after the first.
    pub fn undo(&self, tree: &mut Tree) -> Result<NodeId, DataError> {
        let way = Branches {
            lines: vec![(0, self.after.clone())],
            ..Branches::default()
        };
        let parent = way.add_to(tree, NodeId::START)?.pop();
        let places = self
            .branches
            .add_to(tree, parent.unwrap_or(NodeId::START))?;
        let first = place(&places, 1)?;
        if self.was_first {
            tree.prefer(first);
        }
        Ok(first)
    }
}
