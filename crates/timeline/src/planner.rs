//! Turns events into a timeline, given the time that each may take.

use mancala_rules::{Event, Hole, Side, Sink};

use crate::{Flight, Noise, Seed, Seeds, Slot, Source, Stop, Timeline};

/// In less time than this, a seed is not seen to fall, nor a hand to dip.
const TOO_QUICK_TO_SEE_MS: f64 = 150.0;
/// So far on its way to a hole, a hand reaches the seeds there or lets one go.
const SHARE_BEFORE_TOUCH: f32 = 0.4;
/// Of the time that several seeds take to fly, each spends this share in the air.
const SHARE_IN_THE_AIR: f64 = 0.55;
/// Flights are begun together, at least so many if they follow without a pause.
const FLIGHTS_AT_ONCE: usize = 6;

/// A stretch of time.
#[derive(Clone, Copy, Debug)]
pub struct Span {
    pub begins: f64,
    pub ends: f64,
}

impl Span {
    fn at(self, share: f64) -> f64 {
        self.begins + share * (self.ends - self.begins)
    }

    fn is_too_quick_to_see(self) -> bool {
        self.ends - self.begins < TOO_QUICK_TO_SEE_MS
    }
}

pub struct Planner {
    /// As they lie after all that is planned so far.
    seeds: Seeds,
    timeline: Timeline,
    flights: Vec<Flight>,
}

impl Planner {
    pub fn new(seeds: Seeds) -> Self {
        Self {
            timeline: Timeline::still(&seeds),
            seeds,
            flights: Vec::new(),
        }
    }

    /// Plans events that are shown together. Seeds that go straight to another hole leave in turn.
    pub fn show(&mut self, events: &[Event], span: Span) {
        let in_all: u8 = events.iter().map(seeds_that_fly).sum();
        let mut spans = (0..in_all).map(|earlier| {
            let wait =
                (1.0 - SHARE_IN_THE_AIR) * f64::from(earlier) / f64::from((in_all - 1).max(1));
            let air = if in_all == 1 { 1.0 } else { SHARE_IN_THE_AIR };
            Span {
                begins: span.at(wait),
                ends: span.at(wait + air).min(span.ends),
            }
        });
        for &event in events {
            match event {
                Event::Lift { hand, from, .. } => self.lift(event, hand, from.into(), span),
                Event::Drop { hand, into, .. } => self.drop_seed(hand, into, span),
                Event::Skip { hand, pit } => self.glide(hand, pit.into(), span),
                Event::Transfer { from, to, .. } => {
                    for span in spans.by_ref().take(seeds_that_fly(&event).into()) {
                        let source = self.top_of(from);
                        let seed = self.seeds.take(from);
                        self.note_heap(from, span.begins);
                        self.send(seed, source, to, span);
                    }
                }
                Event::Credit { side, from, .. } => {
                    for span in spans.by_ref().take(seeds_that_fly(&event).into()) {
                        let seed = self.seeds.new_seed();
                        self.send(seed, self.top_of(from), Hole::Store(side), span);
                    }
                }
                Event::Marked(hole, _) | Event::Unmarked(hole, _) => {
                    self.seeds.record(event);
                    self.note_heap(hole, span.begins);
                }
                _ => {}
            }
        }
    }

    /// Has a hand reach into a hole, and take nothing.
    pub fn pat(&mut self, hand: Side, hole: Hole, span: Span) {
        self.wait_until(hand, span.begins);
        self.add_high_stop(hand, span.at(0.4), hole);
        let dip = Stop {
            time: span.at(0.7),
            hole,
            is_low: true,
        };
        self.timeline.hands[hand.index()].stops.push(dip);
        self.add_high_stop(hand, span.ends, hole);
    }

    /// Takes an empty hand away from the board.
    pub fn withdraw_hands(&mut self) {
        for side in Side::BOTH {
            let path = &mut self.timeline.hands[side.index()];
            let is_empty = path.holds.at(f64::MAX).as_ref().is_some_and(Vec::is_empty);
            if is_empty && let Some(last) = path.stops.last() {
                path.holds.change(last.time, None);
            }
        }
    }

    /// The timeline, and the seeds as it leaves them.
    pub fn finish(mut self) -> (Timeline, Seeds) {
        self.withdraw_hands();
        self.timeline
            .noises
            .sort_by(|one, other| one.0.total_cmp(&other.0));
        self.flights
            .sort_by(|one, other| one.leaves.total_cmp(&other.leaves));
        let mut waiting = self.flights.as_slice();
        while let Some(first) = waiting.first() {
            let (together, later) = waiting.split_at(flights_to_begin_together(waiting));
            self.timeline
                .flights
                .change(first.leaves, together.to_vec());
            waiting = later;
        }
        (self.timeline, self.seeds)
    }

