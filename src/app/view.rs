//! The page's markup.

use mancala_record::Settings;
use yew::prelude::*;

use super::dialogs::{Games, NewGame, Share, rules, settings};
use super::{App, Msg, Offline, Screen, Sheet};
use crate::ui::widgets::Button;
use crate::ui::{Dialog, Icon, Table, words};

impl App {
    pub(super) fn page(&self, ctx: &Context<Self>) -> Html {
        let link = ctx.link();
        html! {
            <div class="mancala app" data-theme={self.settings.theme.name()}
                onpointerup={link.callback(|_| Msg::Gesture)} onkeydown={link.callback(|_| Msg::Gesture)}>
                {self.header(ctx)}
                <main>
                    {self.notices.view(&self.text, link)}
                    {self.screen(ctx)}
                    // A list, so that each sheet is a new dialog that opens with its own focus.
                    <>{for self.sheet.map(|sheet| self.sheet(ctx, sheet))}</>
                </main>
            </div>
        }
    }

    pub(super) fn button(
        &self,
        ctx: &Context<Self>,
        key: &str,
        msg: impl Fn() -> Msg + 'static,
    ) -> Button {
        Button::new(self.text.get(key), ctx.link().callback(move |()| msg()))
    }

    pub(super) fn opener(&self, ctx: &Context<Self>, sheet: Sheet) -> Button {
        let (title, icon) = sheet.title_and_icon();
        self.button(ctx, title, move || Msg::Open(sheet)).icon(icon)
    }

    fn header(&self, ctx: &Context<Self>) -> Html {
        let rules = self.game_on_screen().session().game().rules();
        let back = (!matches!(self.screen, Screen::Play)).then(|| {
            self.button(ctx, "app.back", || Msg::Show(Screen::Play))
                .icon(Icon::BACK)
                .class("bare")
                .view()
        });
        let menu_class = if self.offline == Offline::UpdateWaits {
            "compact has-news"
        } else {
            "compact"
        };
        html! {
            <header>
                {back}
                <div class="title">
                    <h1>{words::game_name(&self.text, rules)}</h1>
                    <p>{words::rules_summary(&self.text, rules)}</p>
                </div>
                {self.opener(ctx, Sheet::Rules).class("compact").view()}
                {self.opener(ctx, Sheet::Menu).class(menu_class).view()}
            </header>
        }
    }

    fn screen(&self, ctx: &Context<Self>) -> Html {
        let (text, node) = (self.text.clone(), self.table.clone());
        match &self.screen {
            Screen::Play => {
                let idle_actions = self.opener(ctx, Sheet::NewGame).class("tight").view();
                let result_actions = self
                    .button(ctx, "result.rematch", || Msg::Rematch)
                    .class("primary")
                    .view();
                let Settings {
                    seating,
                    confirm_taps,
                    ..
                } = self.settings;
                html! { <Table game={self.open.game.clone()} {text} {node} {seating} {confirm_taps} hints=true {idle_actions} {result_actions} /> }
            }
            Screen::Replay(game) => html! { <Table game={game.clone()} {text} {node} /> },
        }
    }

    fn sheet(&self, ctx: &Context<Self>, sheet: Sheet) -> Html {
        let (link, text) = (ctx.link(), self.text.clone());
        let on_change = link.callback(Msg::Change);
        let contents = match sheet {
            Sheet::Menu => self.menu(ctx),
            Sheet::NewGame => {
                html! { <NewGame {text} settings={self.settings.clone()} {on_change} on_begin={link.callback(Msg::Begin)} /> }
            }
            Sheet::Rules => rules::view(&text, self.game_on_screen().session().game()),
            Sheet::Settings => settings::view(&text, &self.settings, &on_change),
            Sheet::Games => html! {
                <Games {text} library={ctx.props().library.clone()} open_key={self.open.slot.key()} on_choice={link.callback(Msg::from)} />
            },
            Sheet::Share => {
                html! { <Share {text} computer={self.computer.clone()} link={self.game_on_screen().session().save().link()} /> }
            }
        };
        let title = sheet.title_and_icon().0;
        html! {
            <Dialog key={title} title={self.text.get(title)} close_label={self.text.get("app.close")} on_close={link.callback(|()| Msg::Close)}>
                {contents}
            </Dialog>
        }
    }
}

impl Sheet {
    const fn title_and_icon(self) -> (&'static str, Icon) {
        match self {
            Self::Menu => ("menu.title", Icon::MENU),
            Self::NewGame => ("new.title", Icon::NEW),
            Self::Rules => ("rules.title", Icon::RULES),
            Self::Settings => ("settings.title", Icon::SETTINGS),
            Self::Games => ("games.title", Icon::GAMES),
            Self::Share => ("share.title", Icon::SHARE),
        }
    }
}
