//! The page's address, and the browser's history.

use gloo::utils::window;
use web_sys::History;

pub fn base() -> String {
    let address = window().location().href().unwrap_or_default();
    address.split('#').next().unwrap_or_default().to_owned()
}

/// The address of the site's folder, with its last `/`. A file on this device has none.
pub fn folder() -> Option<String> {
    let base = base();
    let (folder, _) = base.split('?').next()?.rsplit_once('/')?;
    folder.starts_with("http").then(|| format!("{folder}/"))
}

/// The fragment without its `#`, and the text stored with the current entry of the history.
pub fn current() -> (String, Option<String>) {
    let fragment = window().location().hash().unwrap_or_default();
    let state = window().history().and_then(|history| history.state()).ok();
    (
        fragment.trim_start_matches('#').to_owned(),
        state.and_then(|state| state.as_string()),
    )
}

/// Adds an entry to the history, or rewrites the current one. There is no event.
pub fn write(is_new: bool, fragment: &str, state: Option<String>) {
    let address = if fragment.is_empty() {
        base()
    } else {
        format!("{}#{fragment}", base())
    };
    let write = if is_new {
        History::push_state_with_url
    } else {
        History::replace_state_with_url
    };
    let _ = window()
        .history()
        .and_then(|history| write(&history, &state.into(), "", Some(&address)));
}

/// Goes back some entries, in the browser's own time.
pub fn back(entries: usize) {
    let _ = window()
        .history()
        .and_then(|history| history.go_with_delta(-(entries as i32)));
}
