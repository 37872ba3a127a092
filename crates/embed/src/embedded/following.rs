//! What a change of the attributes does to the game.

use mancala_games::Game;
use mancala_play::{Env, Input, Msg};

use super::{Activity, Embedded, News};
use crate::{Attributes, Mode};

impl Embedded {
    /// The game goes on unless the attributes now describe another.
    pub fn set_attributes(&mut self, new: Attributes, env: Env) {
        let old = std::mem::replace(&mut self.attributes, new.clone());
        let fresh = new.fault.clone();
        let fresh = fresh.filter(|fault| old.fault.as_ref() != Some(fault));
        self.news.extend(fresh.map(News::Fault));
        let is_alike = (&new.storage_key, new.mode, new.is_stand_in(), &new.solution)
            == (&old.storage_key, old.mode, old.is_stand_in(), &old.solution);
        let is_other = new.link.game != old.link.game;
        let is_echo = is_alike && self.is_echo(&old.link.game);
        if is_other && !is_echo {
            self.set_up = new.link.game.clone();
        }
        if !is_alike || (is_other && !self.follow_moves(is_echo, env)) {
            self.fault = None;
            self.resume(None);
        } else if new.link.seats != old.link.seats && new.mode != Mode::Puzzle {
            self.resume(self.bookmark());
        }
        let is_sought = new.mode == Mode::Replay && new.ply != old.ply;
        let seek = Msg::Input(Input::Seek(new.ply.unwrap_or(0)));
        self.update(if is_sought { seek } else { Msg::Tick }, env);
    }

    /// Keeps the game on screen if the given one repeats or extends it, and returns whether it does.
    fn follow_moves(&mut self, is_echo: bool, env: Env) -> bool {
        let env = self.env(env);
        let (given, ply) = (&self.attributes.link.game, self.attributes.ply);
        let Activity::Game(session) = &mut self.activity else {
            return false;
        };
        let save = session.save();
        // A replay that stands where the page has put it stays there.
        let is_at_end = save.undone.is_empty() && save.steps() != ply.unwrap_or(0);
        match self.attributes.mode {
            Mode::Play if is_echo => {}
            Mode::Play if extends(given, &save.game) => session.catch_up(given, env),
            _ if self.attributes.mode == Mode::Play || !save.leads_to(given) => return false,
            _ if is_at_end => session.catch_up(given, env),
            // Someone who is looking at an earlier move is left there.
            _ => session.describe(|save| save.continue_to(given)),
        }
        self.keep();
        true
    }

    /// Whether the page has written back what the board told it. By then the computer may have
    /// replied, and the page has yet to hear of that.
    fn is_echo(&self, earlier: &Game) -> bool {
        let (given, shown) = (&self.attributes.link.game, self.game());
        let is_late = self.resting_place().is_none()
            && extends(given, earlier)
            && extends(shown, given)
            && self.has_only_computer_moved_since(given.moves().len());
        given == shown || is_late
    }
}

/// Whether `later` holds every step of `earlier`, and perhaps no more.
fn extends(later: &Game, earlier: &Game) -> bool {
    earlier.ended_by().is_none()
        && later.restarted() == earlier.restarted()
        && later.moves().starts_with(earlier.moves())
}
