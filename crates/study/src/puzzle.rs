//! Puzzles, and the file that holds them.

use std::fmt;

use mancala_games::{Game, Move, Preset, Side, Summary};
use thiserror::Error;

use crate::Exercise;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    /// One or two moves, within one turn.
    Easy,
    /// A longer turn, or a reply to foresee.
    Medium,
    /// Several replies to foresee, or one in a long line.
    Hard,
}

impl Grade {
    /// Every grade, the easiest first.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// `easy`, `medium` or `hard`.
    pub const fn name(self) -> &'static str {
        ["easy", "medium", "hard"][self as usize]
    }

    pub fn of(line: &[Summary]) -> Self {
        let moves = line
            .iter()
            .filter(|ply| ply.mover == Some(Side::South))
            .count();
        match (line.chunk_by(|a, b| a.mover == b.mover).count() / 2, moves) {
            (0, ..=2) => Self::Easy,
            (0, _) | (1, ..=3) => Self::Medium,
            _ => Self::Hard,
        }
    }
}

/// A position in which South has one right move at each turn. It displays as a line of the file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub exercise: Exercise,
    pub grade: Grade,
    /// Whether each move is proved to be the only one that wins. If not, it is the best by far.
    pub proved: bool,
}

impl Puzzle {
    /// A name for saved progress. It depends on the rules and the position alone.
    pub fn id(&self) -> String {
        let fnv = |hash: u32, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
        let game = &self.exercise.game;
        let text = format!("{} {}", game.rules(), game.start());
        text.bytes().fold(0x811c_9dc5, fnv).to_string()
    }

    pub const fn preset(&self) -> Preset {
        self.exercise.game.rules().preset()
    }

    fn parse(line: &str) -> Option<Self> {
        let mut fields = line.split('\t');
        let game = Game::from_text(fields.next()?.parse().ok()?, fields.next()?).ok()?;
        let exercise = Exercise::new(game, fields.next()?)?;
        Some(Self {
            grade: Grade::of(&Summary::of_line(&exercise.game, &exercise.solution)),
            exercise,
            proved: fields.next()? == "wins",
        })
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (rules, position) = (self.exercise.game.rules(), self.exercise.game.start());
        let claim = if self.proved { "wins" } else { "best" };
        let solution = Move::text(&self.exercise.solution);
        write!(f, "{rules}\t{position}\t{solution}\t{claim}")
    }
}

/// The puzzle file is damaged at this line.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
#[error("line {0} is not a puzzle")]
pub struct BadPuzzle(pub usize);

/// The puzzles of a file, in its order. There is at least one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PuzzleSet(Vec<Puzzle>);

impl PuzzleSet {
    /// The first line of the file.
    pub const HEADER: &str = "rules\tposition\tsolution\tclaim";

    pub fn parse(text: &str) -> Result<Self, BadPuzzle> {
        let mut puzzles = Vec::new();
        for (number, line) in (1..).zip(text.lines()).skip(1) {
            puzzles.push(Puzzle::parse(line).ok_or(BadPuzzle(number))?);
        }
        (!puzzles.is_empty())
            .then_some(Self(puzzles))
            .ok_or(BadPuzzle(2))
    }

    pub fn all(&self) -> &[Puzzle] {
        &self.0
    }

    /// The puzzles of one game, each with its number in that game.
    pub fn of_game(&self, preset: Preset) -> impl Iterator<Item = (usize, &Puzzle)> {
        (1..).zip(
            self.0
                .iter()
                .filter(move |puzzle| puzzle.preset() == preset),
        )
    }

    pub fn get(&self, preset: Preset, number: usize) -> Option<&Puzzle> {
        Some(self.of_game(preset).nth(number.checked_sub(1)?)?.1)
    }

    /// The number of a puzzle in its game.
    pub fn number(&self, puzzle: &Puzzle) -> usize {
        1 + self
            .of_game(puzzle.preset())
            .take_while(|&(_, other)| other != puzzle)
            .count()
    }

    /// A game's puzzle for a day, counted from 1970. None comes back before all have come.
    pub fn of_day(&self, preset: Preset, day: u32) -> Option<&Puzzle> {
        /// A prime larger than any set, so that it steps through all of one.
        const STRIDE: u64 = 1_000_003;
        let count = self.of_game(preset).count() as u64;
        self.get(
            preset,
            1 + (u64::from(day) * STRIDE).checked_rem(count)? as usize,
        )
    }

    /// The next puzzle of the same game that is not `solved`, else of any game.
    pub fn next_unsolved(
        &self,
        after: &Puzzle,
        solved: &dyn Fn(&Puzzle) -> bool,
    ) -> Option<&Puzzle> {
        let in_turn = self.0.split(|puzzle| puzzle == after).rev().flatten();
        let mut open = in_turn.filter(|puzzle| !solved(puzzle));
        let same_game = open
            .clone()
            .find(|puzzle| puzzle.preset() == after.preset());
        same_game.or_else(|| open.next())
    }
}
