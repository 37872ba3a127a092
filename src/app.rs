//! The one component with state: it passes messages to the shell, and carries out its effects.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::utils::{document, document_element, window};
use mancala_library::Read;
use mancala_platform::{
    Accompanist, Computer, Database, Driver, Host, OtherTabs, Speaker, Voice, WakeLock, WebStorage,
    address, device, next_task, now,
};
use mancala_play::{Input, Msg as TableMsg};
use mancala_shell::{Address, Device, Effect, File, Msg, Navigation, Offline, Shell, Speech};
use mancala_table::announce;
use mancala_table::words::Narrator;
use yew::prelude::*;

use crate::file_effects::FileEffects;
use crate::view::View;
use crate::{later, layout};

/// What the page was opened with. The component takes the shell out.
#[derive(Properties)]
pub struct Opening {
    pub host: Host,
    pub database: Database,
    /// The address that the shell was started with.
    pub first_address: Address,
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
    files: FileEffects,
    on: Callback<Msg>,
    on_input: Callback<Input>,
    on_file: Callback<web_sys::File>,
    speaker: Rc<Speaker>,
    accompanist: Accompanist,
    voice: Rc<Voice>,
    wake_lock: WakeLock,
    other_tabs: OtherTabs,
    log: NodeRef,
    _listeners: [EventListener; 2],
    gestures: Option<(Woken, [EventListener; 2])>,
}

/// What a gesture wakes.
#[derive(Clone, Copy, PartialEq)]
struct Woken {
    sound: bool,
    /// The tag of the voice's language.
    voice: Option<&'static str>,
}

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

pub async fn read(database: Database, read: Read) -> Msg {
    Msg::Read(database.read(&read.entries, read.keys_only.as_ref()).await)
}

pub async fn download(host: Host, file: File) -> Msg {
    let result = match file {
        File::LaterViews => later::load(&host).await.map(|()| String::new()),
        _ => host.load_text(&file.path()).await,
    };
    Msg::Downloaded(file, result)
}

impl Component for App {
    type Message = Msg;
    type Properties = Opening;

    fn create(ctx: &Context<Self>) -> Self {
        let opening = ctx.props();
        let host = &opening.host;
        let (shell, effects) = opening.shell.take().expect("the app is mounted once");
        let on = ctx.link().callback(|msg: Msg| msg);
        let sender = |msg: Msg| {
            let on = on.clone();
            move || on.emit(msg.clone())
        };
        let on_offline = on.reform(|update_waits| {
            Msg::Offline(if update_waits {
                Offline::UpdateWaits
            } else {
                Offline::Ready
            })
        });
        host.watch_offline(move |update_waits| on_offline.emit(update_waits));
        opening.database.watch(sender(Msg::StorageChanged));
        let on_table = on.reform(Msg::Table);
        let files = FileEffects::new(host.clone(), on.clone());
        let wake_lock = WakeLock::default();
        let speaker = Rc::<Speaker>::default();
        let mut app = Self {
            shell,
            driver: Driver::new(Computer::new(host.clone()), move |msg| on_table.emit(msg)),
            on_file: files.chooser(),
            files,
            on_input: on.reform(|input| Msg::Table(TableMsg::Input(input))),
            accompanist: Accompanist::new(Rc::clone(&speaker)),
            speaker,
            voice: Rc::new(Voice::new(sender(Msg::Table(TableMsg::Tick)))),
            other_tabs: OtherTabs::listen(sender(Msg::StorageChanged)),
            log: NodeRef::default(),
            _listeners: [hear_history(&on), hear_visibility(&on, &wake_lock)],
            wake_lock,
            gestures: None,
            on,
        };
        app.start(ctx, effects);
        app
    }

    fn update(&mut self, ctx: &Context<Self>, msg: Msg) -> bool {
        if let Msg::FileReply(job, reply) = &msg
            && reply.is_last()
        {
            self.files.forget(*job);
        }
        later::complete(&mut self.shell);
        let effects = self.shell.update(msg, device());
        self.follow(ctx, effects);
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let view = View {
            shell: &self.shell,
            text: self.shell.text(),
            host: &ctx.props().host,
            on: &self.on,
            on_input: &self.on_input,
            on_file: &self.on_file,
        };
        layout::page(view, &self.log)
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        // Setting it restyles the whole page, even to the same value.
        let language = self.shell.text().language().tag();
        if document_element().get_attribute("lang").as_deref() != Some(language) {
            let _ = document_element().set_attribute("lang", language);
        }
        self.hear_gestures();
    }
}

