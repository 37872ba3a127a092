//! Puzzles, and the file that holds them.

use std::fmt;

use mancala_explain::Idea;
use mancala_rules::{Game, Move, Preset, Side, Summary};
use thiserror::Error;

use crate::Exercise;
use crate::exercise::read_line;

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
    /// On the scale of the levels' ratings, estimated from which of them solve it.
    pub rating: u16,
    pub theme: Option<Idea>,
    /// The seeds that its moves take against any defence, and that no other moves do.
    pub goal: Option<u8>,
    id: u32,
}

impl Puzzle {
    pub fn new(exercise: Exercise, proved: bool) -> Self {
        Self {
            grade: Grade::of(&exercise),
            id: usual_id(&exercise.game),
            exercise,
            proved,
            rating: 0,
            theme: None,
            goal: None,
        }
    }

    /// How many moves of the solution are the player's.
    pub fn own_moves(&self) -> usize {
        let line = Summary::of_line(&self.exercise.game, &self.exercise.solution);
        line.iter()
            .filter(|it| it.mover == Some(Side::South))
            .count()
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
        puzzle.rating = column(3).parse().unwrap_or(0);
        puzzle.theme = Idea::from_name(column(4));
        puzzle.goal = column(5).parse().ok();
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

        let has_own_id = self.id != usual_id(&self.exercise.game);
        let or_empty = |text: Option<String>| text.unwrap_or_else(|| EMPTY.to_owned());
        let mut others = vec![
            lines_text(&self.exercise.other_wins),
            lines_text(&self.exercise.good_tries),
            or_empty(has_own_id.then(|| self.id())),
            or_empty((self.rating > 0).then(|| self.rating.to_string())),
            or_empty(self.theme.map(|idea| idea.name().to_owned())),
            or_empty(self.goal.map(|seeds| seeds.to_string())),
        ];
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

/// The puzzles of one game, in the order of its file. There is at least one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PuzzleSet(Vec<Puzzle>);

impl PuzzleSet {
    /// The first line of the file.
    pub const HEADER: &str =
        "rules\tposition\tsolution\tclaim\tother wins\tgood tries\tid\trating\ttheme\tgoal";

    /// The file of a game's puzzles, within the site.
    pub fn path(preset: Preset) -> String {
        format!("data/puzzles/{}.tsv", preset.name())
    }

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

    /// Each puzzle with its number, which counts from 1.
    pub fn numbered(&self) -> impl Iterator<Item = (usize, &Puzzle)> {
        (1..).zip(&self.0)
    }

    pub fn get(&self, number: usize) -> Option<&Puzzle> {
        self.0.get(number.checked_sub(1)?)
    }

    /// The number of the puzzle for a day, counted from 1970. None comes back before all have come.
    pub fn of_day(&self, day: u32) -> usize {
        /// A prime larger than any set, so that it steps through all of one.
        const STRIDE: u64 = 1_000_003;
        1 + (u64::from(day) * STRIDE % self.0.len() as u64) as usize
    }
}
