//! UCI for `node pkg/uci.js`, so that matches measure the very code that browsers run.

use js_sys::{Function, Uint8Array};
use mancala_engine::Uci;
use wasm_bindgen::prelude::*;

use crate::clock::now;

/// [`Uci`] for JavaScript.
#[wasm_bindgen]
pub struct UciSession(Uci);

#[wasm_bindgen]
impl UciSession {
    #[wasm_bindgen(constructor)]
    pub fn new(seed: u32) -> Self {
        Self(Uci::new(seed))
    }

    #[wasm_bindgen(js_name = pushLine)]
    pub fn push_line(&mut self, line: &str) {
        self.0.push_line(line);
    }

    #[wasm_bindgen(js_name = endInput)]
    pub fn end_input(&mut self) {
        self.0.end_input();
    }

    #[wasm_bindgen(js_name = isBusy)]
    pub fn is_busy(&self) -> bool {
        self.0.is_busy()
    }

    #[wasm_bindgen(js_name = isOver)]
    pub fn is_over(&self) -> bool {
        self.0.is_over()
    }

    /// Returns the text to print. `read_file` gives the bytes for a path, or throws.
    pub fn work(&mut self, read_file: &Function) -> String {
        let read = |path: &str| {
            let bytes = read_file.call1(&JsValue::NULL, &path.into()).ok()?;
            bytes.dyn_ref().map(Uint8Array::to_vec)
        };
        let lines = self.0.work(&now, &read);
        lines.into_iter().map(|line| line + "\n").collect()
    }
}
