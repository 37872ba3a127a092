//! The hand and the seeds in the air. Each is a small drawing of its own that the browser's
//! compositor moves, so no code runs and nothing is painted between one landing and the next.

use std::rc::Rc;

use mancala_platform::dom::{Keyframe, Motion};
use mancala_platform::now;
use mancala_play::{Action, Frame, Lap, Place};
use web_sys::Element;
use yew::prelude::*;

use super::geometry::{Point, number};
use super::scatter;
use super::seeds::{self, Journey, Seeds};

const SEED_REACH: f32 = 28.0;
const HAND_REACH: f32 = 104.0;
const HELD_SCALE: f32 = 1.22;
const SHADOW: Point = Point { x: 12.0, y: 36.0 };
/// How far the hand rises between two holes.
const HAND_BOB: f32 = 9.0;
const FLIGHT_HEIGHT: f32 = 60.0;
/// In a frame shorter than this, a seed is in the hand throughout instead of rising or falling.
pub(super) const TOO_QUICK_TO_SEE_MS: f64 = 150.0;

#[derive(PartialEq, Properties)]
pub struct FlightProps {
    pub frame: Frame,
    pub seeds: Seeds,
    /// CSS pixels to one unit of the board.
    pub scale: f32,
}

#[derive(Default)]
pub struct Flight {
    hand: NodeRef,
    loose: NodeRef,
    /// The hand's one animation for a whole lap.
    glide: Option<(Rc<Lap>, Option<Motion>)>,
    flights: Vec<Motion>,
}

impl Component for Flight {
    type Message = ();
    type Properties = FlightProps;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn changed(&mut self, ctx: &Context<Self>, old: &FlightProps) -> bool {
        let new = ctx.props();
        if old.seeds != new.seeds || old.scale != new.scale {
            self.glide = None;
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let props = ctx.props();
        let (carried, loose) = props.journeys();
        let sprite = |node: NodeRef, reach: f32, drawing: Html| {
            let size = number(2.0 * reach * props.scale);
            let view_box = [-reach, -reach, 2.0 * reach, 2.0 * reach].map(number);
            html! { <svg ref={node} width={size.clone()} height={size} viewBox={view_box.join(" ")}>{drawing}</svg> }
        };
        // The drawings have no keys, so that those of one frame serve the next and keep their surfaces.
        let loose = loose.iter().map(|&(seed, ..)| {
            sprite(
                NodeRef::default(),
                SEED_REACH,
                props.seeds.one(seed, Point::ORIGIN, 1.0),
            )
        });
        html! {
            <div class="flight" aria-hidden="true">
                if let Action::Sow(..) = props.frame.action { {sprite(self.hand.clone(), HAND_REACH, props.handful(&carried))} }
                <div ref={&self.loose}>{for loose}</div>
            </div>
        }
    }

    fn rendered(&mut self, ctx: &Context<Self>, _: bool) {
        let props = ctx.props();
        let elapsed = now() - props.frame.started;
        match (&props.frame.action, &self.glide, self.hand.cast()) {
            (Action::Sow(lap, _), Some((gliding, _)), _) if Rc::ptr_eq(lap, gliding) => {}
            (Action::Sow(lap, stop), _, Some(hand)) => {
                let elapsed = elapsed + lap.stops[*stop].1 - props.frame.millis;
                self.glide = Some((Rc::clone(lap), props.glide(&hand, lap, elapsed)));
            }
            _ => self.glide = None,
        }
        let first = self
            .loose
            .cast()
            .as_ref()
            .and_then(Element::first_element_child);
        let sprites = std::iter::successors(first, Element::next_element_sibling);
        let fly = |(sprite, (_, from, to))| props.fly(&sprite, from, to, elapsed);
        let (_, loose) = props.journeys();
        self.flights = sprites.zip(loose).filter_map(fly).collect();
    }
}

impl FlightProps {
    /// The seeds that stay in the hand, and those that rise, fall or fly.
    fn journeys(&self) -> (Vec<Journey>, Vec<Journey>) {
        let hurried = self.frame.millis < TOO_QUICK_TO_SEE_MS;
        let journeys = seeds::moving(&self.frame).into_iter();
        journeys.partition(|(_, from, to)| {
            (from.held && to.held) || (hurried && (from.held || to.held))
        })
    }

