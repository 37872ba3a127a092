//! The UCI dialect of Oware programs, without the pipes.

mod command;

use std::collections::VecDeque;

use mancala_games::{Game, Move, Preset, Variant};
use mancala_protocol::Level;

use self::command::{Command, HASH_MB, Refusal};
use crate::engine::{Clock, Engine, Status};
use crate::goal::{Goal, Limits};
use crate::search::Search;

/// The longest that a command waits to be read.
const SLICE_MILLIS: f64 = 10.0;

/// Gives the contents of the file `books/<name>`, if it can be had.
pub type ReadBook<'a> = &'a dyn Fn(&str) -> Option<Vec<u8>>;

struct Thinking {
    search: Search,
    /// Whether the answer is held back until `stop`.
    infinite: bool,
    done: bool,
    /// The depth of the last `info` line.
    reported: u32,
}

/// One conversation. Its owner passes each line to [`Uci::push_line`], and prints what [`Uci::work`]
/// returns for as long as it [`Uci::is_busy`].
///
/// Commands run in order, so a script can send them all at once. `stop`, `quit` and `isready` do not
/// wait for the search that they follow.
pub struct Uci {
    engine: Engine,
    game: Game,
    level: Level,
    /// Varies the levels' games from one `ucinewgame` to the next.
    seed: u32,
    commands: VecDeque<Result<Command, Refusal>>,
    thinking: Option<Thinking>,
    input_ended: bool,
    quit: bool,
    output: Vec<String>,
}

impl Uci {
    /// A conversation whose games `seed` varies.
    pub fn new(seed: u32) -> Self {
        Self {
            engine: Engine::default(),
            game: Game::new(Preset::Oware.rules()),
            level: Level::TOP,
            seed,
            commands: VecDeque::new(),
            thinking: None,
            input_ended: false,
            quit: false,
            output: Vec::new(),
        }
    }

    /// Takes a line of input.
    pub fn push_line(&mut self, line: &str) {
        if !line.trim().is_empty() {
            self.commands.push_back(line.parse());
        }
    }

    /// Says that no more input will come. What has come is still answered.
    pub fn end_input(&mut self) {
        self.input_ended = true;
    }

    /// Whether [`Uci::work`] has anything to do.
    pub fn is_busy(&self) -> bool {
        !self.quit
            && match &self.thinking {
                Some(thinking) => {
                    !thinking.done || self.must_stop(thinking) || self.can_interrupt()
                }
                None => !self.commands.is_empty(),
            }
    }

    /// Whether the conversation has ended.
    pub fn is_over(&self) -> bool {
        self.quit || self.input_ended && !self.is_busy()
    }

    /// Works for a few milliseconds, and returns the lines to print.
    pub fn work(&mut self, clock: Clock, books: ReadBook) -> Vec<String> {
        if self.thinking.is_some() && !self.can_interrupt() {
            self.think(clock, books);
        } else if let Some(command) = self.commands.pop_front()
            && let Err(cause) = command.and_then(|command| self.obey(command, clock))
        {
            self.output.push(format!("info string error: {cause}"));
        }
        std::mem::take(&mut self.output)
    }

    fn can_interrupt(&self) -> bool {
        let is_unreadable = |start| self.game.rules().parse_position(start).is_err();
        self.commands.front().is_some_and(|command| match command {
            Ok(Command::Position(Some(start), _)) => is_unreadable(start),
            other => matches!(other, Ok(Command::IsReady) | Err(_)),
        })
    }

    fn must_stop(&self, thinking: &Thinking) -> bool {
        let commands = self.commands.iter().flatten();
        let mut meant =
            commands.take_while(|next| thinking.infinite || !matches!(next, Command::Go(_)));
        thinking.infinite && self.input_ended
            || meant.any(|next| matches!(next, Command::Stop | Command::Quit))
    }

    fn obey(&mut self, command: Command, clock: Clock) -> Result<(), Refusal> {
        match command {
            Command::Uci => self.introduce(),
            Command::IsReady => {
                if self.thinking.is_some()
                    || self.level != Level::TOP
                    || self.engine.prepare(self.game.rules(), clock, SLICE_MILLIS)
                {
                    self.output.push("readyok".into());
                } else {
                    self.commands.push_front(Ok(Command::IsReady));
                }
            }
            Command::NewGame => {
                self.engine.forget();
                self.game = Game::new(self.game.rules());
                self.seed = self.seed.wrapping_add(1);
            }
            Command::Rules(rules) => self.game = Game::new(rules),
            Command::Level(level) => self.level = level,
            Command::Hash(megabytes) => self.engine.set_hash(megabytes),
            Command::OwnBook(on) => self.engine.own_book = on,
            Command::Position(start, moves) => {
                let rules = self.game.rules();
                let start = start.map(|start| Game::from_text(rules, &start));
                let mut game = start.unwrap_or_else(|| Ok(Game::new(rules)))?;
                game.play_text(&moves)?;
                self.game = game;
            }
            Command::Go(limits) => self.go(limits),
            Command::Stop => {}
            Command::Quit => self.quit = true,
        }
        Ok(())
    }

    fn introduce(&mut self) {
        let (hash, least, most) = (Engine::DEFAULT_HASH_MB, HASH_MB.start(), HASH_MB.end());
        let (first, top) = (Level::FIRST, Level::TOP);
        self.output.extend([
            concat!("id name Mancala ", env!("CARGO_PKG_VERSION")).into(),
            "id author the Mancala project".into(),
            "option name Rules type string default oware".into(),
            format!("option name Level type spin default {top} min {first} max {top}"),
            format!("option name Hash type spin default {hash} min {least} max {most}"),
            "option name OwnBook type check default true".into(),
            "uciok".into(),
        ]);
    }

    fn go(&mut self, limits: Option<Limits>) {
        let goal = match limits {
            // With no seed, a search to a depth or a count of positions can be repeated exactly.
            Some(limits) if self.level == Level::TOP => Goal::best_move(limits),
            _ => Goal::Play {
                level: self.level,
                seed: self.seed,
                limits,
            },
        };
        match self.engine.search(&self.game, goal) {
            Ok(search) => {
                let infinite = limits == Some(Limits::NONE);
                self.thinking = Some(Thinking {
                    search,
                    infinite,
                    done: false,
                    reported: 0,
                });
            }
            Err(over) => self
                .output
                .extend([format!("info string error: {over}"), "bestmove 0000".into()]),
        }
    }

    fn think(&mut self, clock: Clock, books: ReadBook) {
        let Some(mut thinking) = self.thinking.take() else {
            return;
        };
        let search = &mut thinking.search;
        let status = loop {
            match self.engine.advance(search, clock, SLICE_MILLIS) {
                Status::NeedBook(name) => self.engine.add_book(&name, books(&name)),
                status => break status,
            }
        };
        thinking.done = status == Status::Done;
        let answers = thinking.done && !thinking.infinite || self.must_stop(&thinking);
        let analysis = thinking.search.analysis();
        let (line, depth, nodes) = (&analysis.lines[0], analysis.depth, analysis.nodes);
        if answers || depth > thinking.reported {
            let (score, time, pv) = (
                line.score,
                thinking.search.millis() as u64,
                Move::text(&line.moves),
            );
            self.output.push(format!(
                "info depth {depth} score cp {score} nodes {nodes} time {time} pv {pv}"
            ));
            thinking.reported = depth;
        }
        if answers {
            self.output.push(format!("bestmove {}", line.moves[0]));
        } else {
            self.thinking = Some(thinking);
        }
    }
}
