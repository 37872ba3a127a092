//! How seeds lie in a hole: unevenly, but always the same.

use mancala_rules::Hole;

use super::holes::Placement;
use super::{Geometry, HOLE_RADIUS, Point, wobble};

/// Up to so many seeds lie apart in a pit, in a pattern that can be counted at a glance.
pub const COUNTABLE: usize = 8;

const SEED_RADIUS: f32 = 16.5;
/// From one pair of seeds to the next, while there is room.
const PAIR_PITCH: f32 = 37.0;
/// Any closer, and only the seeds' shadows would show.
const TIGHTEST_PITCH: f32 = 21.0;

/// The layers that lie on a full pit: how many seeds, and how far out, as a share of the room.
const UPPER_RINGS: [(u8, f32); 5] = [(4, 0.56), (7, 0.88), (1, 0.0), (5, 0.6), (3, 0.3)];

impl Geometry {
    /// Seeds grow with their pits.
    pub fn seed_radius(&self) -> f32 {
        if self.appearance.is_clear {
            return 13.5;
        }
        if self.appearance.layout.seeds_in_pairs || !self.has_long_pits() {
            return SEED_RADIUS;
        }
        SEED_RADIUS + self.stretch.min(36.0) / 12.0
    }

    /// Whether a pit has room for four rows of two.
    fn has_long_pits(&self) -> bool {
        self.stretch >= 18.0
    }

    /// Where up to [`COUNTABLE`] seeds lie in a pit.
    pub fn pattern(&self, hole: Hole, seeds: usize) -> Vec<Point> {
        let placement = self.placement(hole);
        let salt = self.salt(hole);
        let apart = 2.0 * self.seed_radius() + if self.appearance.is_clear { 7.0 } else { 3.0 };
        let is_long = self.has_long_pits();
        let is_tidy = self.appearance.is_clear || is_long && seeds > 4;
        let turn = if is_tidy { 0.0 } else { 0.09 * wobble(salt, 1) };
        let place = |(index, point): (u32, Point)| {
            let mut point = point.times(apart).turned(turn);
            if !self.appearance.is_clear {
                point = point.plus(Point::polar(1.2, wobble(salt, index + 2)));
            }
            self.within(placement, point)
        };
        (0..).zip(dots(seeds, is_long)).map(place).collect()
    }

    /// Every place of a hole in the order that they fill. A bigger heap uses them again.
    pub fn pile(&self, hole: Hole) -> Vec<Point> {
        let placement = self.placement(hole);
        let salt = self.salt(hole);
        if hole.pit().is_none() {
            return self.mound(placement, salt);
        }
        let mut places = self.pattern(hole, COUNTABLE);
        let room = HOLE_RADIUS - self.seed_radius() - 3.0;
        for (layer, (seeds, reach)) in (0..).zip(UPPER_RINGS) {
            for seed in 0..seeds {
                let turns = f32::from(seed) / f32::from(seeds) + wobble(salt, 20 + layer);
                let Point { x, y } = Point::polar(reach, turns);
                places
                    .push(self.within(placement, Point::new(x * room, y * (room + self.stretch))));
            }
        }
        places
    }

    /// A mound grows from the middle of a long hole: outwards, and upwards in the hollows of the
    /// layer below.
    fn mound(&self, placement: Placement, salt: u32) -> Vec<Point> {
        const LAYERS: u32 = 3;
        let radius = self.seed_radius();
        let spacing = radius * if self.appearance.is_clear { 2.6 } else { 1.85 };
        let width = placement.half_length.min(placement.half_depth) - radius - 4.0;
        let length = placement.half_length.max(placement.half_depth) - radius - 0.6 * width - 6.0;
        // Flat seeds that overlap cannot be told apart, so there the floor fills first.
        let layer_cost = if self.appearance.is_flat() {
            2.0 * length
        } else {
            2.2 * spacing
        };
        let rows = (length / spacing / 0.87) as i32;
        let mut places = Vec::new();
        for layer in 0..LAYERS {
            for row in -rows..=rows {
                for column in -2..=1 {
                    let noise =
                        |axis| 0.15 * wobble(salt + 7 * layer + axis, (8 * row + column) as u32);
                    let stagger = (row + layer as i32).rem_euclid(2) as f32 / 2.0;
                    let sideways = spacing * (column as f32 + stagger + noise(0));
                    let onward = spacing * (0.87 * row as f32 + 0.3 * layer as f32 + noise(50));
                    let layer_width = (width + 0.25 * spacing) * (1.0 - 0.2 * layer as f32);
                    if sideways.abs() < layer_width && onward.abs() <= length {
                        let rank = (1.3 * sideways).hypot(onward) + layer_cost * layer as f32;
                        places.push((rank as u32, sideways.clamp(-width, width), onward));
                    }
                }
            }
        }
        places.sort_unstable_by_key(|&(rank, ..)| rank);
        let place =
            |(_, sideways, onward)| self.within(placement, lengthwise(placement, sideways, onward));
        places.into_iter().map(place).collect()
    }

