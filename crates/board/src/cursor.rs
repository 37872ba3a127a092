//! Follows a track through time, for a component that is drawn again at each of its changes.

use gloo::timers::callback::Timeout;
use mancala_platform::now;
use mancala_timeline::Track;
use yew::html::Scope;
use yew::prelude::*;

/// The message that a track may have changed.
pub struct Tick;

/// It holds the timer for the track's next change, which stops when the cursor is dropped.
#[derive(Default)]
pub struct Cursor {
    next_tick: Option<Timeout>,
}

impl Cursor {
    /// The value that a track has now. The component gets a [`Tick`] at the next change.
    pub fn follow<'a, T, C: Component<Message = Tick>>(
        &mut self,
        track: &'a Track<T>,
        started: f64,
        component: &Scope<C>,
    ) -> &'a T {
        self.next_tick = None;
        let times = track.times();
        // A track that never changes needs no clock.
        if times.is_empty() {
            return track.after(0);
        }
        let elapsed = now() - started;
        let changes = times.partition_point(|&time| time <= elapsed);
        if let Some(time) = times.get(changes) {
            let component = component.clone();
            let wait = (time - elapsed).ceil() as u32;
            self.next_tick = Some(Timeout::new(wait, move || component.send_message(Tick)));
        }
        track.after(changes)
    }
}
