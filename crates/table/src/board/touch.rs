//! Tells a deliberate tap from a palm, a second finger, a drag or a long press.

use mancala_rules::Pit;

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
    pub pit: Option<Pit>,
    pub point: (i32, i32),
    pub size: i32,
    pub time: f64,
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

    /// The press that this lift completes as a tap, if it does.
    pub fn lift(&mut self, contact: Contact) -> Option<Contact> {
        let index = self.down.iter().position(|&id| id == contact.id)?;
        self.down.remove(index);
        self.last_lift = Some(contact.time);
        self.candidate.take().filter(|press| {
            let travel = (press.point.0 - contact.point.0)
                .abs()
                .max((press.point.1 - contact.point.1).abs());
            press.id == contact.id
                && travel < DRAG_PIXELS
                && contact.time - press.time < f64::from(LONG_PRESS_MS)
        })
    }

    /// The pit under a lone finger.
    pub fn held_pit(&self) -> Option<Pit> {
        self.candidate?.pit
    }

    pub fn is_echo(&self, click_time: f64) -> bool {
        self.last_lift
            .is_some_and(|time| click_time - time < ECHO_MS)
    }
}

#[cfg(test)]
mod tests {
    use super::{Contact, Touches};

    /// Whether a touch of this size plays, and whether the click after it does.
    fn plays(size: i32) -> (bool, bool) {
        let contact = Contact {
            id: 1,
            first: true,
            pit: None,
            point: (0, 0),
            size,
            time: 0.0,
        };
        let mut touches = Touches::default();
        touches.press(contact);
        (touches.lift(contact).is_some(), !touches.is_echo(10.0))
    }

    #[test]
    fn a_flat_finger_plays_a_palm_does_not_and_voiceover_is_left_to_its_click() {
        assert_eq!(
            [130, 230, 0].map(plays),
            [(true, false), (false, false), (false, true)]
        );
    }
}
