//! What the share dialog makes a picture or a snippet of.

use mancala_embed::Embedded;
use mancala_play::Name;

use super::Shell;
use crate::{Dialog, Page, ShareForm, ShareMsg, ShareTab};

impl Shell {
    pub(super) fn edit_share(&mut self, msg: ShareMsg) {
        let is_barred = msg == ShareMsg::Tab(ShareTab::Embed) && self.is_analysis_barred();
        if self.route().dialog != Some(Dialog::Share) || is_barred {
            return;
        }
        // Names may have been typed on the link's tab.
        let form = self.share.take().filter(|form| form.tab != ShareTab::Link);
        let mut form = form.unwrap_or_else(|| self.fresh_share());
        form.update(msg);
        let (attributes, env) = (form.snippet().attributes(), self.env());
        match &mut self.preview {
            _ if form.tab != ShareTab::Embed => self.preview = None,
            Some(preview) if preview.attributes().link == attributes.link => {
                preview.set_attributes(attributes, env)
            }
            _ => self.preview = Some(Embedded::new(attributes, None, None, self.rng.u32(..))),
        }
        self.share = Some(form);
    }

    fn fresh_share(&self) -> ShareForm {
        let mut save = self.save_on_screen();
        if let Some(puzzle) = self.puzzle() {
            save.game = puzzle.exercise.game.clone();
            return ShareForm::new(save, &puzzle.exercise.solution);
        }
        match self.page() {
            Some(Page::Replay(_)) => {}
            Some(Page::Analysis(analysis, _)) => {
                save.flipped = save.player_one != analysis.bottom();
                save.continue_to(&analysis.line_on_board());
                for (player, name) in save.players.iter_mut().zip(analysis.names()) {
                    player.name = match name {
                        Name::Given(name) => name,
                        _ => String::new(),
                    };
                }
            }
            _ => save.undone.clear(),
        }
        ShareForm::new(save, &[])
    }
}
