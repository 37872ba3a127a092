//! The router: it passes each message to its feature, and what one feature asks to another.

mod later;
mod views;

use fastrand::Rng;
use mancala_library::{Calendar, Entries, Library, Opening, ReadState};
use mancala_play::{Input, Msg as TableMsg};
use mancala_rules::Game;

pub use self::later::LaterParts;
use self::later::ScreenMsg;
pub use self::views::MenuView;
use crate::coach::Coach;
use crate::context::{Context, Request};
use crate::downloads::Downloads;
use crate::explorer::Explorer;
use crate::files::Files;
use crate::form::NewGameForm;
use crate::game::OpenGame;
use crate::links::Links;
use crate::list::GameList;
use crate::players::Players;
use crate::screens::Screens;
use crate::share::Sharing;
use crate::tab_storage::TabStorage;
use crate::voice::{self, LessonVoice};
use crate::{
    Address, Delivery, Device, Dialog, Effect, Msg, Notice, Offline, PlayerMsg, Route, Screen,
    ScreenState, ShareMsg,
};

/// A date that has gone on by so much more than the steady clock shows that the device has slept.
const SLEEP_MS: f64 = 3_000.0;

/// What is found as the page opens.
#[derive(Debug, Default)]
pub struct Startup {
    /// The items of the tab's own storage.
    pub tab: Entries,
    pub address: Address,
    /// The browser's languages, the favourite first.
    pub languages: Vec<String>,
    /// Whether the browser has agreed never to evict the games.
    pub persisted: bool,
    pub calendar: Calendar,
    /// The source of ids and lots.
    pub seed: u64,
}

/// The whole app. The page reads its view models, and changes it by [`Shell::update`] alone.
pub struct Shell {
    ctx: Context,
    game: OpenGame,
    screens: Screens,
    later: Option<LaterParts>,
    /// What has opened a screen before its machine has come.
    waiting: Option<ScreenMsg>,
    links: Links,
    form: NewGameForm,
    players: Players,
    coach: Coach,
    explorer: Explorer,
    list: GameList,
    files: Files,
    sharing: Sharing,
    voice: LessonVoice,
    offline: Offline,
    /// Whether the browser has agreed never to evict the games.
    persisted: bool,
}

impl Shell {
    /// Opens the app. Nothing that storage or the address holds can prevent it.
    pub fn start(startup: Startup, device: Device) -> (Self, Vec<Effect>) {
        let mut rng = Rng::with_seed(startup.seed);
        let tab = TabStorage::new(startup.tab);
        let library = Library::open(Opening {
            unconfirmed: tab.unconfirmed(),
            open_game: tab.open_game(),
            calendar: startup.calendar,
            seed: rng.u64(..),
        });
        let downloads = Downloads::new(startup.languages);
        let mut ctx = Context::new(library, downloads, tab, device, rng);
        ctx.tab.hand_over_deletions(&mut ctx.library);
        let mut shell = Self {
            game: OpenGame::new(&mut ctx),
            screens: Screens::default(),
            later: None,
            waiting: None,
            links: Links::default(),
            form: NewGameForm::new(&mut ctx),
            players: Players::default(),
            coach: Coach::default(),
            explorer: Explorer::default(),
            list: GameList::default(),
            files: Files::default(),
            sharing: Sharing::default(),
            voice: LessonVoice::default(),
            offline: Offline::NotYet,
            persisted: startup.persisted,
            ctx,
        };
        let fragment = startup.address.fragment.clone();
        let is_reloaded = !shell.arrive(startup.address);
        if is_reloaded && !fragment.starts_with('/') {
            shell.links.take(&fragment, true, &mut shell.ctx);
        }
        shell.settle();
        let effects = shell.take_effects();
        (shell, effects)
    }

    pub fn update(&mut self, msg: Msg, device: Device) -> Vec<Effect> {
        self.pass_time(device);
        let takes_over = msg.is_from_player() || device.hidden;
        self.fetch_ahead(&msg);
        self.route_message(msg);
        self.settle();
        if takes_over {
            self.game.take_over();
        }
        self.take_effects()
    }

