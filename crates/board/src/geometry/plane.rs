//! Points and rectangles on the screen, in units of the board.

use crate::svg::number;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub const ORIGIN: Self = Self::new(0.0, 0.0);

    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    /// At a distance from the origin, and a share of a turn round it.
    pub fn polar(distance: f32, turns: f32) -> Self {
        let (sine, cosine) = (std::f32::consts::TAU * turns).sin_cos();
        Self::new(distance * cosine, distance * sine)
    }

    pub fn plus(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }

    pub fn times(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }

    pub fn towards(self, other: Self, share: f32) -> Self {
        self.times(1.0 - share).plus(other.times(share))
    }

    pub fn raised(self, height: f32) -> Self {
        Self::new(self.x, self.y - height)
    }

    /// Turned round the origin by a share of a turn.
    pub fn turned(self, turns: f32) -> Self {
        let Self { x, y } = Self::polar(1.0, turns);
        Self::new(self.x * x - self.y * y, self.x * y + self.y * x)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Area {
    pub centre: Point,
    pub half_width: f32,
    pub half_height: f32,
}

impl Area {
    pub fn grown(self, margin: f32) -> Self {
        Self {
            half_width: self.half_width + margin,
            half_height: self.half_height + margin,
            ..self
        }
    }

    pub fn lowered(self, depth: f32) -> Self {
        Self {
            centre: self.centre.raised(-depth),
            ..self
        }
    }

    pub fn view_box(self) -> String {
        let left = self.centre.x - self.half_width;
        let top = self.centre.y - self.half_height;
        let numbers = [left, top, 2.0 * self.half_width, 2.0 * self.half_height];
        numbers.map(number).join(" ")
    }
}

/// A fixed number between -1 and 1 that looks random.
pub fn wobble(first: u32, second: u32) -> f32 {
    let mixed = first.wrapping_mul(0x9E37_79B9) ^ second.wrapping_mul(0x85EB_CA6B);
    let mixed = mixed.wrapping_mul(0x2C1B_3C6D);
    let sixteen_bits = (mixed ^ (mixed >> 15)).wrapping_mul(0x297A_2D39) >> 16;
    sixteen_bits as f32 / 32_768.0 - 1.0
}
