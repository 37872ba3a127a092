//! Opening books for the store family.

mod check;
mod generate;

use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use mancala_rules::{Family, Move, Position, Rules, StoreOptions};
use mancala_solver::Book;

pub use self::check::Check;
pub use self::generate::Generate;

pub const FOLDER: &str = "books";

pub fn read(folder: &Path, name: &str) -> anyhow::Result<Book> {
    let path = folder.join(name);
    let parse = || anyhow::Ok(Book::parse(name, &std::fs::read_to_string(&path)?)?);
    parse().with_context(|| path.display().to_string())
}

pub fn store_options(rules: Rules) -> anyhow::Result<StoreOptions> {
    match rules.family() {
        Family::Store(options) => Ok(options),
        Family::Harvest(_) => bail!("{rules} is not of the store family"),
    }
}

/// Which book to work on.
#[derive(clap::Args)]
struct Shelf {
    /// The rule set: bantumi,seeds=4 or kalah.
    rules: Rules,
    /// The folder of the books.
    #[arg(long, default_value = FOLDER)]
    folder: PathBuf,
}

impl Shelf {
    fn name(&self) -> anyhow::Result<&'static str> {
        Book::file_for(self.rules)
            .with_context(|| format!("the engine reads no book for {}", self.rules))
    }
}

fn after(rules: Rules, mut position: Position, mv: Move) -> anyhow::Result<Position> {
    rules.play(&mut position, mv, &mut ())?;
    Ok(position)
}
