//! How seeds lie in a heap: unevenly, but always the same.

use std::f32::consts::TAU;

use super::geometry::Point;

/// The rings of a heap, bottom layer first: how many seeds, and how far out.
const RINGS: [(u8, f32); 7] = [
    (4, 0.56),
    (9, 1.0),
    (1, 0.0),
    (7, 0.74),
    (3, 0.36),
    (8, 0.92),
    (4, 0.55),
];

/// A fixed number between -1 and 1 that looks random.
pub fn wobble(first: u32, second: u32) -> f32 {
    let mixed = (first.wrapping_mul(0x9E37_79B9) ^ second.wrapping_mul(0x85EB_CA6B))
        .wrapping_mul(0x2C1B_3C6D);
    ((mixed ^ (mixed >> 15)).wrapping_mul(0x297A_2D39) >> 16) as f32 / 32_768.0 - 1.0
}

/// A slot of a round heap, within the unit circle.
pub fn heap(slot: u8, salt: u32) -> (f32, f32) {
    let mut left = slot;
    for (layer, &(size, radius)) in (0..).zip(RINGS.iter().cycle()) {
        if left < size {
            // Every second place first, so that a ring that is not full is still balanced.
            let spread = if size % 2 == 1 {
                left * 2 % size
            } else {
                left * 2 % size + left * 2 / size
            };
            let nudge = wobble(salt, u32::from(slot) + 100);
            let angle =
                TAU * ((f32::from(spread) + 0.1 * nudge) / f32::from(size) + wobble(salt, layer));
            let radius = radius * (0.96 + 0.04 * nudge);
            return (radius * angle.cos(), radius * angle.sin());
        }
        left -= size;
    }
    (0.0, 0.0)
}

/// A slot of the tight cluster in the hand, around its middle.
pub fn handful(slot: u8) -> Point {
    const GOLDEN_ANGLE: f32 = 2.4;
    let radius = 17.0 * (f32::from(slot % 9) + 0.3).sqrt();
    let (x, y) = (GOLDEN_ANGLE * f32::from(slot)).sin_cos();
    Point { x, y }.times(radius)
}

/// The places of a mound that grows from the middle of a trough, in the order that they fill:
/// outwards, and upwards in the hollows of the layer below. `room` is the reach across and along.
pub fn mound(room: (f32, f32), spacing: f32, salt: u32) -> Vec<(f32, f32)> {
    const LAYERS: u32 = 3;
    let rows = (room.1 / spacing / 0.87) as i32;
    let mut places = Vec::new();
    for layer in 0..LAYERS {
        for (row, column) in
            (-rows..=rows).flat_map(|row| (-2..=1).map(move |column| (row, column)))
        {
            let noise = |axis| 0.17 * wobble(salt + 7 * layer + axis, (8 * row + column) as u32);
            let stagger = (row + layer as i32).rem_euclid(2) as f32 / 2.0;
            let across = spacing * (column as f32 + stagger + noise(0));
            let along = spacing * (0.87 * row as f32 + 0.3 * layer as f32 + noise(50));
            if across.abs() < (room.0 + 0.2 * spacing) * (1.0 - 0.2 * layer as f32) {
                let rank = (1.3 * across).hypot(along) + 1.25 * spacing * layer as f32;
                places.push((rank as u32, across.clamp(-room.0, room.0), along));
            }
        }
    }
    places.sort_by_key(|place| place.0);
    Vec::from_iter(places.into_iter().map(|(_, across, along)| (across, along)))
}
