//! A table as plain data.

use mancala_games::{Pit, Position, Side, Summary};
use mancala_protocol::{Level, Score};

use crate::{ClockFace, Conclusion, Frame, Input, Name, Sentence};

/// All that a table shows.
#[derive(Clone, Debug, PartialEq)]
pub struct TableView {
    /// The seeds and the marks of the last turn.
    pub frame: Frame,
    /// The position after the last committed move.
    pub position: Position,
    /// What South and North are called.
    pub names: [Name; 2],
    /// South's edge of the table and North's.
    pub edges: [Edge; 2],
    pub bottom: Side,
    /// Who has the red and the sun, if the players have colours. The other has the blue and the moon.
    pub sun: Option<Side>,
    /// Whether the seeds have only just been put in, and are shown falling into place.
    pub dealt: bool,
    /// Whether the far player has a message and buttons too, upside down.
    pub face_to_face: bool,
    /// The pits that a tap would play.
    pub playable: Vec<Pit>,
    /// The pit where a chain waits for the player's choice.
    pub waiting: Option<Pit>,
    /// A pit to draw the eye to.
    pub suggested: Option<Pit>,
    /// The pits that an author points out.
    pub marked: Vec<Pit>,
    pub preview: Option<Summary>,
    /// The engine's scores of the pits, the best first.
    pub scores: Vec<(Pit, Score)>,
    pub lettered: bool,
    /// Whether the pits go without their numbers.
    pub hides_counts: bool,
    /// Whether the clocks are stopped, and the seeds hidden.
    pub is_paused: bool,
    /// The buttons that are always there, and whether each would do anything.
    pub tools: Vec<(Input, bool)>,
    /// In a replay, how many steps are shown and how many there are.
    pub progress: Option<(usize, usize)>,
    /// The result, from when the screen begins to count.
    pub result: Option<Conclusion>,
}

/// What stands before one player.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Edge {
    /// Whether the screen shows this player's turn.
    pub active: bool,
    /// Whether the computer is making up its mind, on its own move or on a hint.
    pub thinking: bool,
    /// The computer's level, if it has this seat.
    pub level: Option<Level>,
    /// The games won in a series.
    pub wins: Option<u16>,
    pub clock: Option<ClockFace>,
    pub message: Vec<Sentence>,
    /// The answers to what the game is asking, the likelier last.
    pub answers: Vec<Input>,
}

impl TableView {
    /// A position at rest, with nothing to say and nothing to play.
    pub fn still(position: Position) -> Self {
        Self::of_frame(Frame::still(&position), position)
    }

    pub(crate) fn of_frame(frame: Frame, position: Position) -> Self {
        Self {
            frame,
            position,
            names: Side::BOTH.map(Name::Side),
            edges: Default::default(),
            bottom: Side::South,
            sun: None,
            dealt: false,
            face_to_face: false,
            playable: Vec::new(),
            waiting: None,
            suggested: None,
            marked: Vec::new(),
            preview: None,
            scores: Vec::new(),
            lettered: false,
            hides_counts: false,
            is_paused: false,
            tools: Vec::new(),
            progress: None,
            result: None,
        }
    }

    /// The tools on the edge of `side`. Face to face, each player has an Undo of their own.
    pub fn tools_at(&self, side: Side) -> Vec<(Input, bool)> {
        let mut tools = self.tools.clone();
        for (input, _) in &mut tools {
            if self.face_to_face && *input == Input::Undo {
                *input = Input::UndoBy(side);
            }
        }
        tools
    }

    /// Whether the arrow keys step through moves.
    pub fn steps(&self) -> bool {
        matches!(self.tools.first(), Some((Input::Go(_), _)))
    }
}
