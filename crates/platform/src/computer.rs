//! The engine's worker: started when first needed, shared by every board, restarted if it dies.

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

use gloo::events::{EventListener, EventListenerOptions};
use gloo::timers::callback::Timeout;
use js_sys::{Array, Uint8Array};
use mancala_protocol::{Answer, Failure, Query, Reply, Request, Ticket};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::spawn_local;
use web_sys::{ErrorEvent, Event, MessageEvent, Worker};

use crate::js::has;
use crate::{Host, json};

/// A busy worker speaks every second; one that is silent for this long is dead or hung.
const SILENCE_MS: u32 = 6_000;
const MOST_RESTARTS_IN_A_ROW: u8 = 3;

/// A handle to the worker. Clones share it.
#[derive(Clone)]
pub struct Computer(Rc<Client>);

/// A running search. Dropping it cancels it.
pub struct Search {
    client: Weak<Client>,
    ticket: Ticket,
}

struct Job {
    ticket: Ticket,
    query: Query,
    listener: Rc<dyn Fn(Answer)>,
}

enum WorkerState {
    Closed,
    Starting,
    Open(Connection),
}

struct Connection {
    worker: Worker,
    _listeners: [EventListener; 2],
}

struct Client {
    host: Host,
    state: RefCell<WorkerState>,
    jobs: RefCell<Vec<Job>>,
    last_ticket: Cell<Ticket>,
    restarts: Cell<u8>,
    files_loading: Cell<u8>,
    watchdog: Cell<Option<Timeout>>,
}

impl Computer {
    /// A computer whose worker has not started yet.
    pub fn new(host: Host) -> Self {
        Self(Rc::new(Client {
            host,
            state: RefCell::new(WorkerState::Closed),
            jobs: RefCell::default(),
            last_ticket: Cell::default(),
            restarts: Cell::default(),
            files_loading: Cell::default(),
            watchdog: Cell::default(),
        }))
    }

    /// Asks a question. `listener` is never called before this returns, or after the search is dropped.
    #[must_use = "dropping the search cancels it"]
    pub fn search(&self, query: Query, listener: impl Fn(Answer) + 'static) -> Search {
        let client = &self.0;
        let ticket = client.last_ticket.get().wrapping_add(1);
        client.last_ticket.set(ticket);
        client.post(&Request::Search(ticket, query.clone()));
        client.jobs.borrow_mut().push(Job {
            ticket,
            query,
            listener: Rc::new(listener),
        });
        if matches!(*client.state.borrow(), WorkerState::Closed) {
            spawn_local(Rc::clone(client).connect());
        }
        client.reset_watchdog();
        Search {
            client: Rc::downgrade(client),
            ticket,
        }
    }
}

impl Search {
    /// Whether its last answer is still to come.
    pub fn is_running(&self) -> bool {
        self.client
            .upgrade()
            .is_some_and(|client| client.listener(self.ticket).is_some())
    }
}

