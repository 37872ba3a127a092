//! Why one move is worse than another.

use std::cmp::Reverse;

use mancala_protocol::{Line, SEED};
use mancala_rules::{Game, Move, Side, Variant};

use crate::chances::Chances;
use crate::good_move::{self, has_unseen_choice};
use crate::turns::{self, Turn};
use crate::{Explanation, Idea, LONGEST_LINE, contrasts, gains, quiet};

/// The turns that a player may be asked to see, and those of them that take no counting ahead.
const FARTHEST_TURN: usize = 6;
const PLAIN_TURNS: usize = 2;
/// Where there is nothing plainer to say, a gain this far off is shown, if its line is short enough.
const LAST_RESORT_TURN: usize = 8;

/// What is wrong with a move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    /// The better move has this idea. The line begins with that move.
    Missed(Explanation),
    /// The move lets the opponent have this idea. The line begins with the move itself.
    Allowed(Explanation),
    /// The move gives up what this idea would keep: the seeds that it sends across, a big pit with
    /// so many, or the house. The line is the move's own turn.
    Spent(Explanation),
}

impl Cause {
    pub const fn explanation(&self) -> &Explanation {
        match self {
            Self::Missed(it) | Self::Allowed(it) | Self::Spent(it) => it,
        }
    }
}

/// The cause of what `played` loses against `best`, if it has one that a player could have seen.
pub fn why_bad(game: &Game, played: &Line, best: &Line) -> Option<Cause> {
    if has_unseen_choice(game) {
        return None;
    }
    let cost = (best.score - played.score) / SEED;
    let share = if game.rules().layout().has_stores() {
        cost / 4
    } else {
        // Its scores are not seeds.
        0
    };
    let lines = Lines {
        game,
        side: game.position().mover()?,
        played: turns::play_out(game, &played.moves),
        better: turns::play_out(game, &best.moves),
        least_difference: share.clamp(2, 8),
    };
    let (played, better) = (lines.played.first()?, lines.better.first()?);

    lines
        .claim()
        .or_else(|| lines.difference_within(PLAIN_TURNS))
        .or_else(|| lines.lost_free_turn())
        .or_else(|| lines.difference_within(FARTHEST_TURN))
        .or_else(|| exposure(game, played, better).map(Cause::Allowed))
        .or_else(|| lines.end())
        .or_else(|| lines.waste().map(Cause::Spent))
        .or_else(|| lines.quiet_merit().map(Cause::Missed))
        .or_else(|| lines.given_free_turn())
        .or_else(|| lines.difference_within(LAST_RESORT_TURN))
}

/// What the opponent can take at once after `tried`, and not after the line that is `right`.
/// It needs no engine, and gives nothing of that line away.
pub fn punishment(game: &Game, tried: Move, right: &[Move]) -> Option<Explanation> {
    let tried = turns::play_out(game, &[tried]);
    let right = turns::play_out(game, right);
    exposure(game, tried.first()?, right.first()?)
}

/// The two lines that are compared.
struct Lines<'a> {
    game: &'a Game,
    side: Side,
    played: Vec<Turn>,
    better: Vec<Turn>,
    /// Fewer seeds than this are not what the move has lost.
    least_difference: i32,
}

