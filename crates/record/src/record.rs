//! A game as an annotator has it.

use mancala_rules::Side;

use crate::Tree;
use crate::words::one_line;

/// A game with its variations and the tags that describe it.
#[derive(Clone, Debug)]
pub struct Record {
    pub tree: Tree,
    /// The tags that the tree does not imply.
    tags: Vec<(String, String)>,
}

impl Record {
    pub const EVENT: &str = "Event";
    pub const DATE: &str = "Date";
    pub const TIME_CONTROL: &str = "TimeControl";
    pub const RESULT: &str = "Result";
    pub const TERMINATION: &str = "Termination";
    pub const TERMINATION_DETAILS: &str = "TerminationDetails";
    /// The tags that tell how the main line ended.
    pub const ENDING: [&str; 3] = [Self::RESULT, Self::TERMINATION, Self::TERMINATION_DETAILS];

    pub const fn player_tag(side: Side) -> &'static str {
        match side {
            Side::South => "South",
            Side::North => "North",
        }
    }

    /// What PGN calls a player. Earlier releases stored these as ordinary tags.
    pub const fn colour_tag(side: Side) -> &'static str {
        match side {
            Side::South => "White",
            Side::North => "Black",
        }
    }

    pub const fn new(tree: Tree) -> Self {
        Self {
            tree,
            tags: Vec::new(),
        }
    }

    pub fn tags(&self) -> &[(String, String)] {
        &self.tags
    }

    /// The value of a tag such as `South` or `Event`.
    pub fn tag(&self, name: &str) -> Option<&str> {
        let found = self.tags.iter().find(|(known, _)| known == name);
        found.map(|(_, value)| value.as_str())
    }

    /// Replaces a tag. An empty value or `?` removes it.
    pub fn set_tag(&mut self, name: &str, value: &str) {
        let value = one_line(value);
        if value.is_empty() || value == "?" {
            self.tags.retain(|(known, _)| known != name);
            return;
        }
        match self.tags.iter_mut().find(|(known, _)| known == name) {
            Some((_, old_value)) => *old_value = value,
            None => self.tags.push((name.to_owned(), value)),
        }
    }
}
