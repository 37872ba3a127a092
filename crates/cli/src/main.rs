//! `mancala`: the rules and the engine on the command line.

mod engine;
mod import;
mod review;
mod setup;
mod solve;

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use mancala_rules::{Rules, perft};

use crate::setup::Setup;

/// The rules and the engine of Mancala, Oware, Togyzkumalak, Congkak, Bao and more games of their family.
#[derive(Parser)]
#[command(name = "mancala", version)]
enum Command {
    /// Plays moves and prints the resulting position.
    Replay {
        #[command(flatten)]
        setup: Setup,
        /// Moves in a row, such as DErs, or in Bao A6La5R.
        #[arg(default_value = "")]
        moves: String,
    },
    /// Counts the move sequences of a given length.
    Perft {
        #[command(flatten)]
        setup: Setup,
        /// The number of moves.
        depth: u8,
    },
    /// Prints the rule set, main line and last position of each game in a record file.
    Import {
        /// The rule set of games that name none, or whose name is ambiguous, such as Mancala
        /// [default: oware for those that name none].
        #[arg(long)]
        rules: Option<Rules>,
        /// Oware Game Notation, a PlayStrategy game, a list of moves, a position or links.
        file: PathBuf,
    },
    /// Prints each mistake of a game: its number, the move, the best move, the cost, the cause, the
    /// line that shows it, and what that line adds to the mover's lead.
    Review {
        #[command(flatten)]
        setup: Setup,
        /// Moves in a row, as for replay.
        moves: String,
    },
    /// Prints the final margin for the side to move under perfect play (store family and Mangala only).
    Solve {
        #[command(flatten)]
        setup: Setup,
    },
    /// Speaks the UCI dialect of Oware programs on standard input and output.
    Engine,
}

fn run(command: Command) -> anyhow::Result<()> {
    let mut out = std::io::stdout();
    match command {
        Command::Replay { setup, moves } => {
            let mut game = setup.game()?;
            game.play_text(&moves)?;
            writeln!(out, "{}", game.position())?;
        }
        Command::Import { rules, file } => import::run(&file, rules, &mut out)?,
        Command::Review { setup, moves } => {
            let mut game = setup.game()?;
            game.play_text(&moves)?;
            review::run(game, &mut out)?;
        }
        Command::Solve { setup } => writeln!(out, "{}", solve::margin(&setup.game()?)?)?,
        Command::Engine => engine::run(&mut out)?,
        Command::Perft { setup, depth } => {
            writeln!(out, "{}", perft(&setup.game()?, depth.into()))?
        }
    }
    Ok(())
}

/// Clap's message without its usage hints, on one line.
fn usage_error(error: &clap::Error) -> anyhow::Error {
    use clap::error::ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand;
    if error.kind() == DisplayHelpOnMissingArgumentOrSubcommand {
        return anyhow::anyhow!("a command is needed: see mancala --help");
    }
    let text = error.to_string();
    let cause = text.split("\n\n").next().unwrap_or_default();
    let words: Vec<&str> = cause
        .trim_start_matches("error:")
        .split_whitespace()
        .collect();
    anyhow::anyhow!(words.join(" "))
}

fn main() -> ExitCode {
    let result = match Command::try_parse() {
        Ok(command) => run(command),
        Err(help) if !help.use_stderr() => help.exit(),
        Err(error) => Err(usage_error(&error)),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("mancala: {error:#}");
            ExitCode::FAILURE
        }
    }
}
