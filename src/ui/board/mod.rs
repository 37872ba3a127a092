//! The board. It knows no rules: it draws a frame, and reports what is tapped and pointed at.

mod flight;
mod geometry;
mod holes;
mod seeds;
mod sine;
mod touch;
mod wood;

use gloo::timers::callback::Timeout;
use mancala_play::{Frame, Preview};
use mancala_rules::{Moves, Pit, Position, Side};
use mancala_text::Text;
use web_sys::Element;
use yew::prelude::*;

use self::flight::Flight;
use self::geometry::Geometry;
use self::touch::{Contact, LONG_PRESS_MS, Touches};
use self::wood::Wood;
use crate::platform::dom::{self, Animation, SizeWatch};
use crate::platform::random_id;

/// What the user does to the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardInput {
    /// A tap, click or key press on a pit, or on the wood.
    Tap(Option<Pit>),
    /// The mouse or a long press rests on a pit.
    Hover(Pit),
    /// The keyboard's focus is on a pit.
    Focus(Pit),
    /// None of them does any more.
    Leave,
}

/// A score written on a pit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    /// Where it stands.
    pub pit: Pit,
    /// What is written.
    pub text: String,
    /// What a screen reader adds to the pit's name.
    pub spoken: String,
    /// Whether it is proved rather than estimated.
    pub certain: bool,
    /// Whether no pit is better.
    pub best: bool,
}

/// What a [`Board`] shows. It fills the box that CSS gives it, and stands upright in a tall one.
#[derive(PartialEq, Properties)]
pub struct BoardProps {
    /// The seeds and the marks of the last turn.
    pub frame: Frame,
    /// The position after the last committed move.
    pub position: Position,
    /// The messages.
    pub text: Text,
    /// What a screen reader calls the owner of South's holes, and of North's.
    #[prop_or_default]
    pub owners: [String; 2],
    /// The player who sits at the bottom.
    #[prop_or(Side::South)]
    pub bottom: Side,
    /// Whether the far player's numbers are upside down.
    #[prop_or_default]
    pub face_to_face: bool,
    /// The moves whose pits are marked as playable.
    #[prop_or_default]
    pub playable: Moves,
    /// The pit where a chain waits for the player's choice.
    #[prop_or_default]
    pub waiting: Option<Pit>,
    /// A pit to draw the eye to.
    #[prop_or_default]
    pub suggested: Option<Pit>,
    /// A move to show in advance.
    #[prop_or_default]
    pub preview: Option<Preview>,
    /// Scores on the pits.
    #[prop_or_default]
    pub notes: Vec<Note>,
    /// Whether each pit shows its letter.
    #[prop_or_default]
    pub lettered: bool,
    /// Whether every pit takes a tap, as in setting up a position.
    #[prop_or_default]
    pub editing: bool,
    /// Hears the user. Without it the board is a picture, hidden from screen readers.
    #[prop_or_default]
    pub on_input: Option<Callback<BoardInput>>,
}

/// A carved board with its seeds.
pub struct Board {
    root: NodeRef,
    flight: NodeRef,
    animations: Vec<Animation>,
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
    Input(BoardInput),
    Press(Contact),
    LongPress,
    Lift(Contact, bool),
    Click(Option<Pit>, f64),
}

impl Component for Board {
    type Message = Msg;
    type Properties = BoardProps;

    fn create(_: &Context<Self>) -> Self {
        Self {
            root: NodeRef::default(),
            flight: NodeRef::default(),
            animations: Vec::new(),
            id: format!("board-{}", random_id()).into(),
            size: None,
            has_turned: false,
            touches: Touches::default(),
            long_press: None,
            size_watch: None,
        }
    }

