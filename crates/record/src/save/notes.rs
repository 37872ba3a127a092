//! What an annotator adds to a saved game, and the record that the two make together.

use mancala_games::{Move, Side};
use serde::{Deserialize, Serialize};

use super::{Origin, Save};
use crate::branches::Branches;
use crate::{Cut, DataError, Item, Mark, NodeId, Record, Seat, Tree};

/// Tags, comments, variations and the review. They never change a game that was played.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Notes {
    /// The tags other than the date and the people's names, which the save holds itself.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) tags: Vec<(String, String)>,
    /// Absent while the tree is just the game.
    #[serde(skip_serializing_if = "Option::is_none")]
    tree: Option<Branches>,
    /// The game's moves when `tree` was made. Any that are played later join its main line.
    #[serde(skip_serializing_if = "String::is_empty")]
    played: String,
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
}

impl Save {
    /// A game from a file, or one that is entered on the analysis board.
    pub fn of_record(id: String, origin: Origin, record: &Record) -> Self {
        let mut save = Self {
            origin,
            ..Self::new(id, record.tree.main_game(), Default::default())
        };
        save.keep_tags(record);
        save.keep_tree(&record.tree);
        save
    }

    /// The game with its notes, to work on.
    pub fn record(&self) -> Result<Record, DataError> {
        let mut record = Record::new(self.tree()?);
        for side in Side::BOTH {
            record.set_tag(Record::player_tag(side), &self.usual_name(side));
        }
        record.set_tag(Record::DATE, &self.date);
        record.set_tag(Record::TIME_CONTROL, &self.time_control());
        for (name, value) in &self.notes.tags {
            record.set_tag(name, value);
        }
        Ok(record)
    }

    /// The same to give to others: how the game ended is left out once the main line is another.
    pub fn export(&self) -> Result<Record, DataError> {
        let mut record = self.record()?;
        let has_changed =
            self.notes.tree.is_some() && record.tree.main_moves() != self.whole_game().moves();
        for name in Record::ENDING.into_iter().filter(|_| has_changed) {
            record.set_tag(name, "");
        }
        Ok(record)
    }

    /// The same, but a game that was played is the main line whatever its notes prefer.
    pub fn export_as_played(&self) -> Result<Record, DataError> {
        if self.origin.is_study() {
            return self.export();
        }
        let (mut record, game) = (self.record()?, self.whole_game());
        record.tree.add_main_line(&game)?;
        record.tree.end_like(&game);
        if let Some(last) = game.ended_by().and(record.tree.find(game.moves())) {
            comment_out_sequel(&mut record.tree, last);
        }
        Ok(record)
    }

    /// Takes in what has been done to [`Save::record`].
    pub fn annotate(&mut self, record: &Record) {
        // A result stays with the moves that it was given for, so that it can come back with them.
        let result = self.notes.tag(Record::RESULT);
        let has_ending = result.is_some() || self.game.ended_by().is_some();
        if self.origin.is_study() && (!has_ending || result != record.tag(Record::RESULT)) {
            (self.game, self.undone) = (record.tree.main_game(), Vec::new());
        }
        self.keep_tags(record);
        self.keep_tree(&record.tree);
    }

    /// Whether `other` has every move and note of this game, the undone moves included.
    pub fn is_within(&self, other: &Self) -> bool {
        let has_tag = |tag| other.notes.tags.contains(tag);
        let has_tree = || match (self.tree(), other.tree()) {
            (Ok(ours), Ok(theirs)) => ours.is_within(&theirs),
            _ => false,
        };
        let is_plain = self.notes.tree.is_none() && !self.origin.is_study();
        (self.origin == Origin::SetUp || self.leads_to(&other.whole_game()))
            && self.notes.tags.iter().all(has_tag)
            && (self.notes.review.is_none() || other.notes.review.is_some())
            && (is_plain || has_tree())
    }

    fn tree(&self) -> Result<Tree, DataError> {
        let game = self.whole_game();
        let Some(branches) = &self.notes.tree else {
            return Ok(Tree::from_game(&game)?);
        };
        let mut tree = Tree::starting_like(&game);
        branches.add_to(&mut tree, NodeId::START)?;
        if self.notes.played != Move::text(game.moves()) {
            tree.add_main_line(&game)?;
        }
        tree.end_like(&game);
        Ok(tree)
    }

    fn keep_tree(&mut self, tree: &Tree) {
        let played = Move::text(self.whole_game().moves());
        self.notes.tree = Some(Branches::of(tree)).filter(|tree| !tree.is_only(&played));
        self.notes.played = match self.notes.tree {
            Some(_) => played,
            None => String::new(),
        };
    }

    fn keep_tags(&mut self, record: &Record) {
        let tag = |name| record.tag(name).unwrap_or_default().to_owned();
        let mut tags = record.tags().to_vec();
        self.date = tag(Record::DATE);
        tags.retain(|(name, _)| name != Record::DATE);
        tags.retain(|(name, value)| name != Record::TIME_CONTROL || *value != self.time_control());
        for side in Side::BOTH {
            let player = Record::player_tag(side);
            if self.seat(side) == Seat::Human {
                self.players[side.index()].name = tag(player);
            }
            if self.usual_name(side) == tag(player) {
                tags.retain(|(name, _)| name != player);
            }
        }
        self.notes.tags = tags;
    }

    fn time_control(&self) -> String {
        self.terms.clock.map(String::from).unwrap_or_default()
    }

    /// The tag of a player, unless the notes have another.
    fn usual_name(&self, side: Side) -> String {
        match self.seat(side) {
            Seat::Human => self.players[side.index()].name.clone(),
            // Nobody has played it, and the seat only says who would.
            Seat::Computer(_) if self.origin.is_study() => String::new(),
            Seat::Computer(level) => format!("Level {level}"),
        }
    }
}

/// Notation has no place for moves that were tried after a game's end, other than a comment.
fn comment_out_sequel(tree: &mut Tree, last: NodeId) {
    let first = tree.children(last).next();
    let is_first = |item: &Item| matches!(item, Item::Move(entry) if Some(entry.node) == first);
    for item in tree.outline().iter().skip_while(|item| !is_first(item)) {
        let words = match item {
            Item::Open => "(".to_owned(),
            Item::Close => ")".to_owned(),
            Item::Move(entry) => {
                let mark = tree.mark(entry.node).map_or("", Mark::symbol);
                format!("{entry}{mark} {}", tree.comment(entry.node))
            }
        };
        tree.add_comment(last, &words);
    }
    for id in Vec::from_iter(tree.children(last)) {
        tree.remove(id);
    }
}
