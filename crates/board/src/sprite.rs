//! A small drawing that the browser's compositor moves, so that no code runs while it does.

use mancala_platform::dom::Keyframe;
use yew::prelude::*;

use crate::geometry::Point;
use crate::stage::Stage;
use crate::svg::number;

/// A drawing that reaches so far from its middle. It is unseen unless it is being moved.
pub fn view(stage: &Stage, reach: f32, drawing: Html) -> Html {
    let size = number(2.0 * reach * stage.scale);
    let view_box = [-reach, -reach, 2.0 * reach, 2.0 * reach].map(number);
    html! { <svg width={size.clone()} height={size} viewBox={view_box.join(" ")}>{drawing}</svg> }
}

/// A sprite is at `point` and so many times its size, when this share of its way has passed.
pub fn keyframe(stage: &Stage, offset: f64, point: Point, scale: f32) -> Keyframe {
    let centre = stage.geometry.view().centre;
    Keyframe {
        offset,
        x: (point.x - centre.x) * stage.scale,
        y: (point.y - centre.y) * stage.scale,
        scale,
    }
}
