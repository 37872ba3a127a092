//! Turns the browser's events on a board into gestures.

mod touch;

use mancala_platform::dom;
use mancala_rules::{Direction, Layout, Pit};
use web_sys::Element;
use web_sys::wasm_bindgen::JsCast;
use yew::prelude::*;

pub use self::touch::{Contact, LONG_PRESS_MS, Touches, direction_of_swipe};

/// A pit, and a direction if the gesture names one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    pub pit: Pit,
    pub direction: Option<Direction>,
}

impl Spot {
    pub(crate) const fn towards(pit: Pit, direction: Direction) -> Self {
        Self {
            pit,
            direction: Some(direction),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    /// On a pit, or on the wood.
    Tap(Option<Spot>),
    /// The mouse or a long press rests there.
    Hover(Spot),
    /// The keyboard's focus is there.
    Focus(Spot),
    /// None of those is on a pit any longer.
    Leave,
}

/// Reads the events of one drawing of a board.
#[derive(Clone, Copy)]
pub struct Events {
    pub layout: &'static Layout,
    /// The pit that any buttons for a direction belong to.
    pub chosen: Option<Pit>,
}

/// The nearest element around an event's target that has an attribute.
fn around(event: &Event, attribute: &str) -> Option<Element> {
    let target = event.target_dyn_into::<Element>()?;
    target.closest(&format!("[{attribute}]")).ok()?
}

fn value_around(event: &Event, attribute: &str) -> Option<String> {
    around(event, attribute)?.get_attribute(attribute)
}

fn direction_around(event: &Event, attribute: &str) -> Option<Direction> {
    let letter = value_around(event, attribute)?;
    let mut both = Direction::BOTH.into_iter();
    both.find(|direction| letter.starts_with(direction.letter()))
}

fn is_touch(event: &PointerEvent) -> bool {
    event.pointer_type() == "touch"
}

impl Events {
    /// What a finger or a key picks: a pit, or a button for a direction.
    fn coarse_spot(self, event: &Event) -> Option<Spot> {
        if let Some(direction) = direction_around(event, "data-direction") {
            return Some(Spot::towards(self.chosen?, direction));
        }
        let pit = self.layout.pit_named(&value_around(event, "data-pit")?)?;
        let direction = None;
        Some(Spot { pit, direction })
    }

    /// A mouse can also pick one half of a pit.
    pub fn spot(self, event: &Event) -> Option<Spot> {
        let mut spot = self.coarse_spot(event)?;
        spot.direction = spot.direction.or(direction_around(event, "data-half"));
        Some(spot)
    }

    pub fn contact(self, event: &PointerEvent) -> Option<Contact> {
        is_touch(event).then(|| Contact {
            id: event.pointer_id(),
            first: event.is_primary(),
            spot: self.coarse_spot(event),
            point: (event.client_x(), event.client_y()),
            size: event.width().max(event.height()),
            time: event.time_stamp(),
        })
    }

    pub fn hover(self, event: &PointerEvent) -> Option<Gesture> {
        if is_touch(event) {
            return None;
        }
        Some(self.spot(event).map_or(Gesture::Leave, Gesture::Hover))
    }

    pub fn leave(event: &PointerEvent) -> Option<Gesture> {
        (!is_touch(event)).then_some(Gesture::Leave)
    }

    pub fn focus(self, event: &FocusEvent) -> Option<Gesture> {
        let target = event.target_dyn_into::<Element>()?;
        let is_by_keyboard = target.matches(":focus-visible").unwrap_or(true);
        if !is_by_keyboard {
            return None;
        }
        self.coarse_spot(event).map(Gesture::Focus)
    }

    /// Enter and Space tap what has the focus, and the arrows move it to the nearest button that way.
    pub fn key(self, event: &KeyboardEvent, root: &NodeRef) -> Option<Gesture> {
        if event.alt_key() || event.ctrl_key() || event.meta_key() {
            return None;
        }
        let spot = self.coarse_spot(event)?;
        let root = root.cast::<Element>()?;
        let way = match event.key().as_str() {
            "Enter" | " " => {
                event.prevent_default();
                focus_pit(&root, spot.pit);
                return (!event.repeat()).then_some(Gesture::Tap(Some(spot)));
            }
            "Escape" => {
                focus_pit(&root, spot.pit);
                return None;
            }
            "ArrowLeft" => (-1.0, 0.0),
            "ArrowRight" => (1.0, 0.0),
            "ArrowUp" => (0.0, -1.0),
            "ArrowDown" => (0.0, 1.0),
            _ => return None,
        };
        event.prevent_default();
        let kind = if spot.direction.is_some() {
            "data-direction"
        } else {
            "data-pit"
        };
        dom::focus(&nearest_ahead(&root, &around(event, kind)?, kind, way)?);
        None
    }
}

/// A button for a direction is about to go, and its pit keeps the keyboard's place.
fn focus_pit(root: &Element, pit: Pit) {
    if let Ok(Some(element)) = root.query_selector(&format!("[data-pit='{pit}']")) {
        dom::focus(&element);
    }
}

/// Of the elements with an attribute, the nearest that lies straight ahead of `from`.
fn nearest_ahead(
    root: &Element,
    from: &Element,
    attribute: &str,
    way: (f64, f64),
) -> Option<Element> {
    // Signs may reach beyond a button, but its target does not.
    let middle = |element: &Element| {
        let area = element.first_element_child()?.get_bounding_client_rect();
        Some((
            area.x() + area.width() / 2.0,
            area.y() + area.height() / 2.0,
        ))
    };
    let start = middle(from)?;
    let all = root.query_selector_all(&format!("[{attribute}]")).ok()?;
    let mut nearest = None;
    let mut least_distance = f64::MAX;
    for index in 0..all.length() {
        let element: Element = all.item(index)?.unchecked_into();
        let (x, y) = middle(&element)?;
        let ahead = (x - start.0) * way.0 + (y - start.1) * way.1;
        let aside = (x - start.0) * way.1 - (y - start.1) * way.0;
        if ahead > 1.0 && aside.abs() < ahead / 8.0 && ahead < least_distance {
            least_distance = ahead;
            nearest = Some(element);
        }
    }
    nearest
}
