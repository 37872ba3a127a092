//! Perfect play, in the games that allow it. The solver works beside the ordinary search, and whatever it
//! proves overrules that search's estimates.

mod cache;
mod trace;

use mancala_protocol::SEED;
use mancala_rules::{Game, Move, Position, Rules};
use mancala_solver::{Book, Solution, Tables, Target, Verdict};

pub use self::cache::SolverCache;
use self::trace::Trace;
use crate::goal::{Goal, Limits};
use mancala_protocol::Line;

/// The boards that the top level may look at however slow the device, within [`LONGEST_MILLIS`].
pub const ASSURED_WORK: u64 = 4_000_000;
/// The same while a book's promise is still to be proved. A narrow draw costs far more than a clear win.
const WORK_FOR_PROMISE: u64 = 20_000_000;
const LONGEST_MILLIS: f64 = 4_800.0;
/// An estimate from which the search is trusted to win.
const SAFE_LEAD: i32 = 5 * SEED;
const SHORT_LINE: usize = 8;
/// The solver's steps for each of the search's, where it may well finish.
const STEPS_IF_HOPEFUL: usize = 4;
/// Its one step elsewhere, which takes about a third as long as the search's.
const BRIEF_WORK: u64 = 1_500;

/// The solver's part in one search.
pub struct Solving {
    rules: Rules,
    position: Position,
    solution: Solution,
    /// What is left to find out, the next thing last.
    targets: Vec<Target>,
    score_all: bool,
    /// Whether the solver may well finish in time, and so gets most of it.
    hopeful: bool,
    /// Whether the top level's own limits apply, which stretch on a slow device.
    patient: bool,
    /// Whether only a proved result will do, as wherever the books hand over to live proofs.
    cautious: bool,
    begun: bool,
    /// Perfect play after each move whose margin is exact.
    traces: Vec<Trace>,
}

impl Solving {
    /// There is no part for it below the top level, in a game that cannot be solved, or in a search that
    /// is to be repeatable.
    pub fn new(game: &Game, goal: Goal, limits: Limits) -> Option<Self> {
        if !goal.is_full_strength() || limits.is_repeatable() {
            return None;
        }
        let (rules, position) = (game.rules(), game.position());
        let solution = Solution::new(rules, position)?;
        let score_all = matches!(goal, Goal::Analyse(_));
        let difficulty = u32::from(solution.difficulty()) + 3 * u32::from(score_all);
        let fits = |millis: u32| difficulty <= 30 + 2 * millis.max(1).ilog2();
        // Cheapest first: the book's promise, a win, the best margin, which caps all others, and then those.
        let mut targets = if score_all {
            vec![Target::Every, Target::Best]
        } else {
            vec![
                Target::Best,
                Target::WIN,
                Target::Reach(Book::promise(rules)),
            ]
        };
        targets.dedup();
        Some(Self {
            rules,
            position,
            solution,
            targets,
            score_all,
            hopeful: limits.millis.is_none_or(fits),
            patient: matches!(goal, Goal::Play { limits: None, .. }),
            cautious: difficulty <= Book::HANDOVER.into(),
            begun: false,
            traces: Vec::new(),
        })
    }

    /// The book that should be added before the next step.
    pub fn missing_book(&self, cache: &SolverCache) -> Option<&'static str> {
        let in_book = Book::may_hold(self.rules, &self.position);
        Book::file_for(self.rules).filter(|name| in_book && !cache.has_book(name))
    }

    /// The boards looked at so far.
    pub fn work(&self) -> u64 {
        self.solution.work()
    }

    /// Whether all that was asked is proved.
    pub fn is_complete(&self) -> bool {
        self.targets.is_empty() && self.traces.iter().all(Trace::is_finished)
    }

    /// Whether the search should go on after `millis`, though its time is up.
    pub fn wants_longer(&self, millis: f64) -> bool {
        let promise = Target::Reach(Book::promise(self.rules));
        let is_at_stake = self.cautious && self.targets.last() == Some(&promise);
        let allowed = if is_at_stake {
            WORK_FOR_PROMISE
        } else {
            ASSURED_WORK
        };
        self.patient
            && self.hopeful
            && !self.targets.is_empty()
            && self.solution.work() < allowed
            && millis < LONGEST_MILLIS
    }

    /// Takes its turn after a step of the search: a few milliseconds at most.
    pub fn step(&mut self, cache: &mut SolverCache, use_book: bool) {
        let name = if use_book {
            Book::file_for(self.rules)
        } else {
            None
        };
        let (tables, book) = cache.open(self.solution.model(), name);
        if !self.begun {
            self.begun = true;
            tables.aim(self.solution.model());
            if let Some(book) = book {
                self.solution.consult(book);
            }
        }
        for _ in 0..if self.hopeful { STEPS_IF_HOPEFUL } else { 1 } {
            self.advance(tables, book);
        }
    }

    fn advance(&mut self, tables: &mut Tables, book: Option<&Book>) {
        if let Some(trace) = self.traces.iter_mut().find(|trace| !trace.is_finished()) {
            return trace.step(tables, book);
        }
        self.targets.pop_if(|&mut target| {
            if self.hopeful {
                self.solution.step(tables, target)
            } else {
                self.solution.advance(tables, target, BRIEF_WORK)
            }
        });
        // A line is cheap to trace while its proof is still in the hash table.
        let chosen = self.targets.is_empty().then(|| self.solution.best());
        for verdict in self.solution.verdicts() {
            if (self.score_all || chosen == Some(verdict))
                && let Some(margin) = verdict.exact()
                && self.trace(verdict.mv).is_none()
            {
                self.traces
                    .extend(Trace::new(self.rules, self.position, verdict.mv, margin));
            }
        }
    }

    fn trace(&self, mv: Move) -> Option<&Trace> {
        self.traces.iter().find(|trace| trace.moves()[0] == mv)
    }

    /// Brings a line of the ordinary search into agreement with what is proved.
    pub fn correct(&self, line: &mut Line) {
        if line.exact {
            return;
        }
        let liked = self.solution.verdicts().find(|v| v.mv == line.moves[0]);
        let Some(mut verdict) = liked else {
            return;
        };
        let best = self.solution.best();
        if self.prefers(best, verdict, line.score) {
            verdict = best;
            line.moves = vec![best.mv];
        }
        line.score = line.score.clamp(verdict.low * SEED, verdict.high * SEED);
        if verdict.exact().is_some() {
            line.exact = true;
            let alone = [verdict.mv];
            let proved = self.trace(verdict.mv).map_or(&alone[..], Trace::moves);
            // Where proof was too dear to go far, the search's line stands if it agrees.
            if proved.len() >= SHORT_LINE || !line.moves.starts_with(proved) {
                line.moves = proved.to_vec();
            }
        }
    }

    /// Whether to play the solver's `best` move in place of the one that the search `liked`.
    fn prefers(&self, best: Verdict, liked: Verdict, estimate: i32) -> bool {
        // The first move proved to win may win by far less than one that is not proved yet.
        let is_wary = self.cautious || estimate < SAFE_LEAD;
        let secures = |margin| is_wary && best.low >= margin && liked.low < margin;
        let is_safer = secures(1) || secures(Book::promise(self.rules));
        let no_worse = best.low >= liked.high;
        !self.score_all && best.mv != liked.mv && (is_safer || no_worse)
    }
}
