//! What the element shows.

use mancala_embed::{Embedded, Mode};
use mancala_play::Input;
use mancala_table::{Button, Icon, Surface, embedded};
use mancala_text::{Key, Text};
use yew::prelude::*;

/// They stay the same from one drawing to the next, so that parts can be skipped.
pub struct Wiring {
    pub log: NodeRef,
    pub on_input: Callback<Input>,
    pub toggle_sound: Callback<()>,
}

pub fn view(board: &Embedded, text: &Text, has_sound: bool, wiring: &Wiring) -> Html {
    let (attributes, on_input) = (board.attributes(), &wiring.on_input);
    let (key, icon) = match has_sound {
        true => (Key::EmbedSoundOff, Icon::SOUND),
        false => (Key::EmbedSoundOn, Icon::MUTED),
    };
    let sound = Button::new(text.get(key), wiring.toggle_sound.clone()).icon(icon);
    let is_replay = attributes.mode == Mode::Replay;
    html! {
        <Surface is_page=false theme={attributes.look.theme} language={text.language()} log={&wiring.log} on_input={on_input.clone()} steps={is_replay}
            is_animating={!board.is_at_rest()}>
            {embedded::view(board, text, on_input, html! { if !is_replay { {sound.class("bare")} } })}
        </Surface>
    }
}
