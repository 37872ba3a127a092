//! Reads the lines that a UCI program is sent.

use std::str::FromStr;

use mancala_games::{Excerpt, Rules};
use mancala_protocol::Level;

use crate::goal::Limits;

/// The sizes that the hash table can be given, in megabytes.
pub const HASH_MB: std::ops::RangeInclusive<usize> = 1..=1024;

/// Why a command is not carried out.
pub type Refusal = Box<dyn std::error::Error>;

pub enum Command {
    Uci,
    IsReady,
    NewGame,
    Rules(Rules),
    Level(Level),
    Hash(usize),
    OwnBook(bool),
    /// A start other than the usual one, and the moves from it.
    Position(Option<String>, String),
    /// Without limits the level sets its own. [`Limits::NONE`] waits for `stop`.
    Go(Option<Limits>),
    Stop,
    Quit,
}

impl FromStr for Command {
    type Err = Refusal;

    fn from_str(line: &str) -> Result<Self, Refusal> {
        let words: Vec<&str> = line.split_whitespace().collect();
        Ok(match words[..] {
            ["uci", ..] => Self::Uci,
            ["isready", ..] => Self::IsReady,
            ["ucinewgame", ..] => Self::NewGame,
            ["stop", ..] => Self::Stop,
            ["quit", ..] => Self::Quit,
            ["setoption", "name", name, "value", ref value @ ..] => option(name, &value.join(" "))?,
            ["setoption", ..] => return Err("expected: setoption name NAME value VALUE".into()),
            ["position", "startpos", ref rest @ ..] => Self::Position(None, moves(rest)?),
            ["position", "fen", start, ref rest @ ..] => {
                Self::Position(Some(start.into()), moves(rest)?)
            }
            ["position", ..] => {
                return Err("expected: position startpos|fen POSITION [moves MOVES]".into());
            }
            ["go"] => Self::Go(None),
            ["go", "infinite"] => Self::Go(Some(Limits::NONE)),
            ["go", ref rest @ ..] => Self::Go(Some(limits(rest)?)),
            _ => return Err(format!("unknown command {}", quote(line.trim())).into()),
        })
    }
}

fn quote(text: &str) -> String {
    format!("\"{}\"", Excerpt::from(text))
}

fn number<T: FromStr>(name: &str, text: &str) -> Result<T, String> {
    let refuse = |_| format!("{} is not a number that {name} can be", quote(text));
    text.parse().map_err(refuse)
}

fn option(name: &str, value: &str) -> Result<Command, Refusal> {
    Ok(match name.to_ascii_lowercase().as_str() {
        "rules" => Command::Rules(value.parse()?),
        "level" => Command::Level(number::<u8>("Level", value)?.try_into()?),
        "hash" => match number("Hash", value)? {
            megabytes if HASH_MB.contains(&megabytes) => Command::Hash(megabytes),
            _ => return Err(format!("Hash is {} to {}", HASH_MB.start(), HASH_MB.end()).into()),
        },
        "ownbook" => {
            let on = value.to_ascii_lowercase().parse();
            Command::OwnBook(on.map_err(|_| "OwnBook is true or false")?)
        }
        _ => return Err(format!("unknown option {}", quote(name)).into()),
    })
}

fn moves(words: &[&str]) -> Result<String, String> {
    match words {
        [] => Ok(String::new()),
        ["moves", moves @ ..] => Ok(moves.concat()),
        [other, ..] => Err(format!("expected \"moves\", not {}", quote(other))),
    }
}

fn limits(words: &[&str]) -> Result<Limits, String> {
    const USAGE: &str = "expected: go [movetime MS] [depth N] [nodes N], or go infinite";
    let mut limits = Limits::NONE;
    for pair in words.chunks(2) {
        match *pair {
            [name @ "movetime", value] => limits.millis = Some(number(name, value)?),
            [name @ "depth", value] => limits.depth = Some(number(name, value)?),
            [name @ "nodes", value] => limits.nodes = Some(number(name, value)?),
            _ => return Err(USAGE.into()),
        }
    }
    Ok(limits)
}
