//! What the player to move could take in this turn, by trying every way to play it.

use mancala_rules::{Game, Hole, Move, Pit, Side, Summary, Turn};

use crate::gains::claimed_pit;

/// How many moves are tried, before nothing is said at all.
const BUDGET: u32 = 1500;

/// A way to capture. A player's own last seeds do not count.
#[derive(Clone, Default)]
pub struct Prize {
    pub line: Vec<Move>,
    pub seeds: u8,
    pub holes: Vec<Hole>,
}

impl Prize {
    pub fn pits(&self) -> Vec<Pit> {
        self.holes.iter().filter_map(|hole| hole.pit()).collect()
    }

    pub fn is_apart_from(&self, other: &Self) -> bool {
        !self.holes.iter().any(|hole| other.holes.contains(hole))
    }
}

#[derive(Default)]
pub struct Chances {
    pub prizes: Vec<Prize>,
    /// The move that claims a tuzdyk, and its pit.
    pub claim: Option<(Move, Pit)>,
}

impl Chances {
    /// `None` if the turn can go too many ways.
    pub fn of(game: &Game) -> Option<Self> {
        let mut search = Search {
            game: game.clone(),
            side: game.position().mover()?,
            budget: BUDGET,
            found: Self::default(),
        };
        search.go_on_from(&Prize::default())?;
        Some(search.found)
    }

    /// Those of the other player, if the one to move were to do nothing.
    pub fn after_pass(game: &Game) -> Option<Self> {
        let Turn::Pick(side) = game.position().turn() else {
            return None;
        };
        let passed = game.position().with_turn(Turn::Pick(side.opponent()));
        Self::of(&Game::from_position(game.rules(), passed).ok()?)
    }

    /// The largest, and of those the shortest.
    pub fn best(&self) -> Option<&Prize> {
        let rank = |prize: &&Prize| (prize.seeds, usize::MAX - prize.line.len());
        self.prizes.iter().max_by_key(rank)
    }

    pub fn most(&self) -> u8 {
        self.best().map_or(0, |prize| prize.seeds)
    }
}

struct Search {
    game: Game,
    side: Side,
    budget: u32,
    found: Chances,
}

impl Search {
    fn go_on_from(&mut self, so_far: &Prize) -> Option<()> {
        for mv in self.game.legal_moves() {
            self.budget = self.budget.checked_sub(1)?;
            let played = Summary::play(&mut self.game, mv).ok()?;
            if let Some(pit) = claimed_pit(&played) {
                self.found.claim = Some((mv, pit));
            }
            let prize = self.extended(so_far, mv, &played);
            if self.game.position().mover() == Some(self.side) {
                self.go_on_from(&prize)?;
            }
            if prize.seeds > so_far.seeds {
                self.found.prizes.push(prize);
            }
            self.game.undo();
        }
        Some(())
    }

    fn extended(&self, so_far: &Prize, mv: Move, played: &Summary) -> Prize {
        let takes_own_seeds = self.game.position().layout().sown_stores;
        let mut prize = so_far.clone();
        prize.line.push(mv);
        for &(hole, seeds) in &played.captures {
            if !takes_own_seeds || hole.owner() != Some(self.side) {
                prize.seeds += seeds;
                prize.holes.push(hole);
            }
        }
        prize
    }
}
