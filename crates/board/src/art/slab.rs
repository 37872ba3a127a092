//! The slab with its holes, and the paints that every layer uses. It never moves, so it is a layer
//! of its own that is drawn once.

use std::rc::Rc;

use mancala_record::BoardSet;
use mancala_rules::{Hole, Side, Stores};
use yew::prelude::*;

use super::{seeds, surfaces};
use crate::Emblem;
use crate::geometry::{Geometry, PROW, Point, THICKNESS, wobble};
use crate::stage::Stage;
use crate::svg::{blob, factor, number, painted, pair, polyline, rounded, stops, translate};

#[derive(PartialEq, Properties)]
pub struct SlabProps {
    pub stage: Rc<Stage>,
}

#[component]
pub fn Slab(SlabProps { stage }: &SlabProps) -> Html {
    let geometry = &stage.geometry;
    let outline = AttrValue::from(outline(geometry));
    let shadow = |(depth, blur): (f32, &'static str)| {
        html! { <path class="slab-shadow" d={&outline} stroke-width={blur} transform={translate(Point::new(0.0, depth))} /> }
    };
    let lying = format!("rotate({})", geometry.rotation(stage.appearance().bottom));
    html! {
        <svg class="layer" viewBox={&stage.view_box} aria-hidden="true">
            <defs>
                {paints(&stage.id)}
                <clipPath id={format!("{}-slab", stage.id)}><path d={&outline} /></clipPath>
                {seeds::definitions(stage)}
            </defs>
            {for [(26.0, "44"), (24.0, "30"), (22.0, "18"), (19.0, "8")].map(shadow)}
            <path class="slab-edge" d={&outline} transform={translate(Point::new(0.0, THICKNESS))} />
            <path class="slab" d={&outline} fill={stage.paint("top")} />
            if !stage.appearance().is_flat() {
                <g class="surface" clip-path={stage.paint("slab")}>
                    <g transform={lying}>{surfaces::of(geometry)}</g>
                    <path class="slab-bevel" d={&outline} stroke={stage.paint("bevel")} />
                </g>
            }
            {for Side::BOTH.map(|side| inlay(geometry, side))}
            {for stage.appearance().layout.holes().map(|hole| bowl(stage, hole))}
        </svg>
    }
}

fn paints(id: &str) -> Html {
    let downwards = |name: &str, colours| {
        html! { <linearGradient id={format!("{id}-{name}")} x2="0" y2="1">{stops(colours)}</linearGradient> }
    };
    html! {
        <>
            {downwards("top", &[("0", "wood-light"), ("0.55", "wood-mid"), ("1", "wood-dark")])}
            {downwards("bevel", &[("0", "gleam"), ("0.5", "gleam faint"), ("1", "gleam half")])}
            {downwards("lip", &[("0", "shade half"), ("0.5", "shade none"), ("0.55", "gleam none"), ("1", "gleam")])}
            {downwards("shade", &[("0", "shade"), ("0.42", "shade none"), ("0.8", "gleam none"), ("1", "gleam faint")])}
            <radialGradient id={format!("{id}-bowl")} cy="0.6" r="0.64">
                {stops(&[("0", "bowl-floor"), ("0.62", "bowl-side"), ("1", "bowl-edge")])}
            </radialGradient>
        </>
    }
}

fn outline(geometry: &Geometry) -> String {
    let is_sand = geometry.appearance.set == BoardSet::Pebbles && !geometry.appearance.is_clear;
    if geometry.is_boat() {
        return hull(geometry);
    }
    if is_sand {
        return patch_of_sand(geometry);
    }
    let has_round_ends = geometry.end_radius().is_some() && !geometry.appearance.layout.back_rows;
    let is_paved = geometry.appearance.set == BoardSet::Chalk;
    plank(
        geometry,
        if has_round_ends && !is_paved {
            78.0
        } else {
            40.0
        },
    )
}

