//! How seeds lie in a heap: unevenly, but always the same.

use std::f32::consts::TAU;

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

/// A slot of a long heap that grows from the middle, `room` each way: its place across, within -1
/// to 1, and along. Layers of three seeds a row and of two take turns, each in the other's hollows.
pub fn trough(slot: u8, salt: u32, room: f32) -> (f32, f32) {
    const SPACING: f32 = 27.0;
    let rows = 2 * (room / SPACING) as u8 + 1;
    let place = slot % (5 * rows);
    let (row, across, shift) = match place.checked_sub(3 * rows) {
        None => {
            let (across, shift) =
                [(0.0, 0.25), (-0.9, -0.15), (0.9, -0.15)][usize::from(place % 3)];
            (place / 3, across, shift)
        }
        Some(upper) => (upper / 2, [-0.48, 0.48][usize::from(upper % 2)], -0.45),
    };
    let offset = f32::from(row.div_ceil(2)) * if row % 2 == 0 { 1.0 } else { -1.0 };
    let slot = u32::from(slot);
    (
        across + 0.12 * wobble(salt, slot),
        (offset + shift + 0.14 * wobble(slot, salt)) * SPACING,
    )
}
