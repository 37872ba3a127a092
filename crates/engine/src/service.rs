//! The worker's side of the protocol, without the worker: searches take turns, and tables are built
//! for a while after one that has a use for them.

use std::collections::VecDeque;

use mancala_protocol::{Level, Query, Reply, Request, Task, Ticket};
use mancala_rules::Rules;

use crate::engine::{Clock, Engine, Status};
use crate::network::{BadWeights, Kind};
use crate::search::Search;

/// The length of a turn. A request waits no longer than this to be taken.
const SLICE_MILLIS: f64 = 20.0;
const PROGRESS_MILLIS: f64 = 100.0;
const ALIVE_MILLIS: f64 = 500.0;
/// With more seeds in play than this, an analysis seldom gets as far as the endgame tables.
const NEAR_THE_END: u8 = 24;

/// A rule set, and the time that may still go into its tables.
type Allowance = (Rules, f64);

struct Job {
    ticket: Ticket,
    search: Search,
    /// For an analysis, how much of its time will have passed at its next report.
    report_at: Option<f64>,
    /// The book or the weights that it waits for.
    awaits: Option<String>,
    /// What it leaves for the tables if it is not cancelled.
    allowance: Option<Allowance>,
}

/// Answers [`Request`]s. Its owner calls [`Service::work`] for as long as it [`Service::is_busy`].
#[derive(Default)]
pub struct Service {
    engine: Engine,
    jobs: VecDeque<Job>,
    /// That of the last search to finish.
    allowance: Option<Allowance>,
    alive_at: f64,
}

impl Service {
    /// Takes a request. It replies at once only if a search is impossible.
    pub fn request(&mut self, request: Request) -> Option<Reply> {
        match request {
            Request::Search(ticket, query) => {
                let failure = self.start(ticket, &query).err();
                return failure.map(|cause| Reply::Failed(ticket, cause.to_string()));
            }
            Request::Cancel(ticket) => {
                self.jobs.retain(|job| job.ticket != ticket);
                // The search may have finished while the request was on its way.
                self.allowance = None;
            }
            Request::NoBook(name) => {
                self.engine.add_book(&name, None);
                self.release(&name);
            }
        }
        None
    }

    fn start(&mut self, ticket: Ticket, query: &Query) -> Result<(), Box<dyn std::error::Error>> {
        let game = query.game()?;
        let search = self.engine.search(&game, query.task)?;
        let needs_tables = match query.task {
            Task::Play { level, .. } => level == Level::TOP,
            Task::Analyse { .. } => game.position().seeds_in_play() <= NEAR_THE_END,
        };
        // Tables get at most as long as the search itself may take.
        let millis = if needs_tables {
            search.limits.millis
        } else {
            None
        };
        let report_at = matches!(query.task, Task::Analyse { .. }).then_some(0.0);
        // Most searches need a single turn, so a new one goes first.
        self.jobs.push_front(Job {
            ticket,
            search,
            report_at,
            awaits: None,
            allowance: millis.map(|millis| (game.rules(), millis.into())),
        });
        Ok(())
    }

    /// Answers [`Reply::NeedBook`] or [`Reply::NeedWeights`] with the file's contents.
    pub fn add_file(&mut self, name: &str, bytes: Vec<u8>) -> Result<(), BadWeights> {
        match Kind::at(name) {
            Some(kind) => self.engine.add_weights(kind, &bytes)?,
            None => self.engine.add_book(name, Some(bytes)),
        }
        self.release(name);
        Ok(())
    }

    fn release(&mut self, name: &str) {
        for job in &mut self.jobs {
            job.awaits.take_if(|awaited| awaited == name);
        }
    }

    /// Whether [`Service::work`] has anything to do.
    pub fn is_busy(&self) -> bool {
        self.allowance.is_some() || self.jobs.iter().any(|job| job.awaits.is_none())
    }

    /// Gives one slice of time to the search whose turn it is, or else to the tables.
    pub fn work(&mut self, clock: Clock) -> Vec<Reply> {
        let next = self.jobs.iter().position(|job| job.awaits.is_none());
        let Some(job) = next.and_then(|index| self.jobs.remove(index)) else {
            self.allowance.take_if(|(rules, millis)| {
                *millis -= SLICE_MILLIS;
                self.engine.prepare(*rules, clock, SLICE_MILLIS) || *millis < SLICE_MILLIS
            });
            return Vec::new();
        };
        let mut replies = Vec::from_iter(self.take_turn(job, clock));
        if !self.jobs.is_empty() && clock() >= self.alive_at {
            self.alive_at = clock() + ALIVE_MILLIS;
            replies.push(Reply::Alive);
        }
        replies
    }

    fn take_turn(&mut self, mut job: Job, clock: Clock) -> Option<Reply> {
        let reply = match self.engine.advance(&mut job.search, clock, SLICE_MILLIS) {
            Status::Done => {
                self.allowance = job.allowance;
                return Some(Reply::Done(job.ticket, job.search.analysis()));
            }
            Status::NeedBook(name) => self.ask_once(&mut job, name).map(Reply::NeedBook),
            Status::NeedWeights(kind) => {
                self.ask_once(&mut job, kind.path()).map(Reply::NeedWeights)
            }
            Status::Working if job.report_at.is_some_and(|at| job.search.millis() >= at) => {
                job.report_at = Some(job.search.millis() + PROGRESS_MILLIS);
                Some(Reply::Progress(job.ticket, job.search.analysis()))
            }
            Status::Working => None,
        };
        self.jobs.push_back(job);
        reply
    }

    /// Has `job` wait for a file. Returns its name, unless another job has asked for it.
    fn ask_once(&self, job: &mut Job, name: String) -> Option<String> {
        job.awaits = Some(name.clone());
        let asked = self.jobs.iter().any(|other| other.awaits == job.awaits);
        (!asked).then_some(name)
    }
}
