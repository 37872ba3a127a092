//! A position in which a move was played, with the engine's lines for that move and for the best.

use mancala_explain::{Cause, Explanation, LONGEST_LINE, why_bad, why_good};
use mancala_protocol::{Evaluation, Line, SEED, Score};
use mancala_rules::{Game, Move, Summary, Variant};

/// The explainer looks a little beyond what it shows.
const MOVES_KEPT: usize = LONGEST_LINE + 4;
/// Without a cause, a line is shown as far as the reply.
const TURNS_SHOWN: usize = 2;
/// An estimate that is nearer to a draw than this tells nothing of the result.
const LEAST_TELLING_ESTIMATE: i32 = 2 * SEED;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    /// The game before the move.
    game: Game,
    played: Vec<Move>,
    best: Vec<Move>,
    /// Every move that would have been good. An older review has not kept them.
    good: Vec<Move>,
    /// In units of [`SEED`].
    cost: i32,
    cause: Option<Cause>,
}

impl Case {
    /// `None` unless both lines begin with a legal move.
    pub fn new(game: Game, [played, best, good]: [Vec<Move>; 3], cost: i32) -> Option<Self> {
        let line = |mut moves: Vec<Move>, score| {
            moves.truncate(Summary::of_line(&game, &moves).len().min(MOVES_KEPT));
            let exact = false;
            (!moves.is_empty()).then_some(Line {
                moves,
                score,
                exact,
            })
        };
        let (played, best) = (line(played, 0)?, line(best, cost)?);
        Some(Self {
            cause: why_bad(&game, &played, &best),
            game,
            played: played.moves,
            best: best.moves,
            good,
            cost,
        })
    }

    /// The same from the texts of [`Case::texts`].
    pub fn parse(game: Game, texts: [&str; 3], cost: i32) -> Option<Self> {
        let [played, best, good] = texts.map(|text| game.rules().parse_moves(text).ok());
        Self::new(game, [played?, best?, good?], cost)
    }

    /// A move is good if it keeps the result, and loses at most a quarter of what `played` does.
    pub(crate) fn of_move(game: Game, played: &Line, evaluation: &Evaluation) -> Option<Self> {
        let best = evaluation.lines.first()?;
        let cost = best.score - played.score;
        let is_good = |line: &&Line| {
            let keeps_result = !have_other_results(Score::of(line), Score::of(best));
            keeps_result && best.score - line.score <= cost / 4
        };
        let good = evaluation.lines.iter().filter(is_good);
        let good = good.filter_map(Line::first_move).collect();
        Self::new(game, [played.moves.clone(), best.moves.clone(), good], cost)
    }

    /// The line after the move, the best line, and the good moves.
    pub fn texts(&self) -> [String; 3] {
        [&self.played, &self.best, &self.good].map(|moves| Move::text(moves))
    }

    pub const fn game(&self) -> &Game {
        &self.game
    }

    pub fn played(&self) -> Move {
        self.played[0]
    }

    pub fn best(&self) -> Move {
        self.best[0]
    }

    pub fn good_moves(&self) -> &[Move] {
        &self.good
    }

    pub const fn cost(&self) -> i32 {
        self.cost
    }

    pub const fn cause(&self) -> Option<&Cause> {
        self.cause.as_ref()
    }

    /// What is wrong with the move itself, if that is the cause.
    pub fn punishment(&self) -> Option<&Explanation> {
        match self.cause()? {
            Cause::Missed(_) => None,
            Cause::Allowed(explanation) | Cause::Spent(explanation) => Some(explanation),
        }
    }

    /// Why the best move is good.
    pub fn reward(&self) -> Option<Explanation> {
        match self.cause() {
            Some(Cause::Missed(explanation)) => Some(explanation.clone()),
            _ => why_good(&self.game, &self.best),
        }
    }

    /// The moves that show what the move leads to.
    pub(crate) fn played_line(&self) -> Vec<Move> {
        match self.punishment() {
            Some(explanation) => explanation.line.clone(),
            None => self.first_turns(&self.played),
        }
    }

    /// The same for the best move.
    pub(crate) fn best_line(&self) -> Vec<Move> {
        match self.reward() {
            Some(explanation) => explanation.line,
            None => self.first_turns(&self.best),
        }
    }

    fn first_turns(&self, line: &[Move]) -> Vec<Move> {
        let summaries = Summary::of_line(&self.game, line);
        let turns = summaries.chunk_by(|a, b| a.mover == b.mover);
        let moves: usize = turns.take(TURNS_SHOWN).map(<[_]>::len).sum();
        line[..moves.min(LONGEST_LINE)].to_vec()
    }
}

/// 1 for a score that wins, -1 for one that loses, and 0 within half a seed of a draw.
pub(crate) const fn winner_sign(score: i32) -> i32 {
    (score / (SEED / 2)).signum()
}

/// Whether two scores clearly stand for different results. An estimate must also lie a fifth of
/// their distance from a draw, since Bao's are on a wider scale.
pub(crate) fn have_other_results(one: Score, other: Score) -> bool {
    let least = LEAST_TELLING_ESTIMATE.max((one.value - other.value).abs() / 5);
    let is_telling = |score: Score| score.exact || score.value.abs() >= least;
    is_telling(one) && is_telling(other) && winner_sign(one.value) != winner_sign(other.value)
}