    fn update(&mut self, ctx: &Context<Self>, msg: Msg) -> bool {
        let input = match msg {
            Msg::Resized(width, height) => {
                return self.size.replace((width, height)) != Some((width, height));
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
            Msg::LongPress => self.touches.held_pit().map(BoardInput::Hover),
            Msg::Lift(contact, cancelled) => {
                self.long_press = None;
                let tap = self.touches.lift(contact).filter(|_| !cancelled);
                Some(tap.map_or(BoardInput::Leave, |press| BoardInput::Tap(press.pit)))
            }
            Msg::Click(pit, time) => (!self.touches.is_echo(time)).then_some(BoardInput::Tap(pit)),
        };
        if let (Some(input), Some(on_input)) = (input, &ctx.props().on_input) {
            on_input.emit(input);
        }
        false
    }

    fn changed(&mut self, ctx: &Context<Self>, old: &BoardProps) -> bool {
        self.has_turned |= old.bottom != ctx.props().bottom;
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let props = ctx.props();
        let layers = self.size.map(|(width, height)| {
            let geometry = Geometry::fitting(width, height, props.bottom);
            let id = &self.id;
            html! {
                <div class={classes!("layers", self.has_turned.then(|| format!("turned-to-{}", props.bottom.name())))}>
                    <Wood {geometry} {id} />
                    {holes::view(props, geometry, id)}
                    {Flight::new(&props.frame, geometry, (width, height)).view(id, &self.flight)}
                </div>
            }
        });
        if props.on_input.is_none() {
            return html! { <div class="board picture" ref={&self.root} aria-hidden="true">{layers}</div> };
        }
        let link = ctx.link();
        let lift = |cancelled| {
            link.batch_callback(move |event| {
                contact(&event).map(|contact| Msg::Lift(contact, cancelled))
            })
        };
        let root = self.root.clone();
        // Only inside an "application" does a screen reader pass letters and arrows on to the page.
        html! {
            <div class="board" part="board" ref={&self.root} role="application" aria-label={props.text.get("board.name")}
                data-position={props.position.to_string()}
                onpointerdown={link.batch_callback(|event| contact(&event).map(Msg::Press))}
                onpointerup={lift(false)}
                onpointercancel={lift(true)}
                onpointerover={link.batch_callback(|event| hover(&event, pit_of(&event)))}
                onpointerout={link.batch_callback(|event| hover(&event, None))}
                onclick={link.callback(|event: MouseEvent| Msg::Click(pit_of(&event), event.time_stamp()))}
                onfocusin={link.batch_callback(keyboard_focus)}
                onfocusout={link.callback(|_| Msg::Input(BoardInput::Leave))}
                onkeydown={link.batch_callback(move |event| key(&event, &root))}
                oncontextmenu={|event: MouseEvent| event.prevent_default()}>
                {layers}
            </div>
        }
    }

    fn rendered(&mut self, ctx: &Context<Self>, first_render: bool) {
        if let (Some((width, height)), Some(layer)) = (self.size, self.flight.cast::<Element>()) {
            let geometry = Geometry::fitting(width, height, ctx.props().bottom);
            self.animations =
                Flight::new(&ctx.props().frame, geometry, (width, height)).launch(&layer);
        }
        if let Some(root) = self.root.cast::<Element>().filter(|_| first_render) {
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

fn pit_of(event: &Event) -> Option<Pit> {
    Pit::from_letter(
        pit_element(event)?
            .get_attribute("data-pit")?
            .parse()
            .ok()?,
    )
}

fn is_touch(event: &PointerEvent) -> bool {
    event.pointer_type() == "touch"
}

fn contact(event: &PointerEvent) -> Option<Contact> {
    is_touch(event).then(|| Contact {
        id: event.pointer_id(),
        first: event.is_primary(),
        pit: pit_of(event),
        point: (event.client_x(), event.client_y()),
        size: event.width().max(event.height()),
        time: event.time_stamp(),
    })
}

fn hover(event: &PointerEvent, pit: Option<Pit>) -> Option<Msg> {
    (!is_touch(event)).then(|| Msg::Input(pit.map_or(BoardInput::Leave, BoardInput::Hover)))
}

fn keyboard_focus(event: FocusEvent) -> Option<Msg> {
    let by_keyboard = pit_element(&event)?
        .matches(":focus-visible")
        .unwrap_or(true);
    pit_of(&event)
        .filter(|_| by_keyboard)
        .map(|pit| Msg::Input(BoardInput::Focus(pit)))
}

/// Enter and Space play the focused pit, and the arrows move to the nearest pit that way.
fn key(event: &KeyboardEvent, root: &NodeRef) -> Option<Msg> {
    let pit =
        pit_of(event).filter(|_| !(event.alt_key() || event.ctrl_key() || event.meta_key()))?;
    let direction = match event.key().as_str() {
        "Enter" | " " => {
            event.prevent_default();
            return (!event.repeat()).then_some(Msg::Input(BoardInput::Tap(Some(pit))));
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
        *other == pit.facing()
            || (other.side() == pit.side() && other.column().abs_diff(pit.column()) == 1)
    };
    let neighbours = Pit::all()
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
