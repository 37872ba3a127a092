//! What the element shows.

use mancala_embed::{EmbedMode, Embedded};
use mancala_play::Input;
use mancala_table::{Button, Icon, Surface, embedded};
use mancala_text::{Key, Text};
use yew::prelude::*;

/// These stay the same from one drawing to the next, so that Yew can skip the parts that take them.
pub struct Wiring {
    pub log: NodeRef,
    pub on_input: Callback<Input>,
    pub toggle_sound: Callback<()>,
}

pub fn view(board: &Embedded, text: &Text, has_sound: bool, wiring: &Wiring) -> Html {
    let attributes = board.attributes();
    let view = board.view();
    let more_buttons = html! {
        if attributes.mode != EmbedMode::Replay { {sound_button(text, has_sound, wiring)} }
    };
    html! {
        <Surface is_page=false theme={attributes.look.theme} language={text.language()} log={&wiring.log}
            on_input={wiring.on_input.clone()} arrows_step={view.table.arrows_step} is_animating={!board.is_at_rest()}>
            {embedded::view(&view, text, &wiring.on_input, more_buttons)}
        </Surface>
    }
}

fn sound_button(text: &Text, has_sound: bool, wiring: &Wiring) -> Button {
    let (label, icon) = if has_sound {
        (Key::EmbedSoundOff, Icon::SOUND)
    } else {
        (Key::EmbedSoundOn, Icon::MUTED)
    };
    let button = Button::new(text.get(label), wiring.toggle_sound.clone());
    button.icon(icon).class("bare")
}
