//! A pit with a mark, drawn as claimed: in its owner's colour, with a flag and with arrows towards
//! its owner's store. The mark's name is the class that styles it.

use mancala_rules::{Hole, Mark, Pit};
use yew::prelude::*;

use super::geometry::Geometry;
use super::shapes::rounded;
use crate::Emblem;

pub fn view(geometry: Geometry, pit: Pit, mark: Mark, owner: Option<Emblem>) -> Html {
    let area = geometry.hole(Hole::Pit(pit));
    let count = geometry.count(Hole::Pit(pit));
    let towards_owner = format!(
        "{}rotate({})",
        area.centre.translate(),
        geometry.heading(pit.side())
    );
    html! {
        <g class={classes!(mark.name, owner.map(Emblem::class))}>
            {rounded(area.grown(-7.0), f32::MAX, "claim", None, None)}
            <path class="pointer" d="M-20-50 0-68 20-50M-20 68 0 50 20 68" transform={towards_owner} />
            if let Some(emblem) = owner {
                <path class="band-mark" d={emblem.path()} transform={area.centre.translate() + "scale(2.3)"} />
            } else {
                <path class="flag" d="M-16 30V-30l40 15-40 15" transform={area.centre.translate()} />
            }
            <g transform={count.translate()}>
                <circle class="claim" r="21" /><path class="pointer" d="M-8-8 8 8M8-8-8 8" />
            </g>
        </g>
    }
}
