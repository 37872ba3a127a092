//! Puzzles, and the file that holds them.

use std::fmt;

use mancala_rules::{Game, Side};
use thiserror::Error;

use crate::{Exercise, Ply};

/// How hard a puzzle is.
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

    /// The grade of a solution.
    pub fn of(line: &[Ply]) -> Self {
        let moves = line.iter().filter(|ply| ply.side == Side::South).count();
        match (line.chunk_by(|a, b| a.side == b.side).count() / 2, moves) {
            (0, ..=2) => Self::Easy,
            (0, _) | (1, ..=3) => Self::Medium,
            _ => Self::Hard,
        }
    }
}

/// A position in which South has one right move at each turn. It displays as a line of the file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// The position and its rules.
    pub game: Game,
    /// South's moves and North's replies.
    pub solution: String,
    /// How hard it is.
    pub grade: Grade,
    /// Whether each move is proved to be the only one that wins. If not, it is the best by far.
    pub proved: bool,
}

impl Puzzle {
    /// A name for saved progress. It depends on the rules and the position alone.
    pub fn id(&self) -> String {
        let fnv = |hash: u32, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
        let text = format!("{} {}", self.game.rules(), self.game.start());
        text.bytes().fold(0x811c_9dc5, fnv).to_string()
    }

    /// The puzzle, ready to play.
    pub fn exercise(&self) -> Option<Exercise> {
        Exercise::new(self.game.clone(), &self.solution)
    }

    fn parse(line: &str) -> Option<Self> {
        let mut fields = line.split('\t');
        let (rules, position) = (fields.next()?.parse().ok()?, fields.next()?.parse().ok()?);
        let game = Game::from_position(rules, position).ok()?;
        let solution = fields.next()?.to_owned();
        let plies = Ply::line(&game, &solution);
        let sound = plies.len() == solution.len() && plies.first()?.side == Side::South;
        sound.then_some(Self {
            game,
            solution,
            grade: Grade::of(&plies),
            proved: fields.next()? == "wins",
        })
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (rules, position) = (self.game.rules(), self.game.start());
        let claim = if self.proved { "wins" } else { "best" };
        write!(f, "{rules}\t{position}\t{}\t{claim}", self.solution)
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

    /// Reads the file.
    pub fn parse(text: &str) -> Result<Self, BadPuzzle> {
        let mut puzzles = Vec::new();
        for (number, line) in (1..).zip(text.lines()).skip(1) {
            puzzles.push(Puzzle::parse(line).ok_or(BadPuzzle(number))?);
        }
        (!puzzles.is_empty())
            .then_some(Self(puzzles))
            .ok_or(BadPuzzle(2))
    }

    /// Every puzzle.
    pub fn all(&self) -> &[Puzzle] {
        &self.0
    }

    /// The index of the puzzle for a day, counted from 1970. None comes back before all have come.
    pub fn of_day(&self, day: u32) -> usize {
        /// A prime larger than any set, so that it steps through all of one.
        const STRIDE: u64 = 1_000_003;
        (u64::from(day) * STRIDE % self.0.len() as u64) as usize
    }

    /// The next puzzle of the same game after `index` that `solved` does not hold, else of any game.
    pub fn next_unsolved(&self, index: usize, solved: &dyn Fn(&Puzzle) -> bool) -> Option<usize> {
        let count = self.0.len();
        let later = (1..count).map(|step| (index + step) % count);
        let open = later.filter(|&other| !solved(&self.0[other]));
        open.min_by_key(|&other| self.0[other].game.rules() != self.0[index].game.rules())
    }
}
