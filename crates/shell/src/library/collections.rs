//! What is stored about an imported file, beside its games.

use super::{COLLECTIONS, Library, UNFINISHED};

impl Library {
    pub fn collection_name(&self, id: &str) -> Option<&String> {
        self.get(&format!("{COLLECTIONS}{id}"))
    }

    /// Whether its import was cut short, or is still under way.
    pub fn is_unfinished(&self, id: &str) -> bool {
        self.get(&format!("{UNFINISHED}{id}")).is_some()
    }

    pub(crate) fn has_collection(&self, id: &str) -> bool {
        self.games().any(|game| game.collection() == Some(id))
    }

    pub(crate) fn name_collection(&mut self, id: &str, name: String) {
        self.set(&format!("{COLLECTIONS}{id}"), Some(name));
    }

    pub(crate) fn mark_unfinished(&mut self, id: &str, is_unfinished: bool) {
        if self.is_unfinished(id) != is_unfinished {
            self.set(
                &format!("{UNFINISHED}{id}"),
                is_unfinished.then(String::new),
            );
        }
    }
}