fn hear_history(on: &Callback<Msg>) -> EventListener {
    let on = on.clone();
    EventListener::new(&window(), "popstate", move |_| {
        on.emit(Msg::Arrived(address()));
    })
}

fn hear_visibility(on: &Callback<Msg>, wake_lock: &WakeLock) -> EventListener {
    let on = on.clone();
    let wake_lock = wake_lock.clone();
    EventListener::new(&document(), "visibilitychange", move |_| {
        wake_lock.renew();
        if document().hidden() {
            on.emit(Msg::Table(TableMsg::Tick));
        } else {
            // A tab that has slept may not have heard the others.
            on.emit(Msg::StorageChanged);
        }
    })
}

impl App {
    /// A link may have been followed while the page was starting, when nothing listened.
    fn start(&mut self, ctx: &Context<Self>, mut effects: Vec<Effect>) {
        let address = address();
        if address != ctx.props().first_address {
            effects.retain(|effect| !matches!(effect, Effect::Navigate(_)));
            effects.extend(self.shell.update(Msg::Arrived(address), device()));
        }
        self.follow(ctx, effects);
    }

    /// Browsers start audio and speech, and Safari grants a wake lock, only during a gesture.
    fn hear_gestures(&mut self) {
        let settings = self.shell.settings();
        let wanted = Woken {
            sound: settings.sound,
            voice: settings.voice.then(|| self.shell.text().language().tag()),
        };
        if matches!(self.gestures, Some((woken, _)) if woken == wanted) {
            return;
        }
        let listen = |kind: &'static str| {
            let speaker = Rc::clone(&self.speaker);
            let voice = Rc::clone(&self.voice);
            let wake_lock = self.wake_lock.clone();
            EventListener::new(&document(), kind, move |_| {
                if wanted.sound {
                    speaker.wake();
                }
                if let Some(language) = wanted.voice {
                    voice.wake(language);
                }
                wake_lock.renew();
            })
        };
        self.gestures = Some((wanted, ["pointerup", "keydown"].map(listen)));
    }

    fn follow(&mut self, ctx: &Context<Self>, effects: Vec<Effect>) {
        for effect in effects {
            self.carry_out(ctx, effect);
        }
        self.driver
            .follow(self.shell.next_tick(), self.shell.query());
        self.accompanist.follow(self.shell.accompaniment());
        self.wake_lock.want(self.shell.is_playing());
        if !self.shell.settings().sound || document().hidden() {
            self.speaker.rest();
        }
    }

    fn carry_out(&mut self, ctx: &Context<Self>, effect: Effect) {
        let link = ctx.link();
        let text = self.shell.text();
        let database = ctx.props().database.clone();
        match effect {
            Effect::Sound(sound, set) => self.speaker.play(sound, set),
            Effect::Speak(None) => self.voice.hush(),
            Effect::Speak(Some(speech)) => {
                let words = match speech {
                    Speech::Words(words) => words,
                    Speech::Table(names, said) => Narrator::new(text, &names).show(&said),
                };
                self.voice.say(&words, text.language().tag());
            }
            Effect::Vibrate(sound) => device::vibrate(&[(0.0, sound)], 0.0),
            Effect::Say(names, said) => {
                announce(&self.log, Narrator::new(text, &names).speak(&said));
            }
            Effect::Navigate(Navigation::Push(to)) => address::push(&to.fragment, to.state),
            Effect::Navigate(Navigation::Replace(to)) => address::replace(&to.fragment, to.state),
            Effect::Navigate(Navigation::Back(entries)) => address::back(entries),
            Effect::Write(changes) => {
                link.send_future(async move { Msg::Written(database.write(&changes).await) });
            }
            Effect::Read(request) => link.send_future(read(database, request)),
            Effect::Remember(key, item) => WebStorage::Tab.set_or_drop(&key, item.as_deref()),
            Effect::Download(file) => link.send_future(download(ctx.props().host.clone(), file)),
            Effect::File(effect) => self.files.carry_out(effect),
            Effect::TellOtherTabs => self.other_tabs.signal(),
            Effect::Yield => link.send_future(async {
                next_task().await;
                Msg::GoOn
            }),
            Effect::AskToPersist => {
                link.send_future(async { Msg::Persisted(device::ask_to_persist().await) });
            }
        }
    }
}
