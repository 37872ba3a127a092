//! Reads the lines that a UCI program is sent.

use std::str::FromStr;

use mancala_protocol::Level;
use mancala_rules::{Excerpt, Rules};

use super::go::Go;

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
    /// Whether `bestmove` names the reply to ponder on.
    Ponder(bool),
    Debug(bool),
    /// A start other than the usual one, and the moves from it.
    Position(Option<String>, String),
    Go(Go),
    PonderHit,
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
            ["ponderhit", ..] => Self::PonderHit,
            ["quit", ..] => Self::Quit,
            ["debug", switch @ ("on" | "off")] => Self::Debug(switch == "on"),
            ["debug", ..] => return Err("expected: debug on|off".into()),
            ["setoption", "name", name, "value", ref value @ ..] => option(name, &value.join(" "))?,
            ["setoption", ..] => return Err("expected: setoption name NAME value VALUE".into()),
            ["position", "startpos", ref rest @ ..] => Self::Position(None, moves(rest)?),
            ["position", "fen", start, ref rest @ ..] => {
                Self::Position(Some(start.into()), moves(rest)?)
            }
            ["position", ..] => {
                return Err("expected: position startpos|fen POSITION [moves MOVES]".into());
            }
            ["go", ref rest @ ..] => Self::Go(Go::read(rest)),
            _ => return Err(format!("unknown command {}", quote(line.trim())).into()),
        })
    }
}

pub fn quote(text: &str) -> String {
    format!("\"{}\"", Excerpt::from(text))
}

pub fn number<T: FromStr>(name: &str, text: &str) -> Result<T, String> {
    let refuse = |_| format!("{} is not a number that {name} can be", quote(text));
    text.parse().map_err(refuse)
}

fn switch(name: &str, text: &str) -> Result<bool, String> {
    let refuse = |_| format!("{name} is true or false");
    text.to_ascii_lowercase().parse().map_err(refuse)
}

fn option(name: &str, value: &str) -> Result<Command, Refusal> {
    Ok(match name.to_ascii_lowercase().as_str() {
        "rules" => Command::Rules(value.parse()?),
        "level" => Command::Level(number::<u8>("Level", value)?.try_into()?),
        "hash" => match number("Hash", value)? {
            megabytes if HASH_MB.contains(&megabytes) => Command::Hash(megabytes),
            _ => return Err(format!("Hash is {} to {}", HASH_MB.start(), HASH_MB.end()).into()),
        },
        "ownbook" => Command::OwnBook(switch("OwnBook", value)?),
        "ponder" => Command::Ponder(switch("Ponder", value)?),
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
