//! Files that the user saves and opens.

use gloo::timers::callback::Timeout;
use gloo::utils::document;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, BlobPropertyBag, Event, File, HtmlElement, HtmlInputElement, Url};

/// Safari reads the address only once the user has confirmed the download.
const KEEP_ADDRESS_MS: u32 = 60_000;

/// A download that is built piece by piece. The browser holds the pieces, and may keep them on disk.
#[derive(Debug, Default)]
pub struct FileParts {
    parts: Array,
    /// Every piece goes through this, since the browser is slow to collect a copy of each.
    buffer: Uint8Array,
}

impl FileParts {
    pub fn add(&mut self, text: &str) {
        let length = text.len() as u32;
        if self.buffer.length() < length {
            self.buffer = Uint8Array::new_with_length(length);
        }
        let bytes = self.buffer.subarray(0, length);
        bytes.copy_from(text.as_bytes());
        match Blob::new_with_u8_array_sequence(&Array::of1(&bytes)) {
            Ok(blob) => self.parts.push(&blob),
            // A string is as good a part, and only takes more memory.
            Err(_) => self.parts.push(&text.into()),
        };
    }

    /// Offers all that was added as one file.
    pub fn download(self, name: &str, media_type: &str) {
        let options = BlobPropertyBag::new();
        options.set_type(media_type);
        if let Ok(blob) = Blob::new_with_blob_sequence_and_options(&self.parts, &options) {
            // A page is never told what becomes of a download.
            let _ = download_blob(name, &blob);
        }
    }
}

/// Offers `text` as a download.
pub fn download(name: &str, media_type: &str, text: &str) {
    let mut parts = FileParts::default();
    parts.add(text);
    parts.download(name, media_type);
}

pub(crate) fn download_blob(name: &str, blob: &Blob) -> Result<(), JsValue> {
    let address = Url::create_object_url_with_blob(blob)?;
    let anchor: HtmlElement = document().create_element("a")?.unchecked_into();
    anchor.set_attribute("href", &address)?;
    anchor.set_attribute("download", name)?;
    anchor.click();
    let revoke = move || {
        let _ = Url::revoke_object_url(&address);
    };
    Timeout::new(KEEP_ADDRESS_MS, revoke).forget();
    Ok(())
}

/// The file of a file input's change event. The input is cleared, so the same file can come again.
pub fn chosen(event: &Event) -> Option<File> {
    let input: HtmlInputElement = event.target()?.unchecked_into();
    let file = input.files()?.get(0);
    input.set_value("");
    file
}
