//! A table as plain data.

use mancala_protocol::{Level, Score};
use mancala_rules::{Direction, Hole, Move, Pit, Position, Side, Summary};
use mancala_timeline::Seeds;

use crate::{ClockFace, Conclusion, Frame, Input, Name, Sentence, TableState};

/// All that a table shows.
#[derive(Clone, Debug, PartialEq)]
pub struct TableView {
    /// The seeds and the marks of the last turn.
    pub frame: Frame,
    /// The position after the last committed move.
    pub position: Position,
    /// The same without a move that is still hidden. Only this one may be told to the players.
    pub seen_position: Position,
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
    /// Those of them that may be sown either way.
    pub two_way: Vec<Pit>,
    /// The pit that has been picked, and whose direction is still to be.
    pub asks_direction: Option<Pit>,
    /// Whether that names the end where captured seeds come in.
    pub names_an_end: bool,
    /// The pit where a chain waits for the player's choice.
    pub waiting: Option<Pit>,
    /// A pit to draw the eye to.
    pub suggested: Option<Pit>,
    /// The way to sow it, if there is a choice.
    pub suggested_direction: Option<Direction>,
    /// Whether a screen reader has been told the suggested pit, as part of a hint.
    pub is_suggestion_spoken: bool,
    /// The pits that an author points out.
    pub marked: Vec<Pit>,
    /// The hole whose count is being asked for.
    pub asked: Option<Hole>,
    pub preview: Option<Summary>,
    /// The engine's scores of the pits, the best first.
    pub scores: Vec<(Pit, Score)>,
    /// Whether the board keeps room for scores.
    pub is_rated: bool,
    /// Whether it is drawn large and clear, for poor eyesight.
    pub is_clear: bool,
    /// Whether the pits show their letters.
    pub lettered: bool,
    /// Whether the pits go without their numbers.
    pub hides_counts: bool,
    /// Whether the clocks are stopped, and the seeds hidden.
    pub is_paused: bool,
    pub tools: Vec<Tool>,
    /// Whether the arrow keys step through moves.
    pub arrows_step: bool,
    /// How far a replay has come.
    pub step_count: Option<StepCount>,
    /// The result, from when the screen begins to count.
    pub result: Option<Conclusion>,
}

/// A button that stays in its place whatever the game is asking.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tool {
    pub input: Input,
    pub is_enabled: bool,
}

impl Tool {
    pub const fn new(input: Input, is_enabled: bool) -> Self {
        Self { input, is_enabled }
    }
}

/// How many steps of a game are on the board, and how many it has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StepCount {
    pub shown: usize,
    pub total: usize,
}

/// What is shown on one player's side of the table.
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
    /// Leaves out the request to tap a pit, where a card beside the table says what to do.
    pub fn omit_invitation(&mut self) {
        for edge in &mut self.edges {
            edge.message.retain(|it| *it != Sentence::PickPit);
        }
    }

    /// A position at rest, with nothing to say and nothing to play.
    pub fn still(position: Position) -> Self {
        Self::of_frame(Frame::still(&Seeds::new(&position)), position)
    }

    pub(crate) fn of_frame(frame: Frame, position: Position) -> Self {
        Self {
            frame,
            position,
            seen_position: position,
            names: Side::BOTH.map(Name::Side),
            edges: Default::default(),
            bottom: Side::South,
            sun: None,
            dealt: false,
            face_to_face: false,
            playable: Vec::new(),
            two_way: Vec::new(),
            asks_direction: None,
            names_an_end: false,
            waiting: None,
            suggested: None,
            suggested_direction: None,
            is_suggestion_spoken: false,
            marked: Vec::new(),
            asked: None,
            preview: None,
            scores: Vec::new(),
            is_rated: false,
            is_clear: false,
            lettered: false,
            hides_counts: false,
            is_paused: false,
            tools: Vec::new(),
            arrows_step: false,
            step_count: None,
            result: None,
        }
    }

    /// Draws the eye to a move.
    pub fn suggest(&mut self, mv: Move) {
        self.suggested = TableState::pit_of(&self.position, mv);
        let has_choice = self
            .suggested
            .is_some_and(|pit| self.two_way.contains(&pit));
        self.suggested_direction = mv.direction().filter(|_| has_choice);
    }

    /// The tools on the edge of `side`. Face to face, each player has an Undo of their own.
    pub fn tools_at(&self, side: Side) -> Vec<Tool> {
        let mut tools = self.tools.clone();
        for tool in &mut tools {
            if self.face_to_face && tool.input == Input::Undo {
                tool.input = Input::UndoBy(side);
            }
        }
        tools
    }

    /// Says `advice` wherever the message would tell the player to pick a pit.
    pub fn replace_advice(&mut self, advice: &Sentence) {
        for edge in &mut self.edges {
            for sentence in &mut edge.message {
                if *sentence == Sentence::PickPit {
                    *sentence = advice.clone();
                }
            }
        }
    }
}
