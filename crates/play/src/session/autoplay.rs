//! A replay that plays itself.

use super::{Session, SessionMode};
use crate::Env;

/// The board rests so long before each move, at the normal speed.
const PAUSE_MS: f64 = 900.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Autoplay {
    Off,
    /// It waits for the seeds to come to rest.
    Waiting,
    NextMoveAt(f64),
}

impl Session {
    /// Has a replay play on from where it stands, once it is sent a message.
    pub fn start_autoplay(&mut self) {
        if self.mode == SessionMode::Replay {
            self.autoplay = Autoplay::Waiting;
        }
    }

    pub const fn stop_autoplay(&mut self) {
        self.autoplay = Autoplay::Off;
    }

    /// At its end, a replay begins again.
    pub(super) fn start_autoplay_now(&mut self, env: Env) {
        if self.mode != SessionMode::Replay {
            return;
        }
        self.autoplay = Autoplay::NextMoveAt(env.now);
        if !self.can_redo() {
            self.jump_to(0);
            self.autoplay = Autoplay::Waiting;
        }
    }

    pub(super) fn play_by_itself(&mut self, env: Env) {
        if self
            .next_autoplay_tick()
            .is_some_and(|time| time <= env.now)
        {
            self.autoplay = Autoplay::Waiting;
            self.redo(env);
        }
        if !self.can_redo() {
            self.autoplay = Autoplay::Off;
        }
        if self.autoplay == Autoplay::Waiting && self.is_at_rest() {
            self.autoplay = Autoplay::NextMoveAt(env.now + PAUSE_MS * env.pace());
        }
    }

    pub(super) const fn next_autoplay_tick(&self) -> Option<f64> {
        match self.autoplay {
            Autoplay::NextMoveAt(time) => Some(time),
            Autoplay::Off | Autoplay::Waiting => None,
        }
    }
}
