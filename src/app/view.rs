//! The page's markup.

use mancala_record::{Save, Settings};
use yew::prelude::*;

use super::dialogs::{Games, NewGame, Share, rules, settings};
use super::{App, Msg, Offline, Screen, Sheet};
use crate::study::{Door, Study};
use crate::ui::widgets::Button;
use crate::ui::{Dialog, Icon, Table, words};

impl App {
    pub(super) fn page(&self, ctx: &Context<Self>) -> Html {
        let link = ctx.link();
        let contents = match &self.screen {
            Screen::Study(door, save) => self.study(ctx, *door, save),
            _ => html! {
                <>
                    {self.header(ctx)}
                    <main>
                        {self.notices.view(&self.text, link)}
                        {self.screen(ctx)}
                        // A list, so that each sheet is a new dialog that opens with its own focus.
                        <>{for self.sheet.map(|sheet| self.sheet(ctx, sheet))}</>
                    </main>
                </>
            },
        };
        html! {
            <div class="mancala app" data-theme={self.settings.theme.name()}
                onpointerup={link.callback(|_| Msg::Gesture)} onkeydown={link.callback(|_| Msg::Gesture)}>
                {contents}
            </div>
        }
    }

    fn study(&self, ctx: &Context<Self>, door: Door, save: &Save) -> Html {
        let (link, text) = (ctx.link(), self.text.clone());
        let rules_page = Callback::from(move |game| rules::view(&text, &game));
        html! {
            <Study {door} save={save.clone()} text={self.text.clone()} settings={self.settings.clone()} computer={self.computer.clone()}
                host={ctx.props().host.clone()} library={ctx.props().library.clone()} {rules_page}
                on_sound={link.callback(Msg::Sound)} on_leave={link.callback(Msg::LeaveStudy)}>
                {self.notices.view(&self.text, link)}
            </Study>
        }
    }

    pub(super) fn door(&self, ctx: &Context<Self>, door: Door) -> Button {
        let (title, icon) = door.title_and_icon();
        self.button(ctx, title, move || Msg::Study(door)).icon(icon)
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
        let review = self.door(ctx, Door::Review).view();
        match &self.screen {
            Screen::Play | Screen::Study(..) => {
                let idle_actions = self.opener(ctx, Sheet::NewGame).class("tight").view();
                let rematch = self
                    .button(ctx, "result.rematch", || Msg::Rematch)
                    .class("primary")
                    .view();
                let result_actions = html! { <>{rematch}{review}</> };
                let Settings {
                    seating,
                    confirm_taps,
                    ..
                } = self.settings;
                html! { <Table game={self.open.game.clone()} {text} {node} {seating} {confirm_taps} hints=true {idle_actions} {result_actions} /> }
            }
            Screen::Replay(game) => {
                html! { <Table game={game.clone()} {text} {node} idle_actions={review} /> }
            }
        }
    }

    fn sheet(&self, ctx: &Context<Self>, sheet: Sheet) -> Html {
        let (link, text) = (ctx.link(), self.text.clone());
        let on_change = link.callback(Msg::Change);
        let contents = match sheet {
            Sheet::Menu => self.menu(ctx),
            Sheet::NewGame => {
                let first_visit = ctx.props().game.is_none() && self.open.slot.key().is_none();
                let on_learn =
                    first_visit.then(|| link.callback(|preset| Msg::Study(Door::Lesson(preset))));
                html! { <NewGame {text} settings={self.settings.clone()} {on_change} {on_learn} on_begin={link.callback(Msg::Begin)} /> }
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
