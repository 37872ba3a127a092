//! Holds each move of a UCI program to the solver, and times it.

use std::fmt;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use fastrand::Rng;
use mancala_rules::{Game, Move, Position, Rules, Side};
use mancala_solver::{Book, Memory, Solution, Tables, Target, Verdict};

use crate::books::{BookFile, FOLDER};
use crate::clock::clock;
use crate::matches::Program;

#[derive(clap::Args)]
pub struct Audit {
    /// The command line of a UCI program.
    program: String,
    /// Ask about the positions of a file laid out as tests/vectors/solved.tsv, and play no games.
    #[arg(long)]
    positions: Option<PathBuf>,
    /// The rule set of the games.
    #[arg(long, default_value_t)]
    rules: Rules,
    /// How many games to play, against defences from perfect to random.
    #[arg(long, default_value_t = 20)]
    games: u8,
    /// Let the program move first in every game, not in every other.
    #[arg(long)]
    first: bool,
}

#[derive(Default)]
struct Findings {
    moves: u32,
    not_best: u32,
    /// Moves that turn a win into less.
    wins_spoilt: u32,
    millis: f64,
    slowest: f64,
}

impl fmt::Display for Findings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (moves, not_best, spoilt) = (self.moves, self.not_best, self.wins_spoilt);
        let (mean, slowest) = (self.millis / f64::from(moves), self.slowest);
        write!(f, "{moves} moves, {not_best} not best, ")?;
        write!(f, "{spoilt} wins spoilt, {mean:.0} ms a move, ")?;
        write!(f, "slowest {slowest:.0} ms")
    }
}

/// A program and the solver that watches it.
struct Bench {
    rules: Rules,
    program: Program,
    tables: Tables,
    book: Book,
}

impl Bench {
    fn new(command: &str, rules: Rules) -> anyhow::Result<Self> {
        let folder = FOLDER.into();
        let file = BookFile { rules, folder };
        let tables = file.tables(Memory::default())?;
        let mut program = Program::start(command, rules, None)?;
        program.use_book()?;
        let book = Book::file_for(rules).map(|_| file.read());
        Ok(Self {
            rules,
            program,
            tables,
            book: book.transpose()?.unwrap_or_default(),
        })
    }

    /// A best move, and its margin for `side`.
    fn solve(&mut self, position: &Position, side: Side) -> (Option<Move>, i32) {
        let Some(mut solution) = Solution::new(self.rules, *position) else {
            return (None, position.margin(side));
        };
        solution.consult(&self.book);
        while !solution.step(&mut self.tables, Target::Best) {}
        let Verdict { mv, low, .. } = solution.best();
        let is_own = position.mover() == Some(side);
        (Some(mv), if is_own { low } else { -low })
    }

    /// Lets the program move for `side`.
    fn watch(&mut self, game: &mut Game, side: Side, found: &mut Findings) -> anyhow::Result<()> {
        let (before, began) = (game.position(), clock());
        let mv = self
            .program
            .choose(game)?
            .context("the program gave no legal move")?;
        let millis = clock() - began;
        game.play(mv)?;
        let [best, got] = [before, game.position()].map(|position| self.solve(&position, side).1);
        if got < best {
            eprintln!("{} {before}: {mv} gives {got}, not {best}", self.rules);
        }
        found.moves += 1;
        found.not_best += u32::from(got < best);
        found.wins_spoilt += u32::from(best > 0 && got <= 0);
        found.millis += millis;
        found.slowest = found.slowest.max(millis);
        Ok(())
    }
}

impl Audit {
    pub fn run(&self) -> anyhow::Result<()> {
        match &self.positions {
            Some(path) => self.ask_positions(path),
            None => self.play_games(),
        }
    }

    fn ask_positions(&self, path: &Path) -> anyhow::Result<()> {
        let text = std::fs::read_to_string(path).with_context(|| path.display().to_string())?;
        let mut rows: Vec<Vec<_>> = text
            .lines()
            .skip(1)
            .map(|row| row.split('\t').collect())
            .collect();
        ensure!(
            rows.iter().all(|row| row.len() >= 2),
            "a row lacks a rule set or a position"
        );
        rows.sort();
        let mut found = Findings::default();
        for rows in rows.chunk_by(|a, b| a[0] == b[0]) {
            let mut bench = Bench::new(&self.program, rows[0][0].parse()?)?;
            for row in rows {
                let mut game = Game::from_text(bench.rules, row[1])?;
                let side = game.position().mover().context("a game is over")?;
                bench.program.new_game()?;
                bench.watch(&mut game, side, &mut found)?;
            }
        }
        println!("{}: {found}", path.display());
        Ok(())
    }

    fn play_games(&self) -> anyhow::Result<()> {
        let mut bench = Bench::new(&self.program, self.rules)?;
        let (mut found, mut won, mut rng) = (Findings::default(), 0, Rng::with_seed(1));
        for number in 0..self.games {
            let side = if self.first {
                Side::South
            } else {
                Side::BOTH[usize::from(number % 2)]
            };
            let mut game = Game::new(self.rules);
            bench.program.new_game()?;
            while let Some(mover) = game.position().mover() {
                if mover == side {
                    bench.watch(&mut game, side, &mut found)?;
                    continue;
                }
                // The defence errs more with each game.
                let mv = if rng.u8(..self.games) < number {
                    rng.choice(game.legal_moves())
                } else {
                    bench.solve(&game.position(), mover).0
                };
                game.play(mv.context("the defence has no move")?)?;
            }
            won += u8::from(game.position().margin(side) > 0);
        }
        println!("{}: won {won} of {}; {found}", self.rules, self.games);
        Ok(())
    }
}
