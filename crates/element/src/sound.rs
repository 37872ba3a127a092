//! A board's sound, which is off until the visitor turns it on.

use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions};
use mancala_platform::{Accompanist, Speaker};
use mancala_play::{Accompaniment, Playback, Sound};
use mancala_record::BoardSet;
use web_sys::Element;

pub struct SoundSwitch {
    /// It is kept while the sound is off, since a page may make only a few audio contexts.
    speaker: Rc<Speaker>,
    accompanist: Accompanist,
    /// While the sound is on, each gesture wakes the speaker. After a phone call, iOS lets nothing
    /// else do so.
    gesture_listeners: Option<[EventListener; 2]>,
}

impl Default for SoundSwitch {
    fn default() -> Self {
        let speaker = Rc::default();
        Self {
            accompanist: Accompanist::new(Rc::clone(&speaker)),
            speaker,
            gesture_listeners: None,
        }
    }
}

impl SoundSwitch {
    pub const fn is_on(&self) -> bool {
        self.gesture_listeners.is_some()
    }

    pub fn toggle(&mut self, element: &Element) {
        if self.is_on() {
            self.gesture_listeners = None;
            self.speaker.rest();
        } else {
            self.speaker.wake();
            let listeners = ["pointerup", "keydown"].map(|kind| self.wake_on(element, kind));
            self.gesture_listeners = Some(listeners);
        }
    }

    pub fn play(&self, sound: Sound, set: BoardSet) {
        if self.is_on() {
            self.speaker.play(sound, set);
        }
    }

    /// Sounds the seeds that are moving on screen.
    pub fn accompany(&mut self, playback: &Playback, set: BoardSet) {
        let wanted = self.is_on().then(|| Accompaniment {
            playback: playback.clone(),
            set,
            is_heard: true,
            is_felt: false,
        });
        self.accompanist.follow(wanted);
    }

    fn wake_on(&self, element: &Element, kind: &'static str) -> EventListener {
        let speaker = Rc::clone(&self.speaker);
        // The board keeps the keys that it uses from bubbling.
        let options = EventListenerOptions::run_in_capture_phase();
        EventListener::new_with_options(element, kind, options, move |_| speaker.wake())
    }
}