    /// Most of what the menu leads to has a later view. Once play has begun, the network may go.
    fn fetch_ahead(&mut self, msg: &Msg) {
        let is_playing =
            matches!(msg, Msg::Table(TableMsg::Input(input)) if input.may_choose_move());
        let is_under_way = is_playing && self.game.save().steps() > 0;
        if (is_under_way || *msg == Msg::OpenDialog(Dialog::Menu))
            && let Some(file) = self.ctx.downloads.want_later_views()
        {
            self.ctx.emit(Effect::Download(file));
        }
    }

    fn pass_time(&mut self, device: Device) {
        let earlier = self.ctx.device();
        self.ctx.set_device(device);
        // In most systems the steady clock stops while the device sleeps.
        let by_date = device.date as f64 - earlier.date as f64;
        if by_date - (device.now - earlier.now) > SLEEP_MS {
            self.game.tell(TableMsg::Input(Input::Slept), &mut self.ctx);
        }
    }

    fn route_message(&mut self, msg: Msg) {
        let ctx = &mut self.ctx;
        match msg {
            Msg::Table(msg) => self.tell_table(msg),
            Msg::Command(input) => {
                ctx.history.close_dialog();
                self.tell_table(TableMsg::Input(input));
            }
            Msg::Open(screen) => self.tell_screens(ScreenMsg::Open(screen)),
            Msg::Review => self.tell_screens(ScreenMsg::Review),
            Msg::PlayFrom(game) => self.play_from(game),
            Msg::OpenDialog(dialog) => {
                ctx.history.open_dialog(dialog);
                self.note_dialog_opened();
            }
            Msg::Close => ctx.history.close_dialog(),
            Msg::Back => ctx.history.back(),
            Msg::Game(msg) => self.game.update(msg, ctx),
            Msg::Form(msg) => self.form.update(msg, &self.game, ctx),
            Msg::Player(msg) => self.edit_players(msg),
            Msg::List(msg) => self.list.update(msg, ctx),
            Msg::Import(msg) => self.files.importer.update(msg, ctx),
            Msg::Coach(msg) => self.tell_screens(ScreenMsg::Coach(msg)),
            Msg::Analysis(msg) => self.tell_screens(ScreenMsg::Analysis(msg)),
            Msg::Editor(msg) => self.tell_screens(ScreenMsg::Editor(msg)),
            Msg::Entry(msg) => self.tell_screens(ScreenMsg::Entry(msg)),
            Msg::Study(msg) => self.tell_screens(ScreenMsg::Study(msg)),
            Msg::OurRules(msg) => self.tell_screens(ScreenMsg::OurRules(msg)),
            Msg::Share(msg) => self.edit_share(msg),
            Msg::Sent(delivery) => self.note_sent(delivery),
            Msg::Settings(settings) => ctx.library.change_settings(&settings),
            Msg::Dismiss(notice) => ctx.notices.dismiss(&notice),
            Msg::Retry => {
                ctx.downloads.forget_failures();
                ctx.library.retry();
                self.files.record_on_board.forget_failure();
            }
            Msg::Arrived(address) => {
                self.arrive(address);
            }
            Msg::StorageChanged => ctx.library.refresh(),
            Msg::GoOn => {
                ctx.stop_yielding();
                self.files.go_on(ctx);
                self.tell_screens(ScreenMsg::GoOn);
            }
            Msg::Written(result) => {
                if result.is_ok() {
                    ctx.emit(Effect::TellOtherTabs);
                }
                ctx.library.written(result);
            }
            Msg::Read(result) => ctx.library.read(result),
            Msg::Downloaded(file, result) => ctx.downloads.take(file, result),
            Msg::FileReply(job, reply) => self.files.take_reply(job, reply, ctx),
            Msg::Persisted(persisted) => self.persisted = persisted,
            Msg::Offline(offline) => self.offline = self.offline.max(offline),
        }
    }

