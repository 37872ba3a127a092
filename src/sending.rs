//! Handing a link to the share sheet or the clipboard. Both are open only during the tap itself.

use mancala_platform::address;
use mancala_platform::device::{self, Sharing};
use mancala_record::NamedLink;
use mancala_shell::{Delivery, Msg};
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

/// A copy of the game that is a file has no address, and gives the part that Import takes.
pub fn url(link: &NamedLink) -> String {
    format!("{}#{link}", address::public().unwrap_or_default())
}

pub fn can_share() -> bool {
    device::can_share() && address::public().is_some()
}

pub fn sender(url: String, on: &Callback<Msg>) -> Callback<()> {
    let on = on.reform(Msg::Sent);
    Callback::from(move |()| {
        if can_share() {
            share(url.clone(), on.clone());
        } else {
            copy(&url, on.clone());
        }
    })
}

fn share(url: String, on: Callback<Delivery>) {
    let sharing = device::share(&url);
    spawn_local(async move {
        match sharing.await {
            Sharing::Done => on.emit(Delivery::Shared),
            Sharing::Cancelled => {}
            Sharing::Refused => copy(&url, on),
        }
    });
}

fn copy(url: &str, on: Callback<Delivery>) {
    let copying = device::copy(url);
    spawn_local(async move {
        if copying.await {
            on.emit(Delivery::Copied);
        } else {
            on.emit(Delivery::Failed);
        }
    });
}
