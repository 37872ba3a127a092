//! Moves the focus on when the element that has it is removed.
//!
//! That nothing has the focus is no reason to take it. Nothing has it while Tab is moving it
//! either, and leaving an element can cause a drawing at just that moment.

use gloo::utils::document;
use mancala_platform::dom;
use web_sys::Element;

/// Outside a list, the focus goes to the first of these that is there.
const FALLBACKS: [&str; 3] = ["dialog[open]", ".table", "main"];
const CONTROLS: &str = "button, a[href], input, select, textarea, summary";

#[derive(Default)]
pub struct FocusKeeper {
    /// The element that had the focus most recently.
    last_focused: Option<Element>,
    /// Whether the focus was within the root when this drawing began.
    had_focus: bool,
    /// The list item that it was in then, the next item and the one before.
    nearby_items: Vec<Element>,
}

impl FocusKeeper {
    pub fn note_focused(&mut self, element: Option<Element>) {
        self.last_focused = element;
    }

    pub fn before_drawing(&mut self, root: &Element) {
        if let Some(focused) = dom::focused_within(root) {
            self.had_focus = true;
            self.nearby_items = nearby_items(&focused);
        }
    }

    pub fn after_drawing(&mut self, root: &Element) {
        if self.had_focus {
            self.take_if_free(root);
        }
        self.had_focus = false;
        self.nearby_items.clear();
    }

    /// Whether the element that last had the focus has been removed, while the window is in use.
    /// Safari focuses no button that is tapped, so the element may have lost the focus earlier.
    pub fn is_abandoned(&self) -> bool {
        let is_removed = |element: &Element| !element.is_connected();
        self.last_focused.as_ref().is_some_and(is_removed) && document().has_focus() == Ok(true)
    }

    /// Puts the focus somewhere within `root`, unless it is there already.
    pub fn take_if_free(&mut self, root: &Element) {
        if dom::focused_within(root).is_some() {
            return;
        }
        let items = self.nearby_items.iter().filter(|item| item.is_connected());
        let in_list = items.filter_map(|item| find(item, CONTROLS));
        let elsewhere = FALLBACKS.iter().filter_map(|selector| find(root, selector));
        if let Some(next) = in_list.chain(elsewhere).next() {
            dom::focus(&next);
            self.last_focused = Some(next);
        }
    }
}

fn nearby_items(focused: &Element) -> Vec<Element> {
    let Ok(Some(item)) = focused.closest("li") else {
        return Vec::new();
    };
    let next = item.next_element_sibling();
    let previous = item.previous_element_sibling();
    [Some(item), next, previous].into_iter().flatten().collect()
}

fn find(within: &Element, selector: &str) -> Option<Element> {
    within.query_selector(selector).ok()?
}
