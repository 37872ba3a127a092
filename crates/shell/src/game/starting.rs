//! Puts a game on the table because the player has asked for it.

use mancala_library::StoredGame;
use mancala_play::{Input, Msg as TableMsg, Name, Sentence};
use mancala_record::Save;

use super::next_game::{self, NextGame};
use super::{Keeping, OpenGame, claim};
use crate::Screen;
use crate::context::Context;
use crate::links::LinkedGame;

impl OpenGame {
    /// Plays a new game. It takes the place of the open one only if that has nothing to lose.
    pub fn start(&mut self, mut save: Save, ctx: &mut Context) {
        if let Some(game) = self.stored()
            && game.is_blank()
        {
            ctx.library.discard(game);
        }
        save.date = ctx.today();
        let is_at_start = save.steps() == 0;
        self.play(save, None, ctx);
        if is_at_start {
            self.session.deal();
        }
    }

    /// The same with an arrow that points at a good first move, if the player has hints.
    pub fn start_first_game(&mut self, save: Save, ctx: &mut Context) {
        self.start(save, ctx);
        if ctx.people().aids().hints {
            self.session.point_at_first_move();
        }
    }

    pub fn resume(&mut self, game: StoredGame, ctx: &mut Context) {
        if self.stored().map(StoredGame::key) == Some(game.key()) {
            ctx.history.open(Screen::Play);
        } else if let Ok(save) = game.save() {
            self.play(save, Some(game), ctx);
        }
    }

    pub fn rematch(&mut self, last: &Save, ctx: &mut Context) {
        match next_game::rematch(last, ctx) {
            Some(NextGame::New(save)) => self.start(*save, ctx),
            Some(NextGame::Begun(game)) => self.resume(game, ctx),
            None => {}
        }
    }

    pub fn open_linked(&mut self, linked: LinkedGame, ctx: &mut Context) {
        match linked.made_from {
            Some(game) => self.play(linked.save, Some(game), ctx),
            None => self.start(linked.save, ctx),
        }
        if linked.shows_last_turn {
            self.tell(TableMsg::Input(Input::ShowAgain), ctx);
        }
    }

    /// Shows and announces a game, and stores it in place of the save that it was made from.
    fn play(&mut self, mut save: Save, made_from: Option<StoredGame>, ctx: &mut Context) {
        if made_from.is_none() {
            claim(&mut save, ctx);
        }
        let game = ctx.library.keep(save.clone(), made_from.as_ref());
        ctx.library.note_played(&game);
        ctx.history.open(Screen::Play);

        let mut sentences = vec![Sentence::Begins(save.game.rules(), save.near_side())];
        sentences.extend(Sentence::board(&save.game, save.near_side()));
        ctx.say(Name::of(&save), save.player_one, sentences);
        self.put_on_table(save, Keeping::Stored(game), ctx);
    }
}
