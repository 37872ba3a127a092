//! What is proved about the moves of one position, and which question to ask next.

use std::cmp::Reverse;

use mancala_model::packed::{PackedBoard, Solvable};
use mancala_model::to_move;
use mancala_rules::{Move, Position, Rules, Variant};

use crate::book::Book;
use crate::branch::Branch;
use crate::guess::Guesser;
use crate::network::UNIT;
use crate::order::lookahead;
use crate::proof::Proof;
use crate::tables::Tables;

const STEP_WORK: u64 = 5_000;
/// Clearing a piece of the hash table takes about as long as looking at this many boards.
const CLEARING_WORK: u64 = 500;

/// How much to find out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// A move that secures at least this final margin, or that there is none.
    Reach(i32),
    /// A best move and its margin.
    Best,
    /// The margin of every move.
    Every,
}

impl Target {
    /// A move that wins, or that there is none.
    pub const WIN: Self = Self::Reach(1);
}

/// What is proved about the final margin that a move leads to, for the side that makes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict {
    /// The move.
    pub mv: Move,
    /// The margin that it secures.
    pub low: i32,
    /// The margin that the opponent can hold it to.
    pub high: i32,
}

impl Verdict {
    /// The margin under perfect play, once the bounds have met.
    pub fn exact(&self) -> Option<i32> {
        (self.low == self.high).then_some(self.low)
    }

    // The bounds never cross, not even on the word of a wrong book.
    fn raise(&mut self, low: i32) {
        self.low = low.clamp(self.low, self.high);
    }

    fn lower(&mut self, high: i32) {
        self.high = high.clamp(self.low, self.high);
    }
}

struct Candidate {
    verdict: Verdict,
    branch: Branch,
    guess: i32,
}

/// A proof under way that a candidate takes at least a share.
struct Question {
    candidate: usize,
    need: u8,
    proof: Proof,
}

/// The solving of one position. It can be paused, and its target changed, without loss.
pub struct Solution {
    rules: Rules,
    position: Position,
    model: Solvable,
    seeds: u8,
    /// The final margin if the side to move took none of the seeds in play.
    worst: i32,
    /// What each share adds to that.
    margin_a_share: i32,
    /// Never empty. Likeliest first, once `guessed`.
    candidates: Vec<Candidate>,
    guessed: bool,
    question: Option<Question>,
    work: u64,
}

impl Solution {
    /// Begins on `position`, unless it is finished or of a game that cannot be solved.
    pub fn new(rules: Rules, position: Position) -> Option<Self> {
        let (model, seeds) = (Solvable::of(rules)?, position.seeds_in_play());
        let low = position.margin(position.mover()?) - i32::from(seeds);
        let high = low + 2 * i32::from(seeds);
        let mut candidates = Vec::new();
        model.for_each_move(PackedBoard::new(&position), |child| {
            candidates.extend(to_move(child.choice, &position).map(|mv| Candidate {
                verdict: Verdict { mv, low, high },
                branch: Branch::new(child),
                guess: 0,
            }));
        });
        candidates.sort_by_key(|candidate| candidate.verdict.mv);
        (!candidates.is_empty()).then_some(Self {
            rules,
            position,
            model,
            seeds,
            worst: low,
            margin_a_share: 2 / i32::from(model.shares_a_seed()),
            candidates,
            guessed: false,
            question: None,
            work: 0,
        })
    }

    /// The model that the tables should aim at.
    pub fn model(&self) -> Solvable {
        self.model
    }

    /// The seeds in play, and eight more if there are chains. Every two double the work, or so.
    pub fn difficulty(&self) -> u8 {
        self.seeds + 8 * u8::from(self.model.has_chains())
    }

    /// What is proved so far about each move.
    pub fn verdicts(&self) -> impl Iterator<Item = Verdict> {
        self.candidates.iter().map(|candidate| candidate.verdict)
    }

    /// The move that is proved to secure the most.
    pub fn best(&self) -> Verdict {
        let best = self.verdicts().min_by_key(|verdict| Reverse(verdict.low));
        best.expect("a solution has a move")
    }

    /// The margin that the opponent is proved to hold every move to.
    pub fn ceiling(&self) -> i32 {
        let highs = self.verdicts().map(|verdict| verdict.high);
        highs.fold(self.worst, i32::max)
    }

    /// The boards looked at so far.
    pub fn work(&self) -> u64 {
        let unfinished = self.question.as_ref().map(|question| question.proof.work);
        self.work + unfinished.unwrap_or(0)
    }

