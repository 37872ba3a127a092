//! Uneven starts that the first player cannot win on the first turn.

use fastrand::Rng;

use crate::{Game, PITS_PER_SIDE, Position, Rules, Side};

impl Game {
    /// A game with the same uneven row on both sides, drawn from `seed`, in which the first turn
    /// can bank at most a third of the seeds.
    pub fn shuffled(rules: Rules, seed: u64) -> Self {
        let mut rng = Rng::with_seed(seed);
        // Every rule set has such rows; the property tests draw them for each.
        loop {
            let start = Position::start(draw_row(rules.seeds(), &mut rng));
            if start != rules.start() && !can_bank_over(rules, start, start.total_seeds() / 3) {
                return Self::begin(rules, start);
            }
        }
    }
}

fn draw_row(seeds_a_pit: u8, rng: &mut Rng) -> [u8; PITS_PER_SIDE] {
    // No pit starts empty unless there are too few seeds to be uneven otherwise.
    let least = u8::from(seeds_a_pit > 2);
    let mut row = [least; PITS_PER_SIDE];
    for _ in 0..usize::from(seeds_a_pit - least) * PITS_PER_SIDE {
        row[usize::from(rng.u8(..PITS_PER_SIDE as u8))] += 1;
    }
    row
}

/// Whether South can get more than `limit` seeds into the store before the turn passes.
fn can_bank_over(rules: Rules, position: Position, limit: u8) -> bool {
    if position.store(Side::South) > limit {
        return true;
    }
    position.mover() == Some(Side::South)
        && rules.legal_moves(&position).any(|mv| {
            let mut next = position;
            rules.play(&mut next, mv, &mut ()).is_ok() && can_bank_over(rules, next, limit)
        })
}
