//! The marks that a game puts on its holes. What a mark allows decides its picture, and its name is
//! the class that styles it.

use mancala_rules::{Holds, Hole, Mark};
use yew::prelude::*;

use crate::Emblem;
use crate::stage::Stage;
use crate::svg::{ROUND, rounded, translate};

/// Whether a mark gives the hole to the other player, so that it has no count.
pub fn is_claim(mark: Mark) -> bool {
    mark.holds == Holds::Nothing
}

pub fn view(stage: &Stage, hole: Hole, mark: Mark) -> Html {
    let picture = match mark.holds {
        Holds::Nothing => claim(stage, hole),
        Holds::Seeds if mark.letter.is_some() => frame(stage, hole),
        Holds::Seeds => bar(stage, hole),
        _ => piece(stage, hole),
    };
    html! { <g class={mark.name}>{picture}</g> }
}

/// The hole is filled in with its new owner's colour, and has their emblem or a flag.
fn claim(stage: &Stage, hole: Hole) -> Html {
    let geometry = &stage.geometry;
    let area = geometry.hole(hole);
    let claimant = hole.owner().map(|side| side.opponent());
    let emblem = claimant.and_then(|side| stage.appearance().colours.emblem(side));
    html! {
        <g class={classes!("claim", emblem.map(Emblem::class))}>
            {rounded(area.grown(-9.0), geometry.corner(hole), "lid")}
            if let Some(emblem) = emblem {
                <path class="badge" d={emblem.path()} transform={translate(area.centre) + "scale(2.6)"} />
            } else {
                <path class="flag" d="M-16 30V-30l40 15-40 15" transform={translate(area.centre)} />
            }
        </g>
    }
}

/// A standing that the hole has for as long as it keeps its seeds.
fn frame(stage: &Stage, hole: Hole) -> Html {
    let geometry = &stage.geometry;
    rounded(
        geometry.hole(hole).grown(-4.0),
        geometry.corner(hole),
        "frame",
    )
}

/// The hole is shut for one turn.
fn bar(stage: &Stage, hole: Hole) -> Html {
    let transform = translate(stage.geometry.hole(hole).centre) + "rotate(-35)";
    html! { <rect class="bar" x="-60" y="-9" width="120" height="18" rx="9" {transform} /> }
}

/// A big stone that lies in the hole beside its seeds.
fn piece(stage: &Stage, hole: Hole) -> Html {
    let mut area = stage.geometry.hole(hole);
    area.centre = stage.geometry.sign(hole);
    area.half_width = 37.0;
    area.half_height = 33.0;
    html! {
        <>
            {rounded(area.grown(2.0).lowered(6.0), ROUND, "piece-shadow")}
            {rounded(area, ROUND, "piece")}
            <path class="piece-gleam" d="M-22-6q3-17 22-18" transform={translate(area.centre)} />
        </>
    }
}