/// Each half of an outline runs along one player's edge, from their left to their right.
fn plank(geometry: &Geometry, corner: f32) -> String {
    let (long, deep) = (geometry.half_length(), geometry.half_depth());
    let arc = format!("A{0} {0} 0 0 0 ", number(corner));
    let half = |side| {
        let at = |along, across| pair(geometry.point(side, along, across));
        let left_corner = format!(
            "{}{arc}{}",
            at(-long, deep - corner),
            at(corner - long, deep)
        );
        let right_corner = format!(
            "{}{arc}{}",
            at(long - corner, deep),
            at(long, deep - corner)
        );
        format!("{left_corner}L{right_corner}")
    };
    format!("M{}L{}z", half(Side::South), half(Side::North))
}

fn hull(geometry: &Geometry) -> String {
    let (tip, deep) = (geometry.half_length(), geometry.half_depth());
    let shoulder = tip - PROW - 96.0;
    let half = |side| {
        let at = |along, across| pair(geometry.point(side, along, across));
        let stern = [
            at(44.0 - tip, 0.42 * deep),
            at(-shoulder - 118.0, deep),
            at(-shoulder, deep),
        ];
        let bow = [
            at(shoulder + 118.0, deep),
            at(tip - 44.0, 0.42 * deep),
            at(tip, 0.0),
        ];
        format!(
            "{}C{}L{}C{}",
            at(-tip, 0.0),
            stern.join(" "),
            at(shoulder, deep),
            bow.join(" ")
        )
    };
    format!("M{}L{}z", half(Side::South), half(Side::North))
}

fn patch_of_sand(geometry: &Geometry) -> String {
    const ALONG: u32 = 9;
    const ACROSS: u32 = 3;
    let (long, deep) = (geometry.half_length(), geometry.half_depth() + 4.0);
    let mut corners = Vec::new();
    for side in Side::BOTH {
        let uneven = |step: u32| 7.0 * wobble(step + 1, 40 + side as u32);
        for step in 0..ALONG {
            let along = long * (2.0 * step as f32 / ALONG as f32 - 1.0);
            corners.push(geometry.point(side, along, deep + uneven(step)));
        }
        for step in 0..ACROSS {
            let across = deep * (1.0 - 2.0 * step as f32 / ACROSS as f32);
            corners.push(geometry.point(side, long + uneven(ALONG + step), across));
        }
    }
    blob(&corners)
}

/// A line of the player's colour that joins their counts, and runs on to that of their store.
fn inlay(geometry: &Geometry, side: Side) -> Html {
    let appearance = geometry.appearance;
    let Some(emblem) = appearance.colours.emblem(side) else {
        return Html::default();
    };
    let has_ornament_there = appearance.set == BoardSet::Kumalaks;
    if appearance.has_letters
        || appearance.is_clear
        || appearance.layout.back_rows
        || has_ornament_there
    {
        return Html::default();
    }
    let mut points = Vec::from_iter(
        appearance
            .layout
            .row(side)
            .map(|pit| geometry.count(pit.into())),
    );
    if appearance.layout.stores == Stores::AtTheEnds {
        points.push(geometry.count(Hole::Store(side)));
    }
    let line = polyline(points);
    html! {
        <g class={emblem.class()}>
            <path class="groove" d={line.clone()} />
            <path class="inlay" d={line} />
        </g>
    }
}

/// A hollow, stained in its owner's colour. One that is not a pit has their emblem on its floor.
fn bowl(stage: &Stage, hole: Hole) -> Html {
    let geometry = &stage.geometry;
    let (area, corner) = (geometry.hole(hole), geometry.corner(hole));
    let emblem = hole
        .owner()
        .and_then(|side| stage.appearance().colours.emblem(side));
    let on_floor = |emblem: Emblem| {
        let size = factor(area.half_width.min(area.half_height) / 21.0);
        let transform = format!("{}scale({size})", translate(geometry.emblem(hole)));
        html! { <path class="floor-emblem" d={emblem.path()} {transform} /> }
    };
    html! {
        <g class={classes!(emblem.map(Emblem::class))}>
            {painted(area.grown(5.0), corner + 5.0, "hole-lip", Some(stage.paint("lip")))}
            {painted(area, corner, "hole", Some(stage.paint("bowl")))}
            if let Some(emblem) = emblem {
                {rounded(area, corner, "stain")}
                if hole.pit().is_none() { {on_floor(emblem)} }
            }
            {painted(area, corner, "hole-shade", Some(stage.paint("shade")))}
        </g>
    }
}
