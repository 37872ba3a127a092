//! Reading aloud, with the voices that are on the device. The others send their text to a server.

use std::cell::Cell;

use gloo::events::EventListener;
use gloo::utils::window;
use wasm_bindgen::JsCast;
use web_sys::{SpeechSynthesis, SpeechSynthesisUtterance, SpeechSynthesisVoice};

use crate::device;

/// Apple's devices call every voice the default, and list those for jokes and for experts with the rest.
const ODD_VOICES: [&str; 2] = ["com.apple.speech.synthesis.voice.", "com.apple.eloquence."];

pub struct Voice {
    is_awake: Cell<bool>,
    _listener: Option<EventListener>,
}

impl Voice {
    /// `on_change` hears of voices that arrive after the page has.
    pub fn new(on_change: impl Fn() + 'static) -> Self {
        let listener = speech()
            .map(|speech| EventListener::new(&speech, "voiceschanged", move |_| on_change()));
        Self {
            is_awake: Cell::new(false),
            _listener: listener,
        }
    }

    /// Whether the device itself can speak the language of this tag.
    pub fn speaks(language: &str) -> bool {
        best_voice(language).is_some()
    }

    /// Call during a tap: iOS says nothing until it has once been asked to within one.
    pub fn wake(&self, language: &str) {
        if !self.is_awake.get() {
            let has_spoken = speak("", language);
            self.is_awake.set(has_spoken);
        }
    }

    /// Says `text` instead of whatever is being said.
    pub fn say(&self, text: &str, language: &str) {
        self.hush();
        speak(text, language);
    }

    pub fn hush(&self) {
        if let Some(speech) = speech() {
            speech.cancel();
        }
    }
}

/// Android's web views have none.
fn speech() -> Option<SpeechSynthesis> {
    let speech = window().speech_synthesis().ok()?;
    speech.is_truthy().then_some(speech)
}

/// Returns whether there was a voice to say it.
fn speak(text: &str, language: &str) -> bool {
    let (Some(speech), Some(voice)) = (speech(), best_voice(language)) else {
        return false;
    };
    let Ok(utterance) = SpeechSynthesisUtterance::new_with_text(text) else {
        return false;
    };
    utterance.set_lang(&voice.lang());
    utterance.set_voice(Some(&voice));
    speech.speak(&utterance);
    true
}

/// An ordinary voice before an odd one, then the player's own accent, then the default.
fn best_voice(language: &str) -> Option<SpeechSynthesisVoice> {
    let own_accents = device::languages();
    let voices = speech()?.get_voices();
    voices
        .iter()
        .map(JsCast::unchecked_into::<SpeechSynthesisVoice>)
        .filter(|voice| voice.local_service() && is_of_language(voice, language))
        .min_by_key(|voice| {
            let is_foreign = !own_accents.contains(&tag_of(voice));
            (is_odd(voice), is_foreign, !voice.default())
        })
}

/// Android writes `en_GB`.
fn tag_of(voice: &SpeechSynthesisVoice) -> String {
    voice.lang().replace('_', "-")
}

fn is_of_language(voice: &SpeechSynthesisVoice, language: &str) -> bool {
    tag_of(voice).split('-').next() == Some(language)
}

fn is_odd(voice: &SpeechSynthesisVoice) -> bool {
    let name = voice.voice_uri();
    ODD_VOICES.iter().any(|odd| name.starts_with(odd))
}
