//! The words after `go`, and how long they allow a search to take.

use mancala_rules::Side;

use super::command::{number, quote};
use crate::goal::Limits;

/// How many moves a clock is taken to last for, unless `movestogo` says.
const MOVES_TO_GO: u32 = 25;
/// Left on the clock for the answer to arrive.
const RESERVE_MILLIS: u32 = 30;

#[derive(Clone, Debug, Default)]
pub struct Go {
    limits: Limits,
    /// South's milliseconds and North's.
    time: [Option<u32>; 2],
    increment: [u32; 2],
    moves_to_go: Option<u32>,
    pub infinite: bool,
    pub ponder: bool,
    /// What was not understood. The rest still holds, since its sender waits for a move.
    pub faults: Vec<String>,
}

impl Go {
    pub fn read(words: &[&str]) -> Self {
        let (mut go, mut words) = (Self::default(), words.iter().copied().peekable());
        while let Some(name) = words.next() {
            let value = words.next_if(|word| !word.starts_with(char::is_alphabetic));
            let fault = go.set(name, value.unwrap_or_default()).err();
            go.faults.extend(fault);
        }
        go
    }

    fn set(&mut self, name: &str, value: &str) -> Result<(), String> {
        // A clock that has run out is sent as a negative time.
        let clock = || number::<i64>(name, value).map(|ms| ms.clamp(0, u32::MAX.into()) as u32);
        match name {
            "infinite" => self.infinite = true,
            "ponder" => self.ponder = true,
            "movetime" => self.limits.millis = Some(number(name, value)?),
            "depth" => self.limits.depth = Some(number(name, value)?),
            "nodes" => self.limits.nodes = Some(number(name, value)?),
            "wtime" => self.time[0] = Some(clock()?),
            "btime" => self.time[1] = Some(clock()?),
            "winc" => self.increment[0] = clock()?,
            "binc" => self.increment[1] = clock()?,
            "movestogo" => self.moves_to_go = Some(number(name, value)?),
            _ => return Err(format!("go does not know {}", quote(name))),
        }
        Ok(())
    }

    /// Those for a search by `mover`, or `None` if the level is to set its own.
    pub fn limits(&self, mover: Side) -> Option<Limits> {
        if self.is_held() {
            return Some(Limits::NONE);
        }
        let share = self.share_of_clock(mover).map(Limits::millis);
        Some(self.limits.and(share.unwrap_or_default())).filter(|&limits| limits != Limits::NONE)
    }

    /// Whether the answer waits for `stop`, or for `ponderhit`.
    pub const fn is_held(&self) -> bool {
        self.infinite || self.ponder
    }

    fn share_of_clock(&self, mover: Side) -> Option<u32> {
        let left = self.time[mover.index()]?.saturating_sub(RESERVE_MILLIS);
        let moves = self.moves_to_go.unwrap_or(MOVES_TO_GO).max(1);
        let share = (left / moves).saturating_add(self.increment[mover.index()] / 4 * 3);
        // The increment comes only after the move.
        Some(share.min(left / 2))
    }
}
