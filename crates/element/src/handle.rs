//! One element's game in the browser, for as long as the element is in a page.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use js_sys::Function;
use mancala_platform::{Driver, Speaker, WebStorage, device, now, object, random_seed, state};
use mancala_play::{Effect, Env, Input, Machine, Msg};
use mancala_protocol::Failure;
use mancala_record::{BoardSet, Save};
use mancala_table::words::Narrator;
use mancala_table::{Explain, announce};
use wasm_bindgen::prelude::*;
use web_sys::{Element, Node};
use yew::{Callback, NodeRef};

use crate::Page;
use crate::attributes::Attributes;
use crate::embedded::{Embedded, News, Storage};
use crate::mount::Mount;
use crate::view::{self, Action};

/// The members of `<mancala-game>`.
#[wasm_bindgen]
pub struct Handle(Rc<RefCell<Open>>);

struct Open {
    embedded: Embedded<WebStorage>,
    page: Page,
    element: Element,
    emit: Function,
    driver: Driver,
    on_action: Callback<Action>,
    /// Woken when the visitor first turns the sound on, and kept, since a page has few audio contexts.
    speaker: Rc<Speaker>,
    has_sound: bool,
    log: NodeRef,
    mount: Option<Mount>,
}

impl Storage for WebStorage {
    fn get(&self, key: &str) -> Result<Option<String>, Failure> {
        Self::get(*self, key)
    }

    fn set(&self, key: &str, text: Option<&str>) -> Result<(), Failure> {
        Self::set(*self, key, text)
    }
}

fn attributes(element: &Element) -> Attributes {
    Attributes::read(&|name| element.get_attribute(name))
}

impl Handle {
    pub(crate) fn open(
        page: Page,
        element: Element,
        root: &Node,
        emit: Function,
        kept: Option<String>,
    ) -> Self {
        let kept = kept.and_then(|json| Save::from_json(&json).ok());
        let seed = random_seed() as u32;
        let handle = Self(Rc::new_cyclic(|open: &Weak<RefCell<Open>>| {
            let open = open.clone();
            let act =
                move |action| drop(open.upgrade().inspect(|open| open.borrow_mut().act(action)));
            let on_action = Callback::from(act);
            let on_msg = on_action.reform(Action::Table);
            RefCell::new(Open {
                embedded: Embedded::new(attributes(&element), kept, WebStorage::Site, seed),
                driver: Driver::new(page.0.computer.clone(), move |msg| on_msg.emit(msg)),
                mount: page.0.spares.take(root),
                page,
                element,
                emit,
                on_action,
                speaker: Rc::default(),
                has_sound: false,
                log: NodeRef::default(),
            })
        }));
        handle.act(Action::Table(Msg::Tick));
        handle
    }

    fn act(&self, action: Action) {
        self.0.borrow_mut().act(action);
    }
}

#[wasm_bindgen]
impl Handle {
    /// The `state` member.
    pub fn state(&self) -> JsValue {
        state::of(self.0.borrow().embedded.session.game())
    }

    /// Plays for whoever is to move, or says why not.
    pub fn play(&self, letter: &str) -> bool {
        let mv = self.0.borrow_mut().embedded.check(letter);
        let msg = mv.map_or(Msg::Tick, |mv| Msg::Input(Input::Force(mv)));
        self.act(Action::Table(msg));
        mv.is_some()
    }

    /// Undoes as the button does.
    pub fn undo(&self) {
        self.act(Action::Table(Msg::Input(Input::Undo)));
    }

    pub fn reset(&self) {
        self.act(Action::Reset);
    }

    /// Reads the attributes again.
    pub fn update(&self) {
        let open = &mut *self.0.borrow_mut();
        open.embedded.set_attributes(attributes(&open.element));
        open.act(Action::Table(Msg::Tick));
    }

    /// Stops the game and frees all that it holds. Returns its save.
    pub fn close(self) -> String {
        let open = &mut *self.0.borrow_mut();
        if let Some(mount) = open.mount.take() {
            open.page.0.spares.give_back(mount);
        }
        open.embedded.session.save().to_json()
    }
}

impl Open {
    fn act(&mut self, action: Action) {
        let env = Env {
            now: now(),
            reduced_motion: device::prefers_reduced_motion(),
            ..Env::default()
        };
        match action {
            Action::Table(msg) => self.embedded.update(msg, env),
            Action::Reset => self.embedded.reset(),
            Action::Sound(on) => {
                self.has_sound = on;
                if on {
                    self.speaker.wake()
                } else {
                    self.speaker.rest()
                }
            }
        }
        // A game that has just begun may have a computer to move.
        self.embedded.update(Msg::Tick, env);
        for news in self.embedded.take_news() {
            self.tell(news);
        }
        let (embedded, text) = (&self.embedded, &self.page.text(&self.element));
        let session = &embedded.session;
        self.driver.follow(session.next_tick(), session.query());
        if let Some(mount) = &mut self.mount {
            let html = view::view(embedded, text, self.has_sound, &self.log, &self.on_action);
            mount.show(html);
        }
    }

    fn tell(&self, news: News) {
        let (session, text) = (&self.embedded.session, &self.page.text(&self.element));
        let emit = |name: &str, detail: &[(&str, JsValue)]| {
            drop(
                self.emit
                    .call2(&JsValue::NULL, &name.into(), &object(detail)),
            )
        };
        let state = || ("state", state::of(session.game()));
        match news {
            News::Table(Effect::Moved(mv)) => {
                emit("mancala-move", &[("move", mv.to_string().into()), state()])
            }
            News::Table(Effect::Ended) => emit("mancala-end", &[state()]),
            News::Table(Effect::Sound(sound)) if self.has_sound => {
                self.speaker.play(sound, BoardSet::default())
            }
            News::Table(Effect::Say(sentences)) => announce(
                &self.log,
                Narrator::new(text, &session.names()).speak(&sentences),
            ),
            News::Table(_) => {}
            News::Fault(fault) => emit("mancala-error", &[("message", fault.explain(text).into())]),
        }
    }
}
