//! Rematches, and the matches that they make up.

use mancala_games::{Game, Side};

use super::{ByLink, HeadStart, Save};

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
        [self.wins[0], self.wins[1], self.draws]
            .into_iter()
            .map(u32::from)
            .sum()
    }

    pub fn add(&mut self, winner: Option<Side>) {
        let count = winner.map_or(&mut self.draws, |side| &mut self.wins[side.index()]);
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
            tally.add(outcome.winner);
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
    /// starts. A shuffled start is drawn again from `seed` once each player has begun from it.
    #[must_use]
    pub fn rematch(&self, id: String, seed: u64) -> Self {
        self.rematch_with(self.head_start(), id, seed)
    }

    /// The same with a head start for the person who has that side in this game.
    #[must_use]
    pub fn rematch_with(&self, head_start: Option<HeadStart>, id: String, seed: u64) -> Self {
        let mut tally = match self.match_state() {
            None | Some(MatchState::Open) => self.running_tally(),
            Some(MatchState::Won(_) | MatchState::Drawn) => Tally::default(),
        };
        tally.wins.reverse();
        let mut game = if self.shuffled && tally.games().is_multiple_of(2) {
            Game::shuffled(self.game.rules(), seed)
        } else if head_start.is_some() && !self.shuffled {
            Game::new(self.game.rules())
        } else {
            self.game.restarted()
        };
        if let Some(HeadStart { side, seeds }) = head_start {
            let side = side.opponent();
            game = HeadStart { side, seeds }.given_in(&game);
        }
        let margins = self.margins.iter().copied().chain(self.earned_margin());
        let mut margins = Vec::from_iter(margins.map(|margin| -margin));
        margins.drain(..margins.len().saturating_sub(REMEMBERED_MARGINS));
        let [south, north] = self.players.clone();
        Self {
            player_one: self.player_one.opponent(),
            flipped: self.flipped,
            shuffled: self.shuffled,
            terms: self.terms,
            tally,
            margins,
            by_link: (self.by_link.as_ref())
                .map(|last| ByLink::new(&last.next_game(), last.friend.opponent())),
            ..Self::new(id, game, [north, south])
        }
    }
}
