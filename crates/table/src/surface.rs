//! The root of a page or an embedded board. It owns the focus, the keys and second taps, so that
//! nothing inside it has to.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use mancala_platform::dom;
use mancala_play::{Input, KeyPress};
use mancala_record::Theme;
use mancala_text::Language;
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use crate::second_tap::SecondTaps;

/// Where the focus goes when its element does: the first of these that is there.
const HOMES: [&str; 3] = ["dialog[open]", ".table", "main"];
const CONTROLS: &str = "button, label, summary, [data-pit], dialog";
const SPOKEN_LINES_KEPT: u32 = 8;
/// A screen reader misses what is said while a closing dialog still makes the page inert.
const SPEAK_AFTER_MS: u32 = 100;

/// What a [`Surface`] holds.
#[derive(PartialEq, Properties)]
pub struct SurfaceProps {
    /// Whether it is the whole page, and so hears every key and always holds the focus.
    pub is_page: bool,
    pub theme: Theme,
    pub language: Language,
    /// The list that [`announce`] adds to.
    pub log: NodeRef,
    /// Hears the keys of the table, if one is in front.
    pub on_input: Option<Callback<Input>>,
    /// Whether the arrow keys step through moves.
    pub steps: bool,
    pub children: Html,
}

/// The element that everything is drawn in.
pub struct Surface {
    node: NodeRef,
    had_focus: bool,
    tap_guard: Vec<EventListener>,
    keys: Option<EventListener>,
}

/// Tells screen readers something, even if it is what they were told last.
pub fn announce(log: &NodeRef, sentence: String) {
    let log = log.clone();
    let add = move || {
        let (log, line) = (log.cast::<Element>()?, document().create_element("p").ok()?);
        line.set_text_content(Some(&sentence));
        log.append_child(&line).ok()?;
        log.first_element_child()
            .filter(|_| log.child_element_count() > SPOKEN_LINES_KEPT)
            .inspect(Element::remove)
    };
    Timeout::new(SPEAK_AFTER_MS, move || drop(add())).forget();
}

impl Component for Surface {
    type Message = ();
    type Properties = SurfaceProps;

    fn create(ctx: &Context<Self>) -> Self {
        Self {
            node: NodeRef::default(),
            had_focus: ctx.props().is_page,
            tap_guard: Vec::new(),
            keys: None,
        }
    }

    fn changed(&mut self, ctx: &Context<Self>, old: &SurfaceProps) -> bool {
        let new = ctx.props();
        self.keys
            .take_if(|_| (&old.on_input, old.steps) != (&new.on_input, new.steps));
        let holds_focus = self.node.cast().is_some_and(|root| dom::holds_focus(&root));
        self.had_focus |= holds_focus || (new.is_page && document().has_focus() == Ok(true));
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let props = ctx.props();
        html! {
            <div class={classes!("mancala", if props.is_page { "app" } else { "embedded" })} part="game" ref={&self.node}
                lang={props.language.tag()} data-theme={props.theme.name()}>
                {props.children.clone()}
                <div class="unseen" role="log" aria-live="polite" ref={&props.log} />
            </div>
        }
    }

    fn rendered(&mut self, ctx: &Context<Self>, _: bool) {
        let Some(root) = self.node.cast::<Element>() else {
            return;
        };
        if std::mem::take(&mut self.had_focus) && !dom::holds_focus(&root) {
            let find = |home: &&str| root.query_selector(home).ok()?;
            HOMES.iter().find_map(find).inspect(dom::focus);
        }
        if self.tap_guard.is_empty() {
            self.tap_guard = guard_taps(&root);
        }
        if self.keys.is_none() {
            self.keys = hear_keys(ctx.props(), &root);
        }
    }
}

fn hear_keys(props: &SurfaceProps, root: &Element) -> Option<EventListener> {
    let (on_input, steps, page) = (props.on_input.clone()?, props.steps, document());
    let target: &web_sys::EventTarget = if props.is_page { &page } else { root };
    let listener = move |event: &Event| {
        let is_free = |event: &&KeyboardEvent| {
            !(event.alt_key() || event.default_prevented() || dom::is_in_field(event))
        };
        let press = event.dyn_ref().filter(is_free).map(|event| KeyPress {
            key: event.key(),
            code: event.code(),
            command: event.ctrl_key() || event.meta_key(),
            shift: event.shift_key(),
            repeat: event.repeat(),
        });
        if let Some(input) = press.and_then(|press| press.input(steps)) {
            event.prevent_default();
            on_input.emit(input);
        }
    };
    let options = EventListenerOptions::enable_prevent_default();
    let keys = EventListener::new_with_options(target, "keydown", options, listener);
    Some(keys)
}

/// Listens on the window, which hears an event before Yew does.
fn guard_taps(root: &Element) -> Vec<EventListener> {
    let state = Rc::new((RefCell::new(SecondTaps::new()), Cell::new(false)));
    let listen = |kind: &'static str| {
        let (root, state) = (root.clone(), Rc::clone(&state));
        let options = EventListenerOptions {
            phase: EventListenerPhase::Capture,
            passive: false,
        };
        EventListener::new_with_options(&window(), kind, options, move |event| {
            let (event, (taps, is_stray)) = (event.unchecked_ref::<MouseEvent>(), &*state);
            let is_ours = root.contains(dom::origin(event).as_deref());
            if is_ours && kind == "pointerdown" {
                let (point, time) = ((event.client_x(), event.client_y()), event.time_stamp());
                let at = |point| control_at(&root, point);
                is_stray.set(taps.borrow_mut().is_stray(point, time, at));
            }
            // A click from a key or a screen reader has no press before it.
            if is_ours && is_stray.get() && (kind != "click" || event.detail() > 0) {
                is_stray.set(kind != "click");
                event.stop_propagation();
                event.prevent_default();
            }
        })
    };
    Vec::from(["pointerdown", "mousedown", "pointerup", "click"].map(listen))
}

/// A button that is relabelled counts as another.
fn control_at(root: &Element, point: (i32, i32)) -> Option<(Option<String>, Element)> {
    let control = dom::element_at(root, point)?.closest(CONTROLS).ok()??;
    let is_button = control.tag_name() == "BUTTON";
    Some((control.text_content().filter(|_| is_button), control))
}
