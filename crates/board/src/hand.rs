//! A player's hand above the board, with the seeds that it has left. One animation takes it through
//! a whole move.

use std::rc::Rc;

use mancala_platform::dom::{Motion, Timing};
use mancala_platform::now;
use mancala_rules::Side;
use mancala_timeline::{Playback, Seed, Stop};
use web_sys::Element;
use yew::prelude::*;

use crate::art::palm;
use crate::cursor::{Cursor, Tick};
use crate::stage::Stage;
use crate::svg::{Chip, factor};
use crate::{Emblem, sprite};

/// How much larger things look in the hand than on the board.
pub const HELD_SCALE: f32 = 1.1;
/// How much smaller a hand looks when it reaches into a hole.
const LOW_SCALE: f32 = 0.84;

#[derive(PartialEq, Properties)]
pub struct HandProps {
    pub side: Side,
    pub stage: Rc<Stage>,
    pub playback: Playback,
    /// Whether its count is read from the far edge.
    pub is_upside_down: bool,
}

#[derive(Default)]
pub struct Hand {
    root: NodeRef,
    seeds: Option<Vec<Seed>>,
    cursor: Cursor,
    glide: Option<Motion>,
}

impl Component for Hand {
    type Message = Tick;
    type Properties = HandProps;

    fn create(ctx: &Context<Self>) -> Self {
        let mut hand = Self::default();
        Component::update(&mut hand, ctx, Tick);
        hand
    }

    fn update(&mut self, ctx: &Context<Self>, _: Tick) -> bool {
        let HandProps { side, playback, .. } = ctx.props();
        let track = &playback.timeline.hand(*side).holds;
        let seeds = self.cursor.follow(track, playback.started, ctx.link());
        self.seeds.clone_from(seeds);
        if self.seeds.is_none() {
            self.glide = None;
        }
        true
    }

    fn changed(&mut self, ctx: &Context<Self>, _: &HandProps) -> bool {
        self.glide = None;
        Component::update(self, ctx, Tick)
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let props = ctx.props();
        let emblem = props.stage.appearance().colours.emblem(props.side);
        html! {
            <div class={classes!("hand", emblem.map(Emblem::class))} ref={&self.root}>
                if let Some(seeds) = &self.seeds { {sprite::view(&props.stage, palm::REACH, props.drawing(seeds))} }
            </div>
        }
    }

    fn rendered(&mut self, ctx: &Context<Self>, _: bool) {
        if self.glide.is_none()
            && let Some(sprite) = self
                .root
                .cast::<Element>()
                .and_then(|root| root.first_element_child())
        {
            self.glide = ctx.props().glide(&sprite);
        }
    }
}

impl HandProps {
    fn drawing(&self, seeds: &[Seed]) -> Html {
        let geometry = &self.stage.geometry;
        let shown = seeds.iter().zip(geometry.handful(seeds.len()));
        let seed = |(slot, (&seed, place)): (usize, _)| html! { <key={slot}>{self.stage.seed(seed, place)}</> };
        let count = Chip {
            class: "left".into(),
            centre: palm::cuff(geometry, self.side),
            text: &seeds.len().to_string(),
            room: 1,
            font_size: geometry.count_size.min(42.0),
            is_upside_down: self.is_upside_down,
        };
        html! {
            <>
                <palm::Palm stage={Rc::clone(&self.stage)} side={self.side} />
                <g transform={format!("scale({})", factor(HELD_SCALE))}>{for shown.enumerate().map(seed)}</g>
                {count.view()}
            </>
        }
    }

    /// Sets the hand going, from wherever the move has got to.
    fn glide(&self, sprite: &Element) -> Option<Motion> {
        let stops = &self.playback.timeline.hand(self.side).stops;
        let (first, last) = (stops.first()?, stops.last()?);
        let millis = last.time.max(1.0);
        let keyframe = |stop: &Stop, offset| {
            let geometry = &self.stage.geometry;
            if stop.is_low {
                return sprite::keyframe(
                    &self.stage,
                    offset,
                    geometry.hole(stop.hole).centre,
                    LOW_SCALE,
                );
            }
            sprite::keyframe(&self.stage, offset, geometry.hand(stop.hole), 1.0)
        };
        let mut keyframes = vec![keyframe(first, 0.0)];
        keyframes.extend(stops.iter().map(|stop| keyframe(stop, stop.time / millis)));
        keyframes.push(keyframe(last, 1.0));
        let timing = Timing {
            delay: self.playback.started - now(),
            millis,
            stays: true,
        };
        Motion::start(sprite, &keyframes, timing)
    }
}