    fn route_request(&mut self, request: Request) {
        let is_new_game = matches!(request, Request::StartGame(_) | Request::StartFirstGame(_));
        let leaves_welcome = is_new_game && self.game.is_first_visit();
        let ctx = &mut self.ctx;
        match request {
            Request::StartGame(save) => self.game.start(*save, ctx),
            Request::StartFirstGame(save) => self.game.start_first_game(*save, ctx),
            Request::ResumeGame(game) => self.game.resume(game, ctx),
            Request::Rematch(last) => self.game.rematch(&last, ctx),
            Request::OpenLinkedGame(linked) => self.game.open_linked(*linked, ctx),
            Request::FollowLink(fragment) => self.links.take(&fragment, false, ctx),
            Request::Renamed(player) => self.game.rename(&player, ctx),
            Request::Open(screen) => self.tell_screens(ScreenMsg::Open(screen)),
            Request::ShowReplay(game) => self.tell_screens(ScreenMsg::ShowReplay(game)),
            Request::ShowAnalysis(game) => self.tell_screens(ScreenMsg::ShowAnalysis(game)),
            Request::ShowReview(game) => self.tell_screens(ScreenMsg::ShowReview(game)),
            Request::ShowInList(collection) => self.list.look_into(collection),
            Request::Report(status) => self.list.report(status),
            Request::Export(export) => self.files.exporter.start(export, ctx),
            Request::StopExport => self.files.exporter.cancel(ctx),
        }
        if leaves_welcome {
            self.ctx.history.put_welcome_before_game();
        }
    }

    /// Lets the features follow the route, the library and each other until none has anything left
    /// to do. They go by how things stand and not by what has just happened, so any order will do.
    fn settle(&mut self) {
        loop {
            while let Some(request) = self.ctx.take_request() {
                self.route_request(request);
            }
            let before = self.ctx.moment();
            for follow in Self::FOLLOWERS {
                if !self.ctx.has_requests() {
                    follow(self);
                }
            }
            if self.ctx.moment() == before {
                return;
            }
        }
    }

    const FOLLOWERS: [fn(&mut Self); 11] = [
        |shell| shell.game.follow(&mut shell.ctx),
        Self::follow_screens,
        |shell| shell.links.follow(&shell.game, &mut shell.ctx),
        |shell| shell.form.follow(&shell.game, &shell.ctx),
        |shell| shell.players.follow(&shell.ctx),
        |shell| shell.list.follow(&mut shell.ctx),
        |shell| shell.sharing.follow(&shell.ctx),
        Self::follow_files,
        Self::follow_help,
        Self::follow_downloads,
        Self::follow_notices,
    ];

    fn follow_files(&mut self) {
        let mut exported = None;
        if let Some(ScreenState::Analysis(board)) = self.screens.state(&self.ctx)
            && self.ctx.shows_dialog(Dialog::Export)
        {
            exported = Some(board.analysis().save());
        }
        self.files.follow(exported, &mut self.ctx);
    }

    fn follow_help(&mut self) {
        if self.screens.is_studying(&self.game, &self.ctx) {
            self.game.note_help(&mut self.ctx);
        }
    }

    fn follow_downloads(&mut self) {
        let ctx = &mut self.ctx;
        let mut files = Vec::new();
        if ctx.library.opening_state() != ReadState::Unread {
            let chosen = ctx.library.settings().language.as_ref();
            files.extend(ctx.downloads.want_language(chosen));
        }
        // Until then the player's own game is not known.
        if !self.game.is_loading(ctx)
            && let Some(game) = ctx.route().screen.coached_game(self.game.own_game(ctx))
        {
            files.extend(ctx.downloads.want_puzzles(game));
        }
        if ctx.route().screen.has_coach_words() {
            files.extend(ctx.downloads.want_coach());
        }
        if ctx.route().needs_later_module() {
            files.extend(ctx.downloads.want_later_views());
        } else {
            ctx.downloads.forget_failure_of_later_views();
        }
        for file in files {
            ctx.emit(Effect::Download(file));
            ctx.note_progress();
        }
    }

    fn follow_notices(&mut self) {
        let ctx = &mut self.ctx;
        for news in ctx.library.take_news() {
            ctx.notify(news.into());
        }
        if !ctx.is_on_table() {
            ctx.notices.forget_links();
        }
    }

