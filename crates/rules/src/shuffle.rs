//! Uneven starts that the first player cannot win on the first turn.

use fastrand::Rng;

use crate::{Game, Position, Rules, Side, Variant};

impl Game {
    /// A game with the same uneven row on both sides, drawn from `seed`, in which the first turn
    /// can bank at most a third of the seeds. A game that a [shuffle does not suit](Variant::suits_shuffle)
    /// has its usual start.
    ///
    /// ```
    /// use mancala_rules::{Game, Preset, Side};
    ///
    /// let start = Game::shuffled(Preset::Avalanche.rules(), 7).start();
    /// assert_eq!(start.row(Side::South), start.row(Side::North));
    /// assert_ne!(start.row(Side::South), [4; 6]);
    /// ```
    pub fn shuffled(rules: Rules, seed: u64) -> Self {
        if !rules.suits_shuffle() {
            return Self::new(rules);
        }
        let mut rng = Rng::with_seed(seed);
        // Every rule set has such rows; the property tests draw them for each.
        loop {
            let row = draw_row(rules, &mut rng);
            let start = Position::start(rules.layout(), |pit| row[pit.column()]);
            if start != rules.start() && !can_bank_over(rules, start, start.total_seeds() / 3) {
                return Self::begin(rules, start);
            }
        }
    }
}

fn draw_row(rules: Rules, rng: &mut Rng) -> Vec<u8> {
    let seeds_a_pit = rules.seeds();
    let columns = rules.layout().columns;
    // No pit starts empty unless there are too few seeds to be uneven otherwise.
    let least = u8::from(seeds_a_pit > 2);
    let mut row = vec![least; columns.into()];
    for _ in 0..(seeds_a_pit - least) * columns {
        row[usize::from(rng.u8(..columns))] += 1;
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
