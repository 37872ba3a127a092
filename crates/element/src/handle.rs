//! One element's game in the browser, for as long as the element is in a page.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use js_sys::Function;
use mancala_embed::{Attributes, Embedded, News, Storage};
use mancala_platform::{Driver, device, now, object, random_seed, state};
use mancala_play::{Effect, Env, Input, Msg};
use mancala_rules::{Move, Position};
use mancala_table::words::Narrator;
use mancala_table::{Explain, announce};
use mancala_text::Text;
use wasm_bindgen::prelude::*;
use web_sys::{Element, Node};
use yew::{Callback, NodeRef};

use crate::Runtime;
use crate::mount::Mount;
use crate::sound::SoundSwitch;
use crate::storage::LocalStorage;
use crate::view::{self, Wiring};

/// The members of `<mancala-game>`.
#[wasm_bindgen]
pub struct Handle {
    board: Rc<RefCell<OpenBoard>>,
}

/// The element's functions that a board calls. [`Runtime::open`] says when.
pub struct Listeners {
    pub emit: Function,
    pub allows: Function,
}

struct OpenBoard {
    embedded: Embedded,
    runtime: Runtime,
    element: Element,
    listeners: Listeners,
    driver: Driver,
    wiring: Wiring,
    sound: SoundSwitch,
    mount: Option<Mount>,
}

fn read_attributes(element: &Element) -> Attributes {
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
fn callback<T>(
    board: &Weak<RefCell<OpenBoard>>,
    act: impl Fn(&Handle, T) + 'static,
) -> Callback<T> {
    let board = board.clone();
    Callback::from(move |value| {
        if let Some(board) = board.upgrade() {
            act(&Handle { board }, value);
        }
    })
}

impl Handle {
    pub(crate) fn open(
        runtime: Runtime,
        element: Element,
        root: &Node,
        listeners: Listeners,
        kept: Option<String>,
    ) -> Self {
        let attributes = read_attributes(&element);
        let kept = kept.and_then(|json| LocalStorage.read(&json).ok());
        let seed = random_seed() as u32;
        let embedded = Embedded::new(attributes, kept, Some(Box::new(LocalStorage)), seed);

        let board = Rc::new_cyclic(|board| {
            let on_msg = callback(board, Self::send);
            RefCell::new(OpenBoard {
                embedded,
                driver: Driver::new(runtime.computer.clone(), move |msg| on_msg.emit(msg)),
                mount: runtime.spare_mounts.take(root),
                runtime,
                element,
                listeners,
                wiring: Wiring {
                    log: NodeRef::default(),
                    on_input: callback(board, Self::take_input),
                    toggle_sound: callback(board, |handle, ()| handle.toggle_sound()),
                },
                sound: SoundSwitch::default(),
            })
        });
        let handle = Self { board };
        handle.send(Msg::Tick);
        handle
    }

    fn take_input(&self, input: Input) {
        let wanted = self.board.borrow().embedded.move_of(input, env());
        if wanted.is_some_and(|mv| self.page_refuses(mv)) {
            // This clears the preview of the refused move.
            self.send(Msg::Input(Input::Leave));
        } else {
            self.send(Msg::Input(input));
        }
    }

    /// The page may refuse a visitor's move, or change the game under it.
    fn page_refuses(&self, mv: Move) -> bool {
        let position_before = self.position();
        // The board must not be borrowed while the page's script runs.
        let allows = self.board.borrow().listeners.allows.clone();
        let answer = allows.call1(&JsValue::NULL, &mv.to_string().into());
        answer == Ok(JsValue::FALSE) || self.position() != position_before
    }

    fn position(&self) -> Position {
        self.board.borrow().embedded.game().position()
    }

    fn toggle_sound(&self) {
        let board = &mut *self.board.borrow_mut();
        board.sound.toggle(&board.element);
        board.refresh();
    }

    fn send(&self, msg: Msg) {
        self.change(|embedded| embedded.update(msg, env()));
    }

    fn change<T>(&self, change: impl FnOnce(&mut Embedded) -> T) -> T {
        let mut board = self.board.borrow_mut();
        let result = change(&mut board.embedded);
        board.refresh();
        result
    }
}

#[wasm_bindgen]
impl Handle {
    /// The `state` member.
    pub fn state(&self) -> JsValue {
        state::of(self.board.borrow().embedded.game())
    }

    /// Plays for whoever is to move, and returns whether it could.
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
        let attributes = read_attributes(&self.board.borrow().element);
        self.change(|embedded| embedded.set_attributes(attributes, env()));
    }

    /// Stops the game and frees all that it holds. Returns what is needed to resume it.
    pub fn close(self) -> Option<String> {
        let mut board = self.board.borrow_mut();
        if let Some(mount) = board.mount.take() {
            board.runtime.spare_mounts.give_back(mount);
        }
        let bookmark = board.embedded.bookmark()?;
        Some(LocalStorage.write(&bookmark))
    }
}

impl OpenBoard {
    /// Tells the page what has happened, starts the timer and the search, and draws the board.
    fn refresh(&mut self) {
        let text = self.runtime.languages.text_for(&self.element);
        for news in self.embedded.take_news() {
            self.tell(news, &text);
        }
        let machine = self.embedded.machine();
        self.driver.follow(machine.next_tick(), machine.query());
        let set = self.embedded.attributes().look.set;
        self.sound.accompany(machine.playback(), set);
        if let Some(mount) = &mut self.mount {
            let has_sound = self.sound.is_on();
            mount.show(view::view(&self.embedded, &text, has_sound, &self.wiring));
        }
    }

    fn tell(&self, news: News, text: &Text) {
        match news {
            News::Table(effect) => self.carry_out(effect, text),
            News::Settled => self.emit("mancala-settled", &[self.state_detail()]),
            News::Solved => self.emit("mancala-solved", &[self.state_detail()]),
            News::Fault(fault) => {
                self.emit("mancala-error", &[("message", fault.explain(text).into())]);
            }
        }
    }

    fn carry_out(&self, effect: Effect, text: &Text) {
        match effect {
            Effect::Moved(mv) => {
                let detail = [("move", mv.to_string().into()), self.state_detail()];
                self.emit("mancala-move", &detail);
            }
            Effect::Ended => self.emit("mancala-end", &[self.state_detail()]),
            Effect::Sound(sound) => self.sound.play(sound, self.embedded.attributes().look.set),
            Effect::Say(sentences) => {
                let words = Narrator::new(text, &self.embedded.names()).speak(&sentences);
                announce(&self.wiring.log, words);
            }
            Effect::Changed => {}
        }
    }

    fn state_detail(&self) -> (&'static str, JsValue) {
        ("state", state::of(self.embedded.game()))
    }

    fn emit(&self, event: &str, detail: &[(&str, JsValue)]) {
        let emit = &self.listeners.emit;
        let _ = emit.call2(&JsValue::NULL, &event.into(), &object(detail));
    }
}
