//! Which move a person means by a pit.

use mancala_rules::{Course, Direction, Game, Hole, Move, Pit, Position, Rules, Turn, Variant};

/// A pit, and a direction if the player has named one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pick {
    pub pit: Pit,
    pub direction: Option<Direction>,
}

impl Pick {
    pub const fn of(pit: Pit) -> Self {
        Self {
            pit,
            direction: None,
        }
    }

    pub const fn towards(pit: Pit, direction: Direction) -> Self {
        Self {
            pit,
            direction: Some(direction),
        }
    }

    /// The move, legal or not. There is none while either direction would do.
    pub fn to_move(self, game: &Game) -> Option<Move> {
        let position = game.position();
        if matches!(position.turn(), Turn::Chain(_, waiting) if waiting == self.pit) {
            return Some(Move::SowOn);
        }
        if position.layout().course != Course::EitherWay {
            return Some(Move::Sow(self.pit));
        }
        let towards = |direction| Move::SowTowards(self.pit, direction);
        if let Some(direction) = self.direction {
            return Some(towards(direction));
        }
        let legal_moves = game.legal_moves();
        let [left, right] = Direction::BOTH.map(towards);
        match (legal_moves.contains(left), legal_moves.contains(right)) {
            (true, true) => None,
            (true, false) => Some(left),
            (false, _) => Some(right),
        }
    }
}

/// Whether a direction names the end where captured seeds come in, and not the way that a pit is sown.
pub fn names_an_end(rules: Rules, position: &Position) -> bool {
    let has_reserve = |side| position.seeds(Hole::Reserve(side)) > 0;
    position.mover().is_some_and(has_reserve) && rules.must_capture(position)
}
