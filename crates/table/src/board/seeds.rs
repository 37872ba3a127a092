//! How seeds look.

use mancala_play::{Frame, Place};
use mancala_record::BoardSet;
use yew::prelude::*;

use super::geometry::{Geometry, Point, number};
use super::scatter::wobble;
use super::shapes::stops;

/// The classes that a set gives its colours to.
const TONES: [&str; 6] = ["tone-1", "tone-2", "tone-3", "tone-4", "tone-5", "tone-6"];

/// For a round seed, one gradient paints glint, body and shadow, so that it is a single element:
/// cheap enough to be made and removed many times a second.
const POLISHED: [(&str, &str); 7] = [
    ("0.04", "seed-glint"),
    ("0.2", "seed-light"),
    ("0.48", "seed-body"),
    ("0.79", "seed-dark"),
    ("0.82", "shade"),
    ("0.9", "shade half"),
    ("1", "shade none"),
];
const MATT: [(&str, &str); 3] = [
    ("0.1", "seed-light"),
    ("0.7", "seed-body"),
    ("1", "seed-dark"),
];

/// Half the width and the height of some seeds, shadow included.
const BEADS: [(f32, f32); 3] = [(20.0, 17.0), (19.0, 18.0), (17.5, 19.5)];
const NUTS: [(f32, f32); 3] = [(22.0, 18.0), (20.0, 19.5), (18.0, 21.5)];
const PEBBLES: [(f32, f32); 3] = [(18.5, 13.0), (16.0, 14.5), (13.5, 17.5)];

pub fn paints(id: &str, set: BoardSet) -> Html {
    let shading: &[_] = if set == BoardSet::Pebbles {
        &MATT
    } else {
        &POLISHED
    };
    let paint = |tone: &'static str| {
        html! { <radialGradient id={format!("{id}-{tone}")} class={tone} fx="0.38" fy="0.24">{stops(shading)}</radialGradient> }
    };
    TONES.into_iter().map(paint).collect()
}

/// What the seeds of one board are drawn with.
#[derive(Clone, PartialEq)]
pub struct Seeds {
    /// That of the board, whose paints they use.
    pub id: AttrValue,
    pub set: BoardSet,
    pub geometry: Geometry,
}

impl Seeds {
    pub fn one(&self, seed: usize, centre: Point, scale: f32) -> Html {
        let id = &self.id;
        let salt = seed as u32;
        // Neighbours differ in colour, and the order shifts so that pits do not look alike.
        let tone = TONES[(seed + (wobble(salt / 6, 7).abs() * 6.0) as usize) % TONES.len()];
        let (shapes, unevenness) = match self.set {
            BoardSet::Glass => (BEADS, 0.0),
            BoardSet::Nickernuts => (NUTS, 0.0),
            BoardSet::Pebbles => (PEBBLES, 0.3),
        };
        let (width, height) = shapes[(wobble(salt, 8).abs() * 2.99) as usize];
        let scale = scale * self.geometry.seed_scale();
        let d = outline(centre, (width * scale, height * scale), unevenness, salt);
        let stroke = (unevenness > 0.0).then(|| format!("url(#{id}-contact)"));
        html! { <path key={seed} data-seed={seed.to_string()} fill={format!("url(#{id}-{tone})")} {stroke} {d} /> }
    }
}

/// Four quarters of ellipses. Sliding the points where they meet makes a pebble of an oval.
fn outline(centre: Point, (width, height): (f32, f32), unevenness: f32, salt: u32) -> String {
    let slide = |side, reach: f32| reach * unevenness * wobble(salt, side);
    let corners = [
        (slide(20, width), -height),
        (width, slide(21, height)),
        (slide(22, width), height),
        (-width, slide(23, height)),
    ];
    let point = |(x, y): (f32, f32)| {
        [centre.x + x + 1.0, centre.y + y + 2.0]
            .map(number)
            .join(" ")
    };
    let mut path = ["M", &point(corners[3])].concat();
    for (from, to) in corners.iter().cycle().skip(3).zip(corners) {
        let radii = [to.0 - from.0, to.1 - from.1].map(|reach| number(reach.abs()));
        path.extend(["A", &radii.join(" "), " 0 0 1 ", &point(to)]);
    }
    path
}

/// A seed's number, with its places at the start and the end of a frame.
pub type Journey = (usize, Place, Place);

/// The seeds that lie still throughout a frame, the lowest first.
pub fn resting(frame: &Frame) -> Vec<Journey> {
    journeys(frame, is_resting)
}

/// The seeds that are in the hand or in the air, the lowest first.
pub fn moving(frame: &Frame) -> Vec<Journey> {
    journeys(frame, |from, to| !is_resting(from, to))
}

fn is_resting(from: Place, to: Place) -> bool {
    from == to && !to.held
}

fn journeys(frame: &Frame, is_wanted: fn(Place, Place) -> bool) -> Vec<Journey> {
    let mut journeys = Vec::new();
    let places = frame.from.places().iter().zip(frame.to.places());
    for (seed, (&from, &to)) in places.enumerate() {
        if is_wanted(from, to) {
            journeys.push((seed, from, to));
        }
    }
    journeys.sort_by_key(|(_, _, to)| (to.held, to.slot));
    journeys
}
