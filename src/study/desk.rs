//! What every study screen works with.

use std::rc::Rc;

use mancala_play::Mode;
use mancala_record::{Player, Save};
use mancala_rules::{Game, Move, Preset, Side};
use mancala_text::Text;
use web_sys::Element;
use yew::html::Scope;
use yew::prelude::*;

use super::{DONE, Msg, Shelf, Study, StudyProps};
use crate::platform::{LiveGame, Watch, dom, random_id};
use crate::ui::widgets::{Button, select};
use crate::ui::{Coach, Icon, Table, words};

/// What a screen puts in the header, and under it.
pub(super) struct Page {
    pub title: String,
    pub subtitle: String,
    pub buttons: Html,
    pub body: Html,
}

/// A game on a study screen's table.
pub(super) struct Demo {
    pub game: LiveGame,
    _watch: Watch,
}

impl Demo {
    /// The move that has been played on the table since it showed `game`.
    pub fn move_after(&self, game: &Game) -> Option<Move> {
        let session = self.game.session();
        session.game().moves().get(game.moves().len()).copied()
    }

    pub fn is_at_rest(&self) -> bool {
        self.game.session().is_at_rest()
    }
}

#[derive(Clone, Copy)]
pub(super) struct Desk<'a> {
    pub props: &'a StudyProps,
    pub text: &'a Text,
    pub link: &'a Scope<Study>,
    pub shelf: &'a Shelf,
}

impl<'a> Desk<'a> {
    pub fn new(ctx: &'a Context<Study>, shelf: &'a Shelf) -> Self {
        Self {
            props: ctx.props(),
            text: &ctx.props().text,
            link: ctx.link(),
            shelf,
        }
    }

    pub fn send(self, msg: Msg) -> Callback<()> {
        self.link.callback(move |()| msg.clone())
    }

    pub fn button(self, key: &str, msg: Msg) -> Button {
        Button::new(self.text.get(key), self.send(msg))
    }

    /// A callback for a list of choices. One type serves them all, which keeps the wasm small.
    pub fn choice(self, msg: fn(usize) -> Msg) -> Callback<usize> {
        self.link.callback(msg)
    }

    pub fn rules_button(self, game: &Game) -> Html {
        self.button("rules.title", Msg::Rules(game.clone()))
            .icon(Icon::RULES)
            .class("compact")
            .view()
    }

    pub fn preset_name(self, preset: Preset) -> String {
        words::game_name(self.text, preset.rules())
    }

    /// A drop-down list of the presets. `msg` gets an index into [`Preset::ALL`].
    pub fn preset_list(self, key: &str, chosen: Preset, msg: fn(usize) -> Msg) -> Html {
        let names = Preset::ALL
            .iter()
            .map(|&preset| self.preset_name(preset))
            .collect();
        let chosen = Preset::ALL.iter().position(|&preset| preset == chosen);
        select(self.text.get(key), names, chosen, &self.choice(msg))
    }

    /// A new game in which the player has the move, against the opponent of their last game.
    pub fn against_usual_opponent(self, game: Game) -> Save {
        let side = game.position().mover().unwrap_or(Side::South);
        let mut players = [
            Player::default(),
            self.props.settings.setup.player_two.clone(),
        ];
        players.rotate_left(side.index());
        Save {
            player_one: side,
            ..Save::new(random_id(), game, players)
        }
    }

    pub fn demo(self, save: Save) -> Demo {
        let game = LiveGame::new(
            save,
            Mode::Study,
            self.props.settings.speed,
            self.props.computer.clone(),
        );
        let link = self.link.clone();
        let _watch = game.watch(move |effects| link.send_message(Msg::Heard(effects.to_vec())));
        Demo { game, _watch }
    }

    /// The table with a panel beside or under it.
    pub fn bench(self, class: &'static str, demo: &Demo, coach: Coach, panel: Html) -> Html {
        let table = self.shelf.table.clone();
        // A click leaves the focus on a pit, where the arrow keys would not step through the game.
        let free_arrows = move |_| drop(table.cast::<Element>().inspect(dom::focus));
        let table = html! {
            <Table game={demo.game.clone()} text={self.text.clone()} node={self.shelf.table.clone()}
                confirm_taps={self.props.settings.confirm_taps} coach={Some(Rc::new(coach))} />
        };
        html! {
            <div class={classes!("bench", class)}>
                <div class="bench-table" onpointerup={free_arrows}>{table}</div>
                {block("bench-panel", panel)}
            </div>
        }
    }

    pub fn is_done(self, name: &str) -> bool {
        self.shelf
            .done
            .iter()
            .any(|key| key.strip_prefix(DONE) == Some(name))
    }

    pub fn mark_done(self, name: &str) {
        let key = format!("{DONE}{name}");
        self.link.send_message(Msg::Done(vec![key.clone()]));
        self.keep(key, String::new());
    }

    pub fn keep(self, key: String, value: String) {
        let (written, link) = (
            self.props.library.write(&[(key, value)], &[]),
            self.link.clone(),
        );
        wasm_bindgen_futures::spawn_local(async move {
            if let Err(cause) = written.await {
                link.send_message(Msg::Problem(Some(("study.not-saved", cause))));
            }
        });
    }
}

// Markup that many screens repeat is built once here, since each `html!` adds to the wasm.

pub(super) fn block(class: &'static str, contents: Html) -> Html {
    html! { <div {class}>{contents}</div> }
}

pub(super) fn group(class: &'static str, parts: Vec<Html>) -> Html {
    block(class, parts.into_iter().collect())
}

/// Markup that is built afresh, and so scrolled to its top, whenever `key` changes.
pub(super) fn renewed(key: usize, contents: Html) -> Html {
    [html! { <key={key}>{contents}</> }].into_iter().collect()
}

pub(super) fn heading(text: String) -> Html {
    html! { <h2>{text}</h2> }
}

pub(super) fn paragraph(class: &'static str, text: String) -> Html {
    html! { <p {class}>{text}</p> }
}

/// A sentence that screen readers hear whenever it changes.
pub(super) fn status(class: &'static str, text: String) -> Html {
    html! { <p {class} role="status">{text}</p> }
}

pub(super) const TICK: Icon = Icon("M4 13l5 5L20 6");

/// A large button with a title, a line under it, and a tick once it is done.
pub(super) fn tile(desk: Desk, title: String, about: String, done: bool, msg: Msg) -> Html {
    let tick = done.then(
        || html! { <>{TICK.view()}<span class="unseen">{desk.text.get("study.done")}</span></> },
    );
    html! {
        <button type="button" class={classes!("tile", done.then_some("done"))} onclick={desk.send(msg).reform(drop)}>
            <strong>{title}</strong>{" "}<small>{about}</small>{" "}{tick}
        </button>
    }
}