    /// Seeds two by two from one end of a hole, so that an odd one stands alone.
    pub fn pairs(&self, hole: Hole, seeds: usize) -> Vec<Point> {
        let placement = self.placement(hole);
        let reach = placement.half_length.max(placement.half_depth) - 35.0;
        let apart = if placement.is_lengthwise() {
            16.0
        } else {
            20.0
        };
        let place = |slot: usize| {
            let distance = pair_distance(slot / 2, seeds, 2.0 * reach);
            let onward = if placement.is_lengthwise() {
                distance - reach
            } else {
                reach - distance
            };
            self.within(
                placement,
                lengthwise(placement, [-apart, apart][slot % 2], onward),
            )
        };
        (0..seeds).map(place).collect()
    }

    /// Where the seeds lie in a hand, around its middle.
    pub fn handful(&self, seeds: usize) -> Vec<Point> {
        let apart = self.seed_radius() * if seeds > 4 { 1.65 } else { 2.0 };
        let dots = dots(seeds.min(COUNTABLE), false);
        dots.into_iter().map(|dot| dot.times(apart)).collect()
    }

    /// The screen point that lies so far along and across from the middle of a hole.
    fn within(&self, placement: Placement, offset: Point) -> Point {
        self.point(
            placement.side,
            placement.along + offset.x,
            placement.across + offset.y,
        )
    }

    fn salt(&self, hole: Hole) -> u32 {
        let earlier = self
            .appearance
            .layout
            .holes()
            .take_while(|&other| other != hole);
        1 + earlier.count() as u32
    }
}

/// An offset in a long hole, as one along and across the board.
fn lengthwise(placement: Placement, sideways: f32, onward: f32) -> Point {
    if placement.is_lengthwise() {
        Point::new(onward, sideways)
    } else {
        Point::new(sideways, onward)
    }
}

/// The pattern of so many, as on a die where there is room. Neighbours are about 1 apart.
fn dots(count: usize, is_long: bool) -> Vec<Point> {
    let rows: &[u8] = match count {
        0 => &[],
        1 => &[1],
        2 => &[2],
        3 => &[1, 2],
        4 => &[2, 2],
        5 => &[2, 1, 2],
        6 if is_long => &[2, 2, 2],
        7 if is_long => &[1, 2, 2, 2],
        _ if is_long => &[2, 2, 2, 2],
        _ => {
            let around = count - 1;
            let distance = if around == 7 { 1.06 } else { 1.0 };
            let ring = (0..around).map(|dot| Point::polar(distance, dot as f32 / around as f32));
            return ring.chain([Point::ORIGIN]).collect();
        }
    };
    let mut dots = Vec::new();
    let mut depth = 0.0;
    for (row, &in_row) in rows.iter().enumerate() {
        if row > 0 {
            // A row nestles in the hollow of one that is longer or shorter.
            depth += if in_row == rows[row - 1] { 0.97 } else { 0.84 };
        }
        for dot in 0..in_row {
            let sideways = f32::from(dot) - f32::from(in_row - 1) / 2.0;
            dots.push(Point::new(1.06 * sideways, depth));
        }
    }
    dots.into_iter()
        .map(|dot| dot.raised(depth / 2.0))
        .collect()
}

/// How far a pair lies from the first. Many close up, and still more lie in layers.
fn pair_distance(pair: usize, seeds: usize, room: f32) -> f32 {
    let pairs = seeds / 2;
    let is_odd = seeds % 2 == 1;
    let room = room - if is_odd { PAIR_PITCH } else { 0.0 };
    let in_a_layer = pairs.min(1 + (room / TIGHTEST_PITCH) as usize).max(1);
    let pitch = PAIR_PITCH.min(room / (in_a_layer - 1).max(1) as f32);
    if pair == pairs {
        return (pairs as f32 * PAIR_PITCH).min(room + PAIR_PITCH);
    }
    let in_the_gaps = (pair / in_a_layer % 2) as f32 / 2.0;
    (((pair % in_a_layer) as f32 + in_the_gaps) * pitch).min(room)
}

#[test]
fn an_odd_seed_stands_clear_of_any_number_of_pairs() {
    let room = 124.0;
    for seeds in (3..=243).step_by(2) {
        let odd = pair_distance(seeds / 2, seeds, room);
        let pairs = (0..seeds / 2).map(|pair| pair_distance(pair, seeds, room));
        assert!(odd <= room, "{seeds}");
        assert!(odd - pairs.fold(0.0, f32::max) >= PAIR_PITCH, "{seeds}");
    }
}
