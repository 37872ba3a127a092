//! A game with its variations and comments.

use std::iter::successors;

use mancala_rules::{End, Game, IllegalMove, Move, MovesError};
use serde::{Deserialize, Serialize};
use thiserror::Error;

use crate::comment::Comment;

/// The most moves in one tree, variations included.
pub const MAX_MOVES: usize = 10_000;

/// A place in a [`Tree`]: the start, or the position after one of its moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NodeId(u16);

impl NodeId {
    /// The place before the first move.
    pub const START: Self = Self(0);
}

/// A verdict on a move. They are in the order of PGN's `$1` to `$6`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mark {
    /// `!`
    Good,
    /// `?`
    Mistake,
    /// `!!`
    Brilliant,
    /// `??`
    Blunder,
    /// `!?`
    Interesting,
    /// `?!`
    Dubious,
}

impl Mark {
    pub const ALL: [Self; 6] = [
        Self::Good,
        Self::Mistake,
        Self::Brilliant,
        Self::Blunder,
        Self::Interesting,
        Self::Dubious,
    ];

    /// The mark in notation.
    pub const fn symbol(self) -> &'static str {
        match self {
            Self::Good => "!",
            Self::Mistake => "?",
            Self::Brilliant => "!!",
            Self::Blunder => "??",
            Self::Interesting => "!?",
            Self::Dubious => "?!",
        }
    }
}

#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub enum TreeError {
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
    /// The tree already holds [`MAX_MOVES`].
    #[error("a game holds at most {MAX_MOVES} moves, variations included")]
    TooManyMoves,
}

#[derive(Clone, Debug, Default)]
struct Node {
    /// The move that leads here, and from where.
    arrival: Option<(NodeId, Move)>,
    first_child: Option<NodeId>,
    next_sibling: Option<NodeId>,
    mark: Option<Mark>,
    comment: Comment,
}

/// A game with variations. It only ever holds legal moves, and a node's first child is its main line.
///
/// Nodes lie in one flat list, so no length or depth can overflow the stack.
#[derive(Clone, Debug)]
pub struct Tree {
    start: Game,
    nodes: Vec<Node>,
    /// How the players ended the game, and where.
    end: Option<(NodeId, End)>,
}

impl Tree {
    /// A tree with no moves, from the start of `game`.
    pub fn starting_like(game: &Game) -> Self {
        Self {
            start: game.restarted(),
            nodes: vec![Node::default()],
            end: None,
        }
    }

    /// A tree whose main line is `game`.
    pub fn from_game(game: &Game) -> Result<Self, TreeError> {
        let mut tree = Self::starting_like(game);
        tree.add_main_line(game)?;
        tree.end_like(game);
        Ok(tree)
    }

    /// Makes the moves of a game from the same start the main line.
    pub fn add_main_line(&mut self, game: &Game) -> Result<(), TreeError> {
        let mut last = NodeId::START;
        for &mv in game.moves() {
            last = self.add_unchecked(last, mv)?;
        }
        self.promote(last);
        Ok(())
    }

    /// Notes how the players ended `game`, which counts for as long as it is the main line.
    pub(crate) fn end_like(&mut self, game: &Game) {
        self.end = self.find(game.moves()).zip(game.ended_by());
    }

    /// The game before its first move.
    pub const fn start(&self) -> &Game {
        &self.start
    }

    /// The game that leads to a place, without any end by the players. It is replayed from the start.
    pub fn game_at(&self, at: NodeId) -> Game {
        let arrivals = self.lineage(at).filter_map(|id| self.node(id).arrival);
        let moves: Vec<Move> = arrivals.map(|(_, mv)| mv).collect();
        let mut game = self.start.clone();
        for &mv in moves.iter().rev() {
            let played = game.play(mv);
            debug_assert!(played.is_ok(), "a tree holds only legal moves");
        }
        game
    }

