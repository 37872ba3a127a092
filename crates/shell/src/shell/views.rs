//! What the page draws: what every screen needs, and the view model of each feature.

use mancala_library::{Library, ReadState, StoredGame};
use mancala_play::{Accompaniment, Env, Machine, Session};
use mancala_protocol::Query;
use mancala_record::{Family, NamedLink, Save, Settings};
use mancala_rules::Preset;
use mancala_text::Text;

use super::Shell;
use crate::screens::OnScreen;
use crate::{
    Activity, Download, ExplorerView, FormView, GameView, ImportView, LessonView, ListView, Notice,
    Offline, People, PlayersView, PuzzlesView, Readiness, RecordView, Route, Screen, ScreenState,
    ShareView, TrainView, coach,
};

pub struct MenuView {
    /// Whether a friend waits for a move in another game than the one on the table.
    pub has_awaited_game: bool,
    pub offline: Offline,
    /// Whether the browser may evict games that there are.
    pub suggests_backup: bool,
}

impl Shell {
    pub const fn route(&self) -> &Route {
        self.ctx.route()
    }

    /// Where Back leads.
    pub fn previous_route(&self) -> Route {
        self.ctx.history.previous()
    }

    pub const fn text(&self) -> &Text {
        self.ctx.text()
    }

    pub const fn settings(&self) -> &Settings {
        self.ctx.settings()
    }

