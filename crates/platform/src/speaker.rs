//! Plays the game's sounds.

use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;

use gloo::timers::callback::Timeout;
use mancala_play::Sound;
use mancala_record::BoardSet;
use mancala_sound::{SAMPLE_RATE, Synth};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::spawn_local;
use web_sys::{AudioContext, AudioContextState};

use crate::js::{ignore_failure, now, succeeds};

/// A running context costs some of a core even in silence. No sound lasts this long.
const IDLE_MS: u32 = 3_000;
/// A sound that would come later than this is left out.
const LATEST_MS: f64 = 300.0;

/// Opening the audio device blocks the page, so it waits until the tap has been answered on screen.
/// WebKit counts a timer this short as part of the gesture.
const OPEN_AFTER_MS: u32 = 50;

/// It is silent until a gesture has woken it.
#[derive(Default)]
pub struct Speaker {
    context: OnceCell<Option<AudioContext>>,
    /// Suspends the context. There is none after [`Speaker::rest`].
    idle_timer: Cell<Option<Timeout>>,
    synth: RefCell<Synth>,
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

    pub fn play(&self, sound: Sound, set: BoardSet) {
        let Some(context) = self.opened_context().cloned() else {
            return;
        };
        self.restart_idle_timer(&context);
        let asked_at = now();
        let samples = self.synth.borrow_mut().render(sound, set, asked_at);
        if samples.is_empty() {
            return;
        }
        if context.state() == AudioContextState::Running {
            let _ = play_samples(&context, &samples);
            return;
        }
        spawn_local(async move {
            if succeeds(context.resume()).await && now() < asked_at + LATEST_MS {
                let _ = play_samples(&context, &samples);
            }
        });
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

fn play_samples(context: &AudioContext, samples: &[f32]) -> Result<(), JsValue> {
    let buffer = context.create_buffer(1, samples.len() as u32, SAMPLE_RATE as f32)?;
    buffer.copy_to_channel(samples, 0)?;
    let source = context.create_buffer_source()?;
    source.set_buffer(Some(&buffer));
    source.connect_with_audio_node(&context.destination())?;
    source.start()
}
