//! Puzzles, and the file that holds them.

use std::fmt;

use mancala_rules::{Game, Move, Preset, Side, Summary};
use thiserror::Error;

use crate::Exercise;
use crate::trainer::read_line;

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
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }

    /// The grade of an exercise's solution.
    pub fn of(exercise: &Exercise) -> Self {
        let line = Summary::of_line(&exercise.game, &exercise.solution);
        let own_moves = line
            .iter()
            .filter(|played| played.mover == Some(Side::South))
            .count();
        let turns = line.chunk_by(|a, b| a.mover == b.mover).count();
        let replies = turns / 2;
        if replies == 0 && own_moves <= 2 {
            Self::Easy
        } else if replies == 0 || (replies == 1 && own_moves <= 3) {
            Self::Medium
        } else {
            Self::Hard
        }
    }
}

/// A position in which South has one best move at each turn. It displays as a line of the file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub exercise: Exercise,
    pub grade: Grade,
    /// Whether each move is proved to be the only one that wins. If not, it is the best by far.
    pub proved: bool,
    id: u32,
}

impl Puzzle {
    pub fn new(exercise: Exercise, proved: bool) -> Self {
        Self {
            grade: Grade::of(&exercise),
            id: usual_id(&exercise.game),
            exercise,
            proved,
        }
    }

    /// A name for saved progress. It stays when the puzzle's stores are corrected.
    pub fn id(&self) -> String {
        self.id.to_string()
    }

    pub const fn preset(&self) -> Preset {
        self.exercise.game.rules().preset()
    }

    fn parse(line: &str) -> Option<Self> {
        let fields: Vec<&str> = line.split('\t').collect();
        let [rules, position, solution, claim, others @ ..] = &fields[..] else {
            return None;
        };
        let game = Game::from_text(rules.parse().ok()?, position).ok()?;
        let mut exercise = Exercise::new(game, solution)?;
        let column = |index| others.get(index).copied().unwrap_or(EMPTY);
        exercise.other_wins = read_lines(&exercise.game, column(0))?;
        exercise.good_tries = read_lines(&exercise.game, column(1))?;
        let mut puzzle = Self::new(exercise, *claim == "wins");
        if column(2) != EMPTY {
            puzzle.id = column(2).parse().ok()?;
        }
        Some(puzzle)
    }
}

/// The 32-bit FNV-1a hash of the rules and the position.
fn usual_id(game: &Game) -> u32 {
    let mut hash: u32 = 0x811c_9dc5;
    for byte in format!("{} {}", game.rules(), game.start()).bytes() {
        hash = (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    }
    hash
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rules = self.exercise.game.rules();
        let position = self.exercise.game.start();
        let solution = Move::text(&self.exercise.solution);
        let claim = if self.proved { "wins" } else { "best" };
        write!(f, "{rules}\t{position}\t{solution}\t{claim}")?;

        let mut others = vec![
            lines_text(&self.exercise.other_wins),
            lines_text(&self.exercise.good_tries),
        ];
        if self.id != usual_id(&self.exercise.game) {
            others.push(self.id());
        }
        while others.last().is_some_and(|column| column == EMPTY) {
            others.pop();
        }
        for column in others {
            write!(f, "\t{column}")?;
        }
        Ok(())
    }
}

/// Stands in an empty column, unless that is left out at the end of its line.
const EMPTY: &str = "-";

fn read_lines(game: &Game, text: &str) -> Option<Vec<Vec<Move>>> {
    if text == EMPTY {
        return Some(Vec::new());
    }
    text.split(' ').map(|line| read_line(game, line)).collect()
}

fn lines_text(lines: &[Vec<Move>]) -> String {
    if lines.is_empty() {
        return EMPTY.to_owned();
    }
    let texts: Vec<String> = lines.iter().map(|line| Move::text(line)).collect();
    texts.join(" ")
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
    pub const HEADER: &str = "rules\tposition\tsolution\tclaim\tother wins\tgood tries\tid";

    pub fn parse(text: &str) -> Result<Self, BadPuzzle> {
        let mut puzzles = Vec::new();
        for (number, line) in (1..).zip(text.lines()).skip(1) {
            puzzles.push(Puzzle::parse(line).ok_or(BadPuzzle(number))?);
        }
        if puzzles.is_empty() {
            return Err(BadPuzzle(2));
        }
        Ok(Self(puzzles))
    }

    pub fn all(&self) -> &[Puzzle] {
        &self.0
    }

    /// The puzzles of one game, each with its number in that game.
    pub fn of_game(&self, preset: Preset) -> impl Iterator<Item = (usize, &Puzzle)> {
        let puzzles = self.0.iter();
        (1..).zip(puzzles.filter(move |puzzle| puzzle.preset() == preset))
    }

    pub fn get(&self, preset: Preset, number: usize) -> Option<&Puzzle> {
        let (_, puzzle) = self.of_game(preset).find(|&(other, _)| other == number)?;
        Some(puzzle)
    }

    /// The number of a puzzle in its game.
    pub fn number(&self, puzzle: &Puzzle) -> usize {
        let earlier = self
            .of_game(puzzle.preset())
            .take_while(|&(_, other)| other != puzzle);
        earlier.count() + 1
    }

    /// A game's puzzle for a day, counted from 1970. None comes back before all have come.
    pub fn of_day(&self, preset: Preset, day: u32) -> Option<&Puzzle> {
        /// A prime larger than any set, so that it steps through all of one.
        const STRIDE: u64 = 1_000_003;
        let count = self.of_game(preset).count() as u64;
        let index = (u64::from(day) * STRIDE).checked_rem(count)?;
        self.get(preset, index as usize + 1)
    }

    /// The next puzzle of the same game that is not `solved`, else of any game.
    pub fn next_unsolved(
        &self,
        after: &Puzzle,
        solved: &dyn Fn(&Puzzle) -> bool,
    ) -> Option<&Puzzle> {
        let index = self.0.iter().position(|puzzle| puzzle == after);
        let (earlier, later) = self.0.split_at(index.unwrap_or(0));
        let unsolved: Vec<&Puzzle> = later
            .iter()
            .chain(earlier)
            .filter(|&puzzle| puzzle != after && !solved(puzzle))
            .collect();
        let of_same_game = unsolved
            .iter()
            .find(|puzzle| puzzle.preset() == after.preset());
        of_same_game.or(unsolved.first()).copied()
    }
}
