//! Plays the game's sounds.

use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;

use gloo::timers::callback::Timeout;
use mancala_play::Sound;
use mancala_record::BoardSet;
use mancala_sound::{Cue, Cues, Recording, SAMPLE_RATE};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::spawn_local;
use web_sys::{AudioBuffer, AudioContext, AudioContextState, AudioScheduledSourceNode};

use crate::js::{ignore_failure, now, succeeds};

/// A running context costs some of a core even in silence. No sound lasts this long.
const IDLE_MS: u32 = 3_000;
/// A sound that would come later than this is left out.
const LATEST_MS: f64 = 300.0;
/// A sound that is due this soon belongs to what has just been seen.
const ON_TIME_MS: f64 = 20.0;

/// Opening the audio device blocks the page, so it waits until the tap has been answered on screen.
/// WebKit counts a timer this short as part of the gesture.
const OPEN_AFTER_MS: u32 = 50;

/// It is silent until a gesture has woken it.
#[derive(Default)]
pub struct Speaker {
    context: OnceCell<Option<AudioContext>>,
    /// Suspends the context. There is none after [`Speaker::rest`].
    idle_timer: Cell<Option<Timeout>>,
    cues: RefCell<Cues>,
    buffers: RefCell<Vec<(Recording, BoardSet, AudioBuffer)>>,
    /// The sounds that have yet to begin, each with its time.
    coming: RefCell<Vec<(f64, AudioScheduledSourceNode)>>,
}

impl Speaker {
    /// Call during a tap or key press: browsers first start audio at no other time.
    pub fn wake(self: &Rc<Self>) {
        if self.context.get().is_some() {
            self.resume();
            return;
        }
        let speaker = Rc::downgrade(self);
        let open = move || {
            if let Some(speaker) = speaker.upgrade() {
                speaker.resume();
            }
        };
        Timeout::new(OPEN_AFTER_MS, open).forget();
    }

    fn resume(&self) {
        if let Some(context) = self.context.get_or_init(|| AudioContext::new().ok()) {
            self.restart_idle_timer(context);
            ignore_failure(context.resume());
        }
    }

    pub fn play(self: &Rc<Self>, sound: Sound, set: BoardSet) {
        self.play_at(sound, set, now());
    }

    /// Plays a sound at a time on the page's clock.
    pub fn play_at(self: &Rc<Self>, sound: Sound, set: BoardSet, time: f64) {
        let Some(context) = self.opened_context().cloned() else {
            return;
        };
        self.restart_idle_timer(&context);
        let Some(cue) = self.cues.borrow_mut().next(sound, time) else {
            return;
        };
        if context.state() == AudioContextState::Running {
            let _ = self.schedule(&context, cue, set);
            return;
        }
        let speaker = Rc::clone(self);
        spawn_local(async move {
            if succeeds(context.resume()).await {
                let _ = speaker.schedule(&context, cue, set);
            }
        });
    }

    pub fn cancel_coming_sounds(&self) {
        let now = now();
        for (time, source) in self.coming.take() {
            if time > now + ON_TIME_MS {
                let _ = source.stop();
            }
        }
    }

    fn schedule(&self, context: &AudioContext, cue: Cue, set: BoardSet) -> Result<(), JsValue> {
        let now = now();
        if now > cue.time + LATEST_MS {
            return Ok(());
        }
        let source = context.create_buffer_source()?;
        source.set_buffer(Some(&self.buffer(context, cue.recording, set)?));
        source.playback_rate().set_value(cue.rate);
        source.connect_with_audio_node(&context.destination())?;
        let wait_seconds = (cue.time - now).max(0.0) / 1000.0;
        source.start_with_when(context.current_time() + wait_seconds)?;

        let mut coming = self.coming.borrow_mut();
        coming.retain(|&(time, _)| time > now);
        coming.push((cue.time, source.into()));
        Ok(())
    }

    fn buffer(
        &self,
        context: &AudioContext,
        recording: Recording,
        set: BoardSet,
    ) -> Result<AudioBuffer, JsValue> {
        let mut buffers = self.buffers.borrow_mut();
        let kept = buffers
            .iter()
            .find(|kept| (kept.0, kept.1) == (recording, set));
        if let Some((.., buffer)) = kept {
            return Ok(buffer.clone());
        }
        let samples = recording.samples(set);
        let buffer = context.create_buffer(1, samples.len() as u32, SAMPLE_RATE as f32)?;
        buffer.copy_to_channel(&samples, 0)?;
        buffers.push((recording, set, buffer.clone()));
        Ok(buffer)
    }

    /// Stops the audio until the next sound.
    pub fn rest(&self) {
        let idle_timer = self.idle_timer.take();
        if idle_timer.is_some()
            && let Some(context) = self.opened_context()
        {
            ignore_failure(context.suspend());
        }
    }

    fn opened_context(&self) -> Option<&AudioContext> {
        self.context.get()?.as_ref()
    }

    fn restart_idle_timer(&self, context: &AudioContext) {
        let context = context.clone();
        let suspend = move || ignore_failure(context.suspend());
        self.idle_timer.set(Some(Timeout::new(IDLE_MS, suspend)));
    }
}

impl Drop for Speaker {
    fn drop(&mut self) {
        self.rest();
    }
}
