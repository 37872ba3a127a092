//! The whole page: one table, its dialogs, and the storage behind them.

mod dialogs;
mod games;
mod notice;
mod startup;
mod view;

use gloo::events::EventListener;
use mancala_play::{Cue, Effect, Msg as GameMsg, Sound};
use mancala_record::{Save, Settings, Setup};
use mancala_text::Text;
use web_sys::Element;
use yew::prelude::*;

use self::games::OpenGame;
use self::notice::{Notice, Notices};
use self::startup::Startup;
pub use self::startup::start;
use crate::platform::device::{self, WakeLock};
use crate::platform::{Computer, LiveGame, Slot, Speaker, address, dom};
use crate::study::Door;

/// The sheet that is open over the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Sheet {
    Menu,
    NewGame,
    Rules,
    Settings,
    Games,
    Share,
}

/// What fills the page under the header.
enum Screen {
    /// The game in progress.
    Play,
    /// A saved game being stepped through, while the game in progress waits.
    Replay(LiveGame),
    /// The study screens, entered with this game.
    Study(Door, Box<Save>),
}

enum Msg {
    Open(Sheet),
    Close,
    Show(Screen),
    /// For the game on screen, from the menu.
    Game(GameMsg),
    Heard(Vec<Effect>),
    Begin(Setup),
    Rematch,
    Resume(Box<Save>, Slot),
    Replay(Box<Save>),
    Study(Door),
    /// Leave the study screens, for a new game or the one in progress.
    LeaveStudy(Option<Save>),
    Sound(Sound),
    /// The game in progress was deleted from the list.
    Deleted,
    FollowLink(String),
    Saved(Result<(), String>),
    Change(Settings),
    Translated(Result<Text, String>),
    Notify(Notice),
    Dismiss(Notice),
    Offline {
        update_waits: bool,
    },
    Gesture,
}

struct App {
    settings: Settings,
    text: Text,
    computer: Computer,
    open: OpenGame,
    screen: Screen,
    sheet: Option<Sheet>,
    notices: Notices,
    saving: Saving,
    offline: Offline,
    speaker: Speaker,
    wake_lock: WakeLock,
    table: NodeRef,
    /// Whether the table should get the keyboard after the next render.
    focus_table: bool,
    _on_link: EventListener,
}

/// How storing games is going.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Saving {
    Untried,
    Working,
    Failing,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Offline {
    NotYet,
    Ready,
    UpdateWaits,
}

impl Component for App {
    type Message = Msg;
    type Properties = Startup;

    fn create(ctx: &Context<Self>) -> Self {
        let (startup, link) = (ctx.props(), ctx.link());
        let computer = Computer::new(startup.host.clone());
        let on_offline = link.callback(|update_waits| Msg::Offline { update_waits });
        startup
            .host
            .watch_offline(move |update_waits| on_offline.emit(update_waits));
        let on_link = link.callback(Msg::FollowLink);
        let mut app = Self {
            open: OpenGame::at_startup(ctx, &computer),
            settings: startup.settings.clone(),
            text: startup.text.clone(),
            computer,
            screen: Screen::Play,
            sheet: startup.game.is_none().then_some(Sheet::NewGame),
            notices: Notices::default(),
            saving: Saving::Untried,
            offline: Offline::NotYet,
            speaker: Speaker::default(),
            wake_lock: WakeLock::default(),
            table: NodeRef::default(),
            focus_table: true,
            _on_link: address::watch(move |fragment| on_link.emit(fragment)),
        };
        for notice in &startup.notices {
            app.notices.show(notice.clone(), link);
        }
        app.follow_link(ctx, &address::fragment());
        app
    }

