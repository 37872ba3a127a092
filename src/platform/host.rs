//! What the JavaScript glue provides, so that the same code runs from a site, one file or an embed.

use js_sys::Uint8Array;
use mancala_text::{Language, Text};
use wasm_bindgen::prelude::*;
use web_sys::Worker;

use super::js::describe;

#[wasm_bindgen]
extern "C" {
    /// The glue's object that knows where the game's files are.
    #[derive(Clone, PartialEq)]
    pub type Host;

    #[wasm_bindgen(method, catch, js_name = startWorker)]
    async fn js_start_worker(this: &Host) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(method, catch, js_name = load)]
    async fn js_load(this: &Host, path: &str) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(method, js_name = watchOffline)]
    fn js_watch_offline(this: &Host, listener: &JsValue);

    /// Switches to the version that waits, and reloads.
    #[wasm_bindgen(method, js_name = applyUpdate)]
    pub fn apply_update(this: &Host);
}

impl Host {
    pub(super) async fn start_worker(&self) -> Result<Worker, String> {
        self.js_start_worker()
            .await
            .map(JsCast::unchecked_into)
            .map_err(describe)
    }

    /// A file that is loaded on demand, such as `locales/fr.txt`.
    pub async fn load(&self, path: &str) -> Result<Vec<u8>, String> {
        Ok(self
            .js_load(path)
            .await
            .map_err(describe)?
            .unchecked_into::<Uint8Array>()
            .to_vec())
    }

    /// The messages of a language.
    pub async fn load_text(&self, language: Language) -> Result<Text, String> {
        if language == Language::default() {
            return Ok(Text::default());
        }
        let file = self
            .load(&format!("locales/{}.txt", language.tag()))
            .await?;
        Ok(Text::new(language, &String::from_utf8_lossy(&file)))
    }

    /// Calls `listener` with `false` once the game works offline, and `true` when an update waits.
    pub fn watch_offline(&self, listener: impl Fn(bool) + 'static) {
        let listener =
            Closure::<dyn Fn(JsValue)>::new(move |state: JsValue| listener(state == "update"));
        self.js_watch_offline(&listener.into_js_value());
    }
}