    /// The whole main line, with the players' end unless the line has changed since.
    pub fn main_game(&self) -> Game {
        let last = self.line_end(NodeId::START);
        let mut game = self.game_at(last);
        if let Some((ended_at, end)) = self.end
            && ended_at == last
        {
            // A game that the rules have ended stays as it is.
            game.end(end).ok();
        }
        game
    }

    /// The moves of the main line, without playing them.
    pub fn main_moves(&self) -> Vec<Move> {
        let arrivals = self.line(NodeId::START).filter_map(|id| self.arrival(id));
        arrivals.map(|(_, mv)| mv).collect()
    }

    /// The place that `at` was reached from, and the move that led here.
    pub fn arrival(&self, at: NodeId) -> Option<(NodeId, Move)> {
        self.node(at).arrival
    }

    /// The places that follow `at`, the main one first.
    pub fn children(&self, at: NodeId) -> impl Iterator<Item = NodeId> {
        successors(self.node(at).first_child, |&id| self.node(id).next_sibling)
    }

    /// `at` and the places that follow it along the first choice of moves.
    pub fn line(&self, at: NodeId) -> impl Iterator<Item = NodeId> {
        successors(Some(at), |&id| self.node(id).first_child)
    }

    /// The last place of [`Tree::line`].
    pub fn line_end(&self, at: NodeId) -> NodeId {
        self.line(at).last().unwrap_or(at)
    }

    /// How many variations deep a place lies. The main line is 0.
    pub fn nesting(&self, at: NodeId) -> usize {
        self.lineage(at)
            .filter(|&id| self.is_alternative(id))
            .count()
    }

    /// Whether the move that leads to a place begins a variation.
    fn is_alternative(&self, at: NodeId) -> bool {
        self.arrival(at)
            .is_some_and(|(parent, _)| self.node(parent).first_child != Some(at))
    }

    /// The prose of a comment, without commands for programs such as `[%clk 0:04:59]`.
    pub fn comment(&self, at: NodeId) -> &str {
        self.node(at).comment.prose()
    }

    /// A comment with its commands, as it is stored and exported.
    pub fn full_comment(&self, at: NodeId) -> String {
        self.node(at).comment.text()
    }

    /// Replaces the prose of a comment and keeps its commands. As in notation,
    /// each run of white space becomes one space.
    pub fn set_comment(&mut self, at: NodeId, text: &str) {
        self.node_mut(at).comment.edit(text);
    }

    /// Adds prose and commands to the end of a comment.
    pub fn add_comment(&mut self, at: NodeId, text: &str) {
        self.node_mut(at).comment.add(text);
    }

    /// The verdict on the move that leads to a place.
    pub fn mark(&self, at: NodeId) -> Option<Mark> {
        self.node(at).mark
    }

    pub fn set_mark(&mut self, at: NodeId, mark: Option<Mark>) {
        self.node_mut(at).mark = mark;
    }

    /// Plays a move from a place: along the tree if the move is there, else as a new branch.
    pub fn play(&mut self, at: NodeId, mv: Move) -> Result<NodeId, TreeError> {
        if let Some(known) = self.child(at, mv) {
            return Ok(known);
        }
        self.game_at(at).play(mv)?;
        self.add_unchecked(at, mv)
    }

    /// Makes the line that leads to a place the main line.
    pub fn promote(&mut self, at: NodeId) {
        for id in Vec::from_iter(self.lineage(at)) {
            self.prefer(id);
        }
    }

    /// Makes the move that leads to a place the first among its alternatives.
    pub(crate) fn prefer(&mut self, at: NodeId) {
        let Some((parent, _)) = self.arrival(at) else {
            return;
        };
        self.remove(at);
        self.node_mut(at).next_sibling = self.node(parent).first_child;
        self.node_mut(parent).first_child = Some(at);
    }

    /// Takes out the move that leads to a place, and all that follows it.
    pub fn remove(&mut self, at: NodeId) {
        let Some((parent, _)) = self.arrival(at) else {
            return;
        };
        let next = self.node(at).next_sibling;
        let previous = self.children(parent).take_while(|&id| id != at).last();
        match previous {
            Some(previous) => self.node_mut(previous).next_sibling = next,
            None => self.node_mut(parent).first_child = next,
        }
    }

