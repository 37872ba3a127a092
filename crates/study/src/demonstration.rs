//! Plays a line on the table by itself.

use std::collections::VecDeque;

use mancala_play::{Effect, Env, Machine, Msg, Playback, PlayedBy, TableState, TableView};
use mancala_record::Step;
use mancala_rules::{Game, Move, Pit};

/// The board rests so long before each move.
const PAUSE_MS: f64 = 700.0;

#[derive(Clone, Debug)]
pub struct Demonstration {
    game: Game,
    table: TableState,
    to_come: VecDeque<Move>,
    /// The pits to look at, until the last move is made.
    marked: Vec<Pit>,
    next_move_at: Option<f64>,
}

impl Demonstration {
    pub fn new(game: &Game, line: Vec<Move>, marked: Vec<Pit>, now: f64) -> Self {
        Self {
            game: game.clone(),
            table: TableState::new(game),
            to_come: line.into(),
            marked,
            next_move_at: Some(now + PAUSE_MS),
        }
    }

    fn play_on(&mut self, env: Env) {
        if !self.table.is_at_rest() || self.to_come.is_empty() {
            return;
        }
        if env.now < *self.next_move_at.get_or_insert(env.now + PAUSE_MS) {
            return;
        }
        self.next_move_at = None;
        if let Some(mv) = self.to_come.pop_front() {
            let step = Step::Move(mv);
            let played = self
                .table
                .play(&mut self.game, step, PlayedBy::Opponent, env);
            if played.is_err() {
                self.to_come.clear();
            }
        }
    }
}

impl Machine for Demonstration {
    fn update(&mut self, msg: Msg, env: Env) -> Vec<Effect> {
        self.table.advance(env);
        if let Msg::Input(input) = msg {
            self.table.input(input, &self.game, false, env);
        }
        self.play_on(env);
        self.table.take_effects()
    }

    fn game(&self) -> &Game {
        &self.game
    }

    fn view(&self, _: Env) -> TableView {
        let mut view = self.table.view(&self.game, false, &[]);
        for edge in &mut view.edges {
            edge.message = Vec::from_iter(view.frame.caption.clone());
        }
        if !self.to_come.is_empty() {
            view.marked.clone_from(&self.marked);
        }
        view
    }

    fn playback(&self) -> &Playback {
        self.table.playback()
    }

    fn next_tick(&self) -> Option<f64> {
        self.table.animation().next_change().or(self.next_move_at)
    }
}
