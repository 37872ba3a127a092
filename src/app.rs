//! The one component with state: it passes messages to the shell, and carries out its effects.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::EventListener;

use gloo::utils::{document, document_element, window};
use mancala_platform::{
    Computer, Database, Driver, Host, OtherTabs, Speaker, Voice, WakeLock, WebStorage, address,
    device, files, next_task, now,
};
use mancala_play::{Input, Msg as TableMsg};
use mancala_protocol::Failure;
use mancala_shell::{
    Address, Device, Effect, Entries, Library, Msg, Navigation, Offline, Read, Shell, Speech,
};
use mancala_table::announce;
use mancala_table::words::Narrator;
use yew::prelude::*;

use crate::layout;
use crate::view::View;

/// What the page was opened with. The component takes the shell out.
#[derive(Properties)]
pub struct Opening {
    pub host: Host,
    pub database: Database,
    pub shell: RefCell<Option<(Shell, Vec<Effect>)>>,
}

impl PartialEq for Opening {
    fn eq(&self, other: &Self) -> bool {
        self.host == other.host
    }
}

pub struct App {
    shell: Shell,
    driver: Driver,
    on: Callback<Msg>,
    on_input: Callback<Input>,
    speaker: Rc<Speaker>,
    voice: Rc<Voice>,
    wake_lock: WakeLock,
    other_tabs: OtherTabs,
    log: NodeRef,
    _listeners: [EventListener; 2],
    gestures: Option<(Woken, [EventListener; 2])>,
}

