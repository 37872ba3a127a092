//! Files that the user saves and opens.

use gloo::timers::callback::Timeout;
use gloo::utils::document;
use js_sys::{Array, Uint8Array};
use mancala_protocol::Failure;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, Event, File, HtmlElement, HtmlInputElement, Url};

use crate::Host;
use crate::js::{failure, next_task};

/// Safari reads the address only once the user has confirmed the download.
const KEEP_ADDRESS_MS: u32 = 60_000;

/// Offers `text` as a download.
pub fn download(name: &str, media_type: &str, text: &str) {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    let blob = Blob::new_with_str_sequence_and_options(&Array::of1(&text.into()), &options);
    let _ = blob.and_then(|blob| download_blob(name, &blob));
}

pub(crate) fn download_blob(name: &str, blob: &Blob) -> Result<(), JsValue> {
    let address = Url::create_object_url_with_blob(blob)?;
    let anchor: HtmlElement = document().create_element("a")?.unchecked_into();
    anchor.set_attribute("href", &address)?;
    anchor.set_attribute("download", name)?;
    anchor.click();
    let revoke = move || drop(Url::revoke_object_url(&address));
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

/// A file's text, or `None` if it has more than `limit` bytes.
pub async fn read_text(host: &Host, file: &File, limit: usize) -> Result<Option<String>, Failure> {
    if file.size() > limit as f64 {
        return Ok(None);
    }
    let buffer = JsFuture::from(file.array_buffer()).await.map_err(failure)?;
    let text = host.decode(Uint8Array::new(&buffer)).await;
    // Decoding a large file is work enough for one task.
    next_task().await;
    Ok(text.map_err(failure)?.as_string())
}
