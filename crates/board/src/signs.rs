//! What stands above the board: a reward at a store, the pointer, and the choice of a direction.

use mancala_rules::{Direction, Hole, Pit, Side};
use yew::prelude::*;

use crate::geometry::{Area, Geometry, Point};
use crate::stage::Stage;
use crate::svg::{ROUND, factor, number, polyline, rounded, translate};
use crate::{Labels, Scene, Sign};

/// An arrow that comes full circle, on a square of 24 units.
pub const AGAIN_ARROW: &str = "M19.5 14a8 8 0 1 1-2.5-8l3 3M20 3v6h-6";

/// A capture of this many gets the largest sign.
const GREAT_CAPTURE: u8 = 12;

pub fn view(scene: &Scene, labels: Option<&Labels>, stage: &Stage) -> Html {
    let geometry = &stage.geometry;
    if scene.sign.is_none() && scene.suggested.is_none() && !scene.asks_direction {
        return Html::default();
    }
    html! {
        <svg class="layer signs" viewBox={&stage.view_box} role="presentation">
            <g aria-hidden="true">
                if let Some((side, sign)) = &scene.sign { {reward(scene, geometry, *side, sign)} }
                <>{for scene.suggested.map(|pit| pointer(geometry, pit))}</>
                if let Some((pit, direction)) = scene.suggested.zip(scene.suggested_direction) {
                    {suggested_way(geometry, pit, direction)}
                }
            </g>
            if let (true, Some(pit), Some(labels)) = (scene.asks_direction, scene.chosen, labels) {
                {for Direction::BOTH.map(|direction| arrow_button(scene, geometry, pit, direction, labels))}
            }
        </svg>
    }
}

fn reward(scene: &Scene, geometry: &Geometry, side: Side, sign: &Sign) -> Html {
    let is_turned = scene.is_read_from_both_sides && side != scene.appearance.bottom;
    let turn = if is_turned { "rotate(180)" } else { "" };
    let transform = translate(geometry.sign(Hole::Store(side))) + turn;
    // A preview has a number of its own at the store.
    let class = classes!("reward", scene.preview.is_some().then_some("aside"));
    html! {
        <g {transform}>
            <g {class}>
                {match sign {
                    Sign::Again(word) => again(word, geometry),
                    Sign::Seeds(seeds) => gain(*seeds, geometry),
                }}
            </g>
        </g>
    }
}

/// It stands at the edge of the board, and so hides nothing.
fn pointer(geometry: &Geometry, pit: Pit) -> Html {
    let place = translate(geometry.beyond_count(pit));
    let size = factor(geometry.count_size.min(42.0) / 29.0);
    let transform = format!(
        "{place}rotate({})scale({size})",
        geometry.rotation(pit.side())
    );
    html! { <g key={pit.to_string()} {transform}><path class="pointer" d="M0 2 25 25H11V38H-11V25H-25z" /></g> }
}

/// A small arrow on the rim of the pit.
fn suggested_way(geometry: &Geometry, pit: Pit, direction: Direction) -> Html {
    let centre = geometry.hole(pit.into()).centre;
    let place = translate(centre.towards(geometry.arrow(pit, direction), 0.42));
    let transform = format!("{place}rotate({})", geometry.heading(pit.side(), direction));
    html! { <path class="suggested-way" d="M-16-11H2V-26L32 0 2 26V11H-16z" {transform} /> }
}

fn arrow_button(
    scene: &Scene,
    geometry: &Geometry,
    pit: Pit,
    direction: Direction,
    labels: &Labels,
) -> Html {
    let is_suggested = scene.suggested == Some(pit) && scene.suggested_direction == Some(direction);
    let degrees = geometry.heading(pit.side(), direction);
    let transform = format!(
        "{}rotate({degrees})",
        translate(geometry.arrow(pit, direction))
    );
    html! {
        <g class={classes!("direction", is_suggested.then_some("advised"))} data-direction={direction.letter().to_string()} role="button" tabindex="0"
            aria-label={labels.directions[direction as usize].clone()}>
            {rounded(geometry.arrow_target(pit, direction), 18.0, "target")}
            <g {transform}><circle r="46" /><path d="M-22 0H22M2-21 23 0 2 21" /></g>
        </g>
    }
}

fn gain(seeds: u8, geometry: &Geometry) -> Html {
    let greatness = f32::from(seeds.min(GREAT_CAPTURE)) / f32::from(GREAT_CAPTURE);
    let text_share = if seeds < 10 { 0.86 } else { 0.62 };
    let radius = (36.0 + 34.0 * greatness).max(geometry.small_size / text_share);
    // A star with more and sharper points for more seeds.
    let corners = 2 * (8 + seeds.min(GREAT_CAPTURE) / 2);
    let notch = 0.97 - radius / 400.0;
    let corner = |index: u8| {
        let reach = radius * [1.0, notch][usize::from(index % 2)];
        Point::polar(reach, f32::from(index) / f32::from(corners) - 0.25)
    };
    let size = radius * text_share;
    html! {
        <>
            <path class="star" d={polyline((0..corners).map(corner)) + "z"} />
            <text y={number(size * 0.35)} font-size={number(size)}>{format!("+{seeds}")}</text>
        </>
    }
}

fn again(word: &str, geometry: &Geometry) -> Html {
    let letters = word.chars().count() as f32;
    let size = (230.0 / letters).min(40.0).max(geometry.small_size);
    let ribbon = Area {
        centre: Point::new(0.0, 34.0),
        half_width: size * (0.32 * letters + 0.4),
        half_height: 0.72 * size,
    };
    html! {
        <>
            <circle cy="-22" r="37" />
            <path class="again" d={AGAIN_ARROW} transform="translate(-26 -50)scale(2.2)" />
            {rounded(ribbon, ROUND, "ribbon")}
            <text y={number(34.0 + size * 0.34)} font-size={number(size)}>{word}</text>
        </>
    }
}
