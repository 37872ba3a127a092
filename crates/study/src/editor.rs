//! Setting up a board.

use mancala_rules::{Game, Hole, MAX_SEEDS, Position, Rules, Side, Turn};

/// A board being set up. It always holds a valid position, with a player to pick a pit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Editor {
    /// The rules to play the position by.
    pub rules: Rules,
    position: Position,
}

impl Editor {
    /// Starts from the seeds of `position`.
    pub fn new(rules: Rules, position: Position) -> Self {
        let mut editor = Self { rules, position };
        editor.set_mover(position.mover().unwrap_or(Side::South));
        editor
    }

    /// The board as it stands.
    pub const fn position(&self) -> Position {
        self.position
    }

    /// The game from here, unless the position is one that ends a game.
    pub fn game(&self) -> Option<Game> {
        let game = Game::from_position(self.rules, self.position).ok();
        game.filter(|game| game.outcome().is_none())
    }

    /// The most seeds that a hole can be given.
    pub fn room(&self, hole: Hole) -> u8 {
        MAX_SEEDS - self.position.total_seeds() + self.position.seeds(hole)
    }

    /// Puts this many seeds in a hole, or as many as there is room for.
    pub fn set(&mut self, hole: Hole, seeds: u8) {
        let (old, seeds) = (self.position, seeds.min(self.room(hole)));
        self.rebuild(
            &|other| {
                if other == hole {
                    seeds
                } else {
                    old.seeds(other)
                }
            },
            old.turn(),
        );
    }

    /// Chooses who moves first.
    pub fn set_mover(&mut self, side: Side) {
        let old = self.position;
        self.rebuild(&|hole| old.seeds(hole), Turn::Pick(side));
    }

    /// Empties every hole.
    pub fn clear(&mut self) {
        self.rebuild(&|_| 0, self.position.turn());
    }

    fn rebuild(&mut self, seeds: &dyn Fn(Hole) -> u8, turn: Turn) {
        let mut pits = self.position.pits();
        for (count, hole) in pits.iter_mut().zip(Hole::all()) {
            *count = seeds(hole);
        }
        let stores = Side::BOTH.map(|side| seeds(Hole::Store(side)));
        self.position = Position::new(pits, stores, turn).unwrap_or(self.position);
    }
}
