//! What the moves of a line do, found by playing them.

use mancala_record::Captures;
use mancala_rules::{Event, Game, Move, Outcome, Side, Sink};

/// What one move does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ply {
    /// Who plays it.
    pub side: Side,
    /// The seeds that it captures or harvests.
    pub captured: u8,
    /// The seeds that reach the mover's store by any means.
    pub banked: u8,
    /// Whether it earns a free turn.
    pub free_turn: bool,
    /// The result, if it ends the game.
    pub outcome: Option<Outcome>,
}

impl Ply {
    /// Plays a move, if it is legal.
    pub fn play(game: &mut Game, mv: Move) -> Option<Self> {
        let before = game.position();
        let side = before.mover()?;
        let mut events = Vec::new();
        game.play_into(mv, &mut events).ok()?;
        let mut captures = Captures::from_position(&before);
        events.iter().for_each(|&event| captures.hear(event));
        Some(Self {
            side,
            captured: captures.seeds,
            banked: game.position().store(side) - before.store(side),
            free_turn: events.contains(&Event::FreeTurn),
            outcome: game.outcome(),
        })
    }

    /// What each move of a line does, as far as the line is legal.
    pub fn line(game: &Game, moves: &str) -> Vec<Self> {
        let mut game = game.clone();
        let play = |letter| Self::play(&mut game, Move::from_letter(letter)?);
        moves.chars().map_while(play).collect()
    }
}
