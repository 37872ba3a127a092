//! Where everything on the board is, in SVG units around its centre.
//!
//! Places are worked out for a flat board, `along` its length and `across` it, and then turned as a
//! whole, so sowing runs counter-clockwise however the board lies.

mod numbered;

use mancala_play::Place;
use mancala_rules::{Hole, Layout, Pit, Side, Stores};

use super::scatter;

const PITCH: f32 = 132.0;
const HOLE_RADIUS: f32 = 57.0;
/// For a flat board, and for an upright one, whose space is rarely a long strip.
const MOST_STRETCH: [f32; 2] = [18.0, 30.0];
/// The same for a board that has a screen to fill.
const ROOMY_STRETCH: [f32; 2] = [34.0, 80.0];
const STORE_SURROUND: f32 = 10.0;
const HALF_ROW_GAP: f32 = 13.0;
const SEED_RADIUS: f32 = 16.0;
/// Room around the slab for its edge and shadow.
const SURROUND: f32 = 8.0;
pub const THICKNESS: f32 = 16.0;

/// The panels take height, so the space on a screen in portrait may be a little wider than tall.
const UPRIGHT_FROM: f32 = 0.76;

const SMALLEST_LABEL_PIXELS: f32 = 15.0;
const LABEL_SIZES: (f32, f32) = (28.0, 46.0);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub const ORIGIN: Self = Self { x: 0.0, y: 0.0 };

    pub fn towards(self, other: Self, share: f32) -> Self {
        Self {
            x: self.x + (other.x - self.x) * share,
            y: self.y + (other.y - self.y) * share,
        }
    }

    pub fn times(self, factor: f32) -> Self {
        Self::ORIGIN.towards(self, factor)
    }

    pub fn raised(self, height: f32) -> Self {
        Self {
            y: self.y - height,
            ..self
        }
    }

    pub fn translate(self) -> String {
        format!("translate({} {})", number(self.x), number(self.y))
    }
}

/// A coordinate as an attribute. Whole units are finer than the eye, and cheap to print.
pub fn number(value: f32) -> String {
    (value.round() as i32).to_string()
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
}

/// How much of its space a board takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fit {
    Compact,
    /// It may stretch far, and has room for the players' bands.
    Roomy,
}

/// The board's shape for the space that it has.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Geometry {
    pub layout: &'static Layout,
    pub upright: bool,
    /// The player whose store is at the right, or at the bottom when upright.
    pub bottom: Side,
    /// The font size of the counts.
    pub label: f32,
    /// How much longer than wide the pits are, to fill a space that is not a long strip.
    stretch: f32,
    /// Whether it may stretch far, and has room for the players' bands.
    roomy: bool,
}

/// The two kinds of hole that can be drawn.
#[derive(Clone, Copy)]
enum Shape {
    Pit(Pit),
    Store(Side),
}

impl Shape {
    /// No game that is offered has any other hole. One would lie where a store does.
    fn of(hole: Hole) -> Self {
        match hole {
            Hole::Pit(pit) => Self::Pit(pit),
            _ => Self::Store(hole.owner().unwrap_or(Side::South)),
        }
    }
}

impl Geometry {
    /// Whether the stores lie between the rows, and not at their ends.
    pub fn has_middle_stores(&self) -> bool {
        self.layout.stores == Stores::InTheMiddle
    }

    /// The largest board for a space in CSS pixels.
    pub fn fitting(
        layout: &'static Layout,
        (width, height): (f32, f32),
        bottom: Side,
        fit: Fit,
    ) -> Self {
        let roomy = fit == Fit::Roomy;
        let upright = height > UPRIGHT_FROM * width;
        let (long, short) = if upright {
            (height, width)
        } else {
            (width, height)
        };
        let long = long.max(1.0);
        let short = short.max(1.0);
        let mut geometry = Self {
            layout,
            upright,
            bottom,
            label: LABEL_SIZES.0,
            stretch: 0.0,
            roomy,
        };
        let scale =
            (long / (2.0 * geometry.half_length())).min(short / (2.0 * geometry.half_depth()));
        geometry.label = (SMALLEST_LABEL_PIXELS / scale)
            .round()
            .clamp(LABEL_SIZES.0, LABEL_SIZES.1);
        let edge = if upright && roomy {
            SURROUND
        } else {
            SURROUND + THICKNESS
        };
        let spare = short / scale / 2.0 - geometry.half_depth() - edge;
        let most = if roomy { ROOMY_STRETCH } else { MOST_STRETCH };
        geometry.stretch = (spare / 2.0).floor().clamp(0.0, most[usize::from(upright)]);
        geometry
    }

    /// All that is drawn: the slab, its edge and its shadow.
    pub fn view(&self) -> Area {
        let slab = self.slab().grown(SURROUND).lowered(THICKNESS / 2.0);
        Area {
            half_height: slab.half_height + THICKNESS / 2.0,
            ..slab
        }
    }

