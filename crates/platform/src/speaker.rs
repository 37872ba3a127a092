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

use crate::js::{call_async, now};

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
    idle: Cell<Option<Timeout>>,
    synth: RefCell<Synth>,
}

impl Speaker {
    /// Call during a tap or key press: browsers first start audio at no other time.
    pub fn wake(self: &Rc<Self>) {
        if self.context.get().is_some() {
            return self.resume();
        }
        let speaker = Rc::downgrade(self);
        let open = move || drop(speaker.upgrade().inspect(|speaker| speaker.resume()));
        Timeout::new(OPEN_AFTER_MS, open).forget();
    }

    fn resume(&self) {
        self.context.get_or_init(|| AudioContext::new().ok());
        if let Some(context) = self.context_for_a_while() {
            drop(call_async(&context, "resume", &[]));
        }
    }

    pub fn play(&self, sound: Sound, set: BoardSet) {
        let Some(context) = self.context_for_a_while() else {
            return;
        };
        let asked = now();
        let samples = self.synth.borrow_mut().render(sound, set, asked);
        if samples.is_empty() {
            return;
        } else if context.state() == AudioContextState::Running {
            return drop(start(&context, &samples));
        }
        spawn_local(async move {
            if call_async(&context, "resume", &[]).await.is_ok() && now() < asked + LATEST_MS {
                drop(start(&context, &samples));
            }
        });
    }

    /// Stops the audio until the next sound.
    pub fn rest(&self) {
        if let (Some(_), Some(Some(context))) = (self.idle.take(), self.context.get()) {
            suspend(context);
        }
    }

    /// The context, which is suspended once nothing has asked for it for a while.
    fn context_for_a_while(&self) -> Option<AudioContext> {
        let context = self.context.get()?.clone()?;
        let resting = context.clone();
        self.idle
            .set(Some(Timeout::new(IDLE_MS, move || suspend(&resting))));
        Some(context)
    }
}

impl Drop for Speaker {
    fn drop(&mut self) {
        self.rest();
    }
}

fn suspend(context: &AudioContext) {
    drop(call_async(context, "suspend", &[]));
}

fn start(context: &AudioContext, samples: &[f32]) -> Result<(), JsValue> {
    let buffer = context.create_buffer(1, samples.len() as u32, SAMPLE_RATE as f32)?;
    buffer.copy_to_channel(samples, 0)?;
    let source = context.create_buffer_source()?;
    source.set_buffer(Some(&buffer));
    source.connect_with_audio_node(&context.destination())?;
    source.start()
}
