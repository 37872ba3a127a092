//! One of the player's own mistakes, when it comes back.

use mancala_coach::Deed;
use mancala_play::{Env, Machine, Msg as TableMsg};
use mancala_rules::Preset;
use mancala_study::{Stage, Walkthrough};

use crate::coach::journal;
use crate::context::Context;

#[derive(Debug)]
pub struct Drill {
    walkthrough: Walkthrough,
    game: Preset,
    /// Whose mistake it is. Another tab may hand the device on meanwhile.
    player: Option<String>,
    /// That of the mistake, until the journal has been told how the try went.
    untold_id: Option<String>,
}

impl Drill {
    /// `None` unless whoever has the device has made that mistake.
    pub(super) fn of(game: Preset, id: &str, ctx: &Context) -> Option<Self> {
        let player = ctx.people().holder_id();
        let journal = journal::read(player, ctx);
        Some(Self {
            walkthrough: Walkthrough::new(journal.slip(game, id)?.case()?),
            game,
            player: player.map(str::to_owned),
            untold_id: Some(id.to_owned()),
        })
    }

    pub const fn walkthrough(&self) -> &Walkthrough {
        &self.walkthrough
    }

    pub(super) fn tell(&mut self, msg: TableMsg, ctx: &mut Context) {
        let env = ctx.env();
        for effect in self.walkthrough.update(msg, env) {
            ctx.present(&self.walkthrough, env, effect);
        }
        self.tell_journal(ctx);
    }

    pub(super) fn show_again(&mut self, env: Env) {
        self.walkthrough.show_again(env);
    }

    /// Returns whether it has another stage.
    pub(super) fn go_on(&mut self, ctx: &mut Context) -> bool {
        let goes_on = self.walkthrough.go_on(ctx.env());
        self.tell_journal(ctx);
        goes_on
    }

    fn tell_journal(&mut self, ctx: &mut Context) {
        let trainer = self.walkthrough.trainer();
        let is_open = self.walkthrough.stage() == Stage::Search && trainer.is_unaided();
        if is_open && !trainer.is_solved() {
            return;
        }
        if let Some(id) = self.untold_id.take() {
            let is_solved = is_open;
            let deed = Deed::Drilled { id, is_solved };
            journal::write(self.player.as_deref(), self.game, vec![deed], ctx);
        }
    }
}