    pub fn view_box(&self) -> String {
        let Area {
            centre,
            half_width,
            half_height,
        } = self.view();
        [
            centre.x - half_width,
            centre.y - half_height,
            2.0 * half_width,
            2.0 * half_height,
        ]
        .map(number)
        .join(" ")
    }

    /// CSS pixels to one unit, when the view is fitted into a space of this size.
    pub fn scale(&self, width: f32, height: f32) -> f32 {
        let view = self.view();
        (width / view.half_width).min(height / view.half_height) / 2.0
    }

    pub fn slab(&self) -> Area {
        self.area(
            Side::South,
            (0.0, 0.0),
            (self.half_length(), self.half_depth()),
        )
    }

    pub fn hole(&self, hole: Hole) -> Area {
        match Shape::of(hole) {
            Shape::Pit(pit) => self.area(
                pit.side(),
                self.pit_centre(pit),
                (HOLE_RADIUS, self.pit_reach()),
            ),
            Shape::Store(side) if self.has_middle_stores() => self.middle_store(side),
            Shape::Store(side) => self.area(
                side,
                (self.store_along(), 0.0),
                (HOLE_RADIUS, self.store_reach()),
            ),
        }
    }

    /// What a finger may hit to pick a pit: the pit, its count and the wood around them.
    pub fn target(&self, pit: Pit) -> Area {
        let across = self.half_depth() / 2.0;
        self.area(
            pit.side(),
            (self.pit_centre(pit).0, across),
            (PITCH / 2.0, across),
        )
    }

    /// Where a hole's count stands: outside a pit, and inside the owner's end of a store.
    pub fn count(&self, hole: Hole) -> Point {
        match Shape::of(hole) {
            Shape::Pit(pit) => self.beside_count(pit, 0.0),
            Shape::Store(side) if self.has_middle_stores() => self.in_middle_store(side, 0.55),
            Shape::Store(side) => self.turn(
                side,
                self.store_along(),
                self.store_reach() - 20.0 - self.label * 0.8,
            ),
        }
    }

    /// A point on the rim, `ahead` of a pit's count in the direction of sowing.
    pub fn beside_count(&self, pit: Pit, ahead: f32) -> Point {
        self.turn(
            pit.side(),
            self.pit_centre(pit).0 + ahead,
            self.half_depth() - self.rim() / 2.0,
        )
    }

    /// The point on the rim between a pit's count and the next.
    pub fn between_counts(&self, pit: Pit) -> Point {
        self.beside_count(pit, PITCH / 2.0)
    }

    /// The strip of the rim that bears a player's counts, and the surround of the store that it runs into.
    pub fn band(&self, side: Side) -> [Area; 2] {
        let half_width = self.label * if self.upright { 0.7 } else { 0.62 } + 2.0;
        let middle = self.half_depth() - self.rim() / 2.0;
        let store = self.store_along();
        if self.has_middle_stores() {
            let strip = self.area(
                side,
                (0.0, middle),
                (self.half_row_length() - 2.0, half_width),
            );
            return [strip, self.middle_store_surround(side)];
        }
        let start = PITCH / 2.0 + 14.0 - store;
        let end = store + half_width;
        let far = -self.store_reach() - STORE_SURROUND;
        let near = middle + half_width;
        [
            self.area(
                side,
                ((start + end) / 2.0, middle),
                ((end - start) / 2.0, half_width),
            ),
            self.area(
                side,
                (store, (far + near) / 2.0),
                (HOLE_RADIUS + STORE_SURROUND, (near - far) / 2.0),
            ),
        ]
    }

    /// Where a reward stands: at the end of a store that has no count.
    pub fn sign(&self, side: Side) -> Point {
        if self.has_middle_stores() {
            self.in_middle_store(side, 2.2)
        } else {
            self.turn(side, self.store_along(), 56.0 - self.store_reach())
        }
    }

    /// How far along the board each gap between two columns of pits is.
    pub fn gaps_between_columns(&self) -> impl Iterator<Item = f32> {
        let columns = self.layout.columns;
        (1..columns).map(move |gap| PITCH * (f32::from(gap) - f32::from(columns) / 2.0))
    }

    /// Seeds grow with their pits.
    pub fn seed_scale(&self) -> f32 {
        if self.layout.seeds_in_pairs {
            1.08
        } else if self.roomy {
            1.12 + self.stretch.min(60.0) / 300.0
        } else {
            1.0
        }
    }

    /// Where a note on a hole stands, clear of its count.
    pub fn note(&self, hole: Hole) -> Point {
        match Shape::of(hole) {
            Shape::Pit(pit) if self.has_middle_stores() => self.turn(
                pit.side(),
                self.pit_centre(pit).0,
                self.half_row_gap() + self.label * if self.upright { 1.5 } else { 0.7 },
            ),
            Shape::Pit(pit) => self.turn(
                pit.side(),
                self.pit_centre(pit).0,
                self.half_row_gap() + self.label * 0.45,
            ),
            Shape::Store(side) if self.has_middle_stores() => self.in_middle_store(side, 1.7),
            Shape::Store(side) => self.turn(
                side,
                self.store_along(),
                self.label * 0.45 - self.store_reach(),
            ),
        }
    }

