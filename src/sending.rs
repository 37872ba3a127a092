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
    let on = on.clone();
    Callback::from(move |()| {
        let (url, on) = (url.clone(), on.clone());
        let sharing = can_share().then(|| device::share(&url));
        let copying = sharing.is_none().then(|| device::copy(&url));
        spawn_local(async move {
            if let Some(sharing) = sharing {
                match sharing.await {
                    Sharing::Done => return on.emit(Msg::Sent(Delivery::Shared)),
                    Sharing::Cancelled => return,
                    Sharing::Refused => {}
                }
            }
            on.emit(Msg::Sent(
                match copying.unwrap_or_else(|| device::copy(&url)).await {
                    true => Delivery::Copied,
                    false => Delivery::Failed,
                },
            ));
        });
    })
}
