//! The flags that choose a rule set and a start.

use mancala_rules::{Game, Position, Rules};

#[derive(clap::Args)]
pub struct Setup {
    /// The rule set, such as kalah or bantumi,seeds=4,chain=optional.
    #[arg(long, default_value_t)]
    rules: Rules,
    /// The start, such as 4-4-4-4-4-4-4-4-4-4-4-4-0-0-S [default: the usual one].
    #[arg(long)]
    position: Option<Position>,
}

impl Setup {
    pub fn game(&self) -> anyhow::Result<Game> {
        let start = self.position.unwrap_or(self.rules.start());
        Ok(Game::from_position(self.rules, start)?)
    }
}
