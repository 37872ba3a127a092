//! Line icons on a 24-unit square.

use yew::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Icon(&'static str);

impl Icon {
    pub const AGAIN: Self = Self(mancala_board::AGAIN_ARROW);
    pub const ANALYSIS: Self = Self("M10 4a6 6 0 1 0 0 12 6 6 0 0 0 0-12M15 15l6 6");
    pub const BACK: Self = Self("M15 5l-7 7 7 7");
    pub const CLOSE: Self = Self("M6 6l12 12M18 6 6 18");
    pub const CODE: Self = Self("M8 6l-6 6 6 6M16 6l6 6-6 6");
    pub const COMPUTER: Self = Self(
        "M7 8h10a3 3 0 0 1 3 3v6a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3v-6a3 3 0 0 1 3-3zM12 8V4M9 13v2M15 13v2",
    );
    pub const COUNT: Self = Self("M6 5v14M10 5v14M14 5v14M18 5v14M3 16l18-8");
    pub const CROWN: Self = Self("M4 19 2 7l6 5 4-8 4 8 6-5-2 12z");
    pub const DELETE: Self = Self("M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13");
    pub const EDIT: Self = Self("M4 20l1-5L16 4l4 4L9 19z");
    pub const EXPORT: Self = Self("M12 3v12l-4-4M12 15l4-4M5 20h14");
    pub const EYE: Self =
        Self("M2 12s4-7 10-7 10 7 10 7-4 7-10 7-10-7-10-7zM12 9a3 3 0 1 0 0 6 3 3 0 0 0 0-6");
    pub const FIRST: Self = Self("M6 5v14M18 5l-7 7 7 7");
    pub const FLAG: Self = Self("M6 21V4h13l-3 4.5 3 4.5H6");
    pub const FLIP: Self = Self("M8 20V4L4 8M16 4v16l4-4");
    pub const FULL_SCREEN: Self = Self("M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5");
    pub const GAMES: Self = Self("M3 6h7l2 3h9v11H3z");
    pub const HINT: Self = Self("M10 21h4M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z");
    pub const HOME: Self = Self("M3 12l9-8 9 8M6 10v10h4v-6h4v6h4V10");
    pub const IMPORT: Self = Self("M3 12h11l-4-4M14 12l-4 4M12 4h8v16h-8");
    pub const KEYBOARD: Self = Self("M2 6h20v12H2zM6 10h0M10 10h0M14 10h0M18 10h0M8 14h8");
    pub const LAST: Self = Self("M18 5v14M6 5l7 7-7 7");
    pub const LESSON: Self = Self("M2 9l10-5 10 5-10 5zM6 11v5c3 3 9 3 12 0v-5");
    pub const LINK: Self = Self("M3 11 21 3l-7 18-3-8zM11 13l10-10");
    pub const MENU: Self = Self("M4 7h16M4 12h16M4 17h16");
    pub const MINUS: Self = Self("M5 12h14");
    pub const MORE: Self = Self("M5 11v2h1v-2zM11.5 11v2h1v-2zM18 11v2h1v-2z");
    pub const MUTED: Self = Self("M3 9h4l5-4v14l-5-4H3zM16 9l6 6M22 9l-6 6");
    pub const NEW: Self = Self("M12 5v14M5 12h14");
    pub const NEXT: Self = Self("M9 5l7 7-7 7");
    pub const PAUSE: Self = Self("M8 5v14M16 5v14");
    pub const PERSON: Self = Self("M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8M4 21c1-7 15-7 16 0");
    pub const PICTURE: Self = Self("M3 5h18v14H3zM3 16l5-5 5 5 3-3 5 5M16 9h0");
    pub const PLAY: Self = Self("M7 4l13 8-13 8z");
    pub const PRINT: Self = Self("M7 8V3h10v5M7 17H3V8h18v9h-4M7 14h10v7H7z");
    pub const PUZZLE: Self = Self("M4 8h5a3 3 0 1 1 4 0h4v4a3 3 0 1 1 0 4v5H4z");
    pub const REDO: Self = Self("M15 4l5 5-5 5M20 9H10a5 5 0 0 0 0 11h4");
    pub const REVIEW: Self = Self("M3 4v16h18M7 15l4-6 4 3 5-6");
    pub const RULES: Self = Self("M12 7C10 5 6 5 3 5v13c3 0 7 0 9 2 2-2 6-2 9-2V5c-3 0-7 0-9 2v13");
    pub const SETTINGS: Self = Self("M4 7h16M4 17h16M9 4v6M15 14v6");
    pub const SHARE: Self = Self("M12 15V3L8 7M12 3l4 4M5 12v8h14v-8");
    pub const SKIP: Self = Self("M5 5l7 7-7 7M12 5l7 7-7 7");
    pub const SOUND: Self = Self("M3 9h4l5-4v14l-5-4H3zM16 9a4 4 0 0 1 0 6M19 6a9 9 0 0 1 0 12");
    pub const STAR: Self = Self("M12 2l3 6.5 7 .9-5.1 4.9 1.3 7-6.2-3.4-6.2 3.4 1.3-7L2 9.4l7-.9z");
    pub const TICK: Self = Self("M4 13l5 5L20 6");
    pub const UNFOLD: Self = Self("M5 9l7 7 7-7");
    pub const UNDO: Self = Self("M9 4 4 9l5 5M4 9h10a5 5 0 0 1 0 11h-4");

    /// The icon, hidden from screen readers.
    pub fn view(self) -> Html {
        html! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d={self.0} /></svg> }
    }
}
