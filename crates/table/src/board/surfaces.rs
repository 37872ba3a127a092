//! The textures of the slab, drawn for a board that lies flat.

use mancala_record::BoardSet;
use yew::prelude::*;

use super::geometry::{Geometry, number};
use super::scatter::wobble;

const GRAIN_LINES: u32 = 84;
const GRAINS_OF_SAND: u32 = 500;

pub fn of(set: BoardSet, geometry: Geometry) -> Html {
    let slab = geometry.slab();
    let long = slab.half_width.max(slab.half_height);
    let deep = slab.half_width.min(slab.half_height);
    match set {
        BoardSet::Glass => grain(long, deep + 20.0),
        BoardSet::Nickernuts if geometry.has_middle_stores() => grain(long, deep + 20.0),
        BoardSet::Nickernuts => html! { <>{grain(long, deep + 20.0)}{carving(geometry)}</> },
        BoardSet::Pebbles => sand(long, deep),
    }
}

/// A line along the slab. Neighbours sway together, as the rings of a plank or ripples do.
fn wave(line: u32, long: f32, across: f32, bends: u32) -> String {
    let step = 2.0 * long / bends as f32;
    let mut path = format!("M{} {}", number(-long), number(across));
    for bend in 1..=bends {
        let along = bend as f32 * step - long;
        let sway =
            13.0 * (across / 70.0 + 3.0 * wobble(bend, 2)).sin() + 2.0 * wobble(line, bend + 2);
        let points = [along - step / 2.0, across + sway, along, across + sway];
        path += &format!("S{}", points.map(number).join(" "));
    }
    path
}

fn grain(long: f32, deep: f32) -> Html {
    const KINDS: [&str; 5] = [
        "grain fine",
        "grain",
        "grain pale",
        "grain fine",
        "grain broad",
    ];
    let mut paths = KINDS.map(|_| String::new());
    for line in 0..GRAIN_LINES {
        let share = (line as f32 + 0.8 * wobble(line, 1)) / GRAIN_LINES as f32;
        let kind = (wobble(line, 0).abs() * 4.99) as usize;
        paths[kind] += &wave(line, long, deep * (2.0 * share - 1.0), 7);
    }
    let draw = |(class, d)| html! { <path {class} {d} /> };
    KINDS.into_iter().zip(paths).map(draw).collect()
}

/// A chip-carved lozenge wherever four pits meet.
fn carving(geometry: Geometry) -> Html {
    let mut lit = String::new();
    let mut shaded = String::new();
    let mut lozenge = |along: f32, across: f32, length: f32, depth: f32| {
        let [x, y, length, depth] =
            [along, across, length, depth].map(|units| units.round() as i32);
        shaded += &format!("M{x} {y}h{length}l{0} {1} {0} {depth}z", -length, -depth);
        lit += &format!("M{x} {y}h{length}l{0} {depth} {0} {1}z", -length, -depth);
    };
    for along in geometry.gaps_between_columns() {
        lozenge(along, 0.0, 15.0, 32.0);
        lozenge(along - 30.0, 0.0, 10.0, 7.0);
        lozenge(along + 30.0, 0.0, 10.0, 7.0);
    }
    html! { <><path class="carving shaded" d={shaded} /><path class="carving lit" d={lit} /></> }
}

fn sand(long: f32, deep: f32) -> Html {
    let ripple = |line: u32| {
        let across = 30.0 * line as f32 - deep;
        html! {
            <>
                <path class="ripple" d={wave(line, long, across, 11)} />
                <path class="ripple pale" d={wave(line, long, across - 7.0, 11)} />
            </>
        }
    };
    let grains = |class: &'static str, salt: u32| {
        let grain = |grain| {
            let [x, y] = [long * wobble(grain, salt), deep * wobble(salt, grain)].map(number);
            format!("M{x} {y}h0")
        };
        html! { <path {class} d={String::from_iter((0..GRAINS_OF_SAND).map(grain))} /> }
    };
    html! { <>{for (0..=(deep / 15.0) as u32).map(ripple)}{grains("grains", 11)}{grains("grains pale", 12)}</> }
}
