//! Keeps running the one timer and the one search that a machine wants.

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use mancala_play::Msg;
use mancala_protocol::Query;

use crate::{Computer, Search, now};

/// A machine's line to the clock and the engine. Dropping it stops both.
pub struct Driver {
    computer: Computer,
    send: Rc<dyn Fn(Msg)>,
    timer: Option<Timeout>,
    search: Option<(Query, Search)>,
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
        let send = Rc::clone(&self.send);
        self.timer =
            tick.map(|time| Timeout::new((time - now()).ceil() as u32, move || send(Msg::Tick)));
        self.search
            .take_if(|(asked, search)| Some(&*asked) != query || !search.is_running());
        if let Some(query) = query.filter(|_| self.search.is_none()) {
            let (send, asked) = (Rc::clone(&self.send), query.clone());
            let listener = move |answer| send(Msg::Answer(asked.clone(), answer));
            self.search = Some((query.clone(), self.computer.search(query.clone(), listener)));
        }
    }
}
