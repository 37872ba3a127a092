//! What an annotator adds to a saved game, and the record that the two make together.

use mancala_rules::{Move, Side};
use serde::{Deserialize, Serialize};

use super::{Origin, Save};
use crate::branches::Branches;
use crate::{Cut, DataError, NodeId, Record, Seat, Tree};

/// Tags, comments, variations and the review. They never change a game that was played.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Notes {
    /// The tags other than the date and the people's names, which the save holds itself.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) tags: Vec<(String, String)>,
    /// Absent while the tree is just the game.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) tree: Option<Branches>,
    /// The game's moves when `tree` was made. Any that are played later join its main line.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub(super) played: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub review: Option<SavedReview>,
    /// The deletions that can be undone, the latest last.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub cuts: Vec<Cut>,
}

/// The engine's verdicts on a line of moves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedReview {
    pub moves: String,
    /// The best move in the place of each.
    pub better: String,
    /// For each: what the best move is worth and what the one played costs, as value and proof.
    pub scores: Vec<[(i16, bool); 2]>,
    /// For the moves that it tells of: the index, the line after the move, the best line, and every good move.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub lines: Vec<(usize, String, String, String)>,
    /// The index of the move that was hardest to replace.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub finest: Option<usize>,
}

impl Notes {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Whether there is a comment, a mark or a variation.
    pub const fn has_annotations(&self) -> bool {
        self.tree.is_some()
    }

    pub fn tag(&self, name: &str) -> Option<&str> {
        let found = self.tags.iter().find(|(known, _)| known == name);
        found.map(|(_, value)| value.as_str())
    }

    pub(crate) fn set_tag(&mut self, name: &str, value: Option<&str>) {
        let Some(value) = value else {
            self.tags.retain(|(known, _)| known != name);
            return;
        };
        match self.tags.iter_mut().find(|(known, _)| known == name) {
            Some((_, old)) => *old = value.to_owned(),
            None => self.tags.push((name.to_owned(), value.to_owned())),
        }
    }
}

impl Save {
    /// A game from a file, or one that is entered on the analysis board.
    pub fn of_record(id: String, origin: Origin, record: &Record) -> Self {
        let mut save = Self::new(id, record.tree.main_game(), Default::default());
        save.origin = origin;
        save.keep_tags(record);
        save.keep_tree(&record.tree);
        save
    }

    /// The game with its notes, to work on.
    pub fn record(&self) -> Result<Record, DataError> {
        let mut record = Record::new(self.tree()?);
        for side in Side::BOTH {
            record.set_tag(Record::player_tag(side), &self.name_without_tag(side));
        }
        record.set_tag(Record::DATE, &self.date);
        record.set_tag(Record::TIME_CONTROL, &self.time_control());
        for (name, value) in &self.notes.tags {
            record.set_tag(name, value);
        }
        Ok(record)
    }

    /// Takes in what has been done to [`Save::record`].
    pub fn annotate(&mut self, record: &Record) {
        // A result stays with the moves that it was given for, so that it can come back with them.
        let result = self.notes.tag(Record::RESULT);
        let has_ending = result.is_some() || self.game.ended_by().is_some();
        let has_new_result = result != record.tag(Record::RESULT);
        if self.origin.is_study() && (!has_ending || has_new_result) {
            self.game = record.tree.main_game();
            self.undone.clear();
        }
        self.keep_tags(record);
        self.keep_tree(&record.tree);
    }

    /// Whether `other` has every move, tag and note of this game, the undone moves included.
    pub fn is_within(&self, other: &Self) -> bool {
        let has_moves = self.origin == Origin::SetUp || self.leads_to(&other.whole_game());
        let has_tags = (self.notes.tags.iter()).all(|tag| other.notes.tags.contains(tag));
        let has_review = self.notes.review.is_none() || other.notes.review.is_some();
        has_moves && has_tags && has_review && self.has_tree_within(other)
    }

    /// Whether `other` has every variation, comment and mark of this game.
    pub(super) fn has_tree_within(&self, other: &Self) -> bool {
        if self.notes.tree.is_none() && !self.origin.is_study() {
            return true;
        }
        match (self.tree(), other.tree()) {
            (Ok(ours), Ok(theirs)) => ours.is_within(&theirs),
            _ => false,
        }
    }

    /// It holds the undone moves too, but not an end that has been undone.
    fn tree(&self) -> Result<Tree, DataError> {
        let whole_game = self.whole_game();
        let mut tree = Tree::starting_like(&whole_game);
        match &self.notes.tree {
            Some(branches) => {
                branches.add_to(&mut tree, NodeId::START)?;
                if self.notes.played != Move::text(whole_game.moves()) {
                    tree.add_main_line(&whole_game)?;
                }
            }
            None => tree.add_main_line(&whole_game)?,
        }
        tree.end_like(&self.game);
        Ok(tree)
    }

    fn keep_tree(&mut self, tree: &Tree) {
        let played = Move::text(self.whole_game().moves());
        let branches = Branches::of(tree);
        if branches.is_only(&played) {
            self.notes.tree = None;
            self.notes.played.clear();
        } else {
            self.notes.tree = Some(branches);
            self.notes.played = played;
        }
    }

    fn keep_tags(&mut self, record: &Record) {
        let value = |name| record.tag(name).unwrap_or_default().to_owned();
        self.notes.tags = record.tags().to_vec();
        self.date = value(Record::DATE);
        self.notes.set_tag(Record::DATE, None);
        if value(Record::TIME_CONTROL) == self.time_control() {
            self.notes.set_tag(Record::TIME_CONTROL, None);
        }
        for side in Side::BOTH {
            let tag = Record::player_tag(side);
            if self.seat(side) == Seat::Human {
                self.players[side.index()].name = value(tag);
            }
            if self.name_without_tag(side) == value(tag) {
                self.notes.set_tag(tag, None);
            }
        }
    }

    fn time_control(&self) -> String {
        self.terms.clock.map(String::from).unwrap_or_default()
    }

    fn name_without_tag(&self, side: Side) -> String {
        match self.seat(side) {
            Seat::Human => self.players[side.index()].name.clone(),
            // Nobody has played it, and the seat only says who would.
            Seat::Computer(_) if self.origin.is_study() => String::new(),
            Seat::Computer(level) => format!("Level {level}"),
        }
    }
}
