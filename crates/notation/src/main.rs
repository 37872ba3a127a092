//! The decoder as a wasm module of its own, which keeps its tables out of the page's.

/// The text of a file.
#[cfg(target_arch = "wasm32")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn text(bytes: &[u8]) -> String {
    mancala_notation::decode(bytes)
}

fn main() {}