/// What a gesture wakes: the sound or not, and the voice of a language.
type Woken = (bool, Option<&'static str>);

pub fn address() -> Address {
    let (fragment, state) = address::current();
    Address { fragment, state }
}

pub fn device() -> Device {
    Device {
        now: now(),
        date: js_sys::Date::now() as u64,
        reduced_motion: device::prefers_reduced_motion(),
        hidden: document().hidden(),
    }
}

impl Component for App {
    type Message = Msg;
    type Properties = Opening;

    fn create(ctx: &Context<Self>) -> Self {
        let (Opening { host, shell, .. }, link) = (ctx.props(), ctx.link());
        let (shell, effects) = shell.take().expect("the app is mounted once");
        let on_offline = link.callback(Msg::Offline);
        let state = |waits| [Offline::Ready, Offline::UpdateWaits][usize::from(waits)];
        host.watch_offline(move |waits| on_offline.emit(state(waits)));
        let (on_table, on_arrival) = (link.callback(Msg::Table), link.callback(Msg::Arrived));
        let (on_change, wake_lock) = (link.callback(|()| Msg::StorageChanged), WakeLock::default());
        let (on_visibility, returning) = (link.clone(), wake_lock.clone());
        let on_voices = link.callback(|()| Msg::Table(TableMsg::Tick));
        let mut app = Self {
            shell,
            driver: Driver::new(Computer::new(host.clone()), move |msg| on_table.emit(msg)),
            on: link.callback(|msg: Msg| msg),
            on_input: link.callback(|input| Msg::Table(TableMsg::Input(input))),
            speaker: Rc::default(),
            voice: Rc::new(Voice::new(move || on_voices.emit(()))),
            wake_lock,
            other_tabs: OtherTabs::listen(move || on_change.emit(())),
            log: NodeRef::default(),
            _listeners: [
                EventListener::new(&window(), "popstate", move |_| on_arrival.emit(address())),
                EventListener::new(&document(), "visibilitychange", move |_| {
                    returning.renew();
                    // A tab that has slept may not have heard the others.
                    on_visibility.send_message(match document().hidden() {
                        true => Msg::Table(TableMsg::Tick),
                        false => Msg::StorageChanged,
                    });
                }),
            ],
            gestures: None,
        };
        app.follow(ctx, effects);
        app
    }

    fn update(&mut self, ctx: &Context<Self>, msg: Msg) -> bool {
        let effects = self.shell.update(msg, device());
        self.follow(ctx, effects);
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let view = View {
            shell: &self.shell,
            text: &self.shell.text,
            host: &ctx.props().host,
            on: &self.on,
            on_input: &self.on_input,
        };
        layout::page(view, &self.log)
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        // Setting it restyles the whole page, even to the same value.
        let language = self.shell.text.language().tag();
        if document_element().get_attribute("lang").as_deref() != Some(language) {
            let _ = document_element().set_attribute("lang", language);
        }
        self.hear_gestures();
    }
}

impl App {
    /// Browsers start audio and speech, and Safari grants a wake lock, only during a gesture.
    fn hear_gestures(&mut self) {
        let (settings, language) = (&self.shell.settings, self.shell.text.language().tag());
        let wanted = (settings.sound, settings.voice.then_some(language));
        let listen = |kind: &'static str| {
            let (speaker, voice) = (Rc::clone(&self.speaker), Rc::clone(&self.voice));
            let wake_lock = self.wake_lock.clone();
            EventListener::new(&document(), kind, move |_| {
                if wanted.0 {
                    speaker.wake();
                }
                wanted.1.inspect(|language| voice.wake(language));
                wake_lock.renew();
            })
        };
        if self
            .gestures
            .as_ref()
            .is_none_or(|(woken, _)| *woken != wanted)
        {
            self.gestures = Some((wanted, ["pointerup", "keydown"].map(listen)));
        }
    }

    fn follow(&mut self, ctx: &Context<Self>, effects: Vec<Effect>) {
        for effect in effects {
            self.carry_out(ctx, effect);
        }
        let (tick, query) = (self.shell.next_tick(), self.shell.query());
        self.driver.follow(tick, query);
        self.wake_lock.want(self.shell.is_playing());
        if !self.shell.settings.sound || document().hidden() {
            self.speaker.rest();
        }
    }

    fn carry_out(&self, ctx: &Context<Self>, effect: Effect) {
        let (link, text) = (ctx.link(), &self.shell.text);
        let (host, database) = (ctx.props().host.clone(), ctx.props().database.clone());
        match effect {
            Effect::Sound(sound, set) => self.speaker.play(sound, set),
            Effect::Speak(None) => self.voice.hush(),
            Effect::Speak(Some(speech)) => {
                let words = match speech {
                    Speech::Words(words) => words,
                    Speech::Table(names, said) => Narrator::new(text, &names).show(&said),
                };
                self.voice.say(&words, text.language().tag())
            }
            Effect::Vibrate(sound) => device::vibrate(sound),
            Effect::Say(names, said) => {
                announce(&self.log, Narrator::new(text, &names).speak(&said))
            }
            Effect::Navigate(Navigation::Push(to)) => address::push(&to.fragment, to.state),
            Effect::Navigate(Navigation::Replace(to)) => address::replace(&to.fragment, to.state),
            Effect::Navigate(Navigation::Back(entries)) => address::back(entries),
            Effect::Write(write) => link.send_future(async move {
                let result = database.write(&write.changes).await;
                Msg::Written(write, result)
            }),
            Effect::Read(read) => link.send_future(async move {
                let result = entries(&database, &read).await;
                Msg::Read(read, result)
            }),
            Effect::Remember(key, item) => WebStorage::Tab.set_or_drop(&key, item.as_deref()),
            Effect::Download(file) => link.send_future(async move {
                Msg::Downloaded(file, host.load_text(&file.path()).await)
            }),
            Effect::SaveFile(file) => files::download(&file.name, file.media_type, &file.text),
            Effect::TellOtherTabs => self.other_tabs.signal(),
            Effect::Yield => link.send_future(async {
                next_task().await;
                Msg::GoOn
            }),
            Effect::AskToPersist => {
                link.send_future(async { Msg::Persisted(device::ask_to_persist().await) })
            }
        }
    }
}

async fn entries(database: &Database, read: &Read) -> Result<Entries, Failure> {
    match read {
        Read::AllButGames => database.read(&Library::FIRST_READ).await,
        Read::GameKeys => {
            let keys = database.keys(Library::GAME_PREFIX).await?;
            Ok(keys.into_iter().map(|key| (key, String::new())).collect())
        }
        Read::Games(keys) => {
            let range = keys.first().zip(keys.last());
            let range = range.map(|(first, last)| (&**first, &**last));
            database.read_ranges(range.as_slice()).await
        }
        Read::Everything => database.read(&[""]).await,
    }
}
