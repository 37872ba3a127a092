//! What is read before the first frame: the settings, the language and the game in progress.

use mancala_record::{Save, Settings};
use mancala_text::Text;
use web_sys::Element;
use yew::Properties;

use super::App;
use super::notice::Notice;
use crate::platform::{Host, Library, StoredGame, device};

#[derive(PartialEq, Properties)]
pub(super) struct Startup {
    pub host: Host,
    pub library: Library,
    pub settings: Settings,
    pub text: Text,
    /// The game in progress and its key.
    pub game: Option<(String, Save)>,
    pub notices: Vec<Notice>,
}

/// Replaces the contents of `root` with the app. Nothing that storage holds can prevent it.
pub async fn start(root: Element, host: Host) {
    let library = Library::open().await;
    let mut notices = Vec::new();
    let settings = match library.settings().await {
        Ok(Some(Ok(settings))) => settings,
        Ok(Some(Err(error))) => {
            notices.push(Notice::SettingsSetAside(error));
            Settings::default()
        }
        // Blocked storage is reported when the first save fails.
        Ok(None) | Err(_) => Settings::default(),
    };
    let game = match library.current_game().await {
        Ok(Some(StoredGame {
            key,
            save: Ok(save),
            ..
        })) => Some((key, save)),
        Ok(Some(StoredGame {
            save: Err(error), ..
        })) => {
            notices.push(Notice::GameSetAside(error));
            None
        }
        Ok(None) | Err(_) => None,
    };
    let text = host
        .load_text(device::language(settings.language.as_deref()))
        .await
        .unwrap_or_else(|cause| {
            notices.push(Notice::NoLanguage(cause));
            Text::default()
        });
    let startup = Startup {
        host,
        library,
        settings,
        text,
        game,
        notices,
    };
    yew::Renderer::<App>::with_root_and_props(root, startup).render();
}
