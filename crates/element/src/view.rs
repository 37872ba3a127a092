//! What the element shows: a table or a diagram, and what has gone wrong.

use std::rc::Rc;

use mancala_games::Side;
use mancala_play::{Env, Machine, Mode, Msg, Sentence};
use mancala_table::words::Narrator;
use mancala_table::{Board, Button, Explain, Icon, Surface, Table};
use mancala_text::{Key, Text};
use yew::prelude::*;

use crate::embedded::{Embedded, Storage};

#[derive(Clone)]
pub enum Action {
    Table(Msg),
    Sound(bool),
    Reset,
}

pub fn view(
    embedded: &Embedded<impl Storage>,
    text: &Text,
    has_sound: bool,
    log: &NodeRef,
    on: &Callback<Action>,
) -> Html {
    let view = Rc::new(embedded.session.view(Env::default()));
    let on_input = on.reform(|input| Action::Table(Msg::Input(input)));
    let button = |key, icon, action: Action| {
        Button::new(text.get(key), on.reform(move |()| action.clone())).icon(icon)
    };
    let restart = || button(Key::EmbedRestart, Icon::NEW, Action::Reset);
    let (sound_key, sound_icon) = if has_sound {
        (Key::EmbedSoundOff, Icon::SOUND)
    } else {
        (Key::EmbedSoundOn, Icon::MUTED)
    };
    let playing = embedded.attributes.mode == Mode::Play;
    let idle_actions = html! { if playing { {button(sound_key, sound_icon, Action::Sound(!has_sound)).class("bare")}{restart().class("bare")} } };
    let after_result =
        html! { <div class="actions">if playing { {restart().class("primary")} }</div> };
    html! {
        <Surface is_page=false theme={embedded.attributes.theme} language={text.language()} {log} on_input={on_input.clone()} steps={view.steps()}>
            if view.progress == Some((0, 0)) {
                <div class="diagram" part="board" role="img" data-position={view.position.to_string()}
                    aria-label={Narrator::new(text, &view.names).speak(&Sentence::board(embedded.session.game(), Side::South))}>
                    <Board view={Rc::clone(&view)} text={text.clone()} />
                </div>
            } else {
                <Table view={Rc::clone(&view)} text={text.clone()} {on_input} {idle_actions} {after_result} />
            }
            if let Some(fault) = embedded.fault() { <p class="failure" part="error" role="alert">{fault.explain(text)}</p> }
        </Surface>
    }
}
