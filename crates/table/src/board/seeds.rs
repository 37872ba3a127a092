//! How seeds look, and those that lie still.

use mancala_games::Hole;
use mancala_play::{Frame, Place};
use yew::prelude::*;

use super::geometry::{Geometry, Point, number};
use super::scatter::wobble;
use super::shapes::stops;

const COLOURS: [&str; 6] = ["amber", "jade", "coral", "ivory", "lapis", "plum"];
/// Radii, shadow included.
const SHAPES: [(f32, f32); 3] = [(20.0, 17.0), (19.0, 18.0), (17.5, 19.5)];
const SHADING: [(&str, &str); 7] = [
    ("0.04", "seed-glint"),
    ("0.2", "seed-light"),
    ("0.48", "seed-body"),
    ("0.79", "seed-dark"),
    ("0.82", "shade"),
    ("0.9", "shade half"),
    ("1", "shade none"),
];

/// One gradient for each colour paints glint, body and shadow, so a seed is a single element: cheap
/// enough to be made and removed many times a second.
pub fn paints(id: &str) -> Html {
    let paint = |colour: &'static str| {
        html! { <radialGradient id={format!("{id}-{colour}")} class={colour} fx="0.38" fy="0.24">{stops(&SHADING)}</radialGradient> }
    };
    COLOURS.into_iter().map(paint).collect()
}

pub fn seed(id: &str, seed: usize, centre: Point, scale: f32) -> Html {
    // Neighbours differ in colour, and the order shifts so that pits do not look alike.
    let colour =
        COLOURS[(seed + (wobble(seed as u32 / 6, 7).abs() * 6.0) as usize) % COLOURS.len()];
    let (rx, ry) = SHAPES[(wobble(seed as u32, 8).abs() * 2.99) as usize];
    html! {
        <ellipse key={seed} data-seed={seed.to_string()} fill={format!("url(#{id}-{colour})")}
            cx={number(centre.x + 1.0)} cy={number(centre.y + 2.0)} rx={number(rx * scale)} ry={number(ry * scale)} />
    }
}

/// Each seed that is at rest, or each that is not, with both its places, the lowest first.
pub fn journeys(frame: &Frame, resting: bool) -> Vec<(usize, Place, Place)> {
    let (from, to) = (frame.from.places(), frame.to.places());
    let places = from.iter().zip(to).enumerate();
    let chosen = places.filter(|(_, (from, to))| (from == to && !to.held) == resting);
    let mut journeys: Vec<_> = chosen
        .map(|(seed, (&from, &to))| (seed, from, to))
        .collect();
    journeys.sort_by_key(|(_, _, to)| (to.held, to.slot));
    journeys
}

/// The seeds that lie in a hole, the lowest first.
pub fn heap(hole: Hole, seeds: &[usize], geometry: &Geometry, id: &str) -> Html {
    let draw = |(slot, &number)| {
        let held = false;
        seed(id, number, geometry.seed(Place { hole, slot, held }), 1.0)
    };
    html! { <g class="seeds" aria-hidden="true">{for (0..).zip(seeds).map(draw)}</g> }
}
