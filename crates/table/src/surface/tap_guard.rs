//! Swallows the events of a tap that [`SecondTaps`] finds to be a stray one.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo::utils::window;
use mancala_platform::dom;
use wasm_bindgen::JsCast;
use web_sys::{Element, MouseEvent};

use super::second_tap::{SecondTaps, Target};

const CONTROLS: &str = "button, label, summary, [data-pit], dialog";
const EVENTS_OF_A_TAP: [&str; 4] = ["pointerdown", "mousedown", "pointerup", "click"];

/// Guards until it is dropped.
pub struct TapGuard {
    _listeners: [EventListener; 4],
}

impl TapGuard {
    /// Listens on the window, which hears an event before Yew does.
    pub fn new(root: &Element) -> Self {
        let state = Rc::new(RefCell::new(State {
            root: root.clone(),
            taps: SecondTaps::new(),
            is_swallowing: false,
        }));
        let options = EventListenerOptions {
            phase: EventListenerPhase::Capture,
            passive: false,
        };
        let listeners = EVENTS_OF_A_TAP.map(|kind| {
            let state = Rc::clone(&state);
            EventListener::new_with_options(&window(), kind, options, move |event| {
                state.borrow_mut().hear(kind, event.unchecked_ref());
            })
        });
        Self {
            _listeners: listeners,
        }
    }
}

struct State {
    root: Element,
    taps: SecondTaps<Control>,
    /// Whether the tap that is under way is a stray one.
    is_swallowing: bool,
}

impl State {
    fn hear(&mut self, kind: &str, event: &MouseEvent) {
        if !self.root.contains(dom::origin(event).as_deref()) {
            return;
        }
        if kind == "pointerdown" {
            let point = (event.client_x(), event.client_y());
            let control_at = |point| Control::at(&self.root, point);
            self.is_swallowing = self.taps.is_stray(point, event.time_stamp(), control_at);
        }
        // A click from a key or a screen reader has no press before it.
        let is_part_of_tap = kind != "click" || event.detail() > 0;
        if self.is_swallowing && is_part_of_tap {
            event.stop_propagation();
            event.prevent_default();
            self.is_swallowing = kind != "click";
        }
    }
}

/// The control at a point, if there is any.
#[derive(PartialEq)]
struct Control {
    element: Option<Element>,
    /// A button that is relabelled counts as another.
    button_label: Option<String>,
    is_on_result: bool,
}

impl Control {
    fn at(root: &Element, point: (i32, i32)) -> Self {
        let hit = dom::element_at(root, point);
        let around = |selector| hit.as_ref()?.closest(selector).ok()?;
        Self {
            element: around(CONTROLS),
            button_label: around("button").and_then(|button| button.text_content()),
            is_on_result: around(".result").is_some(),
        }
    }
}

impl Target for Control {
    fn is_on_result(&self) -> bool {
        self.is_on_result
    }
}
