//! The page: a view for each route of the shell, and the browser's side of its effects.

mod app;
mod dialogs;
mod forms;
mod game_card;
mod layout;
mod portrait;
mod qr_code;
mod screens;
mod sending;
mod stars;
mod view;

use mancala_platform::{Database, Host, WebStorage, address, device, next_task, random_seed};
use mancala_record::LinkParts;
use mancala_shell::{Calendar, Effect, File, Library, Msg, Shell, Startup};
use wasm_bindgen::prelude::wasm_bindgen;

/// Replaces the contents of `root` with the game.
#[wasm_bindgen]
pub async fn start(root: web_sys::Element, host: Host) {
    let (database, tab) = (Database::default(), WebStorage::Tab.entries());
    // Blocked storage is reported when the first save fails.
    let read = async |prefixes: &[&str]| database.read(prefixes).await.unwrap_or_default();
    let mut entries = read(&Library::FIRST_READ).await;
    for key in Library::current_keys(&entries, &tab) {
        entries.extend(read(&[&key]).await);
    }
    let persisted = device::is_persisted().await;
    // Some apps turn the `#` of a link into `?`.
    if address::current().0.is_empty() && LinkParts::parse(&address::query()).has_rules_or_moves() {
        address::move_query_to_fragment();
    }
    let startup = Startup {
        calendar: Calendar {
            minutes_ahead_of_utc: device::minutes_ahead_of_utc(),
        },
        entries,
        tab,
        persisted,
        address: app::address(),
        languages: device::languages(),
        seed: random_seed(),
    };
    let (mut shell, mut effects) = Shell::start(startup, app::device());
    let is_language = |effect: &mut Effect| matches!(effect, Effect::Download(File::Language(_)));
    let language = effects.extract_if(.., is_language).next();
    // The first screen waits for its language, so that it does not flash in English.
    if let Some(Effect::Download(file)) = language {
        let text = host.load_text(&file.path()).await;
        effects.extend(shell.update(Msg::Downloaded(file, text), app::device()));
    }
    // On a slow phone, starting and drawing in one task would keep a tap waiting.
    next_task().await;
    let shell = Some((shell, effects)).into();
    let opening = app::Opening {
        host,
        database,
        shell,
    };
    yew::Renderer::<app::App>::with_root_and_props(root, opening).render();
}

fn main() {}
