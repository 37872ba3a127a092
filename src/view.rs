//! What every view is drawn from, and the markup that several share.

use std::rc::Rc;

use mancala_platform::Host;
use mancala_play::{Conclusion, Input, Mood, TableView};
use mancala_protocol::Level;
use mancala_record::{OurRules, Seat};
use mancala_rules::{Position, Preset, Rules, Setting, Summary, Variant};
use mancala_shell::{Dialog, Msg, Offline, Screen, Shell};
use mancala_table::{Arrangement, Board, Button, Icon, Table, words};
use mancala_text::{Key, Text, t};
use web_sys::File;
use yew::prelude::*;

use crate::forms::{Choices, segmented, select};
use crate::portrait;

/// The state to draw, and where to send what the player does.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub shell: &'a Shell,
    pub text: &'a Text,
    pub host: &'a Host,
    pub on: &'a Callback<Msg>,
    /// For the table in front. It is the same from one drawing to the next, so that parts can be skipped.
    pub on_input: &'a Callback<Input>,
    /// Takes records or a backup.
    pub on_file: &'a Callback<File>,
}

/// What a screen puts in the header, and under it.
#[derive(Default)]
pub struct Contents {
    pub title: String,
    pub subtitle: String,
    pub buttons: Html,
    pub body: Html,
    /// Hears the keys that are pressed anywhere under the header.
    pub on_key: Option<Callback<KeyboardEvent>>,
}

pub const fn dialog_title(dialog: Dialog) -> (Key, Icon) {
    match dialog {
        Dialog::Menu => (Key::MenuTitle, Icon::MENU),
        Dialog::NewGame => (Key::NewTitle, Icon::NEW),
        Dialog::Rules => (Key::RulesTitle, Icon::RULES),
        Dialog::Settings => (Key::SettingsTitle, Icon::SETTINGS),
        Dialog::Games => (Key::GamesTitle, Icon::GAMES),
        Dialog::Share => (Key::ShareTitle, Icon::SHARE),
        Dialog::Import => (Key::ImportTitle, Icon::IMPORT),
        Dialog::Export => (Key::ExportTitle, Icon::EXPORT),
        Dialog::Players => (Key::PlayersTitle, Icon::PERSON),
    }
}

/// The class of a box for a board that is deeper than two rows of pits.
pub fn depth_class(rules: Rules) -> Option<&'static str> {
    rules.layout().is_deep().then_some("deep")
}

