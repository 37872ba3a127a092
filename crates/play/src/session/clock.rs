//! When a clock runs, and what happens when it runs out.
//!
//! It goes by [`Env::now`] alone, so the date on the device does not matter.

use mancala_record::Step;
use mancala_rules::{End, Side};

use super::{Session, SessionMode};
use crate::{ClockFace, Effect, Env, Machine, Sentence, Sound};

/// A running clock asks for a tick every second. After this long without one, the device has slept.
const LONGEST_SILENCE_MS: f64 = 3_000.0;
/// The most thinking time that a crash can lose.
const SAVE_EVERY_MS: u32 = 5_000;
/// The computer spends on a move at most this share of what it has left, and so never runs out.
const COMPUTERS_SHARE: u32 = 20;
/// No level thinks for longer, even with no clock.
const LONGEST_THOUGHT_MS: u32 = 1_000;
/// Time is low in its last sixth, or in this much if that is less.
const LOW_TIME_MS: u32 = 30_000;

/// Times the current move.
#[derive(Clone, Debug)]
pub(super) struct Stopwatch {
    /// The time up to which the mover has been charged, while their clock runs.
    charged_until: Option<f64>,
    /// What this move has cost so far, in milliseconds.
    spent: u32,
    is_paused: bool,
}

impl Stopwatch {
    pub const fn new(is_paused: bool) -> Self {
        Self {
            charged_until: None,
            spent: 0,
            is_paused,
        }
    }
}

impl Session {
    /// Whether the clocks have started and the game goes on.
    pub fn is_timed(&self) -> bool {
        self.mode == SessionMode::Play && self.save.clocks.is_some() && self.mover().is_some()
    }

    /// Whether the game is waiting for [`Input::Resume`](crate::Input::Resume).
    pub fn is_paused(&self) -> bool {
        self.stopwatch.is_paused && self.is_timed()
    }

    /// Takes from the mover's clock the time since the last message.
    pub(super) fn charge_clock(&mut self, env: Env) {
        let (Some(since), Some(mover)) = (self.stopwatch.charged_until, self.mover()) else {
            return;
        };
        if env.now - since > LONGEST_SILENCE_MS {
            return self.pause();
        }
        let elapsed = (env.now - since) as u32;
        self.stopwatch.charged_until = Some(since + f64::from(elapsed));
        self.charge(mover, elapsed, env);
    }

    fn charge(&mut self, mover: Side, elapsed: u32, env: Env) {
        let Some(left_before) = self.save.time_left(mover) else {
            return;
        };
        let spent_before = self.stopwatch.spent;
        let is_person = self.save.is_played_here(mover);
        let mut cost = elapsed;
        if !is_person {
            // An engine that is slow to load is not the computer's fault.
            let allowance = left_before.saturating_add(spent_before) / COMPUTERS_SHARE;
            cost = cost.min(allowance.saturating_sub(spent_before));
        }
        self.stopwatch.spent += cost;
        self.save.spend_time(mover, cost);

        if cost >= left_before {
            return self.play_new_step(Step::End(End::Timeout(mover)), env);
        }
        let has_become_low = self.is_low(left_before - cost) && !self.is_low(left_before);
        if is_person && has_become_low {
            self.table.emit(Effect::Sound(Sound::LowTime));
            self.table.emit(Effect::Say(vec![Sentence::LowTime(mover)]));
        }
        let is_time_to_save = self.stopwatch.spent / SAVE_EVERY_MS > spent_before / SAVE_EVERY_MS;
        if is_time_to_save {
            self.table.emit(Effect::Changed);
        }
    }

    /// A clock starts once the screen has caught up with the game. To see a turn again does not stop it.
    pub(super) fn start_or_stop_clock(&mut self, env: Env) {
        let has_computer_failed = self.failure().is_some() && !self.is_persons_turn();
        if !self.is_timed() || self.is_paused() || has_computer_failed {
            self.stopwatch.charged_until = None;
        } else if self.is_at_rest() && self.stopwatch.charged_until.is_none() {
            self.stopwatch.charged_until = Some(env.now);
        }
    }

    pub(super) fn pause(&mut self) {
        if !self.is_timed() || self.stopwatch.is_paused {
            return;
        }
        self.stopwatch.is_paused = true;
        self.stopwatch.charged_until = None;
        self.table.clear_remark_and_preview();
        self.table.emit(Effect::Changed);
    }

    pub(super) const fn resume(&mut self) {
        self.stopwatch.is_paused = false;
    }

    /// When the running clock next shows another number.
    pub(super) fn next_clock_tick(&self) -> Option<f64> {
        let since = self.stopwatch.charged_until?;
        let delay = ClockFace::millis_until_change(self.movers_time_left()?);
        Some(since + f64::from(delay))
    }

    /// How long the computer may think, if its clock sets the limit.
    pub(super) fn time_to_think(&self) -> Option<u32> {
        let allowance = self.movers_time_left()? / COMPUTERS_SHARE;
        if allowance >= LONGEST_THOUGHT_MS {
            return None;
        }
        // The last fifth is for the messages to and from the engine.
        Some((allowance * 4 / 5).max(1))
    }

    pub(super) fn clock_face(&self, side: Side) -> Option<ClockFace> {
        if self.mode == SessionMode::Replay {
            return None;
        }
        let millis = self.save.time_left(side)?;
        let has_run_out = self.game().ended_by() == Some(End::Timeout(side));
        Some(ClockFace {
            millis: if has_run_out { 0 } else { millis },
            is_running: self.stopwatch.charged_until.is_some() && self.mover() == Some(side),
            is_low: has_run_out || self.is_low(millis),
        })
    }

    fn movers_time_left(&self) -> Option<u32> {
        self.save.time_left(self.mover()?)
    }

    fn is_low(&self, millis: u32) -> bool {
        let Some(time_control) = self.save.terms.clock else {
            return false;
        };
        let last_sixth = 1000 * time_control.seconds / 6;
        millis <= last_sixth.min(LOW_TIME_MS)
    }
}
