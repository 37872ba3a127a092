//! The page: a view for each route of the shell, and the browser's side of its effects.

mod app;
mod dialogs;
mod file_effects;
mod forms;
mod game_card;
mod later;
mod layout;
mod notices;
mod portrait;
mod qr_code;
mod screens;
mod sending;
mod stars;
mod view;

use mancala_library::Calendar;
use mancala_platform::{Database, Host, WebStorage, address, device, next_task, random_seed};
use mancala_record::LinkParts;
use mancala_shell::{Effect, File, Msg, Shell, Startup};
use wasm_bindgen::prelude::wasm_bindgen;

/// Replaces the contents of `root` with the game.
#[wasm_bindgen]
pub async fn start(root: web_sys::Element, host: Host) {
    // Some apps turn the `#` of a link into `?`.
    let (fragment, _) = address::current();
    if fragment.is_empty() && LinkParts::parse(&address::query()).has_rules_or_moves() {
        address::move_query_to_fragment();
    }
    let persisted = device::is_persisted().await;
    let startup = Startup {
        calendar: Calendar {
            minutes_ahead_of_utc: device::minutes_ahead_of_utc(),
        },
        tab: WebStorage::Tab.entries(),
        persisted,
        address: app::address(),
        languages: device::languages(),
        seed: random_seed(),
    };
    let first_address = startup.address.clone();
    let database = Database::default();
    let (mut shell, mut effects) = Shell::start(startup, app::device());
    while shell.is_starting()
        && let Some(answer) = answer_first_need(&mut effects, &database, &host).await
    {
        later::complete(&mut shell);
        effects.extend(shell.update(answer, app::device()));
    }
    // On a slow phone, starting and drawing in one task would keep a tap waiting.
    next_task().await;
    let opening = app::Opening {
        host,
        database,
        first_address,
        shell: Some((shell, effects)).into(),
    };
    yew::Renderer::<app::App>::with_root_and_props(root, opening).render();
}

/// The first screen waits for its game, its language and its view, so that no other flashes up before it.
async fn answer_first_need(
    effects: &mut Vec<Effect>,
    database: &Database,
    host: &Host,
) -> Option<Msg> {
    let is_need = |effect: &Effect| {
        matches!(
            effect,
            Effect::Read(_) | Effect::Download(File::Language(_) | File::LaterViews)
        )
    };
    match effects.remove(effects.iter().position(is_need)?) {
        Effect::Read(read) => Some(app::read(database.clone(), read).await),
        Effect::Download(file) => Some(app::download(host.clone(), file).await),
        _ => None,
    }
}

fn main() {}
