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
    /// The browser's current entry, and the trail up to and with it.
    shown: (Address, Vec<Route>),
    going_back: bool,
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
        // Back from a game leads to the list that it was chosen from.
        if screen == Screen::Play || self.route.dialog != Some(Dialog::Games) {
            self.close_dialog();
        }
        let route = Route::from(screen);
        let is_alike = self.route.dialog.is_none()
            && discriminant(&route.screen) == discriminant(&self.route.screen);
        match self.earlier.iter().rposition(|earlier| *earlier == route) {
            _ if is_alike => {}
            Some(depth) if route.screen == Screen::Play => self.earlier.truncate(depth),
            _ => self.keep_entry(),
        }
        self.route = route;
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
        let read = |state: &String| {
            state
                .split('\n')
                .map(Route::parse)
                .collect::<Option<Vec<_>>>()
        };
        let known = address.state.as_ref().and_then(read);
        let is_new = known.is_none();
        let mut trail = known.unwrap_or_else(|| {
            let mut trail = self.shown.1.clone();
            // Browsers add no entry for the address that they are at.
            trail.pop_if(|_| address.fragment == self.shown.0.fragment);
            trail.push(Route::parse(&address.fragment).unwrap_or_default());
            trail
        });
        self.shown = (address, trail.clone());
        if !std::mem::take(&mut self.going_back) || is_new {
            self.route = trail.pop().unwrap_or_default();
            self.earlier = trail;
        }
        is_new
    }

    /// What the browser has to do to catch up. A `fragment` is shown in place of the route's own.
    pub fn sync(&mut self, fragment: Option<String>) -> Vec<Navigation> {
        let trail = [&self.earlier, std::slice::from_ref(&self.route)].concat();
        let shown = &self.shown.1;
        let common = trail.iter().zip(shown).take_while(|(a, b)| a == b).count();
        let kept = (common + 1).min(shown.len()).min(trail.len());
        if self.going_back {
            return Vec::new();
        } else if shown.len() > kept {
            self.going_back = true;
            return vec![Navigation::Back(shown.len() - kept)];
        }
        let mut steps = Vec::new();
        for length in kept..=trail.len() {
            let lines: Vec<String> = trail[..length].iter().map(Route::to_string).collect();
            let address = Address {
                fragment: fragment
                    .clone()
                    .filter(|_| length == trail.len())
                    .unwrap_or(lines[length - 1].clone()),
                state: Some(lines.join("\n")),
            };
            if length > kept {
                steps.push(Navigation::Push(address.clone()));
            } else if address != self.shown.0 {
                steps.push(Navigation::Replace(address.clone()));
            }
            self.shown.0 = address;
        }
        self.shown.1 = trail;
        steps
    }
}
