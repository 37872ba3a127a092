//! Tells a deliberate tap or swipe from a palm, a second finger or a long press.

use mancala_rules::Direction;

use super::Spot;
use crate::geometry::Point;

/// A press this long asks for a preview, and plays nothing when it ends.
pub const LONG_PRESS_MS: u32 = 450;
/// In CSS pixels. iOS reports up to 130 for a flat finger, and from 230 for a hand.
const PALM_PIXELS: i32 = 180;
const DRAG_PIXELS: i32 = 28;
/// A click this soon after a touch is the browser's echo of it.
const ECHO_MS: f64 = 600.0;

/// One touch at one moment.
#[derive(Clone, Copy)]
pub struct Contact {
    pub id: i32,
    /// Whether no other touch was on the screen when it began.
    pub first: bool,
    pub spot: Option<Spot>,
    pub point: (i32, i32),
    pub size: i32,
    pub time: f64,
}

/// A touch that has ended as a tap or a swipe.
pub struct Stroke {
    /// Where it began.
    pub spot: Option<Spot>,
    /// How far a swipe went, in CSS pixels.
    pub travel: Option<Point>,
}

/// The direction of a swipe, for a player whose right is towards `right`. One that runs more across
/// the board than along it has none.
pub fn direction_of_swipe(travel: Point, right: Point) -> Option<Direction> {
    let along = travel.x * right.x + travel.y * right.y;
    let across = travel.x * right.y - travel.y * right.x;
    if along.abs() <= across.abs() {
        return None;
    }
    Some(if along > 0.0 {
        Direction::Right
    } else {
        Direction::Left
    })
}

#[derive(Default)]
pub struct Touches {
    /// Only touches on the board count, so a thumb that holds the tablet's edge blocks nothing.
    down: Vec<i32>,
    /// The lone touch that may yet become a tap.
    candidate: Option<Contact>,
    last_lift: Option<f64>,
}

impl Touches {
    pub fn press(&mut self, contact: Contact) {
        // VoiceOver's touches have no width and may name the wrong pit, so its click decides.
        if contact.size < 1 {
            return;
        }
        if contact.first {
            self.down.clear();
        }
        self.down.push(contact.id);
        self.candidate = (self.down.len() == 1 && contact.size < PALM_PIXELS).then_some(contact);
    }

    /// The tap or swipe that this lift completes, if it does.
    pub fn lift(&mut self, contact: Contact) -> Option<Stroke> {
        let index = self.down.iter().position(|&id| id == contact.id)?;
        self.down.remove(index);
        self.last_lift = Some(contact.time);
        let press = self.candidate.take()?;
        if press.id != contact.id {
            return None;
        }
        let (x, y) = (
            contact.point.0 - press.point.0,
            contact.point.1 - press.point.1,
        );
        let is_swipe = x.abs().max(y.abs()) >= DRAG_PIXELS;
        let is_held = contact.time - press.time >= f64::from(LONG_PRESS_MS);
        (is_swipe || !is_held).then_some(Stroke {
            spot: press.spot,
            travel: is_swipe.then_some(Point::new(x as f32, y as f32)),
        })
    }

    /// What is under a lone finger.
    pub fn held_spot(&self) -> Option<Spot> {
        self.candidate?.spot
    }

    pub fn is_echo(&self, click_time: f64) -> bool {
        self.last_lift
            .is_some_and(|time| click_time - time < ECHO_MS)
    }
}

#[cfg(test)]
mod tests {
    use super::{Contact, Direction, Point, Touches, direction_of_swipe};

    /// Whether a touch of this size plays, and whether the click after it does.
    fn plays(size: i32) -> (bool, bool) {
        let contact = Contact {
            id: 1,
            first: true,
            spot: None,
            point: (0, 0),
            size,
            time: 0.0,
        };
        let mut touches = Touches::default();
        touches.press(contact);
        (touches.lift(contact).is_some(), !touches.is_echo(10.0))
    }

    #[test]
    fn a_swipe_along_the_row_has_its_players_direction_and_one_across_it_has_none() {
        let upright_right = Point::new(0.0, 1.0);
        let swipes = [(5.0, 40.0), (-10.0, -40.0), (40.0, 10.0)];
        assert_eq!(
            swipes.map(|(x, y)| direction_of_swipe(Point::new(x, y), upright_right)),
            [Some(Direction::Right), Some(Direction::Left), None]
        );
    }

    #[test]
    fn a_flat_finger_plays_a_palm_does_not_and_voiceover_is_left_to_its_click() {
        assert_eq!(
            [130, 230, 0].map(plays),
            [(true, false), (false, false), (false, true)]
        );
    }
}