impl Drop for Search {
    fn drop(&mut self) {
        let Some(client) = self.client.upgrade() else {
            return;
        };
        let unfinished = client.take_job(self.ticket);
        if unfinished.is_some() {
            client.post(&Request::Cancel(self.ticket));
            client.reset_watchdog();
        }
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

impl Client {
    async fn connect(self: Rc<Self>) {
        if !matches!(*self.state.borrow(), WorkerState::Closed) {
            return;
        }
        self.state.replace(WorkerState::Starting);
        let worker = match self.host.start_worker().await {
            Ok(worker) => worker,
            Err(failure) => return self.give_up(&failure),
        };
        let connection = Connection {
            _listeners: [
                self.listen(&worker, "message", Self::on_message),
                self.listen(&worker, "error", Self::on_error),
            ],
            worker,
        };
        self.state.replace(WorkerState::Open(connection));
        for job in self.jobs.borrow().iter() {
            self.post(&Request::Search(job.ticket, job.query.clone()));
        }
        self.reset_watchdog();
    }

    fn listen(
        self: &Rc<Self>,
        worker: &Worker,
        event_type: &'static str,
        handle: fn(&Rc<Self>, &Event),
    ) -> EventListener {
        let client = Rc::downgrade(self);
        let options = EventListenerOptions::enable_prevent_default();
        EventListener::new_with_options(worker, event_type, options, move |event| {
            if let Some(client) = client.upgrade() {
                handle(&client, event);
            }
        })
    }

    fn on_message(self: &Rc<Self>, event: &Event) {
        let data = event.unchecked_ref::<MessageEvent>().data();
        let Ok(reply) = json::read(&data.as_string().unwrap_or_default()) else {
            self.restart("the worker sent an unreadable answer");
            return;
        };
        match reply {
            Reply::Alive => {}
            Reply::NeedBook(name) => spawn_local(Rc::clone(self).send_book(name)),
            Reply::NeedWeights(path) => spawn_local(Rc::clone(self).send_weights(path)),
            Reply::Progress(ticket, found) => {
                if let Some(listener) = self.listener(ticket) {
                    listener(Answer::Progress(found));
                }
            }
            Reply::Done(ticket, found) => self.finish(ticket, Answer::Done(found)),
            Reply::Failed(ticket, cause) => {
                self.finish(ticket, Answer::Failed(Failure::broken(cause)));
            }
        }
        self.reset_watchdog();
    }

    fn on_error(self: &Rc<Self>, event: &Event) {
        event.prevent_default();
        // A script that fails to load gives a plain event.
        if has(event, "message") {
            self.restart(&event.unchecked_ref::<ErrorEvent>().message());
        } else {
            self.restart("the worker crashed");
        }
    }

    async fn send_book(self: Rc<Self>, name: String) {
        let sent = self.send_file(&name, &format!("books/{name}")).await;
        if sent.is_err() {
            self.post(&Request::NoBook(name));
        }
    }

    async fn send_weights(self: Rc<Self>, path: String) {
        if let Err(failure) = self.send_file(&path, &path).await {
            self.give_up(&failure);
        }
    }

    async fn send_file(self: &Rc<Self>, name: &str, path: &str) -> Result<(), Failure> {
        // The worker may be silent while it waits for a slow network.
        self.files_loading.set(self.files_loading.get() + 1);
        self.reset_watchdog();
        let loaded = self.host.load(path).await;
        self.files_loading.set(self.files_loading.get() - 1);
        self.reset_watchdog();
        let bytes = Uint8Array::from(loaded?.as_slice());
        self.post_value(&Array::of2(&name.into(), &bytes));
        Ok(())
    }

    fn finish(&self, ticket: Ticket, answer: Answer) {
        self.restarts.set(0);
        if let Some(job) = self.take_job(ticket) {
            (job.listener)(answer);
        }
    }

    fn listener(&self, ticket: Ticket) -> Option<Rc<dyn Fn(Answer)>> {
        let jobs = self.jobs.borrow();
        let job = jobs.iter().find(|job| job.ticket == ticket)?;
        Some(Rc::clone(&job.listener))
    }

    fn take_job(&self, ticket: Ticket) -> Option<Job> {
        let mut jobs = self.jobs.borrow_mut();
        let index = jobs.iter().position(|job| job.ticket == ticket)?;
        Some(jobs.remove(index))
    }

    fn restart(self: &Rc<Self>, cause: &str) {
        self.state.replace(WorkerState::Closed);
        self.reset_watchdog();
        self.restarts.set(self.restarts.get() + 1);
        if self.restarts.get() > MOST_RESTARTS_IN_A_ROW {
            self.give_up(&Failure::broken(cause));
        } else if !self.jobs.borrow().is_empty() {
            spawn_local(Rc::clone(self).connect());
        }
    }

    /// Fails the searches that wait. The next one tries afresh.
    fn give_up(&self, failure: &Failure) {
        self.state.replace(WorkerState::Closed);
        self.restarts.set(0);
        let tickets: Vec<Ticket> = self.jobs.borrow().iter().map(|job| job.ticket).collect();
        for ticket in tickets {
            self.finish(ticket, Answer::Failed(failure.clone()));
        }
    }

    fn reset_watchdog(self: &Rc<Self>) {
        let is_open = matches!(*self.state.borrow(), WorkerState::Open(_));
        let is_working = !self.jobs.borrow().is_empty() && self.files_loading.get() == 0;
        if !is_open || !is_working {
            self.watchdog.set(None);
            return;
        }
        let client = Rc::downgrade(self);
        let restart = move || {
            if let Some(client) = client.upgrade() {
                client.restart("the worker stopped answering");
            }
        };
        self.watchdog.set(Some(Timeout::new(SILENCE_MS, restart)));
    }

    fn post(&self, request: &Request) {
        if let Some(text) = json::write(request) {
            self.post_value(&text.into());
        }
    }

    /// A message that cannot be posted leaves the worker silent, which the watchdog notices.
    fn post_value(&self, message: &JsValue) {
        if let WorkerState::Open(connection) = &*self.state.borrow() {
            let _ = connection.worker.post_message(message);
        }
    }
}
