//! Keeps the table in step with what the library holds.

use mancala_library::{ReadState, StoredGame, Whereabouts};

use super::{Keeping, OpenGame, placeholder};
use crate::Notice;
use crate::context::Context;

impl OpenGame {
    /// Shows the game as it was last saved, here or in another tab, and stops its clocks while
    /// nobody can move.
    pub fn follow(&mut self, ctx: &mut Context) {
        match self.stored().cloned() {
            Some(game) => self.follow_stored(&game, ctx),
            None => self.look_for_game(ctx),
        }
        if !ctx.is_on_table() || ctx.route().dialog.is_some() || ctx.device().hidden {
            self.pause(ctx);
        }
    }

    fn follow_stored(&mut self, game: &StoredGame, ctx: &mut Context) {
        match ctx.library.whereabouts(game) {
            Whereabouts::Unchanged => self.yield_to_restored(game, ctx),
            Whereabouts::Unknown => {}
            Whereabouts::Replaced(later) => self.take_up(later, ctx),
            Whereabouts::InBin => self.put_on_table(placeholder(ctx), Keeping::Placeholder, ctx),
            Whereabouts::Missing if game.is_blank() => self.keeping = Keeping::Unstored,
            Whereabouts::Missing => ctx.library.write_back_game(game),
        }
    }

    /// A restore puts its game in progress in the place of one that has not begun.
    fn yield_to_restored(&mut self, game: &StoredGame, ctx: &mut Context) {
        if let Some(restored) = ctx.library.game_to_resume().cloned()
            && restored.key() != game.key()
            && game.is_blank()
        {
            self.take_up(restored, ctx);
        }
    }

    fn look_for_game(&mut self, ctx: &mut Context) {
        if matches!(self.keeping, Keeping::Unstored) {
            if let Some(game) = ctx.library.game_by_id(&self.save().id) {
                self.take_up(game.clone(), ctx);
            }
            return;
        }
        let is_opening = matches!(self.keeping, Keeping::Unread);
        let state = ctx.library.opening_state();
        if is_opening && state == ReadState::Unread {
            return;
        }
        let is_read = state == ReadState::Read;
        if let Some(game) = ctx.library.game_to_resume().cloned() {
            self.take_up(game, ctx);
        }
        if is_opening {
            self.take_over();
        }
        if is_read && matches!(self.keeping, Keeping::Unread) {
            self.put_on_table(placeholder(ctx), Keeping::Welcome, ctx);
        }
    }

    /// Shows a save that this table has not made.
    fn take_up(&mut self, game: StoredGame, ctx: &mut Context) {
        if self.refused_key.as_deref() == Some(game.key()) {
            return;
        }
        let save = match game.save() {
            Ok(save) => save,
            Err(error) => {
                self.refused_key = Some(game.key().to_string());
                return ctx.notify(Notice::GameSetAside(error));
            }
        };
        ctx.library.note_open(&game);
        if game.is_from_this_tab() {
            self.put_on_table(save, Keeping::Stored(game), ctx);
        } else {
            self.put_on_table(save, Keeping::Watched(game), ctx);
        }
    }

    /// Makes this the tab that moves for the computer.
    pub fn take_over(&mut self) {
        if let Keeping::Watched(game) = &self.keeping {
            self.keeping = Keeping::Stored(game.clone());
        }
    }
}