    /// Takes as proved what `book` says of the position and of those after it.
    pub fn consult(&mut self, book: &Book) {
        let here = book.get(&self.position);
        for candidate in &mut self.candidates {
            let (verdict, mut after) = (&mut candidate.verdict, self.position);
            let played = self.rules.play(&mut after, verdict.mv, &mut ());
            let onward = played.ok().and(book.get(&after));
            let onward = onward.map(|entry| candidate.branch.child.for_mover(entry.margin));
            let own = here
                .filter(|entry| entry.mv == verdict.mv)
                .map(|entry| entry.margin);
            // Whatever a file says, margins stay among those that the board allows.
            let possible = |margin: &i32| {
                (verdict.low..=verdict.high).contains(margin)
                    && (margin - self.worst) % self.margin_a_share == 0
            };
            if let Some(margin) = own.or(onward).filter(possible) {
                verdict.low = margin;
                verdict.high = margin;
            } else if let Some(margin) = here.map(|entry| entry.margin).filter(possible) {
                verdict.high = margin;
            }
        }
        // Of equal moves the first is played, and the book goes on only after its own.
        let own = here.map(|entry| entry.mv);
        self.candidates
            .sort_by_key(|candidate| Some(candidate.verdict.mv) != own);
    }

    /// Looks at about `work` more boards. Returns whether the target is reached.
    pub fn advance(&mut self, tables: &mut Tables, target: Target, work: u64) -> bool {
        let until = self.work().saturating_add(work);
        loop {
            if let Some(question) = &mut self.question {
                let proof = &mut question.proof;
                while self.work + proof.work < until && tables.hash.grow() {
                    self.work += CLEARING_WORK;
                }
                let Some(share) = proof.run(tables, until.saturating_sub(self.work)) else {
                    return false;
                };
                let verdict = &mut self.candidates[question.candidate].verdict;
                let margin = self.worst + self.margin_a_share * i32::from(share);
                if share >= question.need {
                    verdict.raise(margin)
                } else {
                    verdict.lower(margin)
                }
                self.work += proof.work;
                self.question = None;
            }
            self.recall(tables);
            let Some((candidate, margin)) = self.next_question(target) else {
                return true;
            };
            if !self.guessed {
                self.guess(tables);
                continue;
            }
            // A margin may lie between those of two shares, so round up.
            let need = ((margin - self.worst) as u8).div_ceil(self.margin_a_share as u8);
            let proof = Proof::new(self.model, self.candidates[candidate].branch, need);
            self.question = Some(Question {
                candidate,
                need,
                proof,
            });
        }
    }

    /// Does a millisecond or so of work. Returns whether the target is reached.
    ///
    /// An unfinished endgame table grows in step with the search: an easy position does not wait
    /// for it, and a hard one is not left without.
    pub fn step(&mut self, tables: &mut Tables, target: Target) -> bool {
        let reached = self.advance(tables, target, STEP_WORK);
        if !reached {
            tables.grow(self.seeds);
        }
        reached
    }

    /// Works until the target is reached.
    pub fn finish(&mut self, tables: &mut Tables, target: Target) {
        self.advance(tables, target, u64::MAX);
    }

    fn recall(&mut self, tables: &Tables) {
        for candidate in &mut self.candidates {
            let known = candidate.branch.known(tables, self.model);
            let verdict = &mut candidate.verdict;
            verdict.raise(self.worst + self.margin_a_share * i32::from(known.low));
            verdict.lower(self.worst + self.margin_a_share * i32::from(known.high));
        }
    }

    fn guess(&mut self, tables: &Tables) {
        let mut guesser = Guesser::new(tables, self.model);
        let depth = lookahead(tables, self.model, self.seeds, 0);
        for candidate in &mut self.candidates {
            candidate.guess = guesser.share(&candidate.branch.child, depth);
        }
        self.candidates
            .sort_by_key(|candidate| Reverse(candidate.guess));
        self.work += guesser.boards;
        self.guessed = true;
    }

    /// A candidate and a margin to test it against, as near to the guess as is still in doubt.
    fn next_question(&self, target: Target) -> Option<(usize, i32)> {
        let near_guess = |index: usize, low: i32, high: i32| {
            let guess = self.worst
                + self.margin_a_share * ((self.candidates[index].guess + UNIT / 2) / UNIT);
            (low < high).then(|| guess.clamp(low + 1, high))
        };
        let low = self.best().low;
        let margin = match target {
            Target::Reach(margin) => (low < margin).then_some(margin)?,
            Target::Best => near_guess(0, low, self.ceiling())?,
            Target::Every => {
                return self.verdicts().enumerate().find_map(|(index, verdict)| {
                    Some((index, near_guess(index, verdict.low, verdict.high)?))
                });
            }
        };
        let open = self.verdicts().position(|verdict| verdict.high >= margin)?;
        Some((open, margin))
    }
}