    /// Records how the players ended the main line as it now stands.
    pub fn set_end(&mut self, end: Option<End>) {
        self.end = end.map(|end| (self.line_end(NodeId::START), end));
    }

    /// Like [`Tree::play`], for a move that the caller knows to be legal. Nothing is replayed.
    pub fn add_unchecked(&mut self, at: NodeId, mv: Move) -> Result<NodeId, TreeError> {
        if let Some(known) = self.child(at, mv) {
            return Ok(known);
        }
        if self.nodes.len() > MAX_MOVES {
            return Err(TreeError::TooManyMoves);
        }
        let id = NodeId(self.nodes.len() as u16);
        self.nodes.push(Node {
            arrival: Some((at, mv)),
            ..Node::default()
        });
        match self.children(at).last() {
            Some(last) => self.node_mut(last).next_sibling = Some(id),
            None => self.node_mut(at).first_child = Some(id),
        }
        Ok(id)
    }

    /// The place that a move leads to from `at`, if the tree has it.
    pub fn child(&self, at: NodeId, mv: Move) -> Option<NodeId> {
        self.children(at)
            .find(|&id| self.arrival(id) == Some((at, mv)))
    }

    /// The place that moves lead to from the start, if the tree has it.
    pub fn find(&self, moves: &[Move]) -> Option<NodeId> {
        moves
            .iter()
            .try_fold(NodeId::START, |at, &mv| self.child(at, mv))
    }

    /// How many moves [`Tree::remove`] would take out.
    pub fn moves_from(&self, at: NodeId) -> usize {
        let mut count = 0;
        let mut pending = vec![at];
        while let Some(id) = pending.pop() {
            if id != NodeId::START {
                count += 1;
            }
            pending.extend(self.children(id));
        }
        count
    }

    /// Plays every move that follows a place, each of them once, and fails on an illegal one.
    pub(crate) fn check_moves_after(&self, root: NodeId) -> Result<(), MovesError> {
        let mut game = self.game_at(root);
        // Each place that is still to be visited, with the number of its move.
        let first_number = game.moves().len() + 1;
        let mut pending = Vec::from_iter(self.children(root).map(|id| (id, first_number)));
        while let Some((id, number)) = pending.pop() {
            while game.moves().len() >= number {
                game.undo();
            }
            if let Some((_, attempt)) = self.arrival(id) {
                game.play(attempt).map_err(|cause| MovesError::Illegal {
                    number,
                    attempt,
                    cause,
                })?;
            }
            pending.extend(self.children(id).map(|child| (child, number + 1)));
        }
        Ok(())
    }

    /// Whether `other` has every move, mark and comment of this tree. A comment may have grown.
    pub(crate) fn is_within(&self, other: &Self) -> bool {
        let mut pending = vec![(NodeId::START, NodeId::START)];
        while let Some((here, there)) = pending.pop() {
            let ours = self.node(here);
            let theirs = other.node(there);
            let has_mark = ours.mark.is_none() || ours.mark == theirs.mark;
            if !has_mark || !ours.comment.is_within(&theirs.comment) {
                return false;
            }
            for child in self.children(here) {
                let same_move = self
                    .arrival(child)
                    .and_then(|(_, mv)| other.child(there, mv));
                let Some(their_child) = same_move else {
                    return false;
                };
                pending.push((child, their_child));
            }
        }
        self.start == other.start
    }

    /// `at` and the places before it, back to the start.
    fn lineage(&self, at: NodeId) -> impl Iterator<Item = NodeId> {
        successors(Some(at), |&id| self.arrival(id).map(|(parent, _)| parent))
    }

    fn node(&self, id: NodeId) -> &Node {
        &self.nodes[usize::from(id.0)]
    }

    fn node_mut(&mut self, id: NodeId) -> &mut Node {
        &mut self.nodes[usize::from(id.0)]
    }
}
