//! The page's address, and the browser's history.

use gloo::utils::{history, window};
use wasm_bindgen::JsValue;

fn without_fragment() -> String {
    let address = window().location().href().unwrap_or_default();
    address.split('#').next().unwrap_or_default().to_owned()
}

fn without_query() -> String {
    let address = without_fragment();
    address.split('?').next().unwrap_or_default().to_owned()
}

/// The address that others can open the page at. A file on this device has none.
pub fn public() -> Option<String> {
    let address = without_query();
    address.starts_with("http").then_some(address)
}

/// The address of the site's folder, with its last `/`.
pub fn folder() -> Option<String> {
    let address = public()?;
    let (folder, _file) = address.rsplit_once('/')?;
    Some(format!("{folder}/"))
}

/// The query without its `?`.
pub fn query() -> String {
    let query = window().location().search().unwrap_or_default();
    query.trim_start_matches('?').to_owned()
}

/// Makes the query the fragment, as if the address had been so.
pub fn move_query_to_fragment() {
    let address = format!("{}#{}", without_query(), query());
    let _ = history().replace_state_with_url(&JsValue::NULL, "", Some(&address));
}

/// The fragment without its `#`, and the text stored with the current entry of the history.
pub fn current() -> (String, Option<String>) {
    let fragment = window().location().hash().unwrap_or_default();
    let state = history().state().ok().and_then(|state| state.as_string());
    (fragment.trim_start_matches('#').to_owned(), state)
}

/// Adds an entry to the history. There is no event.
pub fn push(fragment: &str, state: Option<String>) {
    let _ = history().push_state_with_url(&state.into(), "", Some(&with_fragment(fragment)));
}

pub fn replace(fragment: &str, state: Option<String>) {
    let _ = history().replace_state_with_url(&state.into(), "", Some(&with_fragment(fragment)));
}

fn with_fragment(fragment: &str) -> String {
    if fragment.is_empty() {
        return without_fragment();
    }
    format!("{}#{fragment}", without_fragment())
}

/// Goes back some entries, in the browser's own time.
pub fn back(entries: usize) {
    let _ = history().go_with_delta(-(entries as i32));
}
