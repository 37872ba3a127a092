//! The slab with its holes, and the paints that every layer uses. It never moves, so it is a layer
//! of its own that is drawn once.

use yew::prelude::*;

use super::geometry::{Area, Geometry, THICKNESS, number};
use super::scatter::wobble;
use super::seeds;
use super::shapes::{rounded, stops};

const CORNER: f32 = 116.0;
const GRAIN_LINES: u32 = 84;

#[derive(PartialEq, Properties)]
pub struct WoodProps {
    pub geometry: Geometry,
    /// Makes this board's ids its own.
    pub id: AttrValue,
}

#[component]
pub fn Wood(WoodProps { geometry, id }: &WoodProps) -> Html {
    let paint = |name: &str| Some(format!("url(#{id}-{name})"));
    let downwards = |name: &str, colours| {
        html! { <linearGradient id={format!("{id}-{name}")} x2="0" y2="1">{stops(colours)}</linearGradient> }
    };
    let slab = geometry.slab();
    let shadow = |blur: u8| {
        let spread = f32::from(blur) * 3.0;
        rounded(
            slab.grown(spread - 8.0).lowered(THICKNESS + 8.0),
            CORNER + spread,
            "slab-shadow",
            None,
            None,
        )
    };
    let hole = |hole| {
        let area = geometry.hole(hole);
        html! {
            <>
                {rounded(area.grown(5.0), CORNER, "hole-lip", paint("lip"), None)}
                {rounded(area, CORNER, "hole", paint("bowl"), None)}
                {rounded(area, CORNER, "hole-shade", paint("shade"), None)}
            </>
        }
    };
    html! {
        <svg class="layer wood" viewBox={geometry.view_box()} aria-hidden="true">
            <defs>
                {downwards("top", &[("0", "wood-light"), ("0.55", "wood-mid"), ("1", "wood-dark")])}
                {downwards("bevel", &[("0", "gleam"), ("0.5", "gleam faint"), ("1", "gleam half")])}
                {downwards("lip", &[("0", "shade half"), ("0.5", "shade none"), ("0.55", "gleam none"), ("1", "gleam")])}
                {downwards("shade", &[("0", "shade"), ("0.42", "shade none"), ("0.8", "gleam none"), ("1", "gleam faint")])}
                <radialGradient id={format!("{id}-bowl")} cy="0.6" r="0.64">
                    {stops(&[("0", "bowl-floor"), ("0.62", "bowl-side"), ("1", "bowl-edge")])}
                </radialGradient>
                <clipPath id={format!("{id}-slab")}>{rounded(slab, CORNER, "slab", None, None)}</clipPath>
                {seeds::paints(id)}
            </defs>
            {for (0..8).map(shadow)}
            {rounded(slab.lowered(THICKNESS), CORNER, "slab-edge", None, None)}
            {rounded(slab, CORNER, "slab", paint("top"), None)}
            <g clip-path={paint("slab")}>
                <g transform={geometry.upright.then_some("rotate(90)")}>{grain(slab)}</g>
            </g>
            {rounded(slab.grown(-2.0), CORNER - 2.0, "slab-bevel", None, paint("bevel"))}
            {for geometry.layout.holes().map(hole)}
        </svg>
    }
}

/// Lines along the slab that sway together, as the rings of one plank do.
fn grain(slab: Area) -> Html {
    const BENDS: u32 = 7;
    let (long, deep) = (
        slab.half_width.max(slab.half_height),
        slab.half_width.min(slab.half_height) + 20.0,
    );
    let line = |line: u32| {
        let across =
            deep * ((line as f32 + 0.8 * wobble(line, 1)) / GRAIN_LINES as f32 * 2.0 - 1.0);
        let step = 2.0 * long / BENDS as f32;
        let mut path = format!("M{} {}", number(-long), number(across));
        for bend in 1..=BENDS {
            let along = bend as f32 * step - long;
            let sway =
                13.0 * (across / 70.0 + 3.0 * wobble(bend, 2)).sin() + 2.0 * wobble(line, bend + 2);
            path += &format!(
                "S{}",
                [along - step / 2.0, across + sway, along, across + sway]
                    .map(number)
                    .join(" ")
            );
        }
        let class = [
            "grain fine",
            "grain",
            "grain pale",
            "grain fine",
            "grain broad",
        ][(wobble(line, 0).abs() * 4.99) as usize];
        html! { <path {class} d={path} /> }
    };
    (0..GRAIN_LINES).map(line).collect()
}
