//! One search, from `go` to `bestmove`.

use mancala_protocol::Level;
use mancala_rules::{Move, Side};

use super::go::Go;
use super::{ReadFile, SLICE_MILLIS, Uci};
use crate::engine::{Clock, Status};
use crate::goal::Goal;
use crate::search::{GameOver, Search};

pub struct Thinking {
    pub go: Go,
    /// Even a finished game is not answered while it is pondered on.
    search: Result<Search, GameOver>,
    /// Whether it has a time to keep to.
    pub is_timed: bool,
    pub done: bool,
    /// The depth of the last `info` line.
    reported: u32,
}

impl Uci {
    pub(super) fn go(&mut self, mut go: Go) {
        for fault in std::mem::take(&mut go.faults) {
            self.complain(fault);
        }
        let position = self.game.position();
        let limits = go.limits(position.mover().unwrap_or(Side::South));
        let goal = match limits {
            // With no seed, a search to a depth or a count of positions can be repeated exactly.
            Some(limits) if self.level == Level::TOP => Goal::best_move(limits),
            _ => Goal::Play {
                level: self.level,
                seed: self.seed,
                limits,
            },
        };
        let search = self.engine.search(&self.game, goal);
        let millis = search.as_ref().map_or(Some(0), |it| it.limits.millis);
        if self.debug {
            let time = millis.map_or(String::new(), |millis| format!(" for {millis} ms"));
            let line = format!("info string searching {position}{time}");
            self.output.push(line);
        }
        self.thinking = Some(Thinking {
            go,
            search,
            is_timed: millis.is_some(),
            done: false,
            reported: 0,
        });
    }

    /// The search begins again under its limits. What it has found is in the hash table.
    pub(super) fn ponder_hit(&mut self) {
        if let Some(Thinking { mut go, .. }) = self.thinking.take_if(|it| it.go.ponder) {
            go.ponder = false;
            self.go(go);
        }
    }

    pub(super) fn think(&mut self, clock: Clock, read: ReadFile) {
        let Some(mut thinking) = self.thinking.take() else {
            return;
        };
        let must_stop = self.must_stop(&thinking);
        let search = match &mut thinking.search {
            Ok(search) => search,
            Err(_) if thinking.go.ponder && !must_stop => {
                thinking.done = true;
                self.thinking = Some(thinking);
                return;
            }
            Err(over) => {
                self.complain(over);
                return self.output.push("bestmove 0000".into());
            }
        };
        let status = loop {
            match self.engine.advance(search, clock, SLICE_MILLIS) {
                Status::NeedBook(name) => {
                    self.engine.add_book(&name, read(&format!("books/{name}")))
                }
                Status::NeedWeights(kind) => {
                    let weights = read(&kind.path()).unwrap_or_default();
                    if let Err(cause) = self.engine.add_weights(kind, &weights) {
                        self.complain(cause);
                        return self.output.push("bestmove 0000".into());
                    }
                }
                status => break status,
            }
        };
        thinking.done = status == Status::Done;
        let answers = thinking.done && !thinking.go.is_held() || must_stop;
        let (analysis, time) = (search.analysis(), search.millis() as u64);
        let (line, depth, nodes) = (&analysis.lines[0], analysis.depth, analysis.nodes);
        if answers || depth > thinking.reported {
            let (score, pv) = (line.score, Move::text(&line.moves));
            self.output.push(format!(
                "info depth {depth} score cp {score} nodes {nodes} time {time} pv {pv}"
            ));
            thinking.reported = depth;
        }
        if answers {
            self.answer(&line.moves);
        } else {
            self.thinking = Some(thinking);
        }
    }

    fn answer(&mut self, line: &[Move]) {
        let mut after = self.game.clone();
        let passes_turn =
            after.play(line[0]).is_ok() && after.position().mover() != self.game.position().mover();
        self.output.push(match line.get(1) {
            Some(reply) if self.names_ponder_move && passes_turn => {
                format!("bestmove {} ponder {reply}", line[0])
            }
            _ => format!("bestmove {}", line[0]),
        });
    }
}
