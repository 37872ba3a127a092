//! Hears the keys of a table, and keeps those that an embedded board uses from its host.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::document;
use mancala_platform::dom;
use mancala_play::{Input, KeyPress};
use wasm_bindgen::JsCast;
use web_sys::{Element, EventTarget};
use yew::prelude::*;

#[derive(Clone)]
pub struct KeySettings {
    pub on_input: Option<Callback<Input>>,
    pub arrows_step: bool,
    pub takes_escape: bool,
}

/// Listens until it is dropped.
pub struct KeyListener {
    settings: Rc<RefCell<KeySettings>>,
    _listeners: Vec<EventListener>,
}

impl KeyListener {
    /// Hears every key of the document.
    pub fn on_page(settings: KeySettings) -> Self {
        let settings = Rc::new(RefCell::new(settings));
        let current = Rc::clone(&settings);
        let key_down = listen(&document(), "keydown", move |event| {
            send_input(event, &current);
        });
        Self {
            settings,
            _listeners: vec![key_down],
        }
    }

    /// Hears the keys that are pressed within `root`. No event of a key that is used goes further,
    /// since some slide shows act when a key goes down, and others when it comes up.
    pub fn within(root: &Element, settings: KeySettings) -> Self {
        let settings = Rc::new(RefCell::new(settings));
        let used_keys = Rc::new(RefCell::new(Vec::new()));
        let listeners = ["keydown", "keypress", "keyup"].map(|kind| {
            let current = Rc::clone(&settings);
            let used_keys = Rc::clone(&used_keys);
            listen(root, kind, move |event| {
                if kind == "keydown" {
                    send_input(event, &current);
                    note_use(event, &mut used_keys.borrow_mut());
                }
                if used_keys.borrow().contains(&event.code()) {
                    event.stop_propagation();
                }
                if kind == "keyup" {
                    used_keys.borrow_mut().retain(|code| *code != event.code());
                }
            })
        });
        Self {
            settings,
            _listeners: listeners.into(),
        }
    }

    pub fn set(&self, settings: KeySettings) {
        self.settings.replace(settings);
    }
}

fn listen(
    target: &EventTarget,
    kind: &'static str,
    hear: impl Fn(&KeyboardEvent) + 'static,
) -> EventListener {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(target, kind, options, move |event| {
        if let Some(event) = event.dyn_ref() {
            hear(event);
        }
    })
}

/// Tells the table what a key asks for, unless a field or the board has taken the key.
fn send_input(event: &KeyboardEvent, settings: &RefCell<KeySettings>) {
    // A copy, because the input can change the settings.
    let settings = settings.borrow().clone();
    let Some(on_input) = settings.on_input else {
        return;
    };
    if event.alt_key() || event.default_prevented() || dom::is_in_field(event) {
        return;
    }
    if event.key() == "Escape" && !settings.takes_escape {
        return;
    }
    let press = KeyPress {
        key: event.key(),
        code: event.code(),
        command: event.ctrl_key() || event.meta_key(),
        shift: event.shift_key(),
        repeat: event.repeat(),
    };
    if let Some(input) = press.input(settings.arrows_step) {
        event.prevent_default();
        on_input.emit(input);
    }
}

/// Notes whether a key that has gone down is used. One that is held stays so while it repeats.
fn note_use(event: &KeyboardEvent, used_keys: &mut Vec<String>) {
    if event.repeat() && used_keys.contains(&event.code()) {
        return;
    }
    used_keys.retain(|code| *code != event.code());
    if event.default_prevented() || presses_a_button(event) {
        used_keys.push(event.code());
    }
}

fn presses_a_button(event: &KeyboardEvent) -> bool {
    let is_on_button = dom::origin(event).is_some_and(|target| target.tag_name() == "BUTTON");
    is_on_button && matches!(event.key().as_str(), " " | "Enter")
}
