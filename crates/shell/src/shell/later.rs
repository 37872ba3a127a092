//! The screens that a first game does not need. The rest of the shell reaches their machines only
//! through [`LaterParts`], so that the build can put them in the module that loads on demand.

use mancala_library::StoredGame;
use mancala_play::{Machine, Msg as TableMsg};
use mancala_study::{AnalysisMsg, EditorMsg, EntryMsg};

use super::Shell;
use crate::{CoachMsg, Dialog, FormMsg, OurRulesMsg, Screen, StudyMsg};

#[derive(Clone, Copy)]
pub struct LaterParts {
    tell: fn(&mut Shell, ScreenMsg),
    follow: fn(&mut Shell),
    pub(super) table: fn(&Shell) -> Option<&dyn Machine>,
}

impl Default for LaterParts {
    fn default() -> Self {
        Self {
            tell: Shell::route_to_screen,
            follow: Shell::let_screens_follow,
            table: |shell| shell.screens.table(&shell.ctx),
        }
    }
}

pub(super) enum ScreenMsg {
    Open(Screen),
    /// Review the game on screen.
    Review,
    ShowReplay(StoredGame),
    ShowAnalysis(StoredGame),
    ShowReview(StoredGame),
    Table(TableMsg),
    Analysis(AnalysisMsg),
    Editor(EditorMsg),
    Entry(EntryMsg),
    Study(StudyMsg),
    OurRules(OurRulesMsg),
    Coach(CoachMsg),
    /// The browser has drawn, and a long task may go on.
    GoOn,
}

impl ScreenMsg {
    fn screen_to_open(&self) -> Option<Screen> {
        match self {
            Self::Open(screen) => Some(screen.clone()),
            Self::Review | Self::ShowAnalysis(_) | Self::ShowReview(_) => Some(Screen::Analysis),
            Self::ShowReplay(game) => Some(Screen::Replay(game.id()?.to_owned())),
            _ => None,
        }
    }
}

impl Shell {
    /// Call it once the module has come, before the message that tells of that.
    pub const fn add_later_parts(&mut self, parts: LaterParts) {
        self.later = Some(parts);
    }

    /// Until the module has come, a screen is opened empty, and its message waits.
    pub(super) fn tell_screens(&mut self, msg: ScreenMsg) {
        if let Some(later) = self.later {
            return (later.tell)(self, msg);
        }
        if let Some(screen) = msg.screen_to_open() {
            self.ctx.history.open(screen);
            self.screens.forget_from_here(&mut self.ctx);
            self.waiting = Some(msg);
        }
    }

    pub(super) fn follow_screens(&mut self) {
        let Some(later) = self.later else {
            return;
        };
        // Any screen is opened again from its address, but only the message knows which game it was for.
        if let Some(msg) = self.waiting.take()
            && !matches!(msg, ScreenMsg::Open(_))
            && msg.screen_to_open().as_ref() == Some(&self.ctx.route().screen)
        {
            (later.tell)(self, msg);
        }
        (later.follow)(self);
    }

    fn let_screens_follow(&mut self) {
        self.screens.follow(&self.game, &mut self.ctx);
        self.coach
            .follow(self.game.own_game(&self.ctx), &mut self.ctx);
        if let Some(game) = self.screens.explored_game(&self.ctx) {
            self.explorer.follow(game, &mut self.ctx);
        }
    }

    /// Best move is help once it is asked something in this tab, and not by being left open.
    fn route_to_screen(&mut self, msg: ScreenMsg) {
        let advised_before = self.screens.advised_position(&self.ctx);
        self.deliver(msg);
        let advised = self.screens.advised_position(&self.ctx);
        if advised.is_some() && advised != advised_before {
            self.game.note_help(&mut self.ctx);
        }
    }

    fn deliver(&mut self, msg: ScreenMsg) {
        let (screens, game, ctx) = (&mut self.screens, &self.game, &mut self.ctx);
        match msg {
            ScreenMsg::Open(screen) => screens.open(screen, game, ctx),
            ScreenMsg::Review => {
                screens.open(Screen::Analysis, game, ctx);
                screens.edit_analysis(AnalysisMsg::Review, ctx);
            }
            ScreenMsg::ShowReplay(stored) => screens.show_replay(&stored, game, ctx),
            ScreenMsg::ShowAnalysis(stored) => screens.show_analysis(stored, game, ctx),
            ScreenMsg::ShowReview(stored) => {
                screens.show_analysis(stored, game, ctx);
                screens.edit_analysis(AnalysisMsg::Review, ctx);
            }
            ScreenMsg::Table(msg) => screens.tell(msg, game, ctx),
            ScreenMsg::Analysis(msg) => screens.edit_analysis(msg, ctx),
            ScreenMsg::Editor(msg) => screens.edit_position(msg, ctx),
            ScreenMsg::Entry(msg) => screens.edit_entry(msg, game, ctx),
            ScreenMsg::Study(StudyMsg::MoreGames) => self.explorer.show_more(),
            ScreenMsg::Study(msg) => screens.open_sequel(msg, game, ctx),
            ScreenMsg::GoOn => self.explorer.go_on(),
            ScreenMsg::OurRules(msg) => self.edit_our_rules(msg),
            ScreenMsg::Coach(msg) => {
                if !screens.tell_mistake(&msg, ctx) {
                    self.coach.update(msg, game.own_game(ctx), ctx);
                }
            }
        }
    }

    /// Rules that have been kept are offered in the form at once.
    fn edit_our_rules(&mut self, msg: OurRulesMsg) {
        let is_done = msg == OurRulesMsg::Keep;
        self.screens.edit_our_rules(msg, &mut self.ctx);
        if is_done {
            self.form
                .update(FormMsg::OurRules, &self.game, &mut self.ctx);
            self.ctx.history.return_to(Dialog::NewGame);
        }
    }
}
