//! Keeps running the one timer and the one search that a machine wants.

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use mancala_play::Msg;
use mancala_protocol::Query;

use crate::{Computer, Search, now};

/// Connects a machine to the clock and the engine. Dropping it stops both.
pub struct Driver {
    computer: Computer,
    send: Rc<dyn Fn(Msg)>,
    timer: Option<Timeout>,
    search: Option<RunningSearch>,
}

struct RunningSearch {
    query: Query,
    handle: Search,
}

impl Driver {
    /// Ticks and answers go to `send`, and never before [`Driver::follow`] has returned.
    pub fn new(computer: Computer, send: impl Fn(Msg) + 'static) -> Self {
        Self {
            computer,
            send: Rc::new(send),
            timer: None,
            search: None,
        }
    }

    /// Call after every message, with what the machine wants now.
    pub fn follow(&mut self, tick: Option<f64>, query: Option<&Query>) {
        self.timer = tick.map(|time| self.start_timer(time));
        let Some(query) = query else {
            self.search = None;
            return;
        };
        if !self.is_searching(query) {
            // The old search is cancelled before the new one is asked for.
            self.search = None;
            self.search = Some(self.start_search(query));
        }
    }

    fn is_searching(&self, query: &Query) -> bool {
        match &self.search {
            Some(search) => search.query == *query && search.handle.is_running(),
            None => false,
        }
    }

    fn start_timer(&self, time: f64) -> Timeout {
        let send = Rc::clone(&self.send);
        let delay = (time - now()).ceil() as u32;
        Timeout::new(delay, move || send(Msg::Tick))
    }

    fn start_search(&self, query: &Query) -> RunningSearch {
        let send = Rc::clone(&self.send);
        let asked = query.clone();
        let listener = move |answer| send(Msg::Answer(asked.clone(), answer));
        RunningSearch {
            query: query.clone(),
            handle: self.computer.search(query.clone(), listener),
        }
    }
}
