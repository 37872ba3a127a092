//! The hand and the seeds in the air. Each is a small drawing of its own that the browser's
//! compositor moves, so no code runs and nothing is painted between one landing and the next.

use mancala_platform::dom::Motion;
use mancala_platform::now;
use mancala_play::{Frame, Place};
use web_sys::Element;
use yew::prelude::*;

use super::geometry::{Geometry, Point, number};
use super::seeds;

const SEED_REACH: f32 = 22.0;
const HAND_REACH: f32 = 66.0;
const HELD_SCALE: f32 = 1.14;
/// The share of a capture's time that one seed spends in the air; the rest is the wait for its turn.
const FLIGHT_SHARE: f64 = 0.55;
const FLIGHT_HEIGHT: f32 = 46.0;
/// In a frame shorter than this, a seed is in the hand throughout instead of rising or falling.
const TOO_QUICK_TO_SEE_MS: f64 = 130.0;

pub struct Flight<'a> {
    frame: &'a Frame,
    geometry: Geometry,
    /// CSS pixels to one unit of the board.
    scale: f32,
    /// The seeds that stay in the hand, which are drawn as part of it.
    carried: Vec<(usize, Place, Place)>,
    /// The seeds that rise, fall or fly.
    seeds: Vec<(usize, Place, Place)>,
}

impl<'a> Flight<'a> {
    pub fn new(frame: &'a Frame, geometry: Geometry, (width, height): (f32, f32)) -> Self {
        let journeys = seeds::journeys(frame, false).into_iter();
        let hurried = frame.millis < TOO_QUICK_TO_SEE_MS;
        let (carried, seeds) = journeys.partition(|(_, from, to)| {
            (from.held && to.held) || (hurried && (from.held || to.held))
        });
        Self {
            frame,
            geometry,
            scale: geometry.scale(width, height),
            carried,
            seeds,
        }
    }

    pub fn view(&self, id: &str, node: &NodeRef) -> Html {
        let sprite = |reach: f32, drawing: Html| {
            let size = number(2.0 * reach * self.scale);
            let view_box = [-reach, -reach, 2.0 * reach, 2.0 * reach]
                .map(number)
                .join(" ");
            html! { <svg width={size.clone()} height={size} viewBox={view_box}>{drawing}</svg> }
        };
        let carried = |&(seed, from, to): &(usize, Place, Place)| {
            let place = if from.held { from } else { to };
            let (point, hand) = (self.geometry.seed(place), self.geometry.hand(place.hole));
            let offset = Point {
                x: point.x - hand.x,
                y: point.y - hand.y,
            };
            seeds::seed(id, seed, offset, HELD_SCALE)
        };
        let hand = self.hand().map(|_| {
            sprite(HAND_REACH, html! { <><circle class="hand" r="58" /><g>{for self.carried.iter().map(carried)}</g></> })
        });
        // The drawings have no keys, so that those of one frame serve the next and keep their surfaces.
        let seeds = self
            .seeds
            .iter()
            .map(|&(seed, ..)| sprite(SEED_REACH, seeds::seed(id, seed, Point::ORIGIN, 1.0)));
        html! { <div class="flight" ref={node} aria-hidden="true">{hand.unwrap_or_default()}<>{for seeds}</></div> }
    }

    /// Sets the drawings of [`Flight::view`] going, from wherever the frame has got to.
    pub fn launch(&self, layer: &Element) -> Vec<Motion> {
        let mut sprites =
            std::iter::successors(layer.first_element_child(), Element::next_element_sibling);
        let mut animations = Vec::new();
        let elapsed = now() - self.frame.started;
        let mut animate = |path: &[(Point, f32)], (wait, share): (f64, f64), easing| {
            let transforms: Vec<String> = path
                .iter()
                .map(|&(point, size)| self.transform(point, size))
                .collect();
            let (delay, millis) = (
                wait * self.frame.millis - elapsed,
                share * self.frame.millis,
            );
            animations.extend(
                sprites
                    .next()
                    .and_then(|sprite| Motion::start(&sprite, &transforms, delay, millis, easing)),
            );
        };
        if let Some(path) = self.hand() {
            // The hand keeps one speed from pit to pit.
            animate(&path.map(|point| (point, 1.0)), (0.0, 1.0), "linear");
        }
        for &(_, from, to) in &self.seeds {
            let (start, end) = (self.geometry.seed(from), self.geometry.seed(to));
            if from.held || to.held {
                let size = |place: Place| {
                    if place.held { HELD_SCALE } else { 1.0 }
                };
                animate(
                    &[(start, size(from)), (end, size(to))],
                    (0.0, 1.0),
                    "ease-in-out",
                );
            } else {
                let arc = [0.0, 0.25, 0.5, 0.75, 1.0].map(|share: f32| {
                    let height = 4.0 * share * (1.0 - share);
                    (
                        start.towards(end, share).raised(FLIGHT_HEIGHT * height),
                        1.0 + 0.3 * height,
                    )
                });
                animate(&arc, (self.wait_for_turn(to), FLIGHT_SHARE), "ease-in-out");
            }
        }
        animations
    }

    /// Where the hand comes from and goes to, if it holds anything.
    fn hand(&self) -> Option<[Point; 2]> {
        let &(_, from, to) = self
            .carried
            .iter()
            .chain(&self.seeds)
            .find(|(_, from, to)| from.held || to.held)?;
        Some([from, to].map(|place| self.geometry.hand(place.hole)))
    }

    /// The share of the frame that passes before a captured seed leaves for `place`.
    fn wait_for_turn(&self, place: Place) -> f64 {
        let banked = self.frame.from.count(place.hole);
        let later_ones = (self.frame.to.count(place.hole) - banked - 1).max(1);
        (1.0 - FLIGHT_SHARE) * f64::from(place.slot - banked) / f64::from(later_ones)
    }

    fn transform(&self, point: Point, size: f32) -> String {
        let centre = self.geometry.view().centre;
        let [x, y] =
            [point.x - centre.x, point.y - centre.y].map(|units| number(units * self.scale));
        format!("translate({x}px,{y}px)scale({}%)", number(size * 100.0))
    }
}
