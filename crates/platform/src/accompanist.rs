//! Sounds and pulses that go with moving seeds. They are scheduled a little ahead, so that they
//! keep time however busy the page is.

use std::rc::Rc;

use gloo::timers::callback::Interval;
use mancala_play::{Accompaniment, Sound};

use crate::{Speaker, device, now};

const INTERVAL_MS: u32 = 250;
const LOOK_AHEAD_MS: f64 = 400.0;
/// What is due within this time of now counts as happening now.
const SLACK_MS: f64 = 100.0;

/// Keeps playing the one accompaniment that is wanted.
pub struct Accompanist {
    speaker: Rc<Speaker>,
    playing: Option<(Accompaniment, Interval)>,
}

impl Accompanist {
    pub const fn new(speaker: Rc<Speaker>) -> Self {
        Self {
            speaker,
            playing: None,
        }
    }

    /// Call after every message, with what is on screen now.
    pub fn follow(&mut self, wanted: Option<Accompaniment>) {
        let wanted = wanted.filter(|wanted| !wanted.playback.is_still());
        if wanted.as_ref() == self.playing.as_ref().map(|(playing, _)| playing) {
            return;
        }
        self.speaker.cancel_coming_sounds();
        if let Some((playing, _)) = &self.playing
            && playing.is_felt
            && playing
                .sounds_between(now() + SLACK_MS, f64::MAX)
                .next()
                .is_some()
        {
            device::stop_vibrating();
        }
        self.playing = wanted.map(|wanted| (wanted.clone(), self.start(wanted)));
    }

    fn start(&self, wanted: Accompaniment) -> Interval {
        let speaker = Rc::clone(&self.speaker);
        // The first lift is due at once, and so has only just gone by.
        let mut scheduled_until = now() - SLACK_MS;
        let mut schedule = move || {
            let now = now();
            let until = now + LOOK_AHEAD_MS;
            if wanted.is_heard {
                for (time, sound) in wanted.sounds_between(scheduled_until, until) {
                    speaker.play_at(sound, wanted.set, time);
                }
            }
            if wanted.is_felt {
                let coming: Vec<(f64, Sound)> = wanted.sounds_between(now, until).collect();
                device::vibrate(&coming, now);
            }
            scheduled_until = until;
        };
        schedule();
        Interval::new(INTERVAL_MS, schedule)
    }
}
