//! Whether a board has as many seeds as its game is played with.

use mancala_rules::{Position, Rules, Side, Variant};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Total {
    pub found: i32,
    pub expected: i32,
}

impl Total {
    pub fn of(rules: Rules, position: &Position) -> Self {
        let start = rules.start();
        // A mandarin that is captured goes into a store as so many seeds.
        let mandarin: i32 = match rules.option("mandarin") {
            Some(worth) => worth.parse().unwrap_or(0),
            None => 0,
        };
        let marks_gone = start.marks().count() as i32 - position.marks().count() as i32;
        Self {
            found: seeds_less_debts(position),
            expected: seeds_less_debts(&start) + mandarin * marks_gone,
        }
    }

    pub const fn is_right(self) -> bool {
        self.found == self.expected
    }
}

fn seeds_less_debts(position: &Position) -> i32 {
    i32::from(position.seeds_in_play()) + position.score(Side::South) + position.score(Side::North)
}
