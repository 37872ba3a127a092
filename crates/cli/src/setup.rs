//! The flags that choose a rule set and a start.

use anyhow::Context;
use mancala_rules::{Game, Rules};

#[derive(clap::Args)]
pub struct Setup {
    /// The rule set, such as kalah or bantumi,seeds=4,chain=optional.
    #[arg(long, default_value_t)]
    rules: Rules,
    /// The start, such as 4-4-4-4-4-4-4-4-4-4-4-4-0-0-S [default: the usual one].
    #[arg(long)]
    position: Option<String>,
}

impl Setup {
    pub fn game(&self) -> anyhow::Result<Game> {
        let Some(start) = &self.position else {
            return Ok(Game::new(self.rules));
        };
        Game::from_text(self.rules, start).context("invalid value for '--position'")
    }
}
