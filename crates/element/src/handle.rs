//! One element's game in the browser, for as long as the element is in a page.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use gloo::events::{EventListener, EventListenerOptions};
use js_sys::Function;
use mancala_embed::{Attributes, Embedded, News, Storage};
use mancala_platform::{Driver, Speaker, device, now, object, random_seed, state};
use mancala_play::{Effect, Env, Input, Msg};
use mancala_table::words::Narrator;
use mancala_table::{Explain, announce};
use wasm_bindgen::prelude::*;
use web_sys::{Element, Node};
use yew::{Callback, NodeRef};

use crate::Page;
use crate::mount::Mount;
use crate::storage::LocalStorage;
use crate::view::{self, Wiring};

/// The members of `<mancala-game>`.
#[wasm_bindgen]
pub struct Handle(Rc<RefCell<Open>>);

struct Open {
    embedded: Embedded,
    page: Page,
    element: Element,
    emit: Function,
    driver: Driver,
    wiring: Wiring,
    /// Woken when the visitor first turns the sound on, and kept, since a page has few audio contexts.
    speaker: Rc<Speaker>,
    /// While the sound is on, each gesture wakes it: after a call, iOS lets nothing else do so.
    sound_wakers: Option<[EventListener; 2]>,
    mount: Option<Mount>,
}

fn attributes(element: &Element) -> Attributes {
    Attributes::read(&|name| element.get_attribute(name))
}

fn env() -> Env {
    Env {
        now: now(),
        reduced_motion: device::prefers_reduced_motion(),
        ..Env::default()
    }
}

/// A callback that does nothing once the element has left the page.
fn callback<T>(open: &Weak<RefCell<Open>>, act: impl Fn(&Handle, T) + 'static) -> Callback<T> {
    let open = open.clone();
    Callback::from(move |value| {
        if let Some(open) = open.upgrade() {
            act(&Handle(open), value);
        }
    })
}

impl Handle {
    pub(crate) fn open(
        page: Page,
        element: Element,
        root: &Node,
        emit: Function,
        allows: Function,
        kept: Option<String>,
    ) -> Self {
        let kept = kept.and_then(|json| LocalStorage.read(&json).ok());
        let (storage, seed) = (Box::new(LocalStorage), random_seed() as u32);
        let handle = Self(Rc::new_cyclic(|open| {
            let on_msg = callback(open, Self::send);
            RefCell::new(Open {
                embedded: Embedded::new(attributes(&element), kept, Some(storage), seed),
                driver: Driver::new(page.0.computer.clone(), move |msg| on_msg.emit(msg)),
                mount: page.0.spares.take(root),
                page,
                element,
                emit,
                wiring: Wiring {
                    log: NodeRef::default(),
                    on_input: callback(open, move |handle, input| handle.hear(input, &allows)),
                    toggle_sound: callback(open, |handle, ()| handle.0.borrow_mut().toggle_sound()),
                },
                speaker: Rc::default(),
                sound_wakers: None,
            })
        }));
        handle.send(Msg::Tick);
        handle
    }

    /// The page may refuse a visitor's move, or change the game under it.
    fn hear(&self, input: Input, allows: &Function) {
        let (env, place) = (env(), || self.0.borrow().embedded.game().position());
        let wanted = self.0.borrow().embedded.move_of(input, env);
        let is_refused = wanted.is_some_and(|mv| {
            let (before, answer) = (
                place(),
                allows.call1(&JsValue::NULL, &mv.to_string().into()),
            );
            answer == Ok(JsValue::FALSE) || place() != before
        });
        self.send(Msg::Input(if is_refused { Input::Leave } else { input }));
    }

    fn send(&self, msg: Msg) {
        self.change(|embedded| embedded.update(msg, env()));
    }

    fn change<T>(&self, change: impl FnOnce(&mut Embedded) -> T) -> T {
        let open = &mut *self.0.borrow_mut();
        let result = change(&mut open.embedded);
        open.show();
        result
    }
}

#[wasm_bindgen]
impl Handle {
    /// The `state` member.
    pub fn state(&self) -> JsValue {
        state::of(self.0.borrow().embedded.game())
    }

    /// Plays for whoever is to move, or says why not.
    pub fn play(&self, letter: &str) -> bool {
        self.change(|embedded| embedded.play(letter, env()))
    }

    /// Undoes as the button does.
    pub fn undo(&self) {
        self.send(Msg::Input(Input::Undo));
    }

    pub fn redo(&self) {
        self.send(Msg::Input(Input::Redo));
    }

    pub fn seek(&self, ply: &str) {
        self.change(|embedded| embedded.seek(ply, env()));
    }

    pub fn reset(&self) {
        self.change(|embedded| {
            embedded.reset();
            embedded.update(Msg::Tick, env());
        });
    }

    /// Reads the attributes again.
    pub fn update(&self) {
        let attributes = attributes(&self.0.borrow().element);
        self.change(|embedded| embedded.set_attributes(attributes, env()));
    }

    /// Stops the game and frees all that it holds. Returns what is needed to resume it.
    pub fn close(self) -> Option<String> {
        let open = &mut *self.0.borrow_mut();
        if let Some(mount) = open.mount.take() {
            open.page.0.spares.give_back(mount);
        }
        Some(LocalStorage.write(&open.embedded.bookmark()?))
    }
}

impl Open {
    fn toggle_sound(&mut self) {
        if self.sound_wakers.take().is_some() {
            self.speaker.rest();
        } else {
            self.speaker.wake();
            self.sound_wakers = Some(["pointerup", "keydown"].map(|kind| {
                let speaker = Rc::clone(&self.speaker);
                // The board keeps the keys that it uses from bubbling.
                let options = EventListenerOptions::run_in_capture_phase();
                EventListener::new_with_options(&self.element, kind, options, move |_| {
                    speaker.wake()
                })
            }));
        }
        self.show();
    }

    /// Tells the page what has happened, and draws the board.
    fn show(&mut self) {
        for news in self.embedded.take_news() {
            self.tell(news);
        }
        let (machine, text) = (self.embedded.machine(), &self.page.text(&self.element));
        self.driver.follow(machine.next_tick(), machine.query());
        if let Some(mount) = &mut self.mount {
            let has_sound = self.sound_wakers.is_some();
            mount.show(view::view(&self.embedded, text, has_sound, &self.wiring));
        }
    }

    fn tell(&self, news: News) {
        let (embedded, text) = (&self.embedded, &self.page.text(&self.element));
        let emit = |name: &str, detail: &[(&str, JsValue)]| {
            drop((self.emit).call2(&JsValue::NULL, &name.into(), &object(detail)))
        };
        let state = || ("state", state::of(embedded.game()));
        match news {
            News::Table(Effect::Moved(mv)) => {
                emit("mancala-move", &[("move", mv.to_string().into()), state()])
            }
            News::Table(Effect::Ended) => emit("mancala-end", &[state()]),
            News::Table(Effect::Sound(sound)) if self.sound_wakers.is_some() => {
                self.speaker.play(sound, embedded.attributes().look.set)
            }
            News::Table(Effect::Say(sentences)) => announce(
                &self.wiring.log,
                Narrator::new(text, &embedded.names()).speak(&sentences),
            ),
            News::Table(_) => {}
            News::Settled => emit("mancala-settled", &[state()]),
            News::Solved => emit("mancala-solved", &[state()]),
            News::Fault(fault) => emit("mancala-error", &[("message", fault.explain(text).into())]),
        }
    }
}
