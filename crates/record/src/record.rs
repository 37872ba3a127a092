//! A game as an annotator has it.

use mancala_games::Side;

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
    /// The tags that tell how the main line ended.
    pub(crate) const ENDING: [&str; 2] = [Self::RESULT, "Termination"];

    pub const fn player_tag(side: Side) -> &'static str {
        ["South", "North"][side.index()]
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
        let place = self.tags.iter().position(|(known, _)| known == name);
        match place {
            _ if matches!(value.as_str(), "" | "?") => self.tags.retain(|(known, _)| known != name),
            Some(place) => self.tags[place].1 = value,
            None => self.tags.push((name.to_owned(), value)),
        }
    }
}
