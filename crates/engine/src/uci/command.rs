//! Reads the lines that a UCI program is sent.

use std::str::FromStr;

use mancala_protocol::Level;
use mancala_rules::{Excerpt, Position, Rules};

use crate::Limits;

/// The sizes that the hash table can be given, in megabytes.
pub const HASH_MB: std::ops::RangeInclusive<usize> = 1..=1024;

pub enum Command {
    Uci,
    IsReady,
    NewGame,
    Rules(Rules),
    Level(Level),
    Hash(usize),
    OwnBook(bool),
    /// A start other than the usual one, and the moves from it.
    Position(Option<Position>, String),
    /// Without limits the level sets its own. [`Limits::NONE`] waits for `stop`.
    Go(Option<Limits>),
    Stop,
    Quit,
}

impl FromStr for Command {
    type Err = String;

    fn from_str(line: &str) -> Result<Self, String> {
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
                Self::Position(Some(parse(start)?), moves(rest)?)
            }
            ["position", ..] => {
                return Err("expected: position startpos|fen POSITION [moves MOVES]".into());
            }
            ["go"] => Self::Go(None),
            ["go", "infinite"] => Self::Go(Some(Limits::NONE)),
            ["go", ref rest @ ..] => Self::Go(Some(limits(rest)?)),
            _ => {
                return Err(format!(
                    "unknown command \"{}\"",
                    Excerpt::from(line.trim())
                ));
            }
        })
    }
}

fn parse<T: FromStr<Err: ToString>>(text: &str) -> Result<T, String> {
    text.parse().map_err(|error: T::Err| error.to_string())
}

fn number<T: FromStr>(name: &str, text: &str) -> Result<T, String> {
    let refuse = |_| {
        format!(
            "\"{}\" is not a number that {name} can be",
            Excerpt::from(text)
        )
    };
    text.parse().map_err(refuse)
}

fn option(name: &str, value: &str) -> Result<Command, String> {
    match name.to_ascii_lowercase().as_str() {
        "rules" => parse(value).map(Command::Rules),
        "level" => Level::try_from(number::<u8>("Level", value)?)
            .map(Command::Level)
            .map_err(|error| error.to_string()),
        "hash" => match number("Hash", value)? {
            megabytes if HASH_MB.contains(&megabytes) => Ok(Command::Hash(megabytes)),
            _ => Err(format!("Hash is {} to {}", HASH_MB.start(), HASH_MB.end())),
        },
        "ownbook" => value
            .to_ascii_lowercase()
            .parse()
            .map(Command::OwnBook)
            .map_err(|_| "OwnBook is true or false".into()),
        _ => Err(format!("unknown option \"{}\"", Excerpt::from(name))),
    }
}

fn moves(words: &[&str]) -> Result<String, String> {
    match words {
        [] => Ok(String::new()),
        ["moves", moves @ ..] => Ok(moves.concat()),
        [other, ..] => Err(format!(
            "expected \"moves\", not \"{}\"",
            Excerpt::from(*other)
        )),
    }
}

fn limits(words: &[&str]) -> Result<Limits, String> {
    let mut limits = Limits::NONE;
    for pair in words.chunks(2) {
        match *pair {
            [name @ "movetime", value] => limits.millis = Some(number(name, value)?),
            [name @ "depth", value] => limits.depth = Some(number(name, value)?),
            [name @ "nodes", value] => limits.nodes = Some(number(name, value)?),
            _ => {
                return Err(
                    "expected: go [movetime MS] [depth N] [nodes N], or go infinite".into(),
                );
            }
        }
    }
    Ok(limits)
}
