//! The share dialog: the game on screen as a link, a picture or a board in another page.

mod form;
mod snippet;

use mancala_embed::Embedded;
use mancala_play::{Env, Msg as TableMsg, Name};
use mancala_record::NamedLink;

pub use self::form::{Kind, ShareForm, ShareMsg, ShareTab};
pub use self::snippet::{Carrier, Snippet};
use crate::context::Context;
use crate::screens::OnScreen;
use crate::{Dialog, ScreenState};

pub struct ShareView<'a> {
    pub tab: ShareTab,
    /// `None` if the game is too long for a link.
    pub link: Option<NamedLink>,
    /// The choices for a picture or an embedded board, once one of their tabs has been opened.
    pub form: Option<&'a ShareForm>,
    /// The game as it would be embedded, while that tab is open.
    pub preview: Option<&'a Embedded>,
    /// An embedded board would be a way round fair play.
    pub can_embed: bool,
    /// A picture would show the seeds while the clocks stand still.
    pub can_picture: bool,
}

#[derive(Default)]
pub(crate) struct Sharing {
    form: Option<ShareForm>,
    preview: Option<Embedded>,
}

impl Sharing {
    pub const fn preview(&self) -> Option<&Embedded> {
        self.preview.as_ref()
    }

    pub fn view<'a>(&'a self, on_screen: OnScreen) -> ShareView<'a> {
        let form = self.form.as_ref();
        ShareView {
            tab: form.map(ShareForm::tab).unwrap_or_default(),
            link: on_screen.link(),
            form,
            preview: self.preview(),
            can_embed: !on_screen.is_analysis_barred(),
            can_picture: !on_screen.is_paused_in_fair_play(),
        }
    }

    /// `seed` varies the play of a new preview.
    pub fn update(&mut self, msg: ShareMsg, on_screen: OnScreen, env: Env, seed: u32) {
        if msg == ShareMsg::Tab(ShareTab::Embed) && on_screen.is_analysis_barred() {
            return;
        }
        if msg == ShareMsg::Tab(ShareTab::Picture) && on_screen.is_paused_in_fair_play() {
            return;
        }
        let form = self.form.get_or_insert_with(|| first_form(on_screen));
        // Names may have been typed on the link's tab.
        if form.tab() == ShareTab::Link {
            form.take_game_of(first_form(on_screen));
        }
        form.update(msg);
        if form.tab() != ShareTab::Embed {
            self.preview = None;
            return;
        }
        let attributes = form.snippet().attributes();
        match &mut self.preview {
            Some(preview) if preview.attributes().link == attributes.link => {
                preview.set_attributes(attributes, env);
            }
            _ => self.preview = Some(Embedded::new(attributes, None, None, seed)),
        }
        // The computer may be the one to move.
        self.tell_preview(TableMsg::Tick, env);
    }

    pub fn tell_preview(&mut self, msg: TableMsg, env: Env) {
        if let Some(preview) = &mut self.preview {
            preview.update(msg, env);
            preview.take_news();
        }
    }

    pub fn follow(&mut self, ctx: &Context) {
        if !ctx.shows_dialog(Dialog::Share) {
            *self = Self::default();
        }
    }
}

fn first_form(on_screen: OnScreen) -> ShareForm {
    let mut save = on_screen.save();
    let set = on_screen.set();
    // The editor may show a position in which a game ends at once.
    let position = if save.steps() == 0 {
        save.game.start()
    } else {
        save.game.seen_position()
    };
    if let Some(puzzle) = on_screen.puzzle() {
        save.game = puzzle.exercise.game.clone();
        return ShareForm::new(save, &puzzle.exercise.solution, position, set);
    }
    match on_screen.state() {
        Some(ScreenState::Replay(_)) => {}
        Some(ScreenState::Analysis(board)) => {
            let analysis = board.analysis();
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
    ShareForm::new(save, &[], position, set)
}
