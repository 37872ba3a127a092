//! Where each seed lies. A seed keeps its number, and its place until it is moved.

use mancala_games::{CaptureKind, Event, Hole, Pit, Position, Sink};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    /// The hole that it lies in or is held above.
    pub hole: Hole,
    /// Its place in the heap or the hand, from the bottom.
    pub slot: u8,
    pub held: bool,
}

/// All that lies on a board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tray {
    /// By the seed's number.
    places: Vec<Place>,
    pub tuzdyks: Vec<Pit>,
}

impl Tray {
    pub fn new(position: &Position) -> Self {
        let heap = |hole| {
            (0..position.seeds(hole)).map(move |slot| Place {
                hole,
                slot,
                held: false,
            })
        };
        Self {
            places: position.layout().holes().flat_map(heap).collect(),
            tuzdyks: position.tuzdyks().collect(),
        }
    }

    pub fn places(&self) -> &[Place] {
        &self.places
    }

    /// The seeds lying in `hole`.
    pub fn count(&self, hole: Hole) -> u8 {
        self.places
            .iter()
            .filter(|place| place.hole == hole && !place.held)
            .count() as u8
    }

    fn heap(&mut self, hole: Hole) -> impl Iterator<Item = &mut Place> {
        (self.places.iter_mut()).filter(move |place| place.hole == hole && !place.held)
    }

    fn hand(&mut self) -> impl Iterator<Item = &mut Place> {
        self.places.iter_mut().filter(|place| place.held)
    }
}

impl Sink for Tray {
    fn record(&mut self, event: Event) {
        match event {
            Event::Lift(pit, seeds) | Event::Relay(pit, seeds) => {
                let left = self.count(Hole::Pit(pit)) - seeds;
                for place in self.heap(Hole::Pit(pit)).filter(|place| place.slot >= left) {
                    (place.slot, place.held) = (place.slot - left, true);
                }
            }
            Event::Toll(pit, _) => {
                self.record(Event::Drop(Hole::Pit(pit), 1));
                self.record(Event::Sweep(pit, pit.side().opponent(), 1));
            }
            Event::SkipOrigin(pit) => self.hand().for_each(|place| place.hole = Hole::Pit(pit)),
            Event::Drop(hole, holds) => {
                let slot = holds - 1;
                self.hand().for_each(|place| place.hole = hole);
                if let Some(top) = self.hand().max_by_key(|place| place.slot) {
                    *top = Place {
                        hole,
                        slot,
                        held: false,
                    };
                }
            }
            Event::Capture(pit, side, seeds, _) | Event::Sweep(pit, side, seeds) => {
                if let Event::Capture(.., CaptureKind::Tuzdyk) = event {
                    self.tuzdyks.push(pit);
                }
                let store = Hole::Store(side);
                let end = self.count(store) + seeds;
                // The top seed leaves first, so it lands lowest.
                for place in self.heap(Hole::Pit(pit)) {
                    *place = Place {
                        hole: store,
                        slot: end - 1 - place.slot,
                        held: false,
                    };
                }
            }
            Event::GrandSlamSpared | Event::GrandSlam | Event::FreeTurn => {}
        }
    }
}