    /// A cluster of seeds, and its shadow on the board.
    fn handful(&self, carried: &[Journey]) -> Html {
        let size = self.seeds.geometry.seed_scale();
        let seed = |&(seed, from, to): &Journey| {
            let slot = if from.held { from.slot } else { to.slot };
            self.seeds
                .one(seed, scatter::handful(slot).times(size), HELD_SCALE)
        };
        let radius = 19.0 * size * (carried.len().min(8) as f32).sqrt();
        html! {
            <>
                <circle cx={number(SHADOW.x)} cy={number(SHADOW.y)} r={number(radius)} fill={format!("url(#{}-shadow)", self.seeds.id)} />
                <g>{for carried.iter().map(seed)}</g>
            </>
        }
    }

    /// Sets the hand going along a lap that began `elapsed` milliseconds ago.
    fn glide(&self, hand: &Element, lap: &Lap, elapsed: f64) -> Option<Motion> {
        let &(_, length) = lap.stops.last()?;
        let mut keyframes = Vec::new();
        let mut last = (self.seeds.geometry.hand(lap.stops[0].0), 0.0);
        keyframes.push(self.keyframe(0.0, last.0, 1.0));
        for &(hole, time) in &lap.stops {
            let point = self.seeds.geometry.hand(hole);
            if point != last.0 && time - last.1 >= TOO_QUICK_TO_SEE_MS {
                let between = last.0.towards(point, 0.5).raised(HAND_BOB);
                keyframes.push(self.keyframe((last.1 + time) / 2.0 / length, between, 1.0));
            }
            keyframes.push(self.keyframe(time / length, point, 1.0));
            last = (point, time);
        }
        Motion::start(hand, &keyframes, -elapsed, length, "linear")
    }

    /// Sets one seed going, from wherever the frame has got to.
    fn fly(&self, sprite: &Element, from: Place, to: Place, elapsed: f64) -> Option<Motion> {
        let geometry = self.seeds.geometry;
        let start = geometry.seed(from);
        let end = geometry.seed(to);
        let (path, (wait, share), easing) = if to.held {
            // Fingers sweep the seeds together along the floor, and then lift them.
            let swept = start.towards(geometry.hole(from.hole).centre, 0.55);
            let path = vec![(0.0, start, 1.0), (0.4, swept, 1.0), (1.0, end, HELD_SCALE)];
            (path, (0.0, 1.0), "ease-out")
        } else if from.held {
            // It goes along with the hand, and then falls ever faster.
            let over = geometry.seed(Place {
                hole: to.hole,
                ..from
            });
            let released = start.towards(over, 0.5).raised(HAND_BOB);
            let falling = start.towards(over, 0.75).towards(end, 0.3);
            let path = vec![
                (0.0, start, HELD_SCALE),
                (0.5, released, HELD_SCALE),
                (0.75, falling, 0.96 * HELD_SCALE),
                (1.0, end, 1.0),
            ];
            (path, (0.0, 1.0), "linear")
        } else {
            let arc = (0..=6).map(|step| {
                let share = step as f32 / 6.0;
                let height = 4.0 * share * (1.0 - share);
                let point = start.towards(end, share).raised(FLIGHT_HEIGHT * height);
                (f64::from(share), point, 1.0 + 0.45 * height)
            });
            (
                arc.collect(),
                (self.wait_for_turn(to), Action::FLIGHT_SHARE),
                "ease-in",
            )
        };
        let keyframe = |(offset, point, size)| self.keyframe(offset, point, size);
        let keyframes = Vec::from_iter(path.into_iter().map(keyframe));
        let millis = self.frame.millis;
        Motion::start(
            sprite,
            &keyframes,
            wait * millis - elapsed,
            share * millis,
            easing,
        )
    }

    /// The share of the frame that passes before a captured seed leaves for `place`.
    fn wait_for_turn(&self, place: Place) -> f64 {
        let banked = self.frame.from.count(place.hole);
        let later_ones = (self.frame.to.count(place.hole) - banked - 1).max(1);
        (1.0 - Action::FLIGHT_SHARE) * f64::from(place.slot - banked) / f64::from(later_ones)
    }

    fn keyframe(&self, offset: f64, point: Point, scale: f32) -> Keyframe {
        let centre = self.seeds.geometry.view().centre;
        Keyframe {
            offset,
            x: (point.x - centre.x) * self.scale,
            y: (point.y - centre.y) * self.scale,
            scale,
        }
    }
}
