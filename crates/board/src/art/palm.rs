//! An open hand, as its owner holds it over the board.

use std::rc::Rc;

use mancala_rules::Side;
use yew::prelude::*;

use crate::geometry::{Geometry, Point};
use crate::stage::Stage;

/// How far the drawing reaches from the middle of the palm, its shadow included.
pub const REACH: f32 = 122.0;

/// With the wrist below, and the thumb to the right.
const OUTLINE: &str = "M-33 66C-52 50-60 24-61-4L-63-38C-64-56-39-58-37-41L-36-60C-35-79-9-79-9-60V-66\
    C-9-85 18-85 18-66V-58C20-76 45-74 45-56L46-12C52-26 62-36 72-32 83-27 80-15 75-4 65 22 56 52 33 66z";
const CREASES: &str = "M-37-41v9M-9-60v22M18-58v21M46-12q0 14-5 24";

/// Where the count stands, on the cuff.
pub fn cuff(geometry: &Geometry, side: Side) -> Point {
    geometry.point(side, 0.0, 76.0)
}

#[derive(PartialEq, Properties)]
pub struct PalmProps {
    pub stage: Rc<Stage>,
    pub side: Side,
}

#[component]
pub fn Palm(props: &PalmProps) -> Html {
    let turn = format!("rotate({})", props.stage.geometry.rotation(props.side));
    html! {
        <>
            <path class="hand-shadow" d={OUTLINE} transform={format!("translate(13 30){turn}")} />
            <g transform={turn}>
                <path class="palm" d={OUTLINE} />
                <circle class="hollow" cx="-3" cy="8" r="46" />
                <path class="creases" d={CREASES} />
                <rect class="cuff" x="-42" y="60" width="84" height="32" rx="13" />
            </g>
        </>
    }
}
