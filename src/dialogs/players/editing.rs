//! A player's picture, colour, name and aids.

use mancala_record::{Aids, Colour, Picture, Player, Profile};
use mancala_shell::{Msg, PlayerMsg};
use mancala_text::t;
use yew::prelude::*;

use crate::forms::{picture_choice, switch, text_field};
use crate::portrait::Animal;
use crate::view::View;

pub fn view(view: View, player: &Profile) -> Html {
    let text = view.text;
    let aids = player.aids;
    let picture = |picture: Picture| {
        let contents = html! {
            <><Animal {picture} colour={player.colour} /><span class="unseen">{text.named(&["picture", picture.name()])}</span></>
        };
        let choose = view.send(Msg::Player(PlayerMsg::Picture(picture)));
        picture_choice(
            "picture",
            "swatch",
            picture == player.picture,
            choose,
            contents,
        )
    };
    let colour = |colour: Colour| {
        let contents = html! {
            <><i class={colour.name()} /><span class="unseen">{text.named(&["colour", colour.name()])}</span></>
        };
        let choose = view.send(Msg::Player(PlayerMsg::Colour(colour)));
        picture_choice(
            "colour",
            "swatch",
            colour == player.colour,
            choose,
            contents,
        )
    };
    let rename = view.on.reform(|name| Msg::Player(PlayerMsg::Name(name)));
    let set = |set| view.setter(&aids, |aids: Aids| Msg::Player(PlayerMsg::Aids(aids)), set);
    html! {
        <>
            <fieldset class="field">
                <legend>{t!(text, PlayersPicture)}</legend>
                <div class="swatches pictures">{for Picture::ALL.map(picture)}</div>
            </fieldset>
            <fieldset class="field">
                <legend>{t!(text, PlayersColour)}</legend>
                <div class="swatches">{for Colour::ALL.map(colour)}</div>
            </fieldset>
            {text_field(t!(text, PlayersName), player.name.clone(), Player::MAX_NAME_CHARS, &rename)}
            <div>
                {switch(t!(text, PlayersHints), aids.hints, &set(|aids, on| aids.hints = on))}
                {switch(t!(text, PlayersUndo), aids.undo, &set(|aids, on| aids.undo = on))}
                {switch(t!(text, SettingsLargeAndClear), aids.large_and_clear, &set(|aids, on| aids.large_and_clear = on))}
                {switch(t!(text, SettingsConfirmTaps), aids.confirm_taps, &set(|aids, on| aids.confirm_taps = on))}
            </div>
        </>
    }
}
