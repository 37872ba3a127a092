//! A position in a few flat shapes, cheap enough for every row of a list.

use mancala_record::BoardSet;
use mancala_rules::{Position, Side};
use yew::prelude::*;

use crate::stage::Stage;
use crate::svg::{number, pair, rounded};
use crate::{Appearance, Colours};

/// It is laid out as if it had this much room, and then shrunk.
const FULL_SIZE: (f32, f32) = (1100.0, 600.0);
const CORNER: f32 = 70.0;

#[derive(PartialEq, Properties)]
pub struct ThumbnailProps {
    pub position: Position,
    pub set: BoardSet,
    pub bottom: Side,
}

#[component]
pub fn Thumbnail(props: &ThumbnailProps) -> Html {
    let layout = props.position.layout();
    let appearance = Appearance {
        layout,
        set: props.set,
        bottom: props.bottom,
        colours: Colours::None,
        has_letters: false,
        has_room_for_notes: false,
        is_clear: false,
        is_line_art: false,
    };
    let stage = Stage::new(appearance, FULL_SIZE, AttrValue::default());
    let geometry = &stage.geometry;
    let mut dots = String::new();
    for hole in layout.holes() {
        for place in stage.places(hole, props.position.seeds(hole).into()) {
            dots += &format!("M{}h0", pair(place));
        }
    }
    let hollow = |hole| rounded(geometry.hole(hole), geometry.corner(hole), "floor");
    html! {
        <svg class={classes!("thumbnail", props.set.name())} viewBox={&stage.view_box} aria-hidden="true">
            {rounded(geometry.slab(), CORNER, "wood")}
            {for layout.holes().map(hollow)}
            <path class="tone-1" d={dots} stroke-width={number(2.0 * geometry.seed_radius())} />
        </svg>
    }
}
