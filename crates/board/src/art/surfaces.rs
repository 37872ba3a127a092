//! What each set's slab is made of, and how it is carved. All is drawn for a board that lies flat.

use mancala_record::BoardSet;
use yew::prelude::*;

use crate::geometry::{Geometry, PITCH, Point, wobble};
use crate::svg::{number, pair, translate};

const GRAIN_LINES: u32 = 72;
const GRAINS_OF_SAND: u32 = 420;

pub fn of(geometry: &Geometry) -> Html {
    let (long, deep) = (geometry.half_length() + 12.0, geometry.half_depth() + 12.0);
    match geometry.appearance.set {
        BoardSet::Glass => grain(long, deep),
        BoardSet::Nickernuts => {
            html! { <>{grain(long, deep)}{notches(geometry)}{lozenges(geometry)}</> }
        }
        BoardSet::Kumalaks => html! { <>{grain(long, deep)}{rams_horns(geometry)}</> },
        BoardSet::Cowries => html! { <>{grain(long, deep)}{prows(geometry)}</> },
        BoardSet::Pebbles => html! { <>{ripples(long, deep)}{grit(long, deep)}</> },
        BoardSet::Chalk => html! { <>{paving(long, deep)}{grit(long, deep)}</> },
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

/// How far along the board each gap between two columns of pits is.
fn gaps_between_columns(geometry: &Geometry) -> impl Iterator<Item = f32> {
    let first = -geometry.half_row_length();
    (1..geometry.appearance.layout.columns).map(move |gap| first + PITCH * f32::from(gap))
}

/// Something cut into the wood: dark, with a lit edge below.
fn carved(d: String) -> Html {
    html! { <><path class="carving lit" d={d.clone()} transform="translate(1 2)" /><path class="carving" {d} /></> }
}

/// A row of triangular chips along each edge.
fn notches(geometry: &Geometry) -> Html {
    const WIDTH: f32 = 22.0;
    let count = ((geometry.half_length() - 70.0) / WIDTH) as i32;
    let mut path = String::new();
    for edge in [-1, 1] {
        let across = edge as f32 * (geometry.half_depth() - 4.0);
        for notch in -count..count {
            let start = pair(Point::new(WIDTH * notch as f32 + 2.0, across));
            path += &format!("M{start}h18l-9 {}z", -9 * edge);
        }
    }
    carved(path)
}

/// A lozenge wherever four pits meet, unless the lane is in use.
fn lozenges(geometry: &Geometry) -> Html {
    if geometry.appearance.has_room_for_notes || geometry.end_radius().is_none() {
        return Html::default();
    }
    let lozenge = |along| format!("M{} -25l13 25-13 25-13-25z", number(along));
    carved(gaps_between_columns(geometry).map(lozenge).collect())
}

/// The ram's horn of Kazakh ornament, at the edge between every two pits.
fn rams_horns(geometry: &Geometry) -> Html {
    // Letters and numbers may have that place.
    if geometry.appearance.has_letters {
        return Html::default();
    }
    const HORNS: &str =
        "M0 8V0C0-22 24-24 25-10 26 0 12 2 12-7M0 0C0-22-24-24-25-10-26 0-12 2-12-7";
    let horns = |along: f32| {
        let place = translate(Point::new(along, geometry.half_depth() - 24.0));
        html! {
            <>
                <path class="ornament" d={HORNS} transform={place.clone() + "scale(0.85)"} />
                <path class="ornament" d={HORNS} transform={format!("rotate(180){place}scale(0.85)")} />
            </>
        }
    };
    gaps_between_columns(geometry).map(horns).collect()
}

/// A gilded scroll on the bow and on the stern.
fn prows(geometry: &Geometry) -> Html {
    const SCROLL: &str = "M-16 0C-34 6-30 30-44 52-52 64-66 58-62 46-59 38-50 42-53 47\
        M-16 0C-34-6-30-30-44-52-52-64-66-58-62-46-59-38-50-42-53-47M-38 0l-10 13-10-13 10-13z";
    let place = translate(Point::new(geometry.half_length(), 0.0));
    html! {
        <>
            <path class="ornament" d={SCROLL} transform={place.clone()} />
            <path class="ornament" d={SCROLL} transform={format!("rotate(180){place}")} />
        </>
    }
}

fn ripples(long: f32, deep: f32) -> Html {
    let lines = |offset: f32| {
        let line = |line: u32| wave(line, long, 30.0 * line as f32 - deep + offset, 11);
        String::from_iter((0..=(deep / 15.0) as u32).map(line))
    };
    html! { <><path class="ripple" d={lines(0.0)} /><path class="ripple pale" d={lines(-7.0)} /></> }
}

fn grit(long: f32, deep: f32) -> Html {
    let grains = |class: &'static str, salt: u32| {
        let grain = |grain| {
            let place = Point::new(long * wobble(grain, salt), deep * wobble(salt, grain));
            format!("M{}h0", pair(place))
        };
        html! { <path {class} d={String::from_iter((0..GRAINS_OF_SAND).map(grain))} /> }
    };
    html! { <>{grains("grains", 11)}{grains("grains pale", 12)}</> }
}

/// The joints between flagstones.
fn paving(long: f32, deep: f32) -> Html {
    const STONE: Point = Point::new(310.0, 205.0);
    let mut path = String::new();
    for course in -3..3 {
        let top = STONE.y * (course as f32 + 0.37);
        if top > deep || top + STONE.y < -deep {
            continue;
        }
        path += &format!("M{}H{}", pair(Point::new(-long, top)), number(long));
        for stone in -3..=3 {
            let along = STONE.x * (stone as f32 + 0.5 * (course & 1) as f32 + 0.13);
            path += &format!("M{}v{}", pair(Point::new(along, top)), number(STONE.y));
        }
    }
    html! { <path class="joints" d={path} /> }
}
