//! Reading aloud, with the voices that are on the device. The others send their text to a server.

use std::cell::Cell;

use gloo::events::EventListener;
use gloo::utils::window;
use js_sys::{Array, Reflect};
use wasm_bindgen::prelude::*;

use crate::device;
use crate::js::{call, get};

/// Apple's devices call every voice the default, and list those for jokes and for experts with the rest.
const ODD_VOICES: [&str; 2] = ["com.apple.speech.synthesis.voice.", "com.apple.eloquence."];

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = SpeechSynthesisUtterance)]
    type Utterance;

    #[wasm_bindgen(constructor, js_class = SpeechSynthesisUtterance, catch)]
    fn new(text: &str) -> Result<Utterance, JsValue>;
}

pub struct Voice {
    is_awake: Cell<bool>,
    _listener: Option<EventListener>,
}

impl Voice {
    /// `on_change` hears of voices that arrive after the page has.
    pub fn new(on_change: impl Fn() + 'static) -> Self {
        let listen = |speech| EventListener::new(speech, "voiceschanged", move |_| on_change());
        Self {
            is_awake: Cell::new(false),
            _listener: speech().dyn_ref().map(listen),
        }
    }

    /// Whether the device itself can speak the language of this tag.
    pub fn speaks(language: &str) -> bool {
        best_voice(language).is_some()
    }

    /// Call during a tap: iOS says nothing until it has once been asked to within one.
    pub fn wake(&self, language: &str) {
        if !self.is_awake.get() {
            self.is_awake.set(utter("", language).is_some());
        }
    }

    /// Says `text` instead of whatever is being said.
    pub fn say(&self, text: &str, language: &str) {
        self.hush();
        utter(text, language);
    }

    pub fn hush(&self) {
        let _ = call(&speech(), "cancel", &[]);
    }
}

fn speech() -> JsValue {
    get(&window(), "speechSynthesis")
}

fn utter(text: &str, language: &str) -> Option<JsValue> {
    let (voice, utterance) = (best_voice(language)?, Utterance::new(text).ok()?);
    Reflect::set(&utterance, &"lang".into(), &get(&voice, "lang")).ok()?;
    Reflect::set(&utterance, &"voice".into(), &voice).ok()?;
    call(&speech(), "speak", &[utterance.into()]).ok()
}

/// An ordinary voice before an odd one, and then the player's own accent.
fn best_voice(language: &str) -> Option<JsValue> {
    let voices: Array = call(&speech(), "getVoices", &[]).ok()?.dyn_into().ok()?;
    let text = |voice: &JsValue, name| get(voice, name).as_string().unwrap_or_default();
    // Android writes `en_GB`.
    let tag = |voice: &JsValue| text(voice, "lang").replace('_', "-");
    let accents = device::languages();
    let fits = |voice: &JsValue| {
        get(voice, "localService").is_truthy() && tag(voice).split('-').next() == Some(language)
    };
    voices.iter().filter(fits).min_by_key(|voice| {
        let is_odd = ODD_VOICES
            .iter()
            .any(|odd| text(voice, "voiceURI").starts_with(odd));
        (
            is_odd,
            !accents.contains(&tag(voice)),
            !get(voice, "default").is_truthy(),
        )
    })
}
