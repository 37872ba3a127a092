//! The motions that games are made of.

use super::{Hand, Position, Turn};
use crate::{Cause, Event, Hole, Mark, Outcome, Pit, Reason, Side, Sink, Sweep};

/// What a [`Variant`](crate::Variant) does to a board. Each motion tells the sink.
impl Position {
    /// Takes all the seeds of the pit that a move begins with. Returns how many.
    #[inline]
    pub fn lift(&mut self, hand: Side, pit: Pit, sink: &mut impl Sink) -> u8 {
        let cause = match self.turn {
            Turn::Chain(..) => Cause::Relay,
            _ => Cause::Choice,
        };
        self.lift_some(hand, pit, self.pit(pit), cause, sink)
    }

    /// Like [`Position::lift`], but one seed stays unless it is the only one.
    #[inline]
    pub fn lift_leaving_one(&mut self, hand: Side, pit: Pit, sink: &mut impl Sink) -> u8 {
        let seeds = self.pit(pit) - u8::from(self.pit(pit) > 1);
        self.lift_some(hand, pit, seeds, Cause::Choice, sink)
    }

    /// Takes all the seeds of the pit that a chain goes on from. Returns how many.
    #[inline]
    pub fn relay(&mut self, hand: Side, pit: Pit, sink: &mut impl Sink) -> u8 {
        self.lift_some(hand, pit, self.pit(pit), Cause::Relay, sink)
    }

    /// Takes so many of a pit's seeds, for any cause. Returns how many.
    #[inline]
    pub fn lift_some(
        &mut self,
        hand: Side,
        from: Pit,
        seeds: u8,
        cause: Cause,
        sink: &mut impl Sink,
    ) -> u8 {
        self.set_seeds(from.into(), self.pit(from) - seeds);
        sink.record(Event::Lift {
            hand,
            from,
            seeds,
            cause,
        });
        seeds
    }

    /// Drops one of the seeds that were lifted.
    #[inline(always)]
    pub fn drop_seed(&mut self, hand: Side, into: Hole, sink: &mut impl Sink) {
        let holds = self.seeds(into) + 1;
        self.set_seeds(into, holds);
        sink.record(Event::Drop { hand, into, holds });
    }

    /// Drops `seeds` one by one into the holes after `from`, and returns the last of them.
    #[inline]
    pub fn sow(&mut self, hand: Side, from: Hole, seeds: u8, sink: &mut impl Sink) -> Hole {
        let mut last = from;
        for _ in 0..seeds {
            last = self.layout.next(last, hand);
            self.drop_seed(hand, last, sink);
        }
        last
    }

    /// Moves the seeds of a hole, if it has any, to the store of `side` by the rule of that name.
    pub fn capture(&mut self, from: Hole, side: Side, rule: &'static str, sink: &mut impl Sink) {
        let seeds = self.seeds(from);
        self.transfer(from, Hole::Store(side), seeds, Cause::Capture(rule), sink);
    }

    /// Moves seeds, if there are any to move, straight from one hole to another.
    pub fn transfer(
        &mut self,
        from: Hole,
        to: Hole,
        seeds: u8,
        cause: Cause,
        sink: &mut impl Sink,
    ) {
        if seeds == 0 {
            return;
        }
        self.add(from, -i32::from(seeds));
        self.add(to, seeds.into());
        sink.record(Event::Transfer {
            from,
            to,
            seeds,
            cause,
        });
    }

    /// Adds to the score of `side` for something in `from` that is not a seed.
    pub fn credit(
        &mut self,
        side: Side,
        from: Hole,
        points: u8,
        cause: Cause,
        sink: &mut impl Sink,
    ) {
        self.add(Hole::Store(side), points.into());
        sink.record(Event::Credit {
            side,
            from,
            points,
            cause,
        });
    }

    /// Puts a mark on a hole.
    pub fn mark(&mut self, hole: Hole, mark: Mark, sink: &mut impl Sink) {
        *self = self.with_mark(hole, mark);
        sink.record(Event::Marked(hole, mark));
    }

    /// Takes a mark off a hole, if it is there.
    #[inline]
    pub fn unmark(&mut self, hole: Hole, mark: Mark, sink: &mut impl Sink) {
        if self.has_mark(hole, mark) {
            *self = self.without_mark(hole, mark);
            sink.record(Event::Unmarked(hole, mark));
        }
    }

    /// Leaves a hand paused with seeds that it has lifted, or with `None` lets it go on.
    pub const fn set_hand(&mut self, side: Side, hand: Option<Hand>) {
        self.hands[side.index()] = hand;
    }

    /// What the game remembers of a player's part in this turn. It is 0 unless the game has set it.
    pub const fn memory(&self, side: Side) -> u8 {
        self.memory[side.index()]
    }

    /// Sets [`Position::memory`]. The game's [`Notes`](crate::Notes) have to read and write it.
    pub const fn remember(&mut self, side: Side, memory: u8) {
        self.memory[side.index()] = memory;
    }

    /// Ends the game and counts. The higher score wins.
    pub fn finish(&mut self, reason: Reason, sweep: Sweep, sink: &mut impl Sink) -> Outcome {
        if self.turn != Turn::Over {
            self.change_turn(Turn::Over, sink);
        }
        for pit in self.layout.pits() {
            if let Some(side) = sweep.taker(pit) {
                let store = Hole::Store(side);
                self.transfer(pit.into(), store, self.pit(pit), Cause::FinalCount, sink);
            }
        }
        let leader = Side::BOTH.into_iter().find(|&side| self.margin(side) > 0);
        let scores = Side::BOTH.map(|side| self.score(side));
        Outcome {
            reason,
            sweep,
            scores: self.layout.has_stores().then_some(scores),
            winner: leader.or(self.winner),
        }
    }

    /// Ends the game with the board as it is, and with this winner whatever the scores.
    pub fn declare(
        &mut self,
        reason: Reason,
        winner: Option<Side>,
        sink: &mut impl Sink,
    ) -> Outcome {
        let outcome = self.finish(reason, Sweep::Nobody, sink);
        if !self.layout.has_stores() {
            self.winner = winner;
        }
        outcome.with_winner(winner)
    }

    /// Moves on to `turn`, and clears away all that belonged to the last one.
    pub(crate) fn change_turn(&mut self, turn: Turn, sink: &mut impl Sink) {
        for side in Side::BOTH {
            if let Some(hand) = self.hands[side.index()].take() {
                for _ in 0..hand.seeds {
                    self.drop_seed(side, hand.over, sink);
                }
            }
        }
        for &mark in self.layout.marks {
            if mark.letter.is_none() {
                for hole in self.layout.holes() {
                    self.unmark(hole, mark, sink);
                }
            }
        }
        self.memory = [0; 2];
        self.winner = None;
        self.turn = turn;
    }

    /// Changes the count of a hole. Only a store can go below nothing, which is a debt.
    fn add(&mut self, hole: Hole, change: i32) {
        let count = match hole {
            Hole::Store(side) => {
                let score = self.score(side) + change;
                self.debts[side.index()] = narrow((-score).max(0));
                score.max(0)
            }
            _ => i32::from(self.seeds(hole)) + change,
        };
        self.set_seeds(hole, narrow(count));
    }
}

fn narrow(count: i32) -> u8 {
    u8::try_from(count).expect("a game keeps within the limits of its layout")
}
