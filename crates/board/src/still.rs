//! A board at rest, as part of a larger drawing for a file or for paper.

use std::rc::Rc;

use mancala_rules::{Course, Hole, Pit};
use yew::prelude::*;

use crate::art::slab::Slab;
use crate::stage::Stage;
use crate::svg::translate;
use crate::{Scene, holes};

pub struct Still {
    scene: Scene,
    stage: Rc<Stage>,
}

impl Still {
    /// The board as it would be laid out in a space of so many CSS pixels.
    pub fn new(scene: Scene, space: (f32, f32), id: AttrValue) -> Self {
        let stage = Rc::new(Stage::new(scene.appearance, space, id));
        Self { scene, stage }
    }

    /// Its width and height, in its own units.
    pub fn size(&self) -> (f32, f32) {
        let view = self.stage.geometry.view();
        (2.0 * view.half_width, 2.0 * view.half_height)
    }

    /// What goes in an `svg` of that size.
    pub fn view(&self) -> Html {
        html! {
            <>
                <Slab stage={Rc::clone(&self.stage)} />
                <g class="holes">{holes::drawings(&self.scene, None, &self.stage)}</g>
            </>
        }
    }

    /// The way of sowing, in the place of the counts.
    pub fn arrows(&self) -> Html {
        let geometry = &self.stage.geometry;
        let path = match self.scene.appearance.layout.course {
            Course::EitherWay => "M-20 0H20M10-9 20 0 10 9M-10-9-20 0-10 9",
            _ => "M-20 0H20M10-9 20 0 10 9",
        };
        let arrow = |pit: Pit| {
            let degrees = geometry.heading(pit.side(), geometry.usual_direction());
            let place = translate(geometry.count(Hole::Pit(pit)));
            html! { <path class="sowing" d={path} transform={format!("{place}rotate({degrees})")} /> }
        };
        html! { <svg viewBox={&self.stage.view_box}>{for self.scene.appearance.layout.pits().map(arrow)}</svg> }
    }
}
