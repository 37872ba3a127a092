//! What a page's script can ask of a board. A request that is refused becomes a fault.

use mancala_play::{Env, Input, Msg};
use mancala_rules::Move;

use super::{Activity, Embedded};
use crate::{EmbedMode, Fault, parse_ply};

impl Embedded {
    /// Plays a move for whoever is to move, and returns whether it could.
    pub fn play(&mut self, letter: &str, env: Env) -> bool {
        if self.catch_up_with_other_tab() {
            self.update(Msg::Tick, env);
        }
        match self.check_move(letter) {
            Ok(mv) => {
                self.update(Msg::Input(Input::Force(mv)), env);
                true
            }
            Err(fault) => {
                self.report(fault);
                false
            }
        }
    }

    fn check_move(&self, letter: &str) -> Result<Move, Fault> {
        if self.attributes.mode == EmbedMode::Replay {
            return Err(Fault::Replaying);
        }
        let game = self.game();
        let Some(mv) = game.parse_move(letter) else {
            return Err(Fault::NotAMove(letter.into(), game.position().layout()));
        };
        if let Activity::Puzzle(quiz) = &self.activity
            && !quiz.takes_a_try()
        {
            return Err(Fault::NoTryNow);
        }
        match game.clone().play(mv) {
            Ok(()) => Ok(mv),
            Err(cause) => Err(Fault::Illegal(mv, cause)),
        }
    }

    /// Goes to a number of moves or to `end`. A negative number stands for the start.
    pub fn seek(&mut self, ply: &str, env: Env) {
        let is_negative = ply.starts_with('-') && ply.parse::<i32>().is_ok();
        let steps = if is_negative { Some(0) } else { parse_ply(ply) };
        match steps {
            Some(steps) => self.update(Msg::Input(Input::Seek(steps)), env),
            None => self.report(Fault::Ply(ply.into(), self.moves_in_all())),
        }
    }

    fn moves_in_all(&self) -> usize {
        match self.activity.save() {
            Some(save) => save.whole_game().moves().len(),
            None => 0,
        }
    }

    /// Goes back to the game that the attributes describe. This cannot be undone.
    pub fn reset(&mut self) {
        self.begin(self.attributes.fresh_save());
        self.after_game_changed();
    }
}
