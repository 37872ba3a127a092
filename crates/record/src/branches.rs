//! A tree, or a part of one, as it is stored.

use std::collections::VecDeque;

use mancala_rules::{Excerpt, Move, Rules, Variant};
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
        branches.copy_notes(0, tree, NodeId::START);
        branches
    }

    /// Some alternative moves, and all that follows them.
    fn through(tree: &Tree, first_moves: impl Iterator<Item = NodeId>) -> Self {
        let mut branches = Self::default();
        let mut place = 0;
        let mut pending = VecDeque::from_iter(first_moves.map(|first| (0, first)));
        while let Some((from, first)) = pending.pop_front() {
            let mut moves = Vec::new();
            for id in tree.line(first) {
                place += 1;
                if let Some((_, mv)) = tree.arrival(id) {
                    moves.push(mv);
                }
                branches.copy_notes(place, tree, id);
                for alternative in tree.children(id).skip(1) {
                    pending.push_back((place, alternative));
                }
            }
            branches.lines.push((from, Move::text(&moves)));
        }
        branches
    }

    fn copy_notes(&mut self, place: usize, tree: &Tree, id: NodeId) {
        let comment = tree.full_comment(id);
        if !comment.is_empty() {
            self.comments.push((place, comment));
        }
        if let Some(mark) = tree.mark(id) {
            self.marks.push((place, mark));
        }
    }

    /// Whether there is nothing to it but these moves.
    pub fn is_only(&self, moves: &str) -> bool {
        let has_only_these = match &self.lines[..] {
            [] => moves.is_empty(),
            [(_, line)] => line == moves,
            _ => false,
        };
        has_only_these && self.comments.is_empty() && self.marks.is_empty()
    }

    /// Adds the branches to whatever follows `root`, and returns the places by their numbers.
    /// An error leaves the tree as it was.
    pub fn add_to(&self, tree: &mut Tree, root: NodeId) -> Result<Vec<NodeId>, DataError> {
        let rules = tree.start().rules();
        let mut grown = tree.clone();
        let mut places = vec![root];
        for (from, moves) in &self.lines {
            let mut at = place(&places, *from)?;
            for mv in rules.parse_moves(moves).map_err(LinkError::from)? {
                at = grown.add_unchecked(at, mv)?;
                places.push(at);
            }
        }
        // One walk checks them all. A replay up to each variation would take quadratic time.
        grown.check_moves_after(root).map_err(LinkError::from)?;
        for (number, comment) in &self.comments {
            grown.add_comment(place(&places, *number)?, comment);
        }
        for &(number, mark) in &self.marks {
            grown.set_mark(place(&places, number)?, Some(mark));
        }
        *tree = grown;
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

    pub fn moves(&self, rules: Rules) -> usize {
        let lines = self.branches.lines.iter();
        lines.map(|(_, line)| rules.split_moves(line).count()).sum()
    }

    /// Puts the moves back beside any that were added since, and returns the place after the first.
    pub fn undo(&self, tree: &mut Tree) -> Result<NodeId, DataError> {
        let lead_in = Branches {
            lines: vec![(0, self.after.clone())],
            ..Branches::default()
        };
        let lead_in_places = lead_in.add_to(tree, NodeId::START)?;
        let parent = lead_in_places.last().copied().unwrap_or(NodeId::START);
        let places = self.branches.add_to(tree, parent)?;
        let first = place(&places, 1)?;
        if self.was_first {
            tree.prefer(first);
        }
        Ok(first)
    }
}
