//! The UCI dialect of Oware programs, without the pipes.

mod command;
mod go;
mod thinking;

use std::collections::VecDeque;
use std::fmt::Display;

use mancala_protocol::Level;
use mancala_rules::{Game, Preset, Variant};

use self::command::{Command, HASH_MB, Refusal};
use self::thinking::Thinking;
use crate::engine::{Clock, Engine};

/// The longest that a command waits to be read.
const SLICE_MILLIS: f64 = 10.0;
/// The longest that `isready` waits for tables. Programs give up on an engine after a few seconds.
const READY_MILLIS: f64 = 1_000.0;

/// Gives the contents of a file in `books/` or `weights/`, if it can be had.
pub type ReadFile<'a> = &'a dyn Fn(&str) -> Option<Vec<u8>>;

/// One conversation. Its owner passes each line to [`Uci::push_line`], and prints what [`Uci::work`]
/// returns for as long as it [`Uci::is_busy`].
///
/// Commands run in order, so a script can send them all at once. `stop`, `ponderhit`, `quit` and
/// `isready` do not wait for the search that they follow.
pub struct Uci {
    engine: Engine,
    game: Game,
    level: Level,
    /// Varies the levels' games from one `ucinewgame` to the next.
    seed: u32,
    names_ponder_move: bool,
    debug: bool,
    /// When the `isready` that is waiting for tables is answered without them.
    ready_by: Option<f64>,
    /// Whether one has been, so that the tables are still to be finished.
    owes_tables: bool,
    commands: VecDeque<Result<Command, Refusal>>,
    thinking: Option<Thinking>,
    input_ended: bool,
    quit: bool,
    output: Vec<String>,
}

impl Uci {
    /// The line before a `readyok` that comes while the tables are still being built.
    pub const BUILDING_TABLES: &str = "info string building tables";

    /// A conversation whose games `seed` varies.
    pub fn new(seed: u32) -> Self {
        Self {
            engine: Engine::default(),
            game: Game::new(Preset::Oware.rules()),
            level: Level::TOP,
            seed,
            names_ponder_move: false,
            debug: false,
            ready_by: None,
            owes_tables: false,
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
            && (self.next_command().is_some()
                || self.builds_tables()
                || (self.thinking.as_ref()).is_some_and(|it| !it.done || self.must_stop(it)))
    }

    /// Whether the conversation has ended.
    pub fn is_over(&self) -> bool {
        self.quit || self.input_ended && !self.is_busy()
    }

    /// Works for a few milliseconds, and returns the lines to print.
    pub fn work(&mut self, clock: Clock, read: ReadFile) -> Vec<String> {
        if let Some(command) = self.next_command().and_then(|at| self.commands.remove(at)) {
            if let Err(cause) = command.and_then(|command| self.obey(command, clock)) {
                self.complain(cause);
            }
        } else if self.builds_tables() {
            self.owes_tables = !self.prepare(clock);
        } else {
            self.think(clock, read);
        }
        std::mem::take(&mut self.output)
    }

    /// The place in the queue of the command that can be obeyed now.
    fn next_command(&self) -> Option<usize> {
        let first = self.commands.front()?;
        let Some(thinking) = &self.thinking else {
            return Some(0);
        };
        let is_unreadable = |start| self.game.rules().parse_position(start).is_err();
        match first {
            Ok(Command::Position(Some(start), _)) if is_unreadable(start) => Some(0),
            Ok(Command::IsReady | Command::Debug(_)) | Err(_) => Some(0),
            // Nothing else moves until this search is let go, so these two pass the rest.
            _ if thinking.go.is_held() => (self.commands.iter())
                .take_while(|next| !matches!(next, Ok(Command::Stop | Command::Quit)))
                .position(|next| matches!(next, Ok(Command::IsReady | Command::PonderHit))),
            _ => None,
        }
    }

    fn must_stop(&self, thinking: &Thinking) -> bool {
        let (commands, is_held) = (self.commands.iter().flatten(), thinking.go.is_held());
        let mut meant = commands.take_while(|next| is_held || !matches!(next, Command::Go(_)));
        is_held && self.input_ended
            || meant.any(|next| matches!(next, Command::Stop | Command::Quit))
    }

    /// Tables are finished in idle time, and before a search that no clock hurries, so that it can be repeated.
    fn builds_tables(&self) -> bool {
        self.owes_tables
            && match &self.thinking {
                Some(thinking) => !thinking.is_timed && !self.must_stop(thinking),
                None => !self.input_ended,
            }
    }

    /// Returns whether the tables are whole. Only the top level has any.
    fn prepare(&mut self, clock: Clock) -> bool {
        self.level != Level::TOP || self.engine.prepare(self.game.rules(), clock, SLICE_MILLIS)
    }

    fn get_ready(&mut self, clock: Clock) {
        if self.thinking.is_none() {
            let ready_by = *self.ready_by.get_or_insert(clock() + READY_MILLIS);
            self.owes_tables = !self.prepare(clock);
            if self.owes_tables && clock() < ready_by {
                return self.commands.push_front(Ok(Command::IsReady));
            }
            self.ready_by = None;
            let news = self.owes_tables.then(|| Self::BUILDING_TABLES.into());
            self.output.extend(news);
        }
        self.output.push("readyok".into());
    }

    fn complain(&mut self, cause: impl Display) {
        self.output.push(format!("info string error: {cause}"));
    }

    fn obey(&mut self, command: Command, clock: Clock) -> Result<(), Refusal> {
        match command {
            Command::Uci => self.introduce(),
            Command::IsReady => self.get_ready(clock),
            Command::NewGame => {
                self.engine.forget();
                self.game = Game::new(self.game.rules());
                self.seed = self.seed.wrapping_add(1);
            }
            Command::Rules(rules) => self.game = Game::new(rules),
            Command::Level(level) => self.level = level,
            Command::Hash(megabytes) => self.engine.set_hash(megabytes),
            Command::OwnBook(on) => self.engine.own_book = on,
            Command::Ponder(on) => self.names_ponder_move = on,
            Command::Debug(on) => self.debug = on,
            Command::Position(start, moves) => {
                let rules = self.game.rules();
                let start = start.map(|start| Game::from_text(rules, &start));
                let mut game = start.unwrap_or_else(|| Ok(Game::new(rules)))?;
                game.play_text(&moves)?;
                self.game = game;
            }
            Command::Go(go) => self.go(go),
            Command::PonderHit => self.ponder_hit(),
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
            "option name Ponder type check default false".into(),
            "uciok".into(),
        ]);
    }
}
