//! Where each seed lies. A seed keeps its number, and its place until it is moved.

use mancala_rules::{Event, Hole, Mark, Pit, Position, Sink};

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

/// The place of every seed on a board, and the marks on its holes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeedPlaces {
    /// Indexed by the seed's number.
    places: Vec<Place>,
    pub marks: Vec<(Hole, Mark)>,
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
            marks: position.marks().collect(),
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

    /// Moves the top `seeds` of one hole to another. The top seed leaves first, so it lands lowest.
    fn transfer(&mut self, from: Hole, to: Hole, seeds: u8) {
        let left_behind = self.count(from).saturating_sub(seeds);
        let new_count = self.count(to) + seeds;
        for place in self.heap_mut(from) {
            if let Some(height) = place.slot.checked_sub(left_behind) {
                *place = Place::lying(to, new_count - 1 - height);
            }
        }
    }
}

impl Sink for SeedPlaces {
    fn record(&mut self, event: Event) {
        match event {
            Event::Lift { from, seeds, .. } => self.lift(from, seeds),
            Event::Drop { into, holds, .. } => self.drop_seed(into, holds),
            Event::Skip { pit, .. } => self.move_hand(Hole::Pit(pit)),
            Event::Transfer {
                from, to, seeds, ..
            } => self.transfer(from, to, seeds),
            Event::Marked(hole, mark) => self.marks.push((hole, mark)),
            Event::Unmarked(hole, mark) => self.marks.retain(|&marked| marked != (hole, mark)),
            _ => {}
        }
    }
}
