//! One moment of the animation.

use std::rc::Rc;

use mancala_games::{Hole, Pit, Position, Side};

use crate::{Sentence, Tray};

/// What is on screen: seeds on their way from one tray to the next, or at rest if both are one.
#[derive(Clone, Debug, PartialEq)]
pub struct Frame {
    /// Where the seeds were when the frame began.
    pub from: Rc<Tray>,
    /// Where they are when it ends.
    pub to: Rc<Tray>,
    pub started: f64,
    pub millis: f64,
    pub caption: Option<Sentence>,
    /// The traces of the latest turn.
    pub marks: Rc<Marks>,
    /// The player whose move is being shown; `None` at rest.
    pub actor: Option<Side>,
}

impl Frame {
    pub fn still(position: &Position) -> Self {
        Self::of_tray(Tray::new(position))
    }

    pub(crate) fn of_tray(tray: Tray) -> Self {
        let tray = Rc::new(tray);
        Self {
            from: Rc::clone(&tray),
            to: tray,
            started: 0.0,
            millis: 0.0,
            caption: None,
            marks: Rc::default(),
            actor: None,
        }
    }

    /// The count to show for `hole`: seeds that have left are gone, those in the air have not come.
    pub fn count(&self, hole: Hole) -> u8 {
        self.from.count(hole).min(self.to.count(hole))
    }

    /// The end of this frame, held.
    pub(crate) fn at_rest(&self) -> Self {
        Self {
            from: Rc::clone(&self.to),
            started: 0.0,
            millis: 0.0,
            actor: None,
            ..self.clone()
        }
    }
}

/// The traces of the latest turn.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Marks {
    pub side: Option<Side>,
    /// The pits played, in order.
    pub played: Vec<Pit>,
    pub captured: Vec<Pit>,
    /// How many times a chain went on since the last pit was played.
    pub(crate) relays: u16,
}
