//! The board. It knows no rules: it draws a frame, and reports what is tapped and pointed at.

mod diagram;
mod flight;
mod geometry;
mod heap;
mod holes;
mod mark;
mod scatter;
mod seeds;
mod shapes;
mod signs;
mod slab;
mod surfaces;
mod touch;

use std::rc::Rc;
use std::sync::atomic::{AtomicU32, Ordering};

use gloo::timers::callback::Timeout;
use mancala_platform::dom::{self, SizeWatch};
use mancala_play::{Input, TableView};
use mancala_record::BoardSet;
use mancala_rules::{Layout, Pit};
use mancala_text::{Text, t};
use web_sys::Element;
use yew::prelude::*;

pub use self::diagram::{Diagram, Drawing};
use self::flight::Flight;
use self::geometry::{Fit, Geometry};
use self::holes::Access;
use self::seeds::Seeds;
pub use self::signs::finger;
use self::slab::Slab;
use self::touch::{Contact, LONG_PRESS_MS, Touches};

/// Gives the paints of each board ids of their own.
fn fresh_id() -> AttrValue {
    static BOARDS_MADE: AtomicU32 = AtomicU32::new(0);
    format!("board-{}", BOARDS_MADE.fetch_add(1, Ordering::Relaxed)).into()
}

/// What a [`Board`] shows. It fills the box that CSS gives it, and stands upright in a tall one.
#[derive(PartialEq, Properties)]
pub struct BoardProps {
    pub view: Rc<TableView>,
    pub text: Text,
    #[prop_or_default]
    pub set: BoardSet,
    /// Whether every pit takes a tap, as in setting up a position.
    #[prop_or_default]
    pub editing: bool,
    /// Hears the user. Without it the board is a picture, hidden from screen readers.
    #[prop_or_default]
    pub on_input: Option<Callback<Input>>,
    /// The box in CSS pixels, for a board that is not to measure its own.
    #[prop_or_default]
    pub size: Option<(f32, f32)>,
}

pub struct Board {
    root: NodeRef,
    id: AttrValue,
    /// The space in CSS pixels, once it is known.
    size: Option<(f32, f32)>,
    /// Whether the bottom side has ever changed, which is what the turning animation shows.
    has_turned: bool,
    touches: Touches,
    long_press: Option<Timeout>,
    size_watch: Option<SizeWatch>,
}

#[doc(hidden)]
pub enum Msg {
    Resized(f32, f32),
    Input(Input),
    Press(Contact),
    LongPress,
    Lift(Contact),
    Cancel(Contact),
    Click(Option<Pit>, f64),
}

impl Component for Board {
    type Message = Msg;
    type Properties = BoardProps;

    fn create(ctx: &Context<Self>) -> Self {
        Self {
            root: NodeRef::default(),
            id: fresh_id(),
            size: ctx.props().size,
            has_turned: false,
            touches: Touches::default(),
            long_press: None,
            size_watch: None,
        }
    }

    fn update(&mut self, ctx: &Context<Self>, msg: Msg) -> bool {
        let input = match msg {
            Msg::Resized(width, height) => {
                let has_changed = self.size != Some((width, height));
                self.size = Some((width, height));
                return has_changed;
            }
            Msg::Input(input) => Some(input),
            Msg::Press(contact) => {
                self.touches.press(contact);
                let link = ctx.link().clone();
                self.long_press = Some(Timeout::new(LONG_PRESS_MS, move || {
                    link.send_message(Msg::LongPress)
                }));
                None
            }
            Msg::LongPress => self.touches.held_pit().map(Input::Hover),
            Msg::Lift(contact) => {
                self.long_press = None;
                match self.touches.lift(contact) {
                    Some(tap) => Some(Input::Tap(tap.pit)),
                    None => Some(Input::Leave),
                }
            }
            Msg::Cancel(contact) => {
                self.long_press = None;
                self.touches.lift(contact);
                Some(Input::Leave)
            }
            Msg::Click(pit, time) => (!self.touches.is_echo(time)).then_some(Input::Tap(pit)),
        };
        if let (Some(input), Some(on_input)) = (input, &ctx.props().on_input) {
            on_input.emit(input);
        }
        false
    }

