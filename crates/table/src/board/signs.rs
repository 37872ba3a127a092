//! What the board says without words: the pointing finger, and a reward at a store.

use mancala_play::{Reward, TableView};
use mancala_rules::{Hole, Side};
use mancala_text::{Text, t};
use yew::prelude::*;

use super::geometry::{Area, Geometry, Point, number};
use super::shapes::rounded;
use crate::Icon;

/// A capture of this many gets the largest sign.
const GREAT_CAPTURE: u8 = 12;

pub fn view(view: &TableView, text: &Text, geometry: Geometry) -> Html {
    let facing = |side: Side, point: Point| {
        let turned = view.face_to_face && side != geometry.bottom;
        point.translate() + if turned { "rotate(180)" } else { "" }
    };
    let reward = view.frame.reward.map(|(side, reward)| {
        let sign = match reward {
            Reward::FreeTurn => again(&t!(text, RewardAgain), geometry),
            Reward::Seeds(seeds) => gain(seeds),
        };
        // A preview has a number of its own at the store.
        let class = classes!("reward", view.preview.is_some().then_some("aside"));
        html! { <g transform={facing(side, geometry.sign(side))}><g {class}>{sign}</g></g> }
    });
    // A board without colours only rings the suggested pit.
    let pointed_at = if view.sun.is_some() {
        view.suggested
    } else {
        None
    };
    let finger = pointed_at.map(|pit| {
        let place = facing(pit.side(), geometry.hole(Hole::Pit(pit)).centre);
        html! { <g key={pit.to_string()} transform={place + "scale(1.25)"}>{finger()}</g> }
    });
    html! {
        if reward.is_some() || finger.is_some() {
            <svg class="layer signs" viewBox={geometry.view_box()} aria-hidden="true">
                {reward.unwrap_or_default()}
                <>{for finger}</>
            </svg>
        }
    }
}

/// A hand that points at the origin from below.
pub fn finger() -> Html {
    html! {
        <g class="finger">
            <g transform="rotate(-24)">
                <path d="M-9 9a9 9 0 0 1 18 0v24c5-6 14-4 15 3 6-5 13-2 14 5 6-3 12 0 12 8v17c0 9-5 14-7 23H1C-3 78-17 70-26 56c-5-9 6-15 12-8l5 6z" />
                <path class="crease" d="M9 33v14M24 36v13M38 41v10" />
                <rect class="cuff" x="-4" y="86" width="52" height="16" rx="6" />
            </g>
        </g>
    }
}

fn gain(seeds: u8) -> Html {
    let radius = 34.0 + 40.0 * f32::from(seeds.min(GREAT_CAPTURE)) / f32::from(GREAT_CAPTURE);
    // A star with more and sharper points for more seeds.
    let points = 8 + seeds.min(GREAT_CAPTURE) / 2;
    let notch = 0.97 - radius / 400.0;
    let corner = |index: u8| {
        let angle = std::f32::consts::PI * f32::from(index) / f32::from(points);
        let reach = radius * [1.0, notch][usize::from(index % 2)];
        [reach * angle.sin(), -reach * angle.cos()]
            .map(number)
            .join(",")
    };
    let size = radius * if seeds < 10 { 0.86 } else { 0.62 };
    html! {
        <>
            <polygon points={Vec::from_iter((0..2 * points).map(corner)).join(" ")} />
            <text y={number(size * 0.35)} font-size={number(size)}>{format!("+{seeds}")}</text>
        </>
    }
}

fn again(word: &str, geometry: Geometry) -> Html {
    let half_width = if geometry.upright { 104.0 } else { 80.0 };
    let size = (2.9 * half_width / word.chars().count() as f32).min(44.0);
    let ribbon = Area {
        centre: Point { x: 0.0, y: 30.0 },
        half_width,
        half_height: 0.72 * size,
    };
    html! {
        <>
            <circle cy="-26" r="38" />
            <path d={Icon::AGAIN.path()} transform="translate(-26 -53)scale(2.2)" />
            {rounded(ribbon, f32::MAX, "ribbon", None, None)}
            <text y={number(30.0 + size * 0.34)} font-size={number(size)}>{word}</text>
        </>
    }
}
