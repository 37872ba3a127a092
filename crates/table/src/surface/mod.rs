//! The root of a page or an embedded board. It looks after the focus, the keys and second taps, so
//! that nothing inside it has to.

mod focus;
mod keys;
mod second_tap;
mod tap_guard;

use gloo::timers::callback::Timeout;
use gloo::utils::document;
use mancala_platform::dom;
use mancala_play::Input;
use mancala_record::Theme;
use mancala_text::Language;
use web_sys::Element;
use yew::prelude::*;

use self::focus::FocusKeeper;
use self::keys::{KeyListener, KeySettings};
use self::tap_guard::TapGuard;

const SPOKEN_LINES_KEPT: u32 = 8;
/// A screen reader misses what is said while a closing dialog still makes the page inert.
const SPEAK_AFTER_MS: u32 = 100;

/// What a [`Surface`] holds.
#[derive(PartialEq, Properties)]
pub struct SurfaceProps {
    /// Whether it is the whole page, and so hears every key and takes the focus at first.
    pub is_page: bool,
    pub theme: Theme,
    pub language: Language,
    /// The list that [`announce`] adds to.
    pub log: NodeRef,
    /// Hears the keys of the table, if one is in front.
    pub on_input: Option<Callback<Input>>,
    /// Whether the arrow keys step through moves.
    pub arrows_step: bool,
    /// Whether seeds are moving. An embedded board leaves Escape to its host while none are.
    #[prop_or_default]
    pub is_animating: bool,
    pub children: Html,
}

impl SurfaceProps {
    fn key_settings(&self) -> KeySettings {
        KeySettings {
            on_input: self.on_input.clone(),
            arrows_step: self.arrows_step,
            takes_escape: self.is_page || self.is_animating,
        }
    }
}

/// The element that everything is drawn in.
pub struct Surface {
    root: NodeRef,
    focus: FocusKeeper,
    on_focus: Callback<FocusEvent>,
    keys: Option<KeyListener>,
    tap_guard: Option<TapGuard>,
}

#[doc(hidden)]
pub struct Focused(Option<Element>);

impl Component for Surface {
    type Message = Focused;
    type Properties = SurfaceProps;

    fn create(ctx: &Context<Self>) -> Self {
        let focused = |event: FocusEvent| Focused(dom::origin(&event));
        Self {
            root: NodeRef::default(),
            focus: FocusKeeper::default(),
            on_focus: ctx.link().callback(focused),
            keys: None,
            tap_guard: None,
        }
    }

    fn update(&mut self, _: &Context<Self>, Focused(element): Focused) -> bool {
        self.focus.note_focused(element);
        false
    }

    fn changed(&mut self, ctx: &Context<Self>, _: &SurfaceProps) -> bool {
        if let Some(keys) = &self.keys {
            keys.set(ctx.props().key_settings());
        }
        if let Some(root) = self.root.cast::<Element>() {
            self.focus.before_drawing(&root);
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let props = ctx.props();
        let kind = if props.is_page { "app" } else { "embedded" };
        html! {
            <div class={classes!("mancala", kind)} part="game" ref={&self.root}
                lang={props.language.tag()} data-theme={props.theme.name()} onfocusin={&self.on_focus}>
                {props.children.clone()}
                <div class="unseen" role="log" aria-live="polite" ref={&props.log} />
            </div>
        }
    }

    fn rendered(&mut self, ctx: &Context<Self>, is_first: bool) {
        let props = ctx.props();
        let Some(root) = self.root.cast::<Element>() else {
            return;
        };
        if is_first {
            self.tap_guard = Some(TapGuard::new(&root));
            self.keys = Some(if props.is_page {
                KeyListener::on_page(props.key_settings())
            } else {
                KeyListener::within(&root, props.key_settings())
            });
        }
        self.focus.after_drawing(&root);
        if props.is_page && (is_first || self.focus.is_abandoned()) {
            self.focus.take_if_free(&root);
        }
    }
}

/// Tells screen readers something, even if it is what they were told last.
pub fn announce(log: &NodeRef, sentence: String) {
    let log = log.clone();
    let speak = move || {
        if let Some(log) = log.cast::<Element>() {
            add_line(&log, &sentence);
        }
    };
    Timeout::new(SPEAK_AFTER_MS, speak).forget();
}

fn add_line(log: &Element, sentence: &str) {
    let Ok(line) = document().create_element("p") else {
        return;
    };
    line.set_text_content(Some(sentence));
    let _ = log.append_child(&line);
    if log.child_element_count() > SPOKEN_LINES_KEPT
        && let Some(oldest) = log.first_element_child()
    {
        oldest.remove();
    }
}
