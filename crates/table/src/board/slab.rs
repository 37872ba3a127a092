//! The slab with its holes, and the paints that every layer uses. It never moves, so it is a layer
//! of its own that is drawn once.

use mancala_record::BoardSet;
use mancala_rules::{Hole, Side};
use yew::prelude::*;

use super::geometry::{Geometry, THICKNESS, number};
use super::shapes::{rounded, stops};
use super::{seeds, surfaces};
use crate::Emblem;

const CORNER: f32 = 116.0;
/// For a slab whose pits reach into its corners.
const TIGHT_CORNER: f32 = 52.0;

#[derive(PartialEq, Properties)]
pub struct SlabProps {
    pub geometry: Geometry,
    pub set: BoardSet,
    pub sun: Option<Side>,
    /// Makes this board's ids its own.
    pub id: AttrValue,
}

#[component]
pub fn Slab(props: &SlabProps) -> Html {
    let geometry = props.geometry;
    let id = &props.id;
    let paint = |name: &str| Some(format!("url(#{id}-{name})"));
    let downwards = |name: &str, colours| {
        html! { <linearGradient id={format!("{id}-{name}")} x2="0" y2="1">{stops(colours)}</linearGradient> }
    };
    let slab = geometry.slab();
    let corner = if geometry.has_middle_stores() {
        TIGHT_CORNER
    } else {
        CORNER
    };
    let shadow = |blur: u8| {
        let spread = f32::from(blur) * 3.0;
        let area = slab.grown(spread - 8.0).lowered(THICKNESS + 8.0);
        rounded(area, corner + spread, "slab-shadow", None, None)
    };
    let hole = |hole| {
        let area = geometry.hole(hole);
        html! {
            <>
                if props.set == BoardSet::Pebbles && matches!(hole, Hole::Pit(_)) { {rounded(area.grown(7.0), CORNER, "hole-bank", None, paint("bank"))} }
                {rounded(area.grown(5.0), CORNER, "hole-lip", paint("lip"), None)}
                {rounded(area, CORNER, "hole", paint("bowl"), None)}
                {rounded(area, CORNER, "hole-shade", paint("shade"), None)}
            </>
        }
    };
    let bands = props.sun.map(|sun| {
        Html::from_iter(Side::BOTH.map(|side| band(geometry, side, Emblem::of(side, sun))))
    });
    html! {
        <svg class="layer" viewBox={geometry.view_box()} aria-hidden="true">
            <defs>
                {downwards("top", &[("0", "wood-light"), ("0.55", "wood-mid"), ("1", "wood-dark")])}
                {downwards("bevel", &[("0", "gleam"), ("0.5", "gleam faint"), ("1", "gleam half")])}
                {downwards("lip", &[("0", "shade half"), ("0.5", "shade none"), ("0.55", "gleam none"), ("1", "gleam")])}
                {downwards("bank", &[("0", "gleam"), ("0.5", "gleam faint"), ("0.6", "shade none"), ("1", "shade half")])}
                {downwards("shade", &[("0", "shade"), ("0.42", "shade none"), ("0.8", "gleam none"), ("1", "gleam faint")])}
                {downwards("contact", &[("0", "shade faint"), ("1", "shade")])}
                <radialGradient id={format!("{id}-bowl")} cy="0.6" r="0.64">
                    {stops(&[("0", "bowl-floor"), ("0.62", "bowl-side"), ("1", "bowl-edge")])}
                </radialGradient>
                <radialGradient id={format!("{id}-shadow")}>{stops(&[("0.35", "shade"), ("1", "shade none")])}</radialGradient>
                <clipPath id={format!("{id}-slab")}>{rounded(slab, corner, "slab", None, None)}</clipPath>
                {seeds::paints(id, props.set)}
            </defs>
            {for (0..8).map(shadow)}
            {rounded(slab.lowered(THICKNESS), corner, "slab-edge", None, None)}
            {rounded(slab, corner, "slab", paint("top"), None)}
            <g clip-path={paint("slab")}>
                <g transform={geometry.upright.then_some("rotate(90)")}>{surfaces::of(props.set, geometry)}</g>
            </g>
            {rounded(slab.grown(-2.0), corner - 2.0, "slab-bevel", None, paint("bevel"))}
            {bands.unwrap_or_default()}
            {for geometry.layout.holes().map(hole)}
        </svg>
    }
}

/// A player's colour, painted along their row and round their store, with their emblem on it.
fn band(geometry: Geometry, side: Side, emblem: Emblem) -> Html {
    let shapes = |class, margin| {
        let areas = geometry.band(side);
        Html::from_iter(areas.map(|area| rounded(area.grown(margin), f32::MAX, class, None, None)))
    };
    let mark = |pit| {
        let place = geometry.between_counts(pit).translate();
        let transform = format!("{place}scale({}e-2)", number(geometry.label * 3.1));
        html! { <path class="band-mark" d={emblem.path()} {transform} /> }
    };
    html! {
        <g class={classes!("paint", emblem.class())}>
            {shapes("band-edge", 2.0)}
            {shapes("band", 0.0)}
            {for geometry.layout.row(side).rev().skip(geometry.has_middle_stores().into()).map(mark)}
        </g>
    }
}
