//! The solver's tables and books, which outlive searches.

use mancala_rules::{Family, Position, Rules, StoreOptions};
use mancala_solver::{Book, Memory, Tables};

/// It takes no memory until a game of the store family needs it.
#[derive(Default)]
pub struct Library {
    tables: Option<Tables>,
    memory: Memory,
    /// By file name. A book that could not be had is an empty one.
    books: Vec<(String, Book)>,
}

impl Library {
    /// Forgets what proofs have found, and sizes their hash table against the search's.
    pub fn forget(&mut self, search_hash_bytes: usize) {
        self.memory.hash_bytes = search_hash_bytes.saturating_mul(2);
        if let Some(tables) = &mut self.tables {
            tables.forget(self.memory.hash_bytes);
        }
    }

    /// Does a millisecond or so of building for `rules`. Returns whether there was any to do.
    pub fn grow(&mut self, rules: Rules) -> bool {
        let Family::Store(options) = rules.family() else {
            return false;
        };
        self.open(rules, options, true)
            .0
            .grow(rules.start().total_seeds())
    }

    /// The tables, and the book for `rules`. Unless told to `aim`, it leaves the endgame table to
    /// the rule set that has it, so that searches taking turns do not undo each other's building.
    pub fn open(
        &mut self,
        rules: Rules,
        options: StoreOptions,
        aim: bool,
    ) -> (&mut Tables, Option<&Book>) {
        let tables = self
            .tables
            .get_or_insert_with(|| Tables::new(options, self.memory));
        if aim {
            tables.aim(options);
        }
        let name = Book::file_for(rules);
        let book = self
            .books
            .iter()
            .find(|(held, _)| Some(held.as_str()) == name);
        (tables, book.map(|(_, book)| book))
    }

    /// The book that might hold `position`, if it has not been added.
    pub fn missing_book(&self, rules: Rules, position: &Position) -> Option<&'static str> {
        let name = Book::file_for(rules).filter(|_| position.seeds_in_play() > Book::FLOOR)?;
        self.books
            .iter()
            .all(|(held, _)| held != name)
            .then_some(name)
    }

    /// Adds a book. One that is absent, damaged or for other rules is played without.
    pub fn add_book(&mut self, name: &str, bytes: Option<Vec<u8>>) {
        let text = bytes.and_then(|bytes| String::from_utf8(bytes).ok());
        let book = text.and_then(|text| Book::parse(name, &text).ok());
        self.books.retain(|(held, _)| held != name);
        self.books.push((name.into(), book.unwrap_or_default()));
    }
}
