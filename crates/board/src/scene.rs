//! All that a board shows, as plain data.

use mancala_record::BoardSet;
use mancala_rules::{Direction, Hole, Layout, Move, Pit, Side, Summary};
use mancala_timeline::Playback;

use crate::Emblem;

#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub appearance: Appearance,
    pub playback: Playback,
    /// The player for whom numbers stand upright.
    pub reader: Side,
    /// Whether two people read it from opposite edges.
    pub is_read_from_both_sides: bool,
    /// Whether the seeds are shown falling into place.
    pub is_being_dealt: bool,
    pub playable: Vec<Pit>,
    /// The playable pits that may be sown either way.
    pub two_way: Vec<Pit>,
    /// The pit that is pointed at, picked or being played.
    pub chosen: Option<Pit>,
    /// Whether the chosen pit offers its two directions.
    pub asks_direction: bool,
    /// The pit that a pointer shows.
    pub suggested: Option<Pit>,
    /// The way to sow it, if there is a choice.
    pub suggested_direction: Option<Direction>,
    /// The holes that are pointed out.
    pub marked: Vec<Hole>,
    /// The moves of the latest turn.
    pub played: Vec<Move>,
    /// What that turn captured.
    pub captured: Vec<Hole>,
    pub preview: Option<Summary>,
    pub notes: Vec<Note>,
    pub sign: Option<(Side, Sign)>,
}

/// What stays the same while a game is played.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Appearance {
    pub layout: &'static Layout,
    pub set: BoardSet,
    /// The player who sits at the bottom, or at the left of an upright board.
    pub bottom: Side,
    pub colours: Colours,
    pub has_letters: bool,
    pub has_room_for_notes: bool,
    /// Flat, in high contrast and with big numerals, whatever the set.
    pub is_clear: bool,
    /// In outline, for a printer.
    pub is_line_art: bool,
}

impl Appearance {
    /// Whether it has neither texture nor shading.
    pub(crate) const fn is_flat(&self) -> bool {
        self.is_clear || self.is_line_art
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colours {
    /// Both sides look alike, and the board keeps its proportions.
    None,
    /// This player has the sun and its colour, and the other the moon.
    SunFor(Side),
}

impl Colours {
    pub fn emblem(self, side: Side) -> Option<Emblem> {
        match self {
            Self::None => None,
            Self::SunFor(sun) => Some(Emblem::of(side, sun)),
        }
    }
}

/// An engine's score of a pit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    pub pit: Pit,
    pub text: String,
    /// In whole seeds, for a small board.
    pub short_text: String,
    pub is_best: bool,
    pub is_certain: bool,
}

/// What a player has just earned.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Sign {
    /// Another turn, with the word for it.
    Again(String),
    Seeds(u8),
}

/// What a screen reader is told.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Labels {
    pub board: String,
    /// The position in notation, for programs.
    pub position: String,
    pub holes: Vec<(Hole, String)>,
    /// To sow the chosen pit to the left, and to the right.
    pub directions: [String; 2],
    /// The pits that Tab stops at. The arrow keys reach the others.
    pub tab_stops: Vec<Pit>,
}
