//! When a clock runs, and what happens when it runs out.
//!
//! It goes by [`Env::now`] alone, so the date on the device does not matter.

use mancala_games::{End, Side};
use mancala_record::{Step, TimeControl};

use super::{Mode, Session};
use crate::{ClockFace, Effect, Env, Machine, Sentence, Sound};

/// A running clock asks for a tick every second. After this long without one, the device has slept.
const LONGEST_SILENCE_MS: f64 = 3_000.0;
/// The most thinking time that a crash can lose.
const SAVE_EVERY_MS: u32 = 5_000;
/// The computer spends on a move at most this share of what it has left, and so never runs out.
const COMPUTERS_SHARE: u32 = 20;
/// No level thinks for longer, even with no clock.
const LONGEST_THOUGHT_MS: u32 = 1_000;

#[derive(Clone, Debug, Default)]
pub(super) struct Stopwatch {
    /// The time up to which the mover has been charged, while their clock runs.
    charged_until: Option<f64>,
    /// What this move has cost so far.
    spent: u32,
    pub is_paused: bool,
}

impl Stopwatch {
    pub fn paused(is_paused: bool) -> Self {
        Self {
            is_paused,
            ..Self::default()
        }
    }
}

impl Session {
    /// Whether the clocks have started and the game goes on.
    pub fn is_timed(&self) -> bool {
        self.mode == Mode::Play && self.save.clocks.is_some() && self.mover().is_some()
    }

    /// Whether the game is waiting for [`Input::Resume`](crate::Input::Resume).
    pub fn is_paused(&self) -> bool {
        self.stopwatch.is_paused && self.is_timed()
    }

    /// Takes from the mover's clock the time since the last message.
    pub(super) fn charge_clock(&mut self, env: Env) {
        let (Some(since), Some((side, left))) = (self.stopwatch.charged_until, self.movers_time())
        else {
            return;
        };
        if env.now - since > LONGEST_SILENCE_MS {
            return self.pause();
        }
        let (elapsed, spent) = ((env.now - since) as u32, self.stopwatch.spent);
        let cost = match self.is_human(side) {
            true => elapsed,
            // An engine that is slow to load is not the computer's fault.
            false => {
                elapsed.min((left.saturating_add(spent) / COMPUTERS_SHARE).saturating_sub(spent))
            }
        };
        self.stopwatch.charged_until = Some(since + f64::from(elapsed));
        self.stopwatch.spent += cost;
        self.save.spend_time(side, cost);
        if cost >= left {
            return self.take(Step::End(End::Timeout(side)), env);
        }
        if self.is_human(side) && self.is_low(left - cost) && !self.is_low(left) {
            self.tabletop.emit(Effect::Sound(Sound::LowTime));
            self.tabletop
                .emit(Effect::Say(vec![Sentence::LowTime(side)]));
        }
        if (spent + cost) / SAVE_EVERY_MS > spent / SAVE_EVERY_MS {
            self.tabletop.emit(Effect::Changed);
        }
    }

    /// A clock starts once the screen has caught up with the game. To see a turn again does not stop it.
    pub(super) fn start_clock(&mut self, env: Env) {
        let is_stuck = self.failed.is_some() && !self.is_open();
        if !self.is_timed() || self.is_paused() || is_stuck {
            self.stopwatch.charged_until = None;
        } else if self.tabletop.is_at_rest() {
            self.stopwatch.charged_until.get_or_insert(env.now);
        }
    }

    pub(super) fn pause(&mut self) {
        if self.is_timed() && !self.stopwatch.is_paused {
            (self.stopwatch.is_paused, self.stopwatch.charged_until) = (true, None);
            self.tabletop.clear();
            self.tabletop.emit(Effect::Changed);
        }
    }

    /// When the running clock next shows another number.
    pub(super) fn next_clock_tick(&self) -> Option<f64> {
        let (since, (_, left)) = (self.stopwatch.charged_until?, self.movers_time()?);
        Some(since + f64::from(ClockFace::lasts(left)))
    }

    /// How long the computer may think, if its clock sets the limit.
    pub(super) fn time_to_think(&self) -> Option<u32> {
        let share = self.movers_time()?.1 / COMPUTERS_SHARE;
        (share < LONGEST_THOUGHT_MS).then_some((share * 4 / 5).max(1))
    }

    pub(super) fn clock_face(&self, side: Side) -> Option<ClockFace> {
        let millis = self
            .save
            .time_left(side)
            .filter(|_| self.mode == Mode::Play)?;
        let has_run_out = self.game().ended_by() == Some(End::Timeout(side));
        Some(ClockFace {
            millis: if has_run_out { 0 } else { millis },
            is_running: self.stopwatch.charged_until.is_some() && self.mover() == Some(side),
            is_low: has_run_out || self.is_low(millis),
        })
    }

    fn movers_time(&self) -> Option<(Side, u32)> {
        Some((self.mover()?, self.save.time_left(self.mover()?)?))
    }

    /// Time is low in its last sixth, or its last half minute if that is less.
    fn is_low(&self, millis: u32) -> bool {
        let low = |time: TimeControl| (1000 * time.seconds / 6).min(30_000);
        Some(millis) <= self.save.terms.clock.map(low)
    }
}
