//! Perfect play in the store family. The solver works beside the ordinary search, and whatever it
//! proves overrules that search's estimates.

mod library;
mod trace;

use std::cmp::Reverse;

use mancala_protocol::{Analysis, Line, SEED};
use mancala_rules::{Chain, Game, Move, Position, Rules};
use mancala_solver::{Book, Goal as Aim, Solution, Tables, Verdict};

pub use self::library::Library;
use self::trace::Trace;
use crate::{Goal, Limits};

/// The boards that the top level may look at however slow the device, within [`LONGEST_MILLIS`].
pub const ASSURED_WORK: u64 = 4_000_000;
const LONGEST_MILLIS: f64 = 4_800.0;
/// An estimate from which the search is trusted to win.
const SAFE_LEAD: i32 = 5 * SEED;
const SHORT_LINE: usize = 8;
/// The solver's steps for each of the search's, where it may well finish.
const STEPS_IF_HOPEFUL: usize = 4;
/// Its one step elsewhere, which takes about a third as long as the search's.
const BRIEF_WORK: u64 = 1_500;

/// The solver's part in one search.
pub struct Exact {
    rules: Rules,
    position: Position,
    solution: Solution,
    /// What is left to find out, the next thing last.
    aims: Vec<Aim>,
    score_all: bool,
    /// Whether the solver may well finish in time, and so gets most of it.
    hopeful: bool,
    /// Whether the top level's own limits apply, which stretch on a slow device.
    patient: bool,
    /// Whether only a proved win will do, as wherever the books hand over to live proofs.
    cautious: bool,
    consulted_book: bool,
    /// Perfect play after each move whose margin is exact.
    traces: Vec<Trace>,
}

impl Exact {
    /// There is no part for it below the top level, in the harvest family, or within a depth or a
    /// count of positions, where the answer is meant to be the same whatever tables are built.
    pub fn new(game: &Game, goal: Goal, limits: Limits) -> Option<Self> {
        if !goal.is_full_strength() || limits.depth.is_some() || limits.nodes.is_some() {
            return None;
        }
        let (rules, position) = (game.rules(), game.position());
        let solution = Solution::new(rules, &position)?;
        let score_all = matches!(goal, Goal::Analyse(_));
        // Two more seeds in play double the work, or so.
        let chains = solution.options().chain != Chain::Off;
        let handicap = 3 * u32::from(score_all) + 8 * u32::from(chains);
        let seeds = u32::from(position.seeds_in_play()) + handicap;
        Some(Self {
            rules,
            position,
            solution,
            // Cheapest first: a win, the best margin, which caps all others, and then those.
            aims: if score_all {
                vec![Aim::Every, Aim::Best]
            } else {
                vec![Aim::Best, Aim::WIN]
            },
            score_all,
            hopeful: limits
                .millis
                .is_none_or(|millis| seeds <= 30 + 2 * millis.max(1).ilog2()),
            patient: matches!(goal, Goal::Play { limits: None, .. }),
            cautious: seeds <= Book::FLOOR.into(),
            consulted_book: false,
            traces: Vec::new(),
        })
    }

    /// The book that should be added before the next step.
    pub fn missing_book(&self, library: &Library) -> Option<&'static str> {
        library.missing_book(self.rules, &self.position)
    }

    /// Whether all that was asked is proved.
    pub fn is_complete(&self) -> bool {
        self.aims.is_empty() && self.traces.iter().all(Trace::is_finished)
    }

    /// Whether the search should go on after `millis`, though its time is up.
    pub fn wants_longer(&self, millis: f64) -> bool {
        self.patient
            && self.hopeful
            && !self.aims.is_empty()
            && self.solution.work() < ASSURED_WORK
            && millis < LONGEST_MILLIS
    }

    /// Takes its turn after a step of the search: a few milliseconds at most.
    pub fn step(&mut self, library: &mut Library, use_book: bool) {
        let first_step = !std::mem::replace(&mut self.consulted_book, true);
        let (tables, book) = library.open(self.rules, self.solution.options(), first_step);
        let book = book.filter(|_| use_book);
        if let Some(book) = book.filter(|_| first_step) {
            self.solution.consult(book, self.rules, &self.position);
        }
        for _ in 0..if self.hopeful { STEPS_IF_HOPEFUL } else { 1 } {
            self.work(tables, book);
        }
    }

    fn work(&mut self, tables: &mut Tables, book: Option<&Book>) {
        if let Some(trace) = self.traces.iter_mut().find(|trace| !trace.is_finished()) {
            return trace.step(tables, book);
        }
        self.aims.pop_if(|&mut aim| match self.hopeful {
            true => self.solution.step(tables, aim),
            false => self.solution.advance(tables, aim, BRIEF_WORK),
        });
        // A line is cheap to trace while its proof is still in the hash table.
        let chosen = self.solution.best().filter(|_| self.aims.is_empty());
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

    /// Brings the ordinary search's answer into line with what is proved.
    pub fn correct(&self, analysis: &mut Analysis) {
        analysis.nodes += self.solution.work();
        for line in analysis.lines.iter_mut().filter(|line| !line.exact) {
            let mut verdicts = self.solution.verdicts();
            let Some(mut verdict) = verdicts.find(|v| Some(v.mv) == line.first_move()) else {
                continue;
            };
            if let Some(best) = self
                .solution
                .best()
                .filter(|&best| self.prefers(best, verdict, line.score))
            {
                (verdict, line.moves) = (best, best.mv.to_string());
            }
            self.apply(verdict, line);
        }
        analysis
            .lines
            .sort_by_key(|line| (Reverse(line.score), !line.exact, line.first_move()));
    }

    /// Whether to play the solver's `best` move in place of the one that the search `liked`.
    fn prefers(&self, best: Verdict, liked: Verdict, estimate: i32) -> bool {
        // The first move proved to win may win by far less than one that is not proved yet.
        let in_doubt = liked.low <= 0 && (self.cautious || estimate < SAFE_LEAD);
        let secures_win = best.low > 0 && in_doubt;
        let no_worse = best.low >= liked.high;
        !self.score_all && best.mv != liked.mv && (secures_win || no_worse)
    }

    fn apply(&self, verdict: Verdict, line: &mut Line) {
        line.score = line.score.clamp(verdict.low * SEED, verdict.high * SEED);
        if verdict.exact().is_some() {
            line.exact = true;
            let proved = Move::text(self.trace(verdict.mv).map_or(&[verdict.mv], Trace::moves));
            // Where proof was too dear to go far, the search's line stands if it agrees.
            if proved.len() >= SHORT_LINE || !line.moves.starts_with(&proved) {
                line.moves = proved;
            }
        }
    }
}