    fn update(&mut self, ctx: &Context<Self>, msg: Msg) -> bool {
        match msg {
            Msg::Open(sheet) => self.sheet = Some(sheet),
            Msg::Close => self.close_sheet(),
            Msg::Show(screen) => self.show(screen),
            Msg::Game(msg) => {
                self.close_sheet();
                self.game_on_screen().send(msg);
            }
            Msg::Heard(effects) => return self.hear(ctx, &effects),
            Msg::Begin(setup) => self.begin(ctx, setup),
            Msg::Rematch => self.rematch(ctx),
            Msg::Resume(save, slot) => self.resume(ctx, *save, slot),
            Msg::Replay(save) => self.replay(*save),
            Msg::Study(door) => {
                let save = self.game_on_screen().session().save().clone();
                self.show(Screen::Study(door, Box::new(save)));
            }
            Msg::LeaveStudy(Some(save)) => self.start_game(ctx, save),
            Msg::LeaveStudy(None) => self.show(Screen::Play),
            Msg::Sound(sound) => {
                self.sound(sound);
                return false;
            }
            Msg::Deleted => self.open = OpenGame::unsaved(ctx, &self.settings, &self.computer),
            Msg::FollowLink(fragment) => self.follow_link(ctx, &fragment),
            Msg::Saved(result) => return self.saved(ctx, result),
            Msg::Change(settings) => self.change(ctx, settings),
            Msg::Translated(Ok(text)) => {
                // Files may arrive in another order than they were asked for.
                if text.language() == device::language(self.settings.language.as_deref()) {
                    self.text = text;
                }
            }
            Msg::Translated(Err(cause)) => self.notices.show(Notice::NoLanguage(cause), ctx.link()),
            Msg::Notify(notice) => self.notices.show(notice, ctx.link()),
            Msg::Dismiss(notice) => self.notices.dismiss(&notice),
            Msg::Offline { update_waits: true } => self.offline = Offline::UpdateWaits,
            Msg::Offline {
                update_waits: false,
            } if self.offline == Offline::NotYet => {
                self.offline = Offline::Ready;
                Self::announce_offline(ctx);
            }
            Msg::Offline { .. } => {}
            Msg::Gesture => {
                if self.settings.sound {
                    self.speaker.wake();
                }
                return false;
            }
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        self.page(ctx)
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        device::label_page(self.text.language(), self.settings.theme.name());
        self.wake_lock
            .want(self.open.game.session().game().outcome().is_none());
        if std::mem::take(&mut self.focus_table) && self.sheet.is_none() {
            self.table.cast::<Element>().inspect(dom::focus);
        }
    }
}

impl App {
    const fn game_on_screen(&self) -> &LiveGame {
        match &self.screen {
            Screen::Play | Screen::Study(..) => &self.open.game,
            Screen::Replay(game) => game,
        }
    }

    fn close_sheet(&mut self) {
        self.sheet = None;
        self.focus_table = true;
    }

    fn show(&mut self, screen: Screen) {
        self.screen = screen;
        self.close_sheet();
    }

    /// Returns whether anything outside the table has changed.
    fn hear(&mut self, ctx: &Context<Self>, effects: &[Effect]) -> bool {
        for effect in effects {
            match effect {
                Effect::Changed => self.keep_game(ctx),
                Effect::Ended => Self::advise_backup(ctx),
                &Effect::Cue(Cue::Sound(sound)) if matches!(self.screen, Screen::Play) => {
                    self.sound(sound)
                }
                _ => {}
            }
        }
        self.sheet == Some(Sheet::Menu) || effects.contains(&Effect::Changed)
    }

    fn sound(&mut self, sound: Sound) {
        if self.settings.sound {
            self.speaker.play(sound);
        }
        if self.settings.vibration {
            device::vibrate(sound);
        }
    }

    fn change(&mut self, ctx: &Context<Self>, settings: Settings) {
        self.settings = settings;
        self.open.game.set_speed(self.settings.speed);
        self.game_on_screen().set_speed(self.settings.speed);
        let kept = ctx.props().library.keep_settings(&self.settings);
        ctx.link()
            .send_future_batch(async { kept.await.err().map(|cause| Msg::Saved(Err(cause))) });
        let language = device::language(self.settings.language.as_deref());
        if language != self.text.language() {
            let host = ctx.props().host.clone();
            ctx.link()
                .send_future(async move { Msg::Translated(host.load_text(language).await) });
        }
    }
}
