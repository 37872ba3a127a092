//! The worker that reads and writes files: started for a job, and ended soon after the last.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions};
use gloo::timers::callback::Timeout;
use js_sys::Array;
use mancala_protocol::Failure;
use mancala_protocol::files::{FileJob, FileReply};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::{ErrorEvent, Event, File, MessageEvent, Worker};

use crate::js::failure;
use crate::{Host, json};

/// Wasm never gives memory back, so a worker that has had nothing to do for this long is ended.
const IDLE_MS: u32 = 3_000;

/// A handle to the worker. Clones share it.
#[derive(Clone)]
pub struct FileWorker(Rc<Client>);

/// A job that waits or runs. Dropping it cancels it.
#[must_use = "dropping the job cancels it"]
pub struct RunningJob {
    client: Rc<Client>,
    id: u32,
}

struct Job {
    id: u32,
    request: FileJob,
    file: Option<File>,
    listener: Listener,
}

type Listener = Rc<dyn Fn(FileReply)>;

#[derive(Default)]
enum State {
    #[default]
    Closed,
    Starting,
    Idle {
        connection: Connection,
        _closing: Timeout,
    },
    Busy {
        connection: Connection,
        id: u32,
        listener: Listener,
    },
}

/// A worker that runs for as long as this value lives.
struct Connection {
    worker: Worker,
    _listeners: [EventListener; 2],
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

struct Client {
    host: Host,
    state: RefCell<State>,
    waiting: RefCell<VecDeque<Job>>,
    next_id: Cell<u32>,
}

impl FileWorker {
    /// Nothing is loaded before the first job.
    pub fn new(host: Host) -> Self {
        Self(Rc::new(Client {
            host,
            state: RefCell::default(),
            waiting: RefCell::default(),
            next_id: Cell::default(),
        }))
    }

    /// Runs a job after those before it. `listener` is never called before this returns, or after
    /// the job is dropped.
    pub fn run(
        &self,
        job: FileJob,
        file: Option<File>,
        listener: impl Fn(FileReply) + 'static,
    ) -> RunningJob {
        let client = Rc::clone(&self.0);
        let id = client.next_id.get();
        client.next_id.set(id.wrapping_add(1));
        client.waiting.borrow_mut().push_back(Job {
            id,
            request: job,
            file,
            listener: Rc::new(listener),
        });
        client.start_next_soon();
        RunningJob { client, id }
    }
}

impl Drop for RunningJob {
    fn drop(&mut self) {
        let client = &self.client;
        client.waiting.borrow_mut().retain(|job| job.id != self.id);
        let is_running = matches!(*client.state.borrow(), State::Busy { id, .. } if id == self.id);
        if is_running {
            // A busy worker hears no message, so only ending it stops the job.
            client.state.replace(State::Closed);
            client.start_next_soon();
        }
    }
}

impl Client {
    fn start_next_soon(self: &Rc<Self>) {
        spawn_local(Rc::clone(self).start_next());
    }

    async fn start_next(self: Rc<Self>) {
        if self.waiting.borrow().is_empty() {
            return;
        }
        match self.state.replace(State::Starting) {
            State::Closed => self.start_worker().await,
            State::Idle { connection, .. } => self.send_next(connection),
            occupied => {
                self.state.replace(occupied);
            }
        }
    }

    async fn start_worker(self: &Rc<Self>) {
        match self.host.start_file_worker().await {
            Ok(worker) => self.send_next(self.connect(worker)),
            Err(failure) => {
                let job = self.waiting.borrow_mut().pop_front();
                self.fail(job.map(|job| job.listener), failure);
            }
        }
    }

    fn connect(self: &Rc<Self>, worker: Worker) -> Connection {
        let listen = |kind: &'static str, handle: fn(&Rc<Self>, &Event)| {
            let client = Rc::downgrade(self);
            let options = EventListenerOptions::enable_prevent_default();
            EventListener::new_with_options(&worker, kind, options, move |event| {
                if let Some(client) = client.upgrade() {
                    handle(&client, event);
                }
            })
        };
        let _listeners = [
            listen("message", Self::on_message),
            listen("error", Self::on_error),
        ];
        Connection { worker, _listeners }
    }

    fn send_next(self: &Rc<Self>, connection: Connection) {
        let Some(job) = self.waiting.borrow_mut().pop_front() else {
            return self.rest(connection);
        };
        let message = Array::of2(&json::write(&job.request).into(), &job.file.into());
        if let Err(error) = connection.worker.post_message(&message) {
            return self.fail(Some(job.listener), failure(error));
        }
        self.state.replace(State::Busy {
            connection,
            id: job.id,
            listener: job.listener,
        });
    }

    fn rest(self: &Rc<Self>, connection: Connection) {
        let client = Rc::downgrade(self);
        let _closing = Timeout::new(IDLE_MS, move || {
            if let Some(client) = client.upgrade() {
                client.state.replace(State::Closed);
            }
        });
        self.state.replace(State::Idle {
            connection,
            _closing,
        });
    }

    fn on_message(self: &Rc<Self>, event: &Event) {
        let Some(listener) = self.busy_listener() else {
            return;
        };
        let text = event.unchecked_ref::<MessageEvent>().data().as_string();
        let reply: FileReply = match json::read(&text.unwrap_or_default()) {
            Ok(reply) => reply,
            Err(cause) => return self.fail(Some(listener), Failure::broken(cause)),
        };
        // The listener may drop its job or start another, so the state is settled first.
        if reply.is_last()
            && let State::Busy { connection, .. } = self.state.take()
        {
            self.rest(connection);
            self.start_next_soon();
        }
        listener(reply);
    }

    fn on_error(self: &Rc<Self>, event: &Event) {
        event.prevent_default();
        let message = event.dyn_ref::<ErrorEvent>().map(ErrorEvent::message);
        let cause = message.unwrap_or_else(|| "the worker crashed".to_owned());
        self.fail(self.busy_listener(), Failure::broken(cause));
    }

    fn busy_listener(&self) -> Option<Listener> {
        match &*self.state.borrow() {
            State::Busy { listener, .. } => Some(Rc::clone(listener)),
            _ => None,
        }
    }

    /// Ends the worker and fails one job. The next job tries afresh.
    fn fail(self: &Rc<Self>, listener: Option<Listener>, failure: Failure) {
        self.state.replace(State::Closed);
        self.start_next_soon();
        if let Some(listener) = listener {
            listener(FileReply::Failed(failure));
        }
    }
}