impl Lines<'_> {
    /// How much more the turn at `index` brings in the better line, if both lines tell.
    fn difference_at(&self, index: usize) -> Option<i32> {
        Some(self.worth(&self.better, index)? - self.worth(&self.played, index)?)
    }

    fn worth(&self, line: &[Turn], index: usize) -> Option<i32> {
        match line.get(index) {
            Some(turn) => Some(turn.worth_to(self.side)),
            None => line.last()?.outcome().map(|_| 0),
        }
    }

    /// The gain that sets the lines apart within so many turns, and is not won back in the next.
    fn difference_within(&self, turns: usize) -> Option<Cause> {
        let mut total = 0;
        for last in 0..turns {
            total += self.difference_at(last)?;
            let after_next = total + self.difference_at(last + 1).unwrap_or(0);
            if total.min(after_next) < self.least_difference {
                continue;
            }
            let mut indexes = Vec::from_iter(0..=last);
            indexes.retain(|&index| self.difference_at(index) >= Some(2));
            indexes.sort_by_key(|&index| Reverse(self.difference_at(index)));
            if let Some(cause) = indexes.into_iter().find_map(|index| self.cause_at(index)) {
                return Some(cause);
            }
        }
        None
    }

    fn cause_at(&self, index: usize) -> Option<Cause> {
        let won = self.worth(&self.better, index)?;
        let lost = -self.worth(&self.played, index)?;
        if won >= lost {
            let gain = self.gain_in(&self.better, index, self.side)?;
            Some(Cause::Missed(gain))
        } else {
            let gain = self.gain_in(&self.played, index, self.side.opponent())?;
            Some(Cause::Allowed(gain))
        }
    }

    /// What the turn at `index` wins for `gainer`, if it is near enough to be shown.
    fn gain_in(&self, line: &[Turn], index: usize, gainer: Side) -> Option<Explanation> {
        let turn = line.get(index)?;
        if turn.line.len() > LONGEST_LINE {
            // The start of a long turn shows what it is about.
            let start = turns::play_out(self.game, &turn.line[..LONGEST_LINE]);
            return self.gain_in(&start, index, gainer);
        }
        let by_play = if turn.side != gainer {
            None
        } else if index < PLAIN_TURNS {
            gains::of_turn(turn)
        } else if index == PLAIN_TURNS {
            good_move::fork(self.game, &line[0]).or_else(|| gains::of_later_turn(turn))
        } else {
            gains::of_later_turn(turn)
        };
        let by_end = gains::of_end(turn, gainer);
        match (by_play, by_end) {
            (Some(play), Some(end)) if end.idea != Idea::Win && play.seeds >= end.seeds => {
                Some(play)
            }
            (play, end) => end.or(play),
        }
    }

    /// A tuzdyk is worth far more than the three seeds that it takes.
    fn claim(&self) -> Option<Cause> {
        let claim_in = |line: &[Turn], side: Side| {
            let mut turns = line
                .iter()
                .take(PLAIN_TURNS)
                .filter(|turn| turn.side == side);
            gains::of_turn(turns.next()?).filter(|gain| gain.idea == Idea::Tuzdyk)
        };
        let opponent = self.side.opponent();
        if let Some(claim) = claim_in(&self.played, opponent)
            && claim_in(&self.better, opponent).is_none()
        {
            return Some(Cause::Allowed(claim));
        }
        if claim_in(&self.played, self.side).is_some() {
            return None;
        }
        claim_in(&self.better, self.side).map(Cause::Missed)
    }

    /// A free turn is worth more than its one seed, too.
    fn lost_free_turn(&self) -> Option<Cause> {
        let (played, better) = (self.played.first()?, self.better.first()?);
        if better.free_turns() <= played.free_turns() || better.gain() <= played.gain() {
            return None;
        }
        self.gain_in(&self.better, 0, self.side).map(Cause::Missed)
    }

    /// A free turn in the reply, from a pit that gives none after the better move.
    fn given_free_turn(&self) -> Option<Cause> {
        let reply = self.played.get(1)?;
        let opening_move = *reply.line.get(self.played[0].line.len())?;
        let after_better = self.better.first()?.game_left(self.game)?;
        let tried_there = turns::play_out(&after_better, &[opening_move]);
        let is_there_anyway = tried_there.iter().any(|turn| turn.free_turns() > 0);
        if !reply.moves[0].free_turn || is_there_anyway {
            return None;
        }
        let gain = self.gain_in(&self.played, 1, reply.side)?;
        Some(Cause::Allowed(gain))
    }

    /// An end of the game that is in sight in one line, and not in the other.
    fn end(&self) -> Option<Cause> {
        let end_in = |line: &[Turn], gainer: Side| {
            let last = line.last().filter(|last| last.line.len() <= LONGEST_LINE)?;
            gains::of_end(last, gainer)
        };
        let opponent = self.side.opponent();
        if let Some(end) = end_in(&self.played, opponent)
            && end_in(&self.better, opponent).is_none_or(|other| other.seeds < end.seeds)
        {
            return Some(Cause::Allowed(end));
        }
        let end = end_in(&self.better, self.side)?;
        let is_better = end_in(&self.played, self.side).is_none_or(|other| other.seeds < end.seeds);
        is_better.then_some(Cause::Missed(end))
    }

    /// The first turn of the line that was played and of the better one, if both can be shown whole.
    fn first_turns(&self) -> Option<(&Turn, &Turn)> {
        let can_be_shown = |turn: &&Turn| turn.is_whole() && turn.line.len() <= LONGEST_LINE;
        let played = self.played.first().filter(can_be_shown)?;
        Some((played, self.better.first().filter(can_be_shown)?))
    }

    /// What the turn that was played gives up, and the better one keeps.
    fn waste(&self) -> Option<Explanation> {
        let (played, better) = self.first_turns()?;
        if let Some(house) = quiet::house(&better.after, self.side)
            && quiet::house(&played.after, self.side).is_none()
        {
            return Some(played.shows(Idea::House, played.before.pit(house), vec![house]));
        }
        if !contrasts::rewards_patience(self.game, &[&self.played, &self.better]) {
            return None;
        }
        if let Some(pit) = quiet::big_pit(&played.before, self.side)
            && self.game.rules().harvests()
            && played.moves[0].origin == Some(pit)
            && played.captured() == 0
        {
            return Some(played.shows(Idea::Building, played.before.pit(pit), vec![pit]));
        }
        let sent = quiet::seeds_sent(played);
        let sent_anyway = quiet::seeds_sent(better);
        // While the board is full, a few seeds more or less across are not the point.
        let is_late = 2 * played.before.seeds_in_play() <= played.before.total_seeds();
        let is_far_more = (sent > 0 && sent_anyway == 0) || (is_late && sent >= sent_anyway + 2);
        is_far_more.then(|| played.shows(Idea::Hoarding, sent, Vec::new()))
    }

    fn quiet_merit(&self) -> Option<Explanation> {
        let (played, better) = self.first_turns()?;
        let contrasts = contrasts::suiting(self.game, &[&self.played, &self.better]);
        contrasts
            .into_iter()
            .find_map(|contrast| contrast(self.game, better, played))
    }
}

/// A capture or a claim that only the turn which was played leaves open.
fn exposure(game: &Game, played: &Turn, better: &Turn) -> Option<Explanation> {
    let left = played.game_left(game)?;
    let open = Chances::of(&left)?;
    let open_anyway = match better.game_left(game) {
        Some(game) => Chances::of(&game)?,
        None if better.outcome().is_some() => Chances::default(),
        None => return None,
    };
    let reply = match (open.claim, open.best()) {
        (Some((claim, _)), _) if open_anyway.claim.is_none() => vec![claim],
        (_, Some(prize)) if prize.seeds >= open_anyway.most() + 2 => prize.line.clone(),
        _ => return None,
    };
    let line = [played.line.as_slice(), &reply].concat();
    if line.len() > LONGEST_LINE {
        return None;
    }
    gains::of_turn(&turns::play_out(game, &line).pop()?)
}