    fn lift(&mut self, event: Event, hand: Side, hole: Hole, span: Span) {
        let is_away = self.timeline.hand(hand).holds.at(span.begins).is_none();
        let mut reached = span.begins;
        if !is_away {
            self.wait_until(hand, span.begins);
            reached = span.at(SHARE_BEFORE_TOUCH.into());
        }
        let is_low = !span.is_too_quick_to_see();
        let dip = Stop {
            time: reached,
            hole,
            is_low,
        };
        self.timeline.hands[hand.index()].stops.push(dip);
        self.add_high_stop(hand, span.ends, hole);

        self.seeds.record(event);
        self.note_heap(hole, reached);
        self.note_hand(hand, reached);
        let seeds = self.seeds.in_hand(hand).len() as u8;
        self.timeline.noises.push((reached, Noise::Lift(seeds)));
    }

    fn drop_seed(&mut self, hand: Side, into: Hole, span: Span) {
        let last_stop = self.timeline.hand(hand).stops.last();
        let comes_from = last_stop.map_or(into, |stop| stop.hole);
        self.glide(hand, into, span);
        let seed = self.seeds.drop_seed(hand, into);
        let mut leaves = span.ends;
        if !span.is_too_quick_to_see() {
            leaves = span.at(SHARE_BEFORE_TOUCH.into());
            self.flights.push(Flight {
                seed,
                from: Source::Hand(comes_from, SHARE_BEFORE_TOUCH),
                to: self.top_of(into),
                leaves,
                lands: span.ends,
            });
        }
        self.note_hand(hand, leaves);
        self.note_landing(into, span.ends);
    }

    fn send(&mut self, seed: Seed, from: Slot, to: Hole, span: Span) {
        self.seeds.put(to, seed);
        self.flights.push(Flight {
            seed,
            from: Source::Heap(from),
            to: self.top_of(to),
            leaves: span.begins,
            lands: span.ends,
        });
        self.note_landing(to, span.ends);
    }

    fn glide(&mut self, hand: Side, hole: Hole, span: Span) {
        self.wait_until(hand, span.begins);
        self.add_high_stop(hand, span.ends, hole);
    }

    fn wait_until(&mut self, hand: Side, time: f64) {
        if let Some(&last) = self.timeline.hand(hand).stops.last()
            && last.time < time
        {
            self.add_high_stop(hand, time, last.hole);
        }
    }

    fn add_high_stop(&mut self, hand: Side, time: f64, hole: Hole) {
        let stop = Stop {
            time,
            hole,
            is_low: false,
        };
        self.timeline.hands[hand.index()].stops.push(stop);
    }

    fn top_of(&self, hole: Hole) -> Slot {
        let seeds = self.seeds.heap(hole).seeds.len().max(1);
        Slot { hole, seeds }
    }

    fn note_heap(&mut self, hole: Hole, time: f64) {
        let (_, track) = &mut self.timeline.heaps[self.seeds.index_of(hole)];
        track.change(time, self.seeds.heap(hole).clone());
    }

    fn note_hand(&mut self, hand: Side, time: f64) {
        let seeds = self.seeds.in_hand(hand).to_vec();
        self.timeline.hands[hand.index()]
            .holds
            .change(time, Some(seeds));
    }

    fn note_landing(&mut self, hole: Hole, time: f64) {
        self.note_heap(hole, time);
        let landing = Noise::Landing(self.top_of(hole));
        self.timeline.noises.push((time, landing));
    }
}

/// The seeds that an event sends straight from one hole to another.
pub const fn seeds_that_fly(event: &Event) -> u8 {
    match *event {
        Event::Transfer { seeds, .. } => seeds,
        Event::Credit { points, .. } => points,
        _ => 0,
    }
}

/// How many of the first flights to begin together. The next must leave after they have all landed.
fn flights_to_begin_together(flights: &[Flight]) -> usize {
    let mut all_landed = 0.0;
    for (earlier, flight) in flights.iter().enumerate() {
        if earlier >= FLIGHTS_AT_ONCE && flight.leaves >= all_landed {
            return earlier;
        }
        all_landed = flight.lands.max(all_landed);
    }
    flights.len()
}
