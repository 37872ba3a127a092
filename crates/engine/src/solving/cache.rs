//! The solver's tables and books, which outlive searches.

use mancala_model::packed::Solvable;
use mancala_solver::{Book, Memory, Tables};

/// It takes no memory until a search needs it.
#[derive(Default)]
pub struct SolverCache {
    tables: Option<Tables>,
    memory: Memory,
    /// By file name. A book that could not be had is an empty one.
    books: Vec<(String, Book)>,
}

impl SolverCache {
    /// Forgets what proofs have found, and sizes their hash table against the search's.
    pub fn forget(&mut self, search_hash_bytes: usize) {
        self.memory.hash_bytes = search_hash_bytes.saturating_mul(2);
        if let Some(tables) = &mut self.tables {
            tables.forget(self.memory.hash_bytes);
        }
    }

    /// The tables, with the endgame table turned to `model`.
    pub fn aimed(&mut self, model: Solvable) -> &mut Tables {
        let (tables, _) = self.open(model, None);
        tables.aim(model);
        tables
    }

    /// The tables, and the book of this name. It leaves the endgame table to the rule set that has
    /// it, so that searches taking turns do not undo each other's building.
    pub fn open(&mut self, model: Solvable, name: Option<&str>) -> (&mut Tables, Option<&Book>) {
        let new = || Tables::new(model, self.memory);
        let book = self.books.iter().find(|(held, _)| Some(&**held) == name);
        (
            self.tables.get_or_insert_with(new),
            book.map(|(_, book)| book),
        )
    }

    pub fn has_book(&self, name: &str) -> bool {
        self.books.iter().any(|(held, _)| held == name)
    }

    /// Adds a book. One that is absent, damaged or for other rules is played without.
    pub fn add_book(&mut self, name: &str, bytes: Option<Vec<u8>>) {
        let text = bytes.and_then(|bytes| String::from_utf8(bytes).ok());
        let book = text.and_then(|text| Book::parse(name, &text).ok());
        self.books.retain(|(held, _)| held != name);
        self.books.push((name.into(), book.unwrap_or_default()));
    }
}
