//! What a move would do: the way of its first handful, with a bead for each seed, and its gain.

use mancala_rules::{Hole, Summary};
use yew::prelude::*;

use crate::heap::Numerals;
use crate::stage::Stage;
use crate::svg::{Chip, number, polyline};

pub fn view(summary: &Summary, stage: &Stage, numerals: Numerals) -> Html {
    let geometry = &stage.geometry;
    let chip = |class: &'static str, centre, text: &str, font_size| {
        let chip = Chip {
            class: class.into(),
            centre,
            text,
            room: 1,
            font_size,
            is_upside_down: numerals.are_upside_down,
        };
        chip.view()
    };
    let bead = |hole: Hole| {
        let centre = geometry.lip(hole);
        let seeds = summary.drops.iter().filter(|&&drop| drop == hole).count();
        let is_last = summary.landing == Some(hole);
        let (x, y) = (number(centre.x), number(centre.y));
        html! {
            <>
                if is_last { <circle class="landing" cx={x.clone()} cy={y.clone()} r={if seeds > 1 { "27" } else { "17" }} /> }
                if seeds > 1 {
                    {chip("drop", centre, &seeds.to_string(), geometry.small_size)}
                } else if seeds == 1 || is_last {
                    <circle class="bead" cx={x} cy={y} r="9" />
                }
            </>
        }
    };
    let gain = |hole: Hole| {
        let Hole::Store(side) = hole else {
            return None;
        };
        let is_own = summary.mover == Some(side);
        let seeds = if is_own { summary.gain } else { summary.given };
        let class = if is_own { "gain" } else { "drop" };
        let text = format!("+{seeds}");
        (seeds > 0).then(|| {
            chip(
                class,
                geometry.sign(hole),
                &text,
                geometry.count_size.min(56.0),
            )
        })
    };
    let holes = geometry.appearance.layout.holes();
    let way = way(summary, stage);
    html! {
        <svg class="layer preview" viewBox={&stage.view_box} aria-hidden="true">
            if !summary.drops.is_empty() {
                <path class="way-edge" d={way.clone()} />
                <path class="way" d={way} />
            }
            <>{for holes.clone().map(bead)}</>
            <>{for holes.filter_map(gain)}</>
        </svg>
    }
}

fn way(summary: &Summary, stage: &Stage) -> String {
    let origin = summary.origin.map(Hole::Pit);
    let holes = origin.into_iter().chain(summary.drops.iter().copied());
    polyline(holes.map(|hole| stage.geometry.lip(hole)))
}
