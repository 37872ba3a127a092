//! The menu: everything that the play screen leaves out.

use mancala_play::{Mode, Msg as GameMsg};
use mancala_record::{Seat, Settings};
use yew::prelude::*;

use crate::app::{App, Msg, Offline, Sheet};
use crate::platform::device;
use crate::study::Door;
use crate::ui::Icon;
use crate::ui::widgets::Button;
use crate::ui::words::Narrator;

impl App {
    pub(in crate::app) fn menu(&self, ctx: &Context<Self>) -> Html {
        let sheets = [Sheet::NewGame, Sheet::Games, Sheet::Share, Sheet::Settings];
        let doors = [
            Door::Lessons,
            Door::Puzzles,
            Door::Analysis,
            Door::Review,
            Door::Editor,
            Door::Import,
        ];
        html! {
            <div class="sheet-body">
                <div class="menu">{for sheets.map(|sheet| self.opener(ctx, sheet).view())}</div>
                <h3>{self.text.get("menu.study")}</h3>
                <div class="menu">{for doors.map(|door| self.door(ctx, door).view())}</div>
                <h3>{self.text.get("menu.this-game")}</h3>
                <div class="menu">{self.game_commands(ctx)}</div>
                <h3>{self.text.get("menu.device")}</h3>
                <div class="menu">{self.device_commands(ctx)}</div>
                {self.offline_status(ctx)}
            </div>
        }
    }

    fn game_commands(&self, ctx: &Context<Self>) -> Html {
        let session = self.game_on_screen().session();
        let save = session.save();
        let command = |label, icon, msg: GameMsg| {
            Button::new(label, ctx.link().callback(move |()| Msg::Game(msg.clone())))
                .icon(icon)
                .view()
        };
        let mover = session
            .game()
            .position()
            .mover()
            .filter(|_| session.mode() == Mode::Play);
        let person = mover
            .map(|mover| save.lone_human().unwrap_or(mover))
            .filter(|&side| save.seat(side) == Seat::Human);
        let narrator = Narrator {
            text: &self.text,
            save,
        };
        html! {
            <>
                {command(self.text.get("menu.flip"), Icon::FLIP, GameMsg::Flip)}
                {person.filter(|_| session.can_end_and_count()).map(|side| command(self.text.get("offer.end"), Icon::COUNT, GameMsg::OfferEnd(side)))}
                {person.map(|side| command(narrator.about(side, "menu.resign", &[]), Icon::FLAG, GameMsg::Resign(side)))}
            </>
        }
    }

    fn device_commands(&self, ctx: &Context<Self>) -> Html {
        let toggled = Settings {
            sound: !self.settings.sound,
            ..self.settings.clone()
        };
        let (key, icon) = if self.settings.sound {
            ("menu.mute", Icon::SOUND)
        } else {
            ("menu.unmute", Icon::MUTED)
        };
        let full_screen = device::full_screen().map(|on| {
            let toggle = || {
                device::toggle_full_screen();
                Msg::Close
            };
            self.button(
                ctx,
                if on {
                    "menu.leave-full-screen"
                } else {
                    "menu.full-screen"
                },
                toggle,
            )
            .icon(Icon::FULL_SCREEN)
            .view()
        });
        html! { <>{self.button(ctx, key, move || Msg::Change(toggled.clone())).icon(icon).view()}{full_screen}</> }
    }

    fn offline_status(&self, ctx: &Context<Self>) -> Html {
        let host = ctx.props().host.clone();
        match self.offline {
            Offline::NotYet => Html::default(),
            Offline::Ready => {
                html! { <p class="aside">{self.text.get("notice.offline-ready")}</p> }
            }
            Offline::UpdateWaits => html! {
                <div class="row">
                    <p class="aside">{self.text.get("menu.update-waits")}</p>
                    {Button::new(self.text.get("menu.update"), Callback::from(move |()| host.apply_update())).class("primary").view()}
                </div>
            },
        }
    }
}
