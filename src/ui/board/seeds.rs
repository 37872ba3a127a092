//! How seeds look, and those that lie still.

use mancala_play::{Frame, Place};
use mancala_rules::Hole;
use yew::prelude::*;

use super::geometry::{Geometry, wobble};
use super::wood::stops;

const COLOURS: [&str; 6] = ["amber", "jade", "coral", "ivory", "lapis", "plum"];
/// Tilted ellipses. They are paths because every transform adds to the cost of each repaint.
const SHAPES: [&str; 3] = [
    "M-14.7 6.5a16 13-24 1 0 29.4-13 16 13-24 1 0-29.4 13",
    "M-15 0a15 14 0 1 0 30 0 15 14 0 1 0-30 0",
    "M-12.7-9.9a16 13 38 1 0 25.4 19.8 16 13 38 1 0-25.4-19.8",
];
const GLINT: &str = "M-8.4-4.9a4.5 2.6-14 1 0 8.8-2.2 4.5 2.6-14 1 0-8.8 2.2";

/// One drawing for each kind of seed. The light falls on all from the same side.
pub fn shapes(id: &str) -> Html {
    let colour = |(index, colour): (usize, &'static str)| {
        let shape = |(shape, outline): (usize, &'static str)| {
            html! {
                <g id={format!("{id}-seed{}", index + COLOURS.len() * shape)}>
                    <ellipse class="seed-shadow" cx="1" cy="5" rx="16" ry="14" />
                    <path d={outline} fill={format!("url(#{id}-{colour})")} />
                    <path class="seed-glint" d={GLINT} />
                </g>
            }
        };
        html! {
            <>
                <radialGradient id={format!("{id}-{colour}")} class={colour} cx="0.42" cy="0.34" r="0.74">
                    {stops(&[("0", "seed-light"), ("0.5", "seed-body"), ("1", "seed-dark")])}
                </radialGradient>
                {for SHAPES.into_iter().enumerate().map(shape)}
            </>
        }
    };
    COLOURS.into_iter().enumerate().map(colour).collect()
}

pub fn seed(id: &str, seed: usize, transform: Option<String>) -> Html {
    // Neighbours differ in colour, and the order shifts so that pits do not look alike.
    let colour = (seed + (wobble(seed as u32 / 6, 7).abs() * 6.0) as usize) % COLOURS.len();
    let shape = (wobble(seed as u32, 8).abs() * 2.99) as usize;
    let href = format!("#{id}-seed{}", colour + COLOURS.len() * shape);
    html! { <use key={seed} data-seed={seed.to_string()} {href} {transform} /> }
}

/// Each seed that is at rest, or each that is not, with both its places, the lowest first.
pub fn journeys(frame: &Frame, resting: bool) -> Vec<(usize, Place, Place)> {
    let places = frame
        .from
        .places()
        .iter()
        .zip(frame.to.places())
        .enumerate();
    let mut journeys: Vec<(usize, Place, Place)> = Vec::new();
    for (seed, (&from, &to)) in places.filter(|(_, (from, to))| (from == to && !to.held) == resting)
    {
        let above =
            journeys.partition_point(|other| (other.2.held, other.2.slot) <= (to.held, to.slot));
        journeys.insert(above, (seed, from, to));
    }
    journeys
}

/// The seeds that lie in a hole, the lowest first.
pub fn heap(hole: Hole, seeds: &[usize], geometry: &Geometry, id: &str) -> Html {
    let draw = |(slot, &number)| {
        seed(
            id,
            number,
            Some(
                geometry
                    .seed(Place {
                        hole,
                        slot,
                        held: false,
                    })
                    .translate(),
            ),
        )
    };
    html! { <g class="seeds" aria-hidden="true">{for (0..).zip(seeds).map(draw)}</g> }
}
