//! Where each seed lies. A seed keeps its number, and its place until it is moved.

use mancala_games::{CaptureKind, Event, Hole, Pit, Position, Side, Sink};

/// Where one seed is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    /// The hole that it lies in or is held above.
    pub hole: Hole,
    /// Its place in the heap or the hand, from the bottom.
    pub slot: u8,
    pub held: bool,
}

impl Place {
    const fn lying(hole: Hole, slot: u8) -> Self {
        Self {
            hole,
            slot,
            held: false,
        }
    }

    fn lies_in(self, hole: Hole) -> bool {
        self.hole == hole && !self.held
    }
}

/// The place of every seed on a board, and the tuzdyks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeedPlaces {
    /// Indexed by the seed's number.
    places: Vec<Place>,
    pub tuzdyks: Vec<Pit>,
}

impl SeedPlaces {
    pub fn new(position: &Position) -> Self {
        let mut places = Vec::new();
        for hole in position.layout().holes() {
            for slot in 0..position.seeds(hole) {
                places.push(Place::lying(hole, slot));
            }
        }
        Self {
            places,
            tuzdyks: position.tuzdyks().collect(),
        }
    }

    pub fn places(&self) -> &[Place] {
        &self.places
    }

    /// How many seeds lie in `hole`.
    pub fn count(&self, hole: Hole) -> u8 {
        let heap = self.places.iter().filter(|place| place.lies_in(hole));
        heap.count() as u8
    }

    fn heap_mut(&mut self, hole: Hole) -> impl Iterator<Item = &mut Place> {
        let places = self.places.iter_mut();
        places.filter(move |place| place.lies_in(hole))
    }

    fn hand_mut(&mut self) -> impl Iterator<Item = &mut Place> {
        self.places.iter_mut().filter(|place| place.held)
    }

    /// Takes the top `seeds` of a pit in hand.
    fn lift(&mut self, pit: Pit, seeds: u8) {
        let left_behind = self.count(Hole::Pit(pit)) - seeds;
        for place in self.heap_mut(Hole::Pit(pit)) {
            if place.slot >= left_behind {
                place.slot -= left_behind;
                place.held = true;
            }
        }
    }

    fn move_hand(&mut self, hole: Hole) {
        for place in self.hand_mut() {
            place.hole = hole;
        }
    }

    /// Drops the top seed of the hand in a hole, which then holds `holds`.
    fn drop_seed(&mut self, hole: Hole, holds: u8) {
        self.move_hand(hole);
        if let Some(top) = self.hand_mut().max_by_key(|place| place.slot) {
            *top = Place::lying(hole, holds - 1);
        }
    }

    /// Empties a pit of `seeds` into a store. The top seed leaves first, so it lands lowest.
    fn move_to_store(&mut self, pit: Pit, side: Side, seeds: u8) {
        let store = Hole::Store(side);
        let new_count = self.count(store) + seeds;
        for place in self.heap_mut(Hole::Pit(pit)) {
            *place = Place::lying(store, new_count - 1 - place.slot);
        }
    }
}

impl Sink for SeedPlaces {
    fn record(&mut self, event: Event) {
        match event {
            Event::Lift(pit, seeds) | Event::Relay(pit, seeds) => self.lift(pit, seeds),
            Event::Drop(hole, holds) => self.drop_seed(hole, holds),
            Event::SkipOrigin(pit) => self.move_hand(Hole::Pit(pit)),
            Event::Toll(pit, _) => {
                self.drop_seed(Hole::Pit(pit), 1);
                self.move_to_store(pit, pit.side().opponent(), 1);
            }
            Event::Capture(pit, side, seeds, kind) => {
                if kind == CaptureKind::Tuzdyk {
                    self.tuzdyks.push(pit);
                }
                self.move_to_store(pit, side, seeds);
            }
            Event::Sweep(pit, side, seeds) => self.move_to_store(pit, side, seeds),
            Event::GrandSlamSpared | Event::GrandSlam | Event::FreeTurn => {}
        }
    }
}
