//! Cuts the time of a move into beats. A new one begins only where the table has news.

use std::rc::Rc;

use mancala_timeline::Span;

use crate::{Effect, Frame, Marks, Sound};

/// A stretch of animation.
#[derive(Clone, Debug)]
pub struct Beat {
    pub frame: Frame,
    /// What is heard when it ends.
    pub cue: Option<Effect>,
    /// Whether it is the last beat of its step.
    pub ends_step: bool,
}

pub struct BeatWriter {
    pub beats: Vec<Beat>,
    /// The beat that is open, with its length so far.
    frame: Frame,
    /// Milliseconds since the step began.
    time: f64,
    /// How long things take, against the normal speed.
    pace: f64,
}

impl BeatWriter {
    pub const fn new(frame: Frame, pace: f64) -> Self {
        Self {
            beats: Vec::new(),
            frame,
            time: 0.0,
            pace,
        }
    }

    pub const fn frame(&self) -> &Frame {
        &self.frame
    }

    /// The frame from now on, to be changed.
    pub fn next_frame(&mut self) -> &mut Frame {
        if self.frame.millis > 0.0 {
            self.cut(None);
        }
        &mut self.frame
    }

    pub fn next_marks(&mut self) -> &mut Marks {
        Rc::make_mut(&mut self.next_frame().marks)
    }

    /// The time that something would take from now, which takes `millis` at the normal speed.
    pub fn coming(&self, millis: f64) -> Span {
        Span {
            begins: self.time,
            ends: self.time + millis * self.pace,
        }
    }

    /// Lets that time pass, and returns it.
    pub fn pass(&mut self, millis: f64) -> Span {
        let span = self.coming(millis);
        self.pass_until(span.ends);
        span
    }

    pub fn pass_until(&mut self, time: f64) {
        self.frame.millis += (time - self.time).max(0.0);
        self.time = self.time.max(time);
    }

    /// Ends the open beat, with a sound or none.
    pub fn cut(&mut self, sound: Option<Sound>) {
        self.beats.push(Beat {
            frame: self.frame.clone(),
            cue: sound.map(Effect::Sound),
            ends_step: false,
        });
        self.frame.millis = 0.0;
    }

    /// Takes back all but the first so many beats, with their time.
    pub fn rewind(&mut self, beats: usize) {
        self.beats.truncate(beats);
        self.frame.millis = 0.0;
        self.time = self.beats.iter().map(|beat| beat.frame.millis).sum();
    }
}
