//! Seeds in the air. Several flights are begun together, each with its delay, on sprites that the
//! next flights use again.

use std::iter::successors;
use std::rc::Rc;

use mancala_platform::dom::{Motion, Timing};
use mancala_platform::now;
use mancala_timeline::{Flight, Playback, Source};
use web_sys::Element;
use yew::prelude::*;

use crate::cursor::{Cursor, Tick};
use crate::geometry::Point;
use crate::hand::HELD_SCALE;
use crate::sprite;
use crate::stage::Stage;

const SEED_REACH: f32 = 30.0;
const ARC_HEIGHT: f32 = 64.0;
const ARC_STEPS: u8 = 6;
/// A seed stays where it has landed for this long, in case its heap is drawn late.
const LINGER_MS: f64 = 40.0;

#[derive(PartialEq, Properties)]
pub struct FlightsProps {
    pub stage: Rc<Stage>,
    pub playback: Playback,
}

#[derive(Default)]
pub struct Flights {
    root: NodeRef,
    flights: Vec<Flight>,
    cursor: Cursor,
    motions: Vec<Motion>,
}

impl Component for Flights {
    type Message = Tick;
    type Properties = FlightsProps;

    fn create(ctx: &Context<Self>) -> Self {
        let mut flights = Self::default();
        Component::update(&mut flights, ctx, Tick);
        flights
    }

    fn update(&mut self, ctx: &Context<Self>, _: Tick) -> bool {
        let playback = &ctx.props().playback;
        let track = &playback.timeline.flights;
        let flights = self.cursor.follow(track, playback.started, ctx.link());
        let has_changed = self.flights != *flights;
        self.flights.clone_from(flights);
        has_changed
    }

    fn changed(&mut self, ctx: &Context<Self>, _: &FlightsProps) -> bool {
        Component::update(self, ctx, Tick);
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let stage = &ctx.props().stage;
        let sprite = |flight: &Flight| {
            sprite::view(stage, SEED_REACH, stage.seed(flight.seed, Point::ORIGIN))
        };
        html! { <div ref={&self.root}>{for self.flights.iter().map(sprite)}</div> }
    }

    fn rendered(&mut self, ctx: &Context<Self>, _: bool) {
        self.motions.clear();
        let first = self
            .root
            .cast::<Element>()
            .and_then(|root| root.first_element_child());
        for (sprite, flight) in successors(first, Element::next_element_sibling).zip(&self.flights)
        {
            self.motions.extend(ctx.props().fly(&sprite, flight));
        }
    }
}

impl FlightsProps {
    fn fly(&self, sprite: &Element, flight: &Flight) -> Option<Motion> {
        let in_the_air = flight.lands - flight.leaves;
        let millis = in_the_air + LINGER_MS;
        let mut keyframes = Vec::new();
        for (share, point, scale) in self.path(flight) {
            let offset = f64::from(share) * in_the_air / millis;
            keyframes.push(sprite::keyframe(&self.stage, offset, point, scale));
        }
        let end = self.stage.place_of_top(flight.to);
        keyframes.push(sprite::keyframe(&self.stage, 1.0, end, 1.0));
        let timing = Timing {
            delay: self.playback.started + flight.leaves - now(),
            millis,
            stays: false,
        };
        Motion::start(sprite, &keyframes, timing)
    }

    /// Points of a flight: the share of its time, the place, and the seed's size there.
    fn path(&self, flight: &Flight) -> Vec<(f32, Point, f32)> {
        let geometry = &self.stage.geometry;
        let end = self.stage.place_of_top(flight.to);
        match flight.from {
            // It falls ever faster.
            Source::Hand(comes_from, share) => {
                let start = geometry
                    .hand(comes_from)
                    .towards(geometry.hand(flight.to.hole), share);
                let falling = start.towards(end, 0.4);
                vec![
                    (0.0, start, HELD_SCALE),
                    (0.55, falling, 1.2),
                    (1.0, end, 1.0),
                ]
            }
            Source::Heap(slot) => {
                let start = self.stage.place_of_top(slot);
                let point = |step: u8| {
                    let share = f32::from(step) / f32::from(ARC_STEPS);
                    let height = 4.0 * share * (1.0 - share);
                    let place = start.towards(end, share).raised(ARC_HEIGHT * height);
                    (share, place, 1.0 + 0.45 * height)
                };
                (0..=ARC_STEPS).map(point).collect()
            }
        }
    }
}
