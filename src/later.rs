//! The screens and dialogs that a first game does not need. The build makes a second module of whatever only
//! they reach, and the shell says when to load it.

use std::sync::OnceLock;

use mancala_platform::Host;
use mancala_protocol::{Failure, FailureKind};
use mancala_shell::{Dialog, Download, LaterParts, Msg, Shell};
use mancala_table::{Button, Explain};
use mancala_text::t;
use wasm_split_helpers::wasm_split;
use yew::prelude::*;

use crate::view::{Contents, View};
use crate::{dialogs, screens};

pub struct LaterViews {
    pub screen: fn(View) -> Contents,
    pub dialog: fn(View, Dialog) -> Html,
    shell: LaterParts,
}

static LOADED: OnceLock<LaterViews> = OnceLock::new();

#[wasm_split(later)]
fn later_views() -> LaterViews {
    LaterViews {
        screen: screens::later_view,
        dialog: dialogs::later_view,
        shell: LaterParts::default(),
    }
}

pub async fn load(host: &Host) -> Result<(), Failure> {
    host.load_later().await?;
    let _ = LOADED.set(later_views().await);
    Ok(())
}

/// Gives the shell its machines for them, once they have arrived.
pub fn complete(shell: &mut Shell) {
    if let Some(views) = views() {
        shell.add_later_parts(views.shell);
    }
}

pub fn views() -> Option<&'static LaterViews> {
    LOADED.get()
}

/// What stands in for one of them until it has arrived.
pub fn stand_in(view: View) -> Html {
    let text = view.text;
    match view.shell.later_views() {
        Download::Failed(failure) => {
            let sentence = t!(text, AppNotLoaded, cause = failure.explain(text));
            if failure.kind != FailureKind::Missing {
                return view.failure(sentence, Msg::Retry);
            }
            // The site has been replaced, and only its new version has the file.
            let host = view.host.clone();
            let update = Button::new(
                t!(text, MenuUpdate),
                Callback::from(move |()| host.apply_update()),
            );
            html! { <div class="row fault"><p role="alert">{sentence}</p>{update}</div> }
        }
        _ => html! { <p class="aside awaited" role="status">{t!(text, AppLoading)}</p> },
    }
}
