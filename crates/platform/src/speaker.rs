//! Quiet synthesised sounds: wooden taps for seeds and a few soft notes.

use std::cell::{Cell, OnceCell};

use gloo::timers::callback::Timeout;
use mancala_play::Sound;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::AudioContext;

use crate::js::{call_async, now};

/// Pitch in hertz, delay and length in seconds, and loudness.
type Note = (f32, f64, f64, f32);

const SILENCE: f32 = 0.0001;
const ATTACK_SECONDS: f64 = 0.003;

/// A running context costs some of a core even in silence.
const IDLE_MS: u32 = 4_000;
/// A sound that would come later than this is left out.
const LATEST_MS: f64 = 300.0;

/// Plays the game's sounds, once a gesture has woken it.
#[derive(Default)]
pub struct Speaker {
    context: OnceCell<Option<AudioContext>>,
    idle: Cell<Option<Timeout>>,
}

impl Speaker {
    /// Call during a tap or key press: browsers first start audio at no other time.
    pub fn wake(&self) {
        self.context.get_or_init(|| AudioContext::new().ok());
        self.resume();
    }

    /// Plays a sound, if the speaker has ever been woken.
    pub fn play(&self, sound: Sound) {
        let Some((context, resumed)) = self.resume() else {
            return;
        };
        let deadline = now() + LATEST_MS;
        spawn_local(async move {
            if resumed.await.is_ok() && now() < deadline {
                notes(sound)
                    .into_iter()
                    .for_each(|note| drop(strike(&context, note)));
            }
        });
    }

    /// Stops the audio until the next sound.
    pub fn rest(&self) {
        if let (Some(_), Some(Some(context))) = (self.idle.take(), self.context.get()) {
            suspend(context);
        }
    }

    fn resume(&self) -> Option<(AudioContext, JsFuture)> {
        let context = self.context.get()?.clone()?;
        let resting = context.clone();
        self.idle
            .set(Some(Timeout::new(IDLE_MS, move || suspend(&resting))));
        Some((context.clone(), call_async(&context, "resume", &[])))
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

fn notes(sound: Sound) -> Vec<Note> {
    // An overtone that is no multiple of the pitch is what makes a tap sound like wood.
    let tap = |pitch: f32, length: f64| {
        vec![
            (pitch, 0.0, length, 0.11),
            (pitch * 2.76, 0.0, length / 2.0, 0.04),
        ]
    };
    let chime = |pitches: &[f32], gap: f64| {
        (0_u8..)
            .zip(pitches)
            .map(|(index, &pitch)| (pitch, f64::from(index) * gap, 0.6, 0.06))
            .collect()
    };
    match sound {
        Sound::Drop(heap) => tap(430.0 + 28.0 * f32::from(heap.min(12)), 0.07),
        Sound::Bank => tap(290.0, 0.14),
        Sound::Capture => chime(&[659.3, 880.0], 0.09),
        Sound::End => chime(&[392.0, 493.9, 587.3, 784.0], 0.13),
    }
}

fn strike(context: &AudioContext, (pitch, delay, length, loudness): Note) -> Result<(), JsValue> {
    let start = context.current_time() + delay;
    let (oscillator, envelope) = (context.create_oscillator()?, context.create_gain()?);
    oscillator.frequency().set_value(pitch);
    let gain = envelope.gain();
    gain.set_value_at_time(SILENCE, start)?;
    gain.exponential_ramp_to_value_at_time(loudness, start + ATTACK_SECONDS)?;
    gain.exponential_ramp_to_value_at_time(SILENCE, start + length)?;
    oscillator
        .connect_with_audio_node(&envelope)?
        .connect_with_audio_node(&context.destination())?;
    oscillator.start_with_when(start)?;
    oscillator.stop_with_when(start + length)
}
