//! What leaving the table does to a game: it stops the clocks, and may be help or be barred.

use mancala_play::{Input, Machine, Msg as TableMsg};

use super::Shell;
use crate::{Page, Screen};

impl Shell {
    /// Nobody can move while the table is out of sight, so no time counts.
    pub(super) fn pause_if_out_of_sight(&mut self) {
        let route = self.route();
        if route.screen != Screen::Play || route.dialog.is_some() || self.device.hidden {
            self.pause();
        }
    }

    pub(super) fn pause(&mut self) {
        if self.session.is_timed() && !self.session.is_paused() {
            let env = self.env();
            self.session.update(TableMsg::Input(Input::Pause), env);
            self.keep_game();
        }
    }

    /// Whether fair play keeps the game on screen from the engine.
    pub fn is_analysis_barred(&self) -> bool {
        matches!(self.page(), None | Some(Page::Replay(_)))
            && self.session_on_screen().save().bars_aids()
    }

    /// To take an unfinished game against the computer to the analysis board or the editor is help.
    pub(super) fn note_analysis_as_help(&mut self) {
        let save = self.session.save();
        let is_studied = match self.page() {
            Some(Page::Analysis(analysis, _)) => analysis.save().id == save.id,
            Some(Page::Editor(_)) => self.previous_route().screen == Screen::Play,
            _ => false,
        };
        let is_under_way = save.steps() > 0 && save.game.outcome().is_none();
        if is_studied && is_under_way && !save.helped && self.open_key.is_some() {
            self.session.note_help();
            if self.session.save().helped {
                self.keep_game();
            }
        }
    }
}
