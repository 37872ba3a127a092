//! Another process that speaks UCI.

use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

use anyhow::{Context, ensure};
use mancala_engine::Limits;
use mancala_engine::Uci;
use mancala_rules::{Game, Move, Preset, Rules};

pub struct Program {
    process: Child,
    input: ChildStdin,
    output: Lines<BufReader<ChildStdout>>,
    go: String,
}

impl Program {
    /// Runs `command`, split at spaces, and turns its opening book off.
    pub fn start(command: &str, rules: Rules, limits: Option<Limits>) -> anyhow::Result<Self> {
        let mut words = command.split_whitespace();
        let mut process = Command::new(words.next().unwrap_or_default())
            .args(words)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        let Limits { millis, nodes, .. } = limits.unwrap_or_default();
        let millis = millis.map_or(String::new(), |millis| format!(" movetime {millis}"));
        let nodes = nodes.map_or(String::new(), |nodes| format!(" nodes {nodes}"));
        let mut program = Self {
            input: process.stdin.take().context("no input")?,
            output: BufReader::new(process.stdout.take().context("no output")?).lines(),
            process,
            go: format!("go{millis}{nodes}"),
        };
        let introduction = program.ask("uci", "uciok")?;
        let offers = |option| {
            introduction
                .iter()
                .any(|line| line.starts_with(&format!("option name {option} ")))
        };
        if offers("Rules") {
            writeln!(program.input, "setoption name Rules value {rules}")?;
        } else {
            ensure!(
                rules == Preset::Oware.rules(),
                "it has no Rules option, so it plays only oware"
            );
        }
        if offers("OwnBook") {
            writeln!(program.input, "setoption name OwnBook value false")?;
        }
        Ok(program)
    }

    /// Sends `commands`, and returns the lines up to the one that begins with `answer`.
    fn ask(&mut self, commands: &str, answer: &str) -> anyhow::Result<Vec<String>> {
        self.input.write_all(format!("{commands}\n").as_bytes())?;
        let mut lines: Vec<String> = Vec::new();
        while !lines.last().is_some_and(|line| line.starts_with(answer)) {
            lines.push(
                self.output
                    .next()
                    .with_context(|| format!("the program ended before {answer}"))??,
            );
        }
        Ok(lines)
    }

    pub fn use_book(&mut self) -> std::io::Result<()> {
        writeln!(self.input, "setoption name OwnBook value true")
    }

    pub fn new_game(&mut self) -> anyhow::Result<()> {
        writeln!(self.input, "ucinewgame")?;
        let is_building = |lines: Vec<String>| lines.contains(&Uci::BUILDING_TABLES.into());
        while is_building(self.ask("isready", "readyok")?) {}
        Ok(())
    }

    pub fn choose(&mut self, game: &Game) -> anyhow::Result<Option<Move>> {
        // Some programs end a game at a repetition with an empty row, and then give no move.
        // They are asked again without the history.
        for (start, moves) in [(game.start(), game.moves()), (game.position(), &[])] {
            let keyword = if moves.is_empty() { "" } else { " moves " };
            let commands = format!(
                "position fen {start}{keyword}{}\n{}",
                Move::text(moves),
                self.go
            );
            let answer = self.ask(&commands, "bestmove")?.pop().unwrap_or_default();
            let word = answer.split_whitespace().nth(1).unwrap_or_default();
            let is_legal = |&mv: &Move| game.legal_moves().contains(mv);
            if let Some(mv) = game.parse_move(word).filter(is_legal) {
                return Ok(Some(mv));
            }
        }
        Ok(None)
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        // Either fails only if the process has ended already.
        let _ = self.process.kill().and_then(|()| self.process.wait());
    }
}
