//! Seeds in a store before the first move. A save has no field for them: they are part of its start.

use mancala_rules::{Game, Hole, Position, Row, Rules, Side, Variant};

use super::Save;

/// A game is lopsided if the margin is at least this share of the seeds in play.
const LOPSIDED: i32 = 8;
/// A smaller change is not worth a suggestion.
const LEAST_CHANGE: i32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HeadStart {
    pub side: Side,
    pub seeds: u8,
}

impl HeadStart {
    pub const NONE: Self = Self {
        side: Side::South,
        seeds: 0,
    };

    /// Any more would win before the first move.
    pub fn most(rules: Rules) -> u8 {
        if !rules.suits_head_start() {
            return 0;
        }
        rules
            .start()
            .total_seeds()
            .min(rules.layout().max_seeds / 2)
    }

    /// Two thirds of the seeds that stay in play, so that the stronger player can still win.
    fn most_suggested(rules: Rules) -> i32 {
        let seeds = i32::from(rules.start().total_seeds());
        (seeds * 2 / 3).min(i32::from(rules.layout().max_seeds) * 2 / 5)
    }

    /// `lead` seeds for `side`, or for the other player if it is negative, up to the most.
    pub fn of_lead(rules: Rules, side: Side, lead: i32) -> Self {
        let seeds = lead.unsigned_abs().min(Self::most(rules).into()) as u8;
        if seeds == 0 {
            return Self::NONE;
        }
        let side = if lead > 0 { side } else { side.opponent() };
        Self { side, seeds }
    }

    /// How far it puts `side` ahead.
    pub fn lead(self, side: Side) -> i32 {
        let seeds = i32::from(self.seeds);
        if side == self.side { seeds } else { -seeds }
    }

    pub(super) const fn for_other_side(self) -> Self {
        Self {
            side: self.side.opponent(),
            seeds: self.seeds,
        }
    }

    /// Whether a start looks like a shuffled one, with a head start or none: the usual seeds, in
    /// two equal rows that are not the usual ones.
    pub(crate) fn is_shuffled_start(rules: Rules, start: Position) -> bool {
        if !rules.suits_shuffle() {
            return false;
        }
        let head_start = Self::of_lead(rules, Side::South, start.margin(Side::South));
        let Some(unshuffled) = head_start.added_to(rules.start()) else {
            return false;
        };
        let rows_of_start = |hole| match hole {
            Hole::Pit(pit) => start.row(Side::South)[pit.column()],
            _ => unshuffled.seeds(hole),
        };
        start != unshuffled
            && start.total_seeds() == unshuffled.total_seeds()
            && unshuffled.with_seeds(rows_of_start) == Ok(start)
    }

    /// What `start` has, if it is the usual start or a `shuffled` one with a head start or none.
    pub(crate) fn in_start(rules: Rules, start: Position, shuffled: bool) -> Option<Self> {
        let found = Self::of_lead(rules, Side::South, start.margin(Side::South));
        let is_usual = found.added_to(rules.start()) == Some(start);
        (shuffled || is_usual).then_some(found)
    }

    /// The start of `game`, with only this in its stores.
    pub(crate) fn given_in(self, game: &Game) -> Game {
        let start = self.added_to(game.start());
        let begun = start.and_then(|start| Game::from_position(game.rules(), start).ok());
        begun.unwrap_or_else(|| game.restarted())
    }

    /// Where a position would hold too many seeds, both rows give up the same ones to make room.
    fn added_to(self, start: Position) -> Option<Position> {
        let layout = start.layout();
        let excess = start
            .seeds_in_play()
            .saturating_add(self.seeds)
            .saturating_sub(layout.max_seeds);
        let mut rows = Side::BOTH.map(|side| start.row(side).to_vec());
        for row in &mut rows {
            for _ in 0..excess.div_ceil(2) {
                let fullest = row.iter_mut().rev().max()?;
                *fullest = fullest.checked_sub(1)?;
            }
        }
        let seeds = |hole| match hole {
            Hole::Pit(pit) if pit.row() != Row::Back => rows[pit.side().index()][pit.column()],
            Hole::Store(side) => self.lead(side).max(0) as u8,
            _ => start.seeds(hole),
        };
        start.with_seeds(seeds).ok()
    }
}

impl Save {
    /// Takes away the head start of a game that has not begun.
    pub fn drop_head_start(&mut self) {
        if self.head_start().is_some() {
            let rows = if self.shuffled {
                self.game.restarted()
            } else {
                Game::new(self.game.rules())
            };
            self.game = HeadStart::NONE.given_in(&rows);
        }
        self.margins.clear();
    }

    /// `None` for a game from a position of its own.
    pub fn head_start(&self) -> Option<HeadStart> {
        HeadStart::in_start(self.game.rules(), self.game.start(), self.shuffled)
    }

    /// South's margin in a game that was counted, had there been no head start.
    pub(super) fn earned_margin(&self) -> Option<i32> {
        if !self.game.outcome()?.is_counted() {
            return None;
        }
        let margin = self.game.position().margin(Side::South);
        Some(margin - self.head_start()?.lead(Side::South))
    }

    /// After a lopsided game, the head start that would have evened out the series so far. One game
    /// says little, so it goes by the mean.
    pub fn fairer_head_start(&self) -> Option<HeadStart> {
        let given = self.head_start()?;
        let margin = self.game.position().margin(Side::South);
        let total = self.margins.iter().sum::<i32>() + self.earned_margin()?;
        let mean = f64::from(total) / (self.margins.len() + 1) as f64;
        let most = HeadStart::most_suggested(self.game.rules());
        let lead = (mean.round() as i32).clamp(-most, most);
        let fair = HeadStart::of_lead(self.game.rules(), Side::North, lead);
        let change = fair.lead(Side::North) - given.lead(Side::North);
        let is_lopsided = LOPSIDED * margin.abs() >= self.game.start().seeds_in_play().into();
        let helps_the_loser = change * margin.signum() >= LEAST_CHANGE;
        (is_lopsided && helps_the_loser).then_some(fair)
    }
}
