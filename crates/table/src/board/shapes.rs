//! Pieces of SVG that the layers share.

use yew::prelude::*;

use super::geometry::{Area, number};

/// A rectangle with corners as round as `corner` and its sides allow.
pub fn rounded(
    area: Area,
    corner: f32,
    class: &'static str,
    fill: Option<String>,
    stroke: Option<String>,
) -> Html {
    let Area {
        centre,
        half_width,
        half_height,
    } = area;
    html! {
        <rect {class} {fill} {stroke} x={number(centre.x - half_width)} y={number(centre.y - half_height)}
            width={number(2.0 * half_width)} height={number(2.0 * half_height)}
            rx={number(corner.min(half_width).min(half_height))} />
    }
}

/// Gradient stops, each an offset and the class that colours it.
pub fn stops(stops: &[(&'static str, &'static str)]) -> Html {
    stops
        .iter()
        .map(|&(offset, class)| html! { <stop {offset} {class} /> })
        .collect()
}
