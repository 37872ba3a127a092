//! The routes that Back leads through, and keeping the browser's history the same.
//!
//! The app changes its trail at once. The browser follows, and since it goes back only in its own
//! time, whatever else changes meanwhile waits for it to arrive.

use std::mem::discriminant;

use crate::{Dialog, Route, Screen};

/// Browsers forget entries beyond fifty, and could not go back to them.
const MAX_DEPTH: usize = 20;

/// An entry of the browser's history.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Address {
    /// The fragment without its `#`.
    pub fragment: String,
    /// The trail that leads to it, a route a line. An entry that the app has not written has none.
    pub state: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Navigation {
    Push(Address),
    Replace(Address),
    /// Go back this many entries.
    Back(usize),
}

#[derive(Debug, Default)]
pub(crate) struct History {
    route: Route,
    earlier: Vec<Route>,
    /// The browser's current entry.
    shown: Address,
    /// The trail up to and with that entry.
    shown_trail: Vec<Route>,
    /// Whether the browser has been sent back, and has yet to arrive.
    is_going_back: bool,
}

impl History {
    pub const fn route(&self) -> &Route {
        &self.route
    }

    /// How many entries lie before that of the current screen.
    pub fn depth(&self) -> usize {
        self.earlier.len() - usize::from(self.dialog_has_own_entry())
    }

    /// Where [`History::back`] leads.
    pub fn previous(&self) -> Route {
        self.earlier
            .last()
            .cloned()
            .unwrap_or(self.route.screen.parent().into())
    }

    pub fn back(&mut self) {
        self.route = self.previous();
        self.earlier.pop();
    }

    /// Shows a screen. Another step or puzzle takes the place of the last, and the game is returned to.
    pub fn open(&mut self, screen: Screen) {
        // Back leads to the list that a game was chosen from, and to the form that a lesson was.
        let returns_to_dialog = matches!(self.route.dialog, Some(Dialog::Games | Dialog::NewGame));
        if screen == Screen::Play || !returns_to_dialog {
            self.close_dialog();
        }
        let route = Route::from(screen);
        let is_of_same_kind = discriminant(&route.screen) == discriminant(&self.route.screen)
            || (route.screen.is_exercise() && self.route.screen.is_exercise());
        let is_alike = self.route.dialog.is_none() && is_of_same_kind;
        if !is_alike {
            match self.earlier.iter().rposition(|earlier| *earlier == route) {
                Some(depth) if route.screen == Screen::Play => self.earlier.truncate(depth),
                _ => self.keep_entry(),
            }
        }
        self.route = route;
    }

    /// Has Back lead from the game to the first screen, and not out of the site.
    pub fn put_welcome_before_game(&mut self) {
        if self.earlier.last() != Some(&Screen::Welcome.into()) {
            self.earlier.push(Screen::Welcome.into());
        }
    }

    /// Shows a dialog in place of the screen: the one that has led here, or else over the game.
    pub fn return_to(&mut self, dialog: Dialog) {
        if self.previous().dialog == Some(dialog) {
            return self.back();
        }
        self.open(Screen::Play);
        self.open_dialog(dialog);
    }

    pub fn open_dialog(&mut self, dialog: Dialog) {
        if self.route.dialog.is_none() {
            self.keep_entry();
        }
        self.route.dialog = Some(dialog);
    }

    pub fn close_dialog(&mut self) {
        if self.dialog_has_own_entry() {
            self.earlier.pop();
        }
        self.route.dialog = None;
    }

    pub fn replace(&mut self, route: Route) {
        self.route = route;
    }

    fn keep_entry(&mut self) {
        if self.earlier.len() < MAX_DEPTH {
            self.earlier.push(self.route.clone());
        }
    }

    fn dialog_has_own_entry(&self) -> bool {
        self.route.dialog.is_some()
            && self.earlier.last() == Some(&self.route.screen.clone().into())
    }

    /// Follows the browser to an entry. Returns whether it is new: typed, or reached by a link.
    pub fn arrive(&mut self, address: Address) -> bool {
        let known_trail = address.state.as_deref().and_then(read_trail);
        let is_new = known_trail.is_none();
        let mut trail = known_trail.unwrap_or_else(|| self.trail_to_new_entry(&address));
        self.shown = address;
        self.shown_trail.clone_from(&trail);

        // The app has been where it wanted to be since it sent the browser back.
        let was_sent_back = self.is_going_back && !is_new;
        self.is_going_back = false;
        if !was_sent_back {
            self.route = trail.pop().unwrap_or_default();
            self.earlier = trail;
        }
        is_new
    }

    fn trail_to_new_entry(&self, address: &Address) -> Vec<Route> {
        let mut trail = self.shown_trail.clone();
        // Browsers add no entry for the address that they are at.
        if address.fragment == self.shown.fragment {
            trail.pop();
        }
        trail.push(Route::parse(&address.fragment).unwrap_or_default());
        trail
    }

    /// What the browser has to do to catch up. A `fragment` is shown in place of the route's own.
    pub fn sync(&mut self, fragment: Option<String>) -> Vec<Navigation> {
        if self.is_going_back {
            return Vec::new();
        }
        let mut trail = self.earlier.clone();
        trail.push(self.route.clone());
        let pairs = trail.iter().zip(&self.shown_trail);
        let common = pairs.take_while(|(wanted, shown)| wanted == shown).count();
        // The first entry that differs can be replaced.
        let kept = (common + 1).min(self.shown_trail.len()).min(trail.len());
        if self.shown_trail.len() > kept {
            self.is_going_back = true;
            return vec![Navigation::Back(self.shown_trail.len() - kept)];
        }
        let mut steps = Vec::new();
        for length in kept..=trail.len() {
            let mut address = address_of(&trail[..length]);
            if let Some(fragment) = &fragment
                && length == trail.len()
            {
                address.fragment.clone_from(fragment);
            }
            if length > kept {
                steps.push(Navigation::Push(address.clone()));
            } else if address != self.shown {
                steps.push(Navigation::Replace(address.clone()));
            }
            self.shown = address;
        }
        self.shown_trail = trail;
        steps
    }
}

fn read_trail(state: &str) -> Option<Vec<Route>> {
    state.split('\n').map(Route::parse).collect()
}

/// That of the last route of a trail.
fn address_of(trail: &[Route]) -> Address {
    let lines: Vec<String> = trail.iter().map(Route::to_string).collect();
    Address {
        fragment: lines.last().cloned().unwrap_or_default(),
        state: Some(lines.join("\n")),
    }
}