    /// The direction in which a row is sown, in degrees clockwise from the right.
    pub fn heading(&self, side: Side) -> u16 {
        90 * u16::from(self.upright) + 180 * u16::from(side != self.bottom)
    }

    /// The hand, when it is above a hole.
    pub fn hand(&self, hole: Hole) -> Point {
        let above = match Shape::of(hole) {
            Shape::Pit(pit) => self.turn(
                pit.side(),
                self.pit_centre(pit).0,
                self.pit_centre(pit).1 * 0.7,
            ),
            Shape::Store(side) => self.turn(side, self.store_along() - HOLE_RADIUS / 3.0, 0.0),
        };
        above.raised(26.0)
    }

    /// Where a seed is drawn. It depends on nothing but its place, so it stays put as others come.
    pub fn seed(&self, place: Place) -> Point {
        if place.held {
            let offset = scatter::handful(place.slot).times(self.seed_scale());
            let hand = self.hand(place.hole);
            return Point {
                x: hand.x + offset.x,
                y: hand.y + offset.y,
            };
        }
        let slot = usize::from(place.slot);
        self.heap(place.hole, slot + 1)[slot]
    }

    /// Where the first `seeds` of a hole lie.
    pub fn heap(&self, hole: Hole, seeds: usize) -> Vec<Point> {
        if self.layout.seeds_in_pairs {
            return self.pairs(hole, seeds);
        }
        let radius = SEED_RADIUS * self.seed_scale();
        let reach = HOLE_RADIUS - radius;
        let salt = 1 + self
            .layout
            .holes()
            .take_while(|&other| other != hole)
            .count() as u32;
        match Shape::of(hole) {
            Shape::Pit(pit) => {
                let (along, across) = self.pit_centre(pit);
                let place = |slot| {
                    let (x, y) = scatter::heap(slot, salt);
                    self.turn(
                        pit.side(),
                        along + x * reach,
                        across + y * (reach + self.stretch * 0.8),
                    )
                };
                (0..=u8::MAX).take(seeds).map(place).collect()
            }
            Shape::Store(side) => {
                let room = (reach - 4.0, self.store_reach() - 46.0 - self.label * 0.9);
                let place = |(x, y): (f32, f32)| {
                    self.turn(side, self.store_along() + x, y - self.label * 0.9)
                };
                let mound = scatter::mound(room, 1.8 * radius, salt).into_iter();
                mound.cycle().take(seeds).map(place).collect()
            }
        }
    }

    fn store_along(&self) -> f32 {
        PITCH * (f32::from(self.layout.columns) + 1.0) / 2.0 + 2.0
    }

    fn half_length(&self) -> f32 {
        let holes = if self.has_middle_stores() {
            self.half_row_length() - 6.0
        } else {
            self.store_along() + HOLE_RADIUS
        };
        holes + if self.roomy { 30.0 } else { 26.0 }
    }

    fn half_row_gap(&self) -> f32 {
        if self.has_middle_stores() {
            self.half_middle()
        } else {
            HALF_ROW_GAP
        }
    }

    fn rim(&self) -> f32 {
        self.label * 1.4 + if self.roomy { 32.0 } else { 24.0 }
    }

    fn pit_reach(&self) -> f32 {
        HOLE_RADIUS
            + self.stretch
            + f32::from(self.layout.seeds_in_pairs) * numbered::PIT_LENGTHENING
    }

    fn store_reach(&self) -> f32 {
        self.half_depth() - 44.0
    }

    fn half_depth(&self) -> f32 {
        self.half_row_gap() + 2.0 * self.pit_reach() + self.rim()
    }

    fn pit_centre(&self, pit: Pit) -> (f32, f32) {
        let along = (pit.column() as f32 - (f32::from(self.layout.columns) - 1.0) / 2.0) * PITCH;
        (along, self.half_row_gap() + self.pit_reach())
    }

    /// The screen point of a place given as `side` would see it from its own seat.
    fn turn(&self, side: Side, along: f32, across: f32) -> Point {
        let (x, y) = if side == self.bottom {
            (along, across)
        } else {
            (-along, -across)
        };
        if self.upright {
            Point { x: -y, y: x }
        } else {
            Point { x, y }
        }
    }

    fn area(&self, side: Side, (along, across): (f32, f32), (long, deep): (f32, f32)) -> Area {
        let (half_width, half_height) = if self.upright {
            (deep, long)
        } else {
            (long, deep)
        };
        Area {
            centre: self.turn(side, along, across),
            half_width,
            half_height,
        }
    }
}