    pub const fn people(&self) -> People<'_> {
        self.ctx.people()
    }

    pub const fn library(&self) -> &Library {
        &self.ctx.library
    }

    pub fn notices(&self) -> impl Iterator<Item = &Notice> {
        self.ctx.notices.shown()
    }

    /// Every game, with those that are at home in the player's language first.
    pub fn games_in_order(&self) -> Vec<Preset> {
        self.ctx.games_in_order()
    }

    /// The same in their families. The game of whoever has the device comes first, with its family.
    pub fn families(&self) -> Vec<(Family, Vec<Preset>)> {
        let own_game = self.game.own_game(&self.ctx);
        let mut games = self.games_in_order();
        games.retain(|&game| game != own_game);
        games.insert(0, own_game);
        Family::group(games)
    }

    pub const fn offline(&self) -> Offline {
        self.offline
    }

    /// Whether the browser has agreed never to evict the games.
    pub const fn is_persisted(&self) -> bool {
        self.persisted
    }

    /// Whether the first screen would still be drawn without its game, its language or its view.
    pub fn is_starting(&self) -> bool {
        self.ctx.library.opening_state() == ReadState::Unread
            || self.ctx.downloads.is_loading_language()
            || matches!(self.later_views(), Download::Loading)
    }

    pub const fn later_views(&self) -> &Download<()> {
        self.ctx.downloads.later_views()
    }

    /// Whether the screen is the welcome, which stands in for the game until there is one.
    pub fn is_welcome(&self) -> bool {
        if self.route().screen == Screen::Welcome {
            return true;
        }
        self.ctx.is_on_table() && self.game.is_first_visit() && !self.links.holds_link()
    }

    /// The state of the screen, if it has one and that has arrived.
    pub fn screen_state(&self) -> Option<&ScreenState> {
        self.screens.state(&self.ctx)
    }

    /// The table of the screen, if it has one.
    pub fn table(&self) -> Option<&dyn Machine> {
        if !self.ctx.is_on_table() {
            return (self.later?.table)(self);
        }
        // A link that waits may be about to replace the game.
        if self.links.is_waiting() || self.is_welcome() {
            return None;
        }
        Some(self.game.session())
    }

    fn table_in_front(&self) -> Option<&dyn Machine> {
        match self.sharing.preview() {
            Some(preview) => Some(preview.machine()),
            None => self.table(),
        }
    }

    /// What the table of the screen goes by.
    pub fn env(&self) -> Env {
        if self.ctx.is_on_table() {
            self.game.env(&self.ctx)
        } else {
            self.ctx.env()
        }
    }

    /// When to send the next tick.
    pub fn next_tick(&self) -> Option<f64> {
        let times = [
            self.table_in_front().and_then(Machine::next_tick),
            self.ctx.notices.next_expiry(),
            self.ctx.library.next_retry(),
        ];
        times.into_iter().flatten().reduce(f64::min)
    }

    /// What is to be heard and felt of the seeds on screen.
    pub fn accompaniment(&self) -> Option<Accompaniment> {
        let table = self.table_in_front()?;
        if self.ctx.device().hidden {
            return None;
        }
        let settings = self.ctx.settings();
        Some(Accompaniment {
            playback: table.playback().clone(),
            set: settings.set_for(table.game().rules().preset()),
            is_heard: settings.sound,
            is_felt: settings.vibration,
        })
    }

    /// What the engine is to answer. Only a table that the player can see has anything to ask, so
    /// the game waits under every other screen and dialog, and in a hidden tab.
    pub fn query(&self) -> Option<&Query> {
        let is_previewing = self.sharing.preview().is_some();
        let is_covered = self.route().dialog.is_some() && !is_previewing;
        let is_played_elsewhere = self.ctx.is_on_table() && self.game.is_watched();
        if is_covered || is_played_elsewhere || self.ctx.device().hidden {
            return None;
        }
        self.table_in_front()?.query()
    }

    /// Whether an unfinished game is on screen, which is worth keeping the screen on for.
    pub fn is_playing(&self) -> bool {
        let is_unfinished = self.game.save().game.outcome().is_none();
        self.route().screen == Screen::Play && is_unfinished && !self.is_welcome()
    }

    pub(super) fn on_screen(&self) -> OnScreen<'_> {
        self.screens.on_screen(&self.game, &self.ctx)
    }

    /// The replay on screen, or else the game on the table.
    pub fn session_on_screen(&self) -> &Session {
        self.on_screen().session()
    }

    /// The game that the screen is about.
    pub fn save_on_screen(&self) -> Save {
        self.on_screen().save()
    }

    /// `None` if the game is too long for a link.
    pub fn link_on_screen(&self) -> Option<NamedLink> {
        self.on_screen().link()
    }

    pub fn game_view(&self) -> GameView<'_> {
        self.game.view()
    }

    pub fn form_view(&self) -> FormView<'_> {
        self.form.view(&self.game, &self.ctx)
    }

    pub fn players_view(&self) -> PlayersView<'_> {
        self.players.view(&self.ctx, self.game.own_game(&self.ctx))
    }

    pub fn list_view(&self) -> ListView {
        let mut view = self.list.view(&self.ctx);
        if self.files.importer.percent().is_some() {
            view.has_unfinished_restore = false;
        }
        view
    }

    pub fn activity(&self) -> Activity {
        Activity {
            status: self.list.status(&self.ctx),
            import_percent: self.files.importer.percent(),
            export_progress: self.files.exporter.progress(),
        }
    }

    /// Every game that My games lists, in the order of its rows.
    pub fn listed_games(&self) -> Vec<&StoredGame> {
        self.list.games(&self.ctx)
    }

    pub fn import_view(&self) -> ImportView<'_> {
        self.files.importer.view()
    }

    /// That of the analysis board's Export dialog, while it is open.
    pub fn record_view(&self) -> Option<&RecordView> {
        self.files.record_on_board.view()
    }

    pub fn share_view(&self) -> ShareView<'_> {
        self.sharing.view(self.on_screen())
    }

    pub fn explorer_view(&self) -> ExplorerView<'_> {
        self.explorer.view()
    }

    pub fn puzzles_view(&self) -> PuzzlesView<'_> {
        PuzzlesView::new(self.game.own_game(&self.ctx), &self.ctx)
    }

    pub fn coach_readiness(&self) -> Readiness<'_> {
        coach::readiness(&self.ctx)
    }

    pub fn train_view(&self) -> TrainView {
        self.coach.view(self.puzzles_view().game, &self.ctx)
    }

    pub fn lesson_view(&self) -> Option<LessonView<'_>> {
        match self.screen_state()? {
            ScreenState::Training(training) => training.lesson_view(&self.ctx),
            _ => None,
        }
    }

    pub fn menu_view(&self) -> MenuView {
        let mut games = self.ctx.library.games().filter_map(StoredGame::overview);
        MenuView {
            has_awaited_game: games.any(|game| game.is_awaited && game.id != self.game.save().id),
            offline: self.offline,
            suggests_backup: !self.persisted && !self.is_welcome(),
        }
    }
}
