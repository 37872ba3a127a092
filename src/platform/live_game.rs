//! A session wired to the clock and the computer.

use std::cell::{Cell, Ref, RefCell};
use std::rc::{Rc, Weak};

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use mancala_play::{Effect, Mode, Msg, Pace, Session};
use mancala_protocol::{Query, Ticket};
use mancala_record::{Save, Speed};
use yew::Callback;

use super::{Answer, Computer, Search, device, now, random_seed};

type Watcher = Box<dyn Fn(&[Effect])>;

/// A game that runs by itself, whether or not a component shows it. Clones share it, and dropping
/// the last one stops its timer and its search.
#[derive(Clone)]
pub struct LiveGame(Rc<Running>);

/// Keeps a watcher subscribed.
pub struct Watch {
    _watcher: Rc<Watcher>,
}

struct Running {
    session: RefCell<Session>,
    computer: Computer,
    motion_watch: Cell<Option<EventListener>>,
    search: Cell<Option<Search>>,
    timer: Cell<Option<Timeout>>,
    watchers: RefCell<Vec<Weak<Watcher>>>,
}

fn pace(speed: Speed) -> Pace {
    Pace {
        speed,
        reduced_motion: device::prefers_reduced_motion(),
    }
}

impl LiveGame {
    /// Opens a game. If the computer is to move, it begins to think.
    pub fn new(save: Save, mode: Mode, speed: Speed, computer: Computer) -> Self {
        let game = Self(Rc::new(Running {
            session: RefCell::new(Session::new(save, mode, pace(speed), random_seed() as u32)),
            computer,
            motion_watch: Cell::default(),
            search: Cell::default(),
            timer: Cell::default(),
            watchers: RefCell::default(),
        }));
        game.set_speed(speed);
        game
    }

    /// The state. Let go of it before the next [`LiveGame::send`].
    pub fn session(&self) -> Ref<'_, Session> {
        self.0.session.borrow()
    }

    /// Handles a message at once, then tells the watchers.
    pub fn send(&self, msg: Msg) {
        let effects = self.0.session.borrow_mut().update(msg, now());
        for effect in &effects {
            match effect {
                Effect::Search(ticket, query) => self.search(*ticket, query.clone()),
                Effect::Cancel => self.0.search.set(None),
                _ => {}
            }
        }
        self.set_timer();
        let watchers = self.0.watchers.borrow().clone();
        for watcher in watchers.iter().filter_map(Weak::upgrade) {
            watcher(&effects);
        }
    }

    /// Shows later moves at this speed, or without travel while the device asks for less motion.
    pub fn set_speed(&self, speed: Speed) {
        let send = self.weak_sender();
        self.0
            .motion_watch
            .set(device::watch_reduced_motion(move || {
                send(Msg::SetPace(pace(speed)))
            }));
        self.send(Msg::SetPace(pace(speed)));
    }

    /// Calls `watcher` after every message, with its effects.
    #[must_use = "dropping the watch unsubscribes"]
    pub fn watch(&self, watcher: impl Fn(&[Effect]) + 'static) -> Watch {
        let watcher: Rc<Watcher> = Rc::new(Box::new(watcher));
        let mut watchers = self.0.watchers.borrow_mut();
        watchers.retain(|watcher| watcher.strong_count() > 0);
        watchers.push(Rc::downgrade(&watcher));
        Watch { _watcher: watcher }
    }

    /// A sender that does not keep the game alive.
    fn weak_sender(&self) -> impl Fn(Msg) + use<> {
        let running = Rc::downgrade(&self.0);
        move |msg| {
            if let Some(running) = running.upgrade() {
                Self(running).send(msg);
            }
        }
    }

    fn search(&self, ticket: Ticket, query: Query) {
        let send = self.weak_sender();
        let listener = Callback::from(move |answer| match answer {
            Answer::Progress(_) => {}
            Answer::Done(analysis) => send(Msg::Answer(ticket, analysis)),
            Answer::Failed(cause) => send(Msg::Failed(ticket, cause)),
        });
        self.0
            .search
            .set(Some(self.0.computer.search(query, listener)));
    }

    fn set_timer(&self) {
        let send = self.weak_sender();
        let delay = self
            .session()
            .next_tick()
            .map(|time| (time - now()).ceil() as u32);
        self.0
            .timer
            .set(delay.map(|delay| Timeout::new(delay, move || send(Msg::Tick))));
    }
}

impl PartialEq for LiveGame {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}
