//! The seeds. Those at rest are drawn once a beat, and only those in the air on every frame.

use std::f32::consts::PI;

use mancala_play::{Frame, Place};
use yew::prelude::*;

use super::geometry::{Geometry, Point, number, wobble};
use super::sine::sine;
use super::wood::stops;
use crate::platform::{dom, now};

const COLOURS: [&str; 6] = ["amber", "jade", "coral", "ivory", "lapis", "plum"];
/// Radii and tilt.
const SHAPES: [(&str, &str, &str); 3] = [
    ("16", "13", "rotate(-24)"),
    ("15", "14", "rotate(0)"),
    ("16", "13", "rotate(38)"),
];
const HELD_SCALE: f32 = 1.14;
/// The share of a capture's time that one seed spends in the air; the rest is the wait for its turn.
const FLIGHT_SHARE: f32 = 0.55;
const FLIGHT_HEIGHT: f32 = 46.0;

/// One drawing for each kind of seed. The light falls on all from the same side.
pub fn shapes(id: &str) -> Html {
    let colour = |(index, colour): (usize, &'static str)| {
        let shape = |(shape, (rx, ry, tilt)): (
            usize,
            (&'static str, &'static str, &'static str),
        )| {
            html! {
                <g id={format!("{id}-seed{}", index + COLOURS.len() * shape)}>
                    <ellipse class="seed-shadow" cx="1" cy="5" rx="16" ry="14" />
                    <ellipse {rx} {ry} transform={tilt} fill={format!("url(#{id}-{colour})")} />
                    <ellipse class="seed-glint" cx="-4" cy="-6" rx="4.5" ry="2.6" transform="rotate(-14)" />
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

fn seed(id: &str, seed: usize, transform: String) -> Html {
    // Neighbours differ in colour, and the order shifts so that pits do not look alike.
    let colour = (seed + (wobble(seed as u32 / 6, 7).abs() * 6.0) as usize) % COLOURS.len();
    let shape = (wobble(seed as u32, 8).abs() * 2.99) as usize;
    let href = format!("#{id}-seed{}", colour + COLOURS.len() * shape);
    html! { <use key={seed} data-seed={seed.to_string()} {href} {transform} /> }
}

/// Each seed that is at rest, or each that is not, with both its places, the lowest first.
fn journeys(frame: &Frame, resting: bool) -> Vec<(usize, Place, Place)> {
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

pub fn resting(frame: &Frame, geometry: &Geometry, id: &str) -> Html {
    let draw = |(number, place, _)| seed(id, number, geometry.seed(place).translate());
    html! { <g class="seeds" aria-hidden="true">{for journeys(frame, true).into_iter().map(draw)}</g> }
}

#[derive(PartialEq, Properties)]
pub struct FlightProps {
    pub frame: Frame,
    pub geometry: Geometry,
    pub id: AttrValue,
}

/// The hand and the seeds in the air.
pub struct Flight {
    frame_requested: bool,
}

impl Component for Flight {
    type Message = ();
    type Properties = FlightProps;

    fn create(_: &Context<Self>) -> Self {
        Self {
            frame_requested: false,
        }
    }

    fn update(&mut self, _: &Context<Self>, (): ()) -> bool {
        self.frame_requested = false;
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let FlightProps {
            frame,
            geometry,
            id,
        } = ctx.props();
        let progress = ((now() - frame.started) / frame.millis.max(1.0)).clamp(0.0, 1.0) as f32;
        let flying = journeys(frame, false);
        let hand = flying
            .iter()
            .find(|(_, from, to)| from.held || to.held)
            .map(|&(_, from, to)| {
                let centre = geometry
                    .hand(from.hole)
                    .towards(geometry.hand(to.hole), progress);
                html! { <circle class="hand" r="58" transform={centre.translate()} /> }
            });
        let draw = |&(number, from, to): &(usize, Place, Place)| {
            let (point, scale) = journey(frame, geometry, from, to, progress);
            seed(
                id,
                number,
                format!(
                    "{}scale({}e-2)",
                    point.translate(),
                    self::number(scale * 100.0)
                ),
            )
        };
        html! {
            <svg class="layer flight" viewBox={geometry.view_box()} aria-hidden="true">
                {hand}
                <g>{for flying.iter().map(draw)}</g>
            </svg>
        }
    }

    fn rendered(&mut self, ctx: &Context<Self>, _: bool) {
        let (frame, link) = (&ctx.props().frame, ctx.link().clone());
        let moving = frame.from != frame.to && now() < frame.started + frame.millis;
        if moving && !std::mem::replace(&mut self.frame_requested, true) {
            dom::before_next_paint(move || link.send_message(()));
        }
    }
}

/// Where a seed is, and how large it looks, at `progress` through the frame.
fn journey(
    frame: &Frame,
    geometry: &Geometry,
    from: Place,
    to: Place,
    progress: f32,
) -> (Point, f32) {
    let (start, end) = (geometry.seed(from), geometry.seed(to));
    let eased = |share: f32| share * share * (3.0 - 2.0 * share);
    if from.held || to.held {
        // The hand keeps one speed from pit to pit.
        let share = if from.held && to.held {
            progress
        } else {
            eased(progress)
        };
        let size = |place: Place| if place.held { HELD_SCALE } else { 1.0 };
        return (
            start.towards(end, share),
            size(from) + (size(to) - size(from)) * share,
        );
    }
    let banked = frame.from.count(to.hole);
    let later_ones = (frame.to.count(to.hole) - banked - 1).max(1);
    let departure = (1.0 - FLIGHT_SHARE) * f32::from(to.slot - banked) / f32::from(later_ones);
    let share = eased(((progress - departure) / FLIGHT_SHARE).clamp(0.0, 1.0));
    let height = sine(PI * share);
    (
        start.towards(end, share).raised(FLIGHT_HEIGHT * height),
        1.0 + 0.3 * height,
    )
}
