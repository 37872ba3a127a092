//! Messages from the app itself, shown over the page without stopping the game.

use std::mem::discriminant;

use gloo::timers::callback::Timeout;
use mancala_record::{DataError, LinkError};
use mancala_rules::Excerpt;
use mancala_text::Text;
use yew::html::Scope;
use yew::prelude::*;

use super::{App, Msg};
use crate::ui::widgets::Button;
use crate::ui::{Icon, errors};

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Notice {
    BadLink(LinkError),
    UnknownLinkPart(Excerpt),
    CannotSave(String),
    GameSetAside(DataError),
    SettingsSetAside(DataError),
    NoLanguage(String),
    OfflineReady,
    MayBeEvicted,
}

impl Notice {
    /// How long news stays. A problem stays until it is dismissed.
    const fn lifetime_ms(&self) -> Option<u32> {
        match self {
            Self::OfflineReady => Some(5_000),
            Self::MayBeEvicted => Some(10_000),
            _ => None,
        }
    }

    fn sentence(&self, text: &Text) -> String {
        let because = |key, cause: &str| text.with(key, &[("cause", cause)]);
        match self {
            Self::BadLink(error) => because("notice.bad-link", &errors::link(text, error)),
            Self::UnknownLinkPart(name) => {
                text.with("notice.unknown-part", &[("text", &name.to_string())])
            }
            Self::CannotSave(cause) => because("notice.cannot-save", cause.trim_end_matches('.')),
            Self::GameSetAside(error) => because("notice.game-aside", &errors::data(text, error)),
            Self::SettingsSetAside(error) => {
                because("notice.settings-aside", &errors::data(text, error))
            }
            Self::NoLanguage(cause) => because("notice.no-language", cause),
            Self::OfflineReady => text.get("notice.offline-ready"),
            Self::MayBeEvicted => text.get("notice.may-be-evicted"),
        }
    }
}

/// At most one notice of each kind.
#[derive(Default)]
pub(super) struct Notices(Vec<(Notice, Option<Timeout>)>);

impl Notices {
    pub fn show(&mut self, notice: Notice, link: &Scope<App>) {
        self.dismiss(&notice);
        let (link, expired) = (link.clone(), Msg::Dismiss(notice.clone()));
        let expiry = notice
            .lifetime_ms()
            .map(|millis| Timeout::new(millis, move || link.send_message(expired)));
        self.0.push((notice, expiry));
    }

    /// Removes the notice of the same kind as `notice`.
    pub fn dismiss(&mut self, notice: &Notice) {
        self.0
            .retain(|shown| discriminant(&shown.0) != discriminant(notice));
    }

    pub fn view(&self, text: &Text, link: &Scope<App>) -> Html {
        let one = |(notice, expiry): &(Notice, Option<Timeout>)| {
            let dismissed = notice.clone();
            let dismiss = link.callback(move |()| Msg::Dismiss(dismissed.clone()));
            let problem = expiry.is_none();
            html! {
                <div class={classes!("notice", problem.then_some("problem"))}>
                    <p role={problem.then_some("alert")}>{notice.sentence(text)}</p>
                    {Button::new(text.get("app.dismiss"), dismiss).icon(Icon::CLOSE).class("bare").view()}
                </div>
            }
        };
        html! { <div class="notices" role="status">{for self.0.iter().map(one)}</div> }
    }
}
