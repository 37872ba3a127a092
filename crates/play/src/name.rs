//! What a player is called, without the words.

use mancala_protocol::Level;
use mancala_record::{Save, Seat};
use mancala_rules::Side;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Name {
    /// The only person at the board.
    You,
    /// A name that was typed or imported.
    Given(String),
    /// Player 1 or 2.
    Person(u8),
    /// The character of a level of the computer, with a number if it plays itself.
    Character(Level, Option<u8>),
    /// The computer at a table without characters, with a number if it plays itself.
    Computer(Option<u8>),
    /// Someone who plays by link.
    Friend,
    /// Whoever plays the other side on a board elsewhere.
    Opponent,
    Side(Side),
    /// Someone with a name of their own, to a voice that must not be given it.
    Sun,
    Moon,
}

impl Name {
    /// The names of South and North in a saved game.
    pub fn of(save: &Save) -> [Self; 2] {
        Side::BOTH.map(|side| Self::of_side(save, side))
    }

    fn of_side(save: &Save, side: Side) -> Self {
        let player = &save.players[side.index()];
        let number = if side == save.player_one { 1 } else { 2 };
        if let Seat::Computer(level) = player.seat {
            let plays_itself = save.seat(side.opponent()) == player.seat;
            return Self::Character(level, plays_itself.then_some(number));
        }

        let given = player.name.trim();
        if !given.is_empty() {
            Self::Given(given.to_owned())
        } else if save.friend() == Some(side) {
            Self::Friend
        } else if save.lone_human().is_some() {
            Self::You
        } else if save.origin.is_study() {
            Self::Side(side)
        } else {
            Self::Person(number)
        }
    }
}
