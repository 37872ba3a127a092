//! Rematches, and the matches that they make up.

use mancala_rules::{Game, Side};

use super::{ByLink, HeadStart, Save};
use crate::fingerprint::hash;

/// How many games a suggested head start goes by. Players get better.
const REMEMBERED_MARGINS: usize = 10;

/// The score of a series of rematches.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// Games won by the player who is now South, and by the one who is North.
    pub wins: [u16; 2],
    pub draws: u16,
}

impl Tally {
    pub fn games(&self) -> u32 {
        u32::from(self.wins[0]) + u32::from(self.wins[1]) + u32::from(self.draws)
    }

    pub fn add(&mut self, winner: Option<Side>) {
        let count = match winner {
            Some(side) => &mut self.wins[side.index()],
            None => &mut self.draws,
        };
        *count = count.saturating_add(1);
    }
}

/// How a match stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MatchState {
    Open,
    /// The other player can no longer catch up.
    Won(Side),
    Drawn,
}

impl Save {
    /// The series with this game counted, once it is over.
    pub fn running_tally(&self) -> Tally {
        let mut tally = self.tally;
        if let Some(outcome) = self.game.outcome() {
            tally.add(outcome.winner());
        }
        tally
    }

    /// That of the match that this game belongs to, if any. A drawn game is one of its games.
    pub fn match_state(&self) -> Option<MatchState> {
        let tally = self.running_tally();
        let left = u32::from(self.terms.best_of?).saturating_sub(tally.games());
        let wins = |side: Side| u32::from(tally.wins[side.index()]);
        let is_out_of_reach = |&side: &Side| wins(side) > wins(side.opponent()) + left;
        Some(match Side::BOTH.into_iter().find(is_out_of_reach) {
            Some(side) => MatchState::Won(side),
            None if left == 0 => MatchState::Drawn,
            None => MatchState::Open,
        })
    }

    /// The next game of the series, or the first of the next match, in which the other player
    /// starts. A shuffled start is drawn again once each player has begun from it.
    #[must_use]
    pub fn rematch(&self, id: String) -> Self {
        self.rematch_with(self.head_start(), id)
    }

    /// The same with a head start for the person who has that side in this game.
    #[must_use]
    pub fn rematch_with(&self, head_start: Option<HeadStart>, id: String) -> Self {
        let mut tally = match self.match_state() {
            None | Some(MatchState::Open) => self.running_tally(),
            Some(MatchState::Won(_) | MatchState::Drawn) => Tally::default(),
        };
        tally.wins.reverse();
        let [south, north] = self.players.clone();
        let mut next = Self::new(id, self.next_start(tally, head_start), [north, south]);
        next.player_one = self.player_one.opponent();
        next.flipped = self.flipped;
        next.shuffled = self.shuffled;
        next.terms = self.terms;
        next.tally = tally;
        next.margins = self.next_margins();
        if tally.games() > 0 {
            next.series = Some(self.series_id().to_owned());
        }
        if let Some(last) = &self.by_link {
            next.by_link = Some(ByLink::new(&last.next_game(), last.friend.opponent()));
        }
        next
    }

    /// What the later games of its series call that series.
    pub fn series_id(&self) -> &str {
        self.series.as_deref().unwrap_or(&self.id)
    }

    /// Makes it the first game of a series.
    pub fn forget_series(&mut self) {
        self.tally = Tally::default();
        self.series = None;
    }

    /// Takes up the score of the game before it, as that game's rematch would have.
    pub fn follow_in_series(&mut self, last: &Self) {
        let rematch = last.rematch(String::new());
        if rematch.friend() == self.friend() {
            self.tally = rematch.tally;
            self.series = rematch.series;
        }
    }

    fn next_start(&self, tally: Tally, head_start: Option<HeadStart>) -> Game {
        let rules = self.game.rules();
        let game = if self.shuffled && tally.games().is_multiple_of(2) {
            // The draw follows from the last one, so that every device of a match makes the same.
            let last_row = self.game.start().row(Side::South).to_vec();
            Game::shuffled(rules, hash(&format!("{last_row:?} {}", tally.games())))
        } else if head_start.is_some() && !self.shuffled {
            Game::new(rules)
        } else {
            self.game.restarted()
        };
        match head_start {
            Some(head_start) => head_start.for_other_side().given_in(&game),
            None => game,
        }
    }

    /// They are South's, and South is the other player next.
    fn next_margins(&self) -> Vec<i32> {
        let mut margins = self.margins.clone();
        margins.extend(self.earned_margin());
        let forgotten = margins.len().saturating_sub(REMEMBERED_MARGINS);
        margins[forgotten..].iter().map(|margin| -margin).collect()
    }
}
