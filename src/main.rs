//! The page: a view for each route of the shell, and the browser's side of its effects.

mod app;
mod dialogs;
mod forms;
mod layout;
mod screens;
mod view;

use mancala_platform::{Database, Host, WebStorage, device, random_seed};
use mancala_shell::{Effect, File, Library, Msg, Shell, Startup};
use wasm_bindgen::prelude::wasm_bindgen;

/// Replaces the contents of `root` with the game.
#[wasm_bindgen]
pub async fn start(root: web_sys::Element, host: Host) {
    let (database, tab) = (Database::default(), WebStorage::Tab.entries());
    // Blocked storage is reported when the first save fails.
    let mut entries = database
        .read(&Library::FIRST_READ)
        .await
        .unwrap_or_default();
    let keys = Library::current_keys(&entries, &tab);
    if !keys.is_empty() {
        entries.extend(
            database
                .read(&Vec::from_iter(keys.iter().map(String::as_str)))
                .await
                .unwrap_or_default(),
        );
    }
    let persisted = device::is_persisted().await;
    let startup = Startup {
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
        effects.extend(shell.update(
            Msg::Downloaded(file, host.load_text(&file.path()).await),
            app::device(),
        ));
    }
    app::mount(root, host, database, shell, effects);
}

fn main() {}
