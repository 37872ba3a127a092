//! What a player can do at a table.

use mancala_rules::{Direction, Move, Pit, Side};

/// A tap, a button or a key. A machine ignores those that it has no use for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    /// A tap on a pit, or on the wood. While seeds are moving, it skips.
    Tap(Option<Pit>),
    /// A swipe from a pit, or a tap on one of its arrows.
    TapTowards(Pit, Direction),
    /// A key that taps the mover's pit of this column.
    Column(usize),
    /// A move that has no pit to tap.
    Choose(Move),
    /// A program makes a move for whoever is to play, even while seeds are moving.
    Force(Move),
    /// The mouse or a long press rests on a pit.
    Hover(Pit),
    /// The keyboard's focus is on a pit.
    Focus(Pit),
    /// The mouse, a long press or the focus is on one direction of a pit.
    Aim(Pit, Direction),
    /// The mouse, the long press or the focus has left its pit.
    Leave,
    ReadBoard,
    /// Show the last turn again.
    ShowAgain,
    /// Go back to the last decision of a person.
    Undo,
    /// Undo from this player's edge of the table, so that in fair play it is they who ask.
    UndoBy(Side),
    /// Go forward to the next decision of a person.
    Redo,
    /// Step through a game that is not being played.
    Go(Go),
    /// Go to where this many steps are on the board, or as near as there are.
    Seek(usize),
    /// Have a replay play itself, or stop it.
    Autoplay(bool),
    /// Begin again as the page has set it up.
    Restart,
    /// Play a puzzle's answer out.
    Reveal,
    Flip,
    Hint,
    /// Stop the clocks, and hide the seeds.
    Pause,
    Resume,
    /// The device has slept. The clocks pause, and the time since the last message is not charged.
    Slept,
    Resign(Side),
    OfferEnd(Side),
    /// Accept the offer, or the request to undo.
    Agree,
    /// End and count because of a majority, which needs no consent.
    StopAtMajority,
    /// Decline the offer or the request, or play on after the majority.
    PlayOn,
    /// Ask the engine again for what it failed at.
    Retry,
    /// Give the seats of the computer, or of a friend who plays by link, to people here.
    TakeOver,
}

impl Input {
    /// Whether it is one of the ways in which a person picks a move.
    pub const fn may_choose_move(self) -> bool {
        matches!(
            self,
            Self::Tap(_) | Self::TapTowards(..) | Self::Column(_) | Self::Choose(_)
        )
    }
}

/// A step through a game or its variations.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Go {
    Start,
    Back,
    Forward,
    End,
    /// To the alternative before the last move.
    Above,
    /// To the alternative after the last move.
    Below,
}

impl Go {
    /// The steps that have a button.
    pub const ALONG_THE_LINE: [Self; 4] = [Self::Start, Self::Back, Self::Forward, Self::End];
}
