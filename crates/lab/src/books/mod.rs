//! Opening books for the store family.

mod check;
mod generate;

use std::path::PathBuf;

use anyhow::{Context, bail};
use mancala_rules::{Family, Move, Position, Rules, StoreOptions};
use mancala_solver::Book;

pub use self::check::Check;
pub use self::generate::Generate;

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
    #[arg(long, default_value = "books")]
    folder: PathBuf,
}

impl Shelf {
    /// The book's name and its file.
    fn locate(&self) -> anyhow::Result<(&'static str, PathBuf)> {
        let name = Book::file_for(self.rules)
            .with_context(|| format!("the engine reads no book for {}", self.rules))?;
        Ok((name, self.folder.join(name)))
    }
}

fn after(rules: Rules, mut position: Position, mv: Move) -> anyhow::Result<Position> {
    rules.play(&mut position, mv, &mut ())?;
    Ok(position)
}
