//! The two players' emblems. Each goes with a colour, so that colour never has to tell alone.

use mancala_rules::Side;
use yew::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Emblem {
    Sun,
    Moon,
}

impl Emblem {
    pub fn of(side: Side, sun: Side) -> Self {
        if side == sun { Self::Sun } else { Self::Moon }
    }

    /// The class that sets its colour.
    pub const fn class(self) -> &'static str {
        match self {
            Self::Sun => "sun",
            Self::Moon => "moon",
        }
    }

    /// Its outline, 24 units wide around the origin.
    pub const fn path(self) -> &'static str {
        match self {
            Self::Sun => {
                "M0-5.6a5.6 5.6 0 1 0 .01 0zM0-12l2.4 4.6h-4.8zM0 12l2.4-4.6h-4.8zM-12 0l4.6 2.4v-4.8z\
                 M12 0l-4.6 2.4v-4.8zM8.5-8.5l-1.6 5-3.4-3.4zM-8.5-8.5l1.6 5 3.4-3.4z\
                 M8.5 8.5l-1.6-5-3.4 3.4zM-8.5 8.5l1.6-5 3.4 3.4z"
            }
            Self::Moon => "M1-10.5A10.5 10.5 0 1 0 10.3 3 8.4 8.4 0 0 1 1-10.5z",
        }
    }

    /// The emblem on a disc of its colour, hidden from screen readers.
    pub fn badge(self) -> Html {
        html! {
            <svg class={classes!("emblem", self.class())} viewBox="-18 -18 36 36" aria-hidden="true">
                <circle r="17" /><path d={self.path()} />
            </svg>
        }
    }
}