    fn changed(&mut self, ctx: &Context<Self>, old: &BoardProps) -> bool {
        if old.view.bottom != ctx.props().view.bottom {
            self.has_turned = true;
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let BoardProps {
            view,
            text,
            on_input,
            editing,
            set,
            ..
        } = ctx.props();
        let layout = view.position.layout();
        let access = match on_input {
            None => Access::Picture,
            Some(_) if *editing => Access::Editing,
            Some(_) => Access::Playing,
        };
        let layers = self.size.map(|size| {
            let fit = if view.sun.is_some() { Fit::Roomy } else { Fit::Compact };
            let geometry = Geometry::fitting(layout, size, view.bottom, fit);
            let id = self.id.clone();
            let set = *set;
            let seeds = Seeds { id: id.clone(), set, geometry };
            let class = classes!(
                "layers",
                (view.lettered && !layout.numbered_pits).then_some("lettered"),
                set.name(),
                view.sun.is_some().then_some("coloured"),
                view.dealt.then_some("dealt"),
                self.has_turned.then(|| format!("turned-to-{}", view.bottom.name()))
            );
            html! {
                <div {class}>
                    <Slab {geometry} {set} sun={view.sun} {id} />
                    {holes::view(view, text, access, &seeds)}
                    <Flight frame={view.frame.clone()} {seeds} scale={geometry.scale(size.0, size.1)} />
                    {signs::view(view, text, geometry)}
                </div>
            }
        });
        if on_input.is_none() {
            return html! { <div class="board picture" ref={&self.root} aria-hidden="true">{layers}</div> };
        }
        let link = ctx.link();
        let on_touch = |msg: fn(Contact) -> Msg| {
            link.batch_callback(move |event| contact(&event, layout).map(msg))
        };
        let root = self.root.clone();
        // Only inside an "application" does a screen reader pass letters and arrows on to the page.
        html! {
            <div class="board" part="board" ref={&self.root} role="application" aria-label={t!(text, BoardName)}
                data-position={view.position.to_string()}
                onpointerdown={on_touch(Msg::Press)}
                onpointerup={on_touch(Msg::Lift)}
                onpointercancel={on_touch(Msg::Cancel)}
                onpointerover={link.batch_callback(move |event| hover(&event, pit_of(&event, layout)))}
                onpointerout={link.batch_callback(move |event| hover(&event, None))}
                onclick={link.callback(move |event: MouseEvent| Msg::Click(pit_of(&event, layout), event.time_stamp()))}
                onfocusin={link.batch_callback(move |event| keyboard_focus(event, layout))}
                onfocusout={link.callback(|_| Msg::Input(Input::Leave))}
                onkeydown={link.batch_callback(move |event| key(&event, &root, layout))}
                oncontextmenu={|event: MouseEvent| event.prevent_default()}>
                {layers}
            </div>
        }
    }

    fn rendered(&mut self, ctx: &Context<Self>, first_render: bool) {
        if first_render
            && ctx.props().size.is_none()
            && let Some(root) = self.root.cast::<Element>()
        {
            let link = ctx.link().clone();
            self.size_watch = SizeWatch::new(&root, move |width, height| {
                link.send_message(Msg::Resized(width as f32, height as f32))
            });
        }
    }
}

fn pit_element(event: &Event) -> Option<Element> {
    event
        .target_dyn_into::<Element>()?
        .closest("[data-pit]")
        .ok()?
}

fn pit_of(event: &Event, layout: &'static Layout) -> Option<Pit> {
    let letter = pit_element(event)?.get_attribute("data-pit")?;
    layout.pit_named(&letter)
}

fn is_touch(event: &PointerEvent) -> bool {
    event.pointer_type() == "touch"
}

fn contact(event: &PointerEvent, layout: &'static Layout) -> Option<Contact> {
    is_touch(event).then(|| Contact {
        id: event.pointer_id(),
        first: event.is_primary(),
        pit: pit_of(event, layout),
        point: (event.client_x(), event.client_y()),
        size: event.width().max(event.height()),
        time: event.time_stamp(),
    })
}

fn hover(event: &PointerEvent, pit: Option<Pit>) -> Option<Msg> {
    (!is_touch(event)).then(|| Msg::Input(pit.map_or(Input::Leave, Input::Hover)))
}

fn keyboard_focus(event: FocusEvent, layout: &'static Layout) -> Option<Msg> {
    let by_keyboard = pit_element(&event)?
        .matches(":focus-visible")
        .unwrap_or(true);
    if !by_keyboard {
        return None;
    }
    Some(Msg::Input(Input::Focus(pit_of(&event, layout)?)))
}

/// Enter and Space play the focused pit, and the arrows move to the nearest pit that way.
fn key(event: &KeyboardEvent, root: &NodeRef, layout: &'static Layout) -> Option<Msg> {
    if event.alt_key() || event.ctrl_key() || event.meta_key() {
        return None;
    }
    let pit = pit_of(event, layout)?;
    let direction = match event.key().as_str() {
        "Enter" | " " => {
            event.prevent_default();
            return (!event.repeat()).then_some(Msg::Input(Input::Tap(Some(pit))));
        }
        "ArrowLeft" => (-1.0, 0.0),
        "ArrowRight" => (1.0, 0.0),
        "ArrowUp" => (0.0, -1.0),
        "ArrowDown" => (0.0, 1.0),
        _ => return None,
    };
    event.prevent_default();
    let root = root.cast::<Element>()?;
    let from = pit_element(event)?.get_bounding_client_rect();
    let is_neighbour = |other: &Pit| {
        *other == layout.facing(pit)
            || (other.side() == pit.side() && other.column().abs_diff(pit.column()) == 1)
    };
    let neighbours = layout
        .pits()
        .filter(is_neighbour)
        .filter_map(|other| root.query_selector(&format!("[data-pit='{other}']")).ok()?);
    let mut ahead = neighbours.filter(|element| {
        let to = element.get_bounding_client_rect();
        (to.x() - from.x()) * direction.0 + (to.y() - from.y()) * direction.1
            > from.width().min(from.height()) / 2.0
    });
    dom::focus(&ahead.next()?);
    None
}
