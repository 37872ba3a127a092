//! Follows a track through time, for a component that is drawn again at each of its changes.

use gloo::timers::callback::Timeout;
use mancala_platform::now;
use yew::html::Scope;
use yew::prelude::*;

/// The message that a track may have changed.
pub struct Tick;

pub struct Cursor {
    /// How many of the track's changes have happened.
    pub changes: usize,
    _next_tick: Option<Timeout>,
}

impl Cursor {
    /// Where a track with these `times` stands now. A track that never changes needs no clock.
    pub fn new(times: &[f64], started: f64, on_tick: &Callback<Tick>) -> Self {
        if times.is_empty() {
            return Self {
                changes: 0,
                _next_tick: None,
            };
        }
        let elapsed = now() - started;
        let changes = times.partition_point(|&time| time <= elapsed);
        let next_tick = times.get(changes).map(|time| {
            let on_tick = on_tick.clone();
            Timeout::new((time - elapsed).ceil() as u32, move || on_tick.emit(Tick))
        });
        Self {
            changes,
            _next_tick: next_tick,
        }
    }

    /// The callback that sends a component its ticks.
    pub fn ticks<C: Component<Message = Tick>>(link: &Scope<C>) -> Callback<Tick> {
        link.callback(|tick| tick)
    }
}
