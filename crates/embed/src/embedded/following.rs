//! What a change of the attributes does to the game.

use mancala_play::{Env, Input, Msg, Session};
use mancala_rules::Game;

use super::{Activity, Embedded, News};
use crate::{Attributes, EmbedMode};

impl Embedded {
    /// The game goes on unless the attributes now describe another.
    pub fn set_attributes(&mut self, new: Attributes, env: Env) {
        let old = std::mem::replace(&mut self.attributes, new);
        if let Some(fault) = &self.attributes.fault
            && self.attributes.fault != old.fault
        {
            self.news.push(News::Fault(fault.clone()));
        }

        self.follow_game(&old, env);

        let new = &self.attributes;
        if new.mode == EmbedMode::Replay && new.ply != old.ply {
            self.update(Msg::Input(Input::Seek(new.ply.unwrap_or(0))), env);
        } else {
            self.update(Msg::Tick, env);
        }
        let autoplays = self.attributes.autoplays;
        let has_first_moves =
            old.link.game.moves().is_empty() && !self.attributes.link.game.moves().is_empty();
        if autoplays != old.autoplays || (autoplays && has_first_moves) {
            self.update(Msg::Input(Input::Autoplay(autoplays)), env);
        }
    }

    fn follow_game(&mut self, old: &Attributes, env: Env) {
        let is_same_kind = is_same_kind_of_board(old, &self.attributes);
        let is_same_game = self.attributes.link.game == old.link.game;
        let is_echo = is_same_kind && self.is_echo(&old.link.game);
        let given = &self.attributes.link.game;
        // That is the page's own undo or redo.
        let is_redo = old.link.game != self.set_up && extends(given, &old.link.game);
        let is_on_the_line = is_redo || extends(&old.link.game, given);
        let is_step = is_same_kind && is_on_the_line && extends(given, &self.set_up);
        if !is_same_game && !is_echo && !is_step {
            self.set_up = given.clone();
        }

        if !is_same_kind {
            return self.replace_game();
        }
        if !is_same_game {
            let goes_on = self.go_on_to_given_game(is_echo, env);
            if !goes_on {
                return self.replace_game();
            }
            self.after_game_changed();
        }
        if self.attributes.link.seats != old.link.seats && !self.activity.is_puzzle() {
            self.resume(self.bookmark());
        }
    }

    fn replace_game(&mut self) {
        self.fault = None;
        self.resume(None);
    }

    /// Keeps the game on screen if the given one repeats or extends it, and returns whether it does.
    fn go_on_to_given_game(&mut self, is_echo: bool, env: Env) -> bool {
        let env = self.board_env(env);
        let Activity::Game(session) = &mut self.activity else {
            return false;
        };
        if self.attributes.mode == EmbedMode::Replay {
            return extend_replay(session, &self.attributes, env);
        }
        if is_echo {
            return true;
        }
        let given = &self.attributes.link.game;
        if !extends(given, &session.save().game) {
            return false;
        }
        session.catch_up(given, env);
        true
    }

    /// Whether the page has only written back the moves that the board told it of.
    fn is_echo(&self, given_before: &Game) -> bool {
        let given = &self.attributes.link.game;
        if given == self.game() {
            return true;
        }
        // The computer may have replied already, and the page has yet to hear of that.
        !self.is_at_rest()
            && extends(given, given_before)
            && extends(self.game(), given)
            && self.has_only_computer_moved_since(given.moves().len())
    }
}

/// Whether a game could go on across the change, whatever its moves.
fn is_same_kind_of_board(old: &Attributes, new: &Attributes) -> bool {
    new.mode == old.mode
        && new.storage_key == old.storage_key
        && new.solution == old.solution
        && new.has_faulty_game() == old.has_faulty_game()
}

/// Adds the new moves to a replay, and returns whether the given game does go on from it.
fn extend_replay(replay: &mut Session, attributes: &Attributes, env: Env) -> bool {
    let given = &attributes.link.game;
    if !replay.save().leads_to(given) {
        return false;
    }
    // A replay stays where the page has put it, and where the visitor looks at an earlier move.
    let is_where_page_put_it = replay.save().steps() == attributes.ply.unwrap_or(0);
    if is_where_page_put_it || replay.can_redo() {
        replay.edit_save(|save| save.continue_to(given));
    } else {
        replay.catch_up(given, env);
    }
    true
}

/// Whether `later` holds every step of `earlier`, and perhaps no more.
fn extends(later: &Game, earlier: &Game) -> bool {
    earlier.ended_by().is_none()
        && later.restarted() == earlier.restarted()
        && later.moves().starts_with(earlier.moves())
}
