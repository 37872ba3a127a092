//! What the JavaScript glue provides, so that the same code runs from a site, one file or an embed.

use js_sys::Uint8Array;
use mancala_protocol::Failure;
use wasm_bindgen::prelude::*;
use web_sys::Worker;

use crate::js::failure;

#[wasm_bindgen]
extern "C" {
    /// The glue's object that knows where the game's files are.
    #[derive(Clone, PartialEq)]
    pub type Host;

    #[wasm_bindgen(method, catch, js_name = startWorker)]
    async fn js_start_worker(this: &Host) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(method, catch, js_name = startFileWorker)]
    async fn js_start_file_worker(this: &Host) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(method, catch, js_name = load)]
    async fn js_load(this: &Host, path: &str) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(method, catch, js_name = loadLater)]
    async fn js_load_later(this: &Host) -> Result<(), JsValue>;

    #[wasm_bindgen(method, js_name = watchOffline)]
    fn js_watch_offline(this: &Host, listener: &JsValue);

    /// Switches to the version that waits, and reloads.
    #[wasm_bindgen(method, js_name = applyUpdate)]
    pub fn apply_update(this: &Host);
}

impl Host {
    /// Starts the engine's worker.
    pub(crate) async fn start_worker(&self) -> Result<Worker, Failure> {
        let worker = self.js_start_worker().await.map_err(failure)?;
        Ok(worker.unchecked_into())
    }

    /// Starts the worker that reads and writes files.
    pub(crate) async fn start_file_worker(&self) -> Result<Worker, Failure> {
        let worker = self.js_start_file_worker().await.map_err(failure)?;
        Ok(worker.unchecked_into())
    }

    /// Loads and links the page's second module.
    pub async fn load_later(&self) -> Result<(), Failure> {
        self.js_load_later().await.map_err(failure)
    }

    /// A file that is loaded on demand, such as `locales/fr.ftl`.
    pub async fn load(&self, path: &str) -> Result<Vec<u8>, Failure> {
        let bytes = self.js_load(path).await.map_err(failure)?;
        Ok(bytes.unchecked_into::<Uint8Array>().to_vec())
    }

    pub async fn load_text(&self, path: &str) -> Result<String, Failure> {
        Ok(String::from_utf8_lossy(&self.load(path).await?).into())
    }

    /// Calls `listener` with `false` once the game works offline, and `true` when an update waits.
    pub fn watch_offline(&self, listener: impl Fn(bool) + 'static) {
        let listener =
            Closure::<dyn Fn(JsValue)>::new(move |state: JsValue| listener(state == "update"));
        self.js_watch_offline(&listener.into_js_value());
    }
}
