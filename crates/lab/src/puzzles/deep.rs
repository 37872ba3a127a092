//! The deep search that has the last word on a puzzle, and the journal of its answers.

use std::collections::HashMap;
use std::fmt;
use std::fs::File;
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result};
use mancala_engine::{Engine, Goal, Limits};
use mancala_protocol::Evaluation;
use mancala_rules::{Game, Move};
use mancala_solver::Solvable;

use super::proof;
use crate::clock::clock;
use crate::journal;

/// The solver proves a position with so many seeds in play in little time.
const MOST_SEEDS_TO_PROVE: u8 = 22;

/// The final margin that a move leads to, for the player who makes it.
#[derive(Clone, Copy)]
pub struct MoveScore {
    pub mv: Move,
    pub score: i32,
    pub is_proved: bool,
}

impl MoveScore {
    /// The scores of an analysis, the best first.
    pub fn of(analysis: &Evaluation) -> Vec<Self> {
        let lines = analysis.lines.iter();
        lines
            .map(|line| Self {
                mv: line.moves[0],
                score: line.score,
                is_proved: line.exact,
            })
            .collect()
    }

    fn parse(game: &Game, text: &str) -> Option<Self> {
        let (mv, score) = text.split_once(['=', '~'])?;
        Some(Self {
            mv: game.parse_move(mv)?,
            score: score.parse().ok()?,
            is_proved: text.contains('='),
        })
    }
}

/// `F=200` is proved, and `F~170` is an estimate.
impl fmt::Display for MoveScore {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = if self.is_proved { '=' } else { '~' };
        write!(f, "{}{sign}{}", self.mv, self.score)
    }
}

pub struct DeepSearch {
    engine: Engine,
    nodes: u64,
    journal: File,
    /// What the journal holds, by question.
    answers: HashMap<String, String>,
}

impl DeepSearch {
    pub fn open(path: &Path, nodes: u64) -> Result<Self> {
        let (journal, answers) = journal::open(path, "question\tanswer", |text| {
            let rows = text.lines().filter_map(|line| line.split_once('\t'));
            Ok(rows
                .map(|(question, answer)| (question.to_owned(), answer.to_owned()))
                .collect())
        })?;
        Ok(Self {
            engine: Engine::with_hash(4),
            nodes,
            journal,
            answers,
        })
    }

    /// The score of every legal move, the best first.
    pub fn scores(&mut self, game: &Game) -> Result<Vec<MoveScore>> {
        let question = question(&format!("scores {}", self.nodes), game);
        if !self.answers.contains_key(&question) {
            let analysis = self.analyse(game)?;
            let scores = MoveScore::of(&analysis);
            let texts: Vec<String> = scores.iter().map(MoveScore::to_string).collect();
            self.record(&question, texts.join(" "))?;
        }
        let parse = |text| MoveScore::parse(game, text).context("the journal is damaged");
        self.answers[&question].split(' ').map(parse).collect()
    }

    fn analyse(&mut self, game: &Game) -> Result<Evaluation> {
        let is_solvable = Solvable::of(game.rules()).is_some();
        if is_solvable && game.position().seeds_in_play() <= MOST_SEEDS_TO_PROVE {
            return Ok(self.engine.run(game, Goal::Analyse(Limits::NONE), &clock)?);
        }
        // An estimate must not depend on what was searched before, and is better with the endgame table.
        self.engine.forget();
        if !is_solvable {
            self.engine.prepare(game.rules(), &clock, f64::INFINITY);
        }
        let limits = Limits::nodes(self.nodes);
        Ok(self.engine.run(game, Goal::Analyse(limits), &clock)?)
    }

    /// Whether South is proved to win.
    pub fn south_wins(&mut self, game: &Game) -> Result<bool> {
        let question = question(&format!("wins {}", self.nodes), game);
        if !self.answers.contains_key(&question) {
            self.record(&question, proof::south_wins(game, self.nodes).to_string())?;
        }
        Ok(self.answers[&question] == "true")
    }

    fn record(&mut self, question: &str, answer: String) -> Result<()> {
        writeln!(self.journal, "{question}\t{answer}")?;
        self.answers.insert(question.to_owned(), answer);
        Ok(())
    }
}

fn question(kind: &str, game: &Game) -> String {
    let moves = Move::text(game.moves());
    format!("{kind} {} {} {moves}", game.rules(), game.start())
}