impl View<'_> {
    pub fn send<T: 'static>(self, msg: Msg) -> Callback<T> {
        self.on.reform(move |_| msg.clone())
    }

    /// Sends a copy of `whole` with one part set.
    pub fn setter<W: Clone + 'static, T: 'static>(
        self,
        whole: &W,
        msg: fn(W) -> Msg,
        set: fn(&mut W, T),
    ) -> Callback<T> {
        let whole = whole.clone();
        self.on.reform(move |value| {
            let mut changed = whole.clone();
            set(&mut changed, value);
            msg(changed)
        })
    }

    pub fn button(self, key: Key, msg: Msg) -> Button {
        Button::new(self.text.get(key), self.send(msg))
    }

    pub fn opener(self, dialog: Dialog) -> Button {
        let (title, icon) = dialog_title(dialog);
        self.button(title, Msg::OpenDialog(dialog)).icon(icon)
    }

    pub fn link(self, key: Key, screen: Screen) -> Button {
        self.button(key, Msg::Open(screen))
    }

    /// The name of a game, or the one that the family has given to these rules.
    pub fn name_of(self, rules: Rules) -> String {
        match self.shell.settings().card_of(rules) {
            Some(ours) => self.name_of_card(ours),
            None => words::game_name(self.text, rules.preset()),
        }
    }

    pub fn name_of_card(self, ours: &OurRules) -> String {
        if ours.name.is_empty() {
            t!(self.text, OursTitle)
        } else {
            ours.name.clone()
        }
    }

    pub fn menu_button(self) -> Button {
        let class = match self.shell.offline() {
            Offline::UpdateWaits => "compact has-news",
            Offline::NotYet | Offline::Ready => "compact",
        };
        self.opener(Dialog::Menu).class(class)
    }

    /// Shows whose lessons or puzzles these are, once the device knows anybody.
    pub fn player_button(self) -> Html {
        let people = self.shell.people();
        let Some(player) = people.holder() else {
            return Html::default();
        };
        let open = self.send(Msg::OpenDialog(Dialog::Players));
        let button = Button::new(people.name_of(player), open).class("whose");
        let face = portrait::of_player(player, Mood::Calm);
        button.picture(face).into()
    }

    pub fn table(
        self,
        arrangement: Arrangement,
        idle_actions: Html,
        after_result: impl FnOnce(Conclusion) -> Html,
    ) -> Option<Html> {
        let table = self.shell.table()?;
        let view = Rc::new(table.view(self.shell.env()));
        let set = self.shell.settings().set_for(table.game().rules().preset());
        let (portraits, class) = portrait::at(self.shell, &view);
        let after_result = view.result.map(after_result).unwrap_or_default();
        let text = self.text.clone();
        let on_input = self.on_input;
        Some(
            html! { <Table {view} {text} {on_input} {set} {arrangement} {class} {portraits} {idle_actions} {after_result} /> },
        )
    }

    /// A table with a panel beside or under it.
    pub fn with_panel(self, class: &'static str, arrangement: Arrangement, panel: Html) -> Html {
        let depth = self
            .shell
            .table()
            .and_then(|table| depth_class(table.game().rules()));
        html! {
            <div class={classes!("bench", class, depth)}>
                <div class="bench-table">{self.table(arrangement, Html::default(), |_| Html::default())}</div>
                <div class="bench-panel">{panel}</div>
            </div>
        }
    }

    pub fn picture(self, preset: Preset, position: Position, preview: Option<Summary>) -> Html {
        let set = self.shell.settings().set_for(preset);
        html! { <Board view={Rc::new(TableView { preview, ..TableView::still(position) })} text={self.text.clone()} {set} /> }
    }

    /// A large button with a title, a line under it, and a tick once it is done.
    pub fn tile(self, title: String, about: String, done: bool, msg: Msg) -> Html {
        html! {
            <button type="button" class={classes!("tile", done.then_some("done"))} onclick={self.send(msg)}>
                <strong>{title}</strong>{" "}<small>{about}</small>{" "}
                if done { {Icon::TICK.view()}<span class="unseen">{t!(self.text, StudyDone)}</span> }
            </button>
        }
    }

    /// What did not arrive, and a way to ask again.
    pub fn failure(self, sentence: String, retry: Msg) -> Html {
        html! { <div class="row fault"><p role="alert">{sentence}</p>{self.button(Key::EngineRetry, retry)}</div> }
    }

    /// How far a long task has come, and a way to stop it.
    pub fn progress(self, label: Key, (done, all): (usize, usize), cancel: Msg) -> Html {
        html! {
            <div class="row working-on">
                <progress value={done.to_string()} max={all.to_string()} aria-label={self.text.get(label)} />
                {self.button(Key::AppCancel, cancel)}
            </div>
        }
    }

    /// A row of choices for each option of a rule set.
    pub fn options(self, rules: Rules, msg: fn(&'static str, &'static str) -> Msg) -> Html {
        let option = |setting: Setting| {
            let name = setting.name;
            let label = |value| words::option_value(self.text, name, value);
            let choose = self.on.reform(move |value| msg(name, value));
            let values = setting.choices.iter().copied();
            let choices = Choices::new(values, setting.value, label, &choose);
            segmented(self.text.named(&["option", name]), name, choices)
        };
        rules.settings().into_iter().map(option).collect()
    }

    /// A list of a person and each level of the computer.
    pub fn seat_list(self, label: String, chosen: Seat, choose: &Callback<Seat>) -> Html {
        let seats = [Seat::Human]
            .into_iter()
            .chain(Level::all().map(Seat::Computer));
        let name = |seat: Seat| match seat {
            Seat::Human => t!(self.text, NewPerson),
            Seat::Computer(level) => words::level_name(self.text, level),
        };
        select(label, Choices::new(seats, chosen, name, choose))
    }

    pub fn preset_list(self, key: Key, chosen: Preset, msg: fn(Preset) -> Msg) -> Html {
        let name = |preset| words::game_name(self.text, preset);
        let all = self.shell.games_in_order();
        let choose = self.on.reform(msg);
        select(self.text.get(key), Choices::new(all, chosen, name, &choose))
    }
}
