//! Which book to work on.

use std::path::PathBuf;

use anyhow::Context;
use mancala_rules::Rules;
use mancala_solver::{Book, Memory, Solvable, Tables};

pub const FOLDER: &str = "books";

#[derive(clap::Args)]
pub struct BookFile {
    /// The rule set: bantumi,seeds=4, kalah or mangala.
    pub rules: Rules,
    /// The folder of the books.
    #[arg(long, default_value = FOLDER)]
    pub folder: PathBuf,
}

impl BookFile {
    pub fn name(&self) -> anyhow::Result<&'static str> {
        Book::file_for(self.rules)
            .with_context(|| format!("the engine reads no book for {}", self.rules))
    }

    pub fn path(&self) -> anyhow::Result<PathBuf> {
        Ok(self.folder.join(self.name()?))
    }

    pub fn read(&self) -> anyhow::Result<Book> {
        let (name, path) = (self.name()?, self.path()?);
        let parse = || anyhow::Ok(Book::parse(name, &std::fs::read_to_string(&path)?)?);
        parse().with_context(|| path.display().to_string())
    }

    /// The solver's tables for the rule set.
    pub fn tables(&self, memory: Memory) -> anyhow::Result<Tables> {
        let model = Solvable::of(self.rules).context("the solver does not know the game")?;
        Ok(Tables::new(model, memory))
    }
}