    /// What the browser has to do, now that everything has settled.
    fn take_effects(&mut self) -> Vec<Effect> {
        let mut lesson_words = None;
        if voice::is_listened_to(&self.ctx) {
            lesson_words = self.lesson_view().map(|lesson| lesson.words);
        }
        // A game that a lesson leads to may have its first word among the other effects.
        let mut effects = Vec::from_iter(self.voice.follow(lesson_words));
        let wants_all_games = self.needs_all_games();
        let fragment = self.links.fragment(&self.game);

        let ctx = &mut self.ctx;
        effects.extend(ctx.take_effects());
        effects.extend(ctx.library.take_write().map(Effect::Write));
        effects.extend(ctx.library.take_read(wants_all_games).map(Effect::Read));
        ctx.tab.follow(&ctx.library);
        effects.extend(ctx.tab.take_effects());
        effects.extend(ctx.history.sync(fragment).into_iter().map(Effect::Navigate));

        let mut problems = Vec::from_iter(ctx.library.trouble().map(Notice::from));
        let language_failure = ctx.downloads.language_failure().cloned();
        problems.extend(language_failure.map(Notice::NoLanguage));
        ctx.notices.follow_problems(problems);
        effects
    }

    fn needs_all_games(&self) -> bool {
        let shows_games_or_results = matches!(
            self.ctx.route().dialog,
            Some(Dialog::Games | Dialog::Menu | Dialog::NewGame | Dialog::Players)
        );
        shows_games_or_results
            || self.game.needs_all_games(&self.ctx)
            || self.screens.needs_all_games(&self.ctx)
            || self.links.needs_all_games()
            || self.list.needs_all_games()
            || self.files.importer.needs_all_games()
    }

    /// Returns whether the entry is new: typed, or reached by a link.
    fn arrive(&mut self, address: Address) -> bool {
        let fragment = address.fragment.clone();
        if !self.ctx.history.arrive(address) {
            return false;
        }
        self.screens.forget_from_here(&mut self.ctx);
        self.links.drop_link();
        self.note_dialog_opened();
        if !fragment.starts_with('/') {
            // The link may be about to take the game off the table.
            self.game.pause(&mut self.ctx);
            self.links.take(&fragment, false, &mut self.ctx);
        } else if Route::parse(&fragment).is_none() {
            self.ctx.notify(Notice::of_missing_page(&fragment));
        }
        true
    }

    fn note_dialog_opened(&mut self) {
        if matches!(self.ctx.route().screen, Screen::Replay(_)) {
            let pause = TableMsg::Input(Input::Autoplay(false));
            self.tell_screens(ScreenMsg::Table(pause));
        }
        // A tab with the first release stores games without telling the others, so the list looks again.
        if self.ctx.shows_dialog(Dialog::Games) {
            self.list.look_into(None);
            self.ctx.library.refresh();
        }
    }

    fn tell_table(&mut self, msg: TableMsg) {
        if let TableMsg::Answer(query, _) = &msg
            && self.query() != Some(query)
        {
            // It was asked by a table that is no longer in front.
            return;
        }
        if self.sharing.preview().is_some() {
            self.sharing.tell_preview(msg, self.env());
        } else if !self.ctx.is_on_table() {
            self.tell_screens(ScreenMsg::Table(msg));
        } else if self.table().is_some() {
            self.game.tell(msg, &mut self.ctx);
        }
    }

    fn play_from(&mut self, game: Game) {
        let mut save = self.on_screen().with_players(game);
        save.id = self.ctx.new_id();
        self.ctx.people().reseat(&mut save);
        self.game.start(save, &mut self.ctx);
    }

    fn edit_players(&mut self, msg: PlayerMsg) {
        let holder = self.ctx.people().holder_id().map(str::to_owned);
        self.players.update(msg, &mut self.ctx);
        let has_changed_hands = self.ctx.people().holder_id() != holder.as_deref();
        if has_changed_hands && self.ctx.shows_dialog(Dialog::NewGame) {
            self.form.offer_holders_game(&self.game, &self.ctx);
        }
    }

    fn edit_share(&mut self, msg: ShareMsg) {
        let seed = self.ctx.rng().u32(..);
        let env = self.env();
        let on_screen = self.screens.on_screen(&self.game, &self.ctx);
        self.sharing.update(msg, on_screen, env, seed);
    }

    fn note_sent(&mut self, delivery: Delivery) {
        let ctx = &mut self.ctx;
        if delivery == Delivery::Failed {
            return ctx.history.open_dialog(Dialog::Share);
        }
        if delivery == Delivery::Copied && ctx.route().dialog.is_none() {
            ctx.notify(Notice::LinkCopied);
        }
        if ctx.is_on_table() {
            self.game.note_sent(ctx);
        }
    }
}
