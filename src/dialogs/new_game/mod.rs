//! The new-game form. It lists whatever presets and options the rules describe.

mod head_start;
mod seats;
mod terms;

use mancala_record::Seat;
use mancala_shell::{FormMsg, Msg, Screen};
use mancala_table::{Icon, words};
use mancala_text::{Key, t};
use yew::prelude::*;

use super::{players, settings};
use crate::forms::{Choices, picture_choice, segmented};
use crate::game_card;
use crate::view::View;

pub fn view(view: View) -> Html {
    let (text, setup, edit) = (view.text, &view.shell.form.setup, view.on.reform(Msg::Form));
    let chosen = setup.rules.preset();
    let (one, two) = (setup.player_one.seat, setup.player_two.seat);
    let onsubmit = view.on.reform(|event: SubmitEvent| {
        event.prevent_default();
        Msg::Begin
    });
    let game = |preset| {
        let choose = view.send(Msg::Form(FormMsg::Preset(preset)));
        picture_choice(
            "preset",
            "game-card",
            preset == chosen,
            choose,
            game_card::contents(view, preset),
        )
    };
    let start = |shuffled| {
        text.get(if shuffled {
            Key::NewShuffled
        } else {
            Key::NewEven
        })
    };
    html! {
        <form {onsubmit}>
            <div class="sheet-body">
                if view.shell.library.players().count() > 1 && one == Seat::Human { {players::chooser(view, "holder", html! { <key="none"></> })} }
                {seats::opponents(view)}
                if setup.is_by_link() {
                    <div class="pair">
                        {seats::name(view, t!(text, LinkOwnName), 0, &setup.player_one)}
                        {seats::name(view, t!(text, LinkFriendsName), 1, &setup.player_two)}
                    </div>
                    <p class="aside">{t!(text, NewByLinkAbout)}</p>
                } else if [one, two] == [Seat::Human; 2] {
                    {settings::seating(view)}
                }
                <fieldset class="field">
                    <legend>{t!(text, NewGame)}</legend>
                    <div class="game-cards">{for view.shell.games_in_order().into_iter().map(game)}</div>
                </fieldset>
                <details>
                    <summary>{t!(text, NewPlayers)}</summary>
                    {seats::details(view)}
                </details>
                {head_start::view(view)}
                {terms::view(view)}
                <details>
                    <summary>{t!(text, NewCustomise)}<small>{words::rules_summary(text, setup.rules)}</small></summary>
                    <div class="fields">
                        {view.options(setup.rules, |name, value| Msg::Form(FormMsg::Option(name, value)))}
                        {segmented(t!(text, NewStart), "start", Choices::new([false, true], setup.shuffled, start, &edit.reform(FormMsg::Shuffled)))}
                    </div>
                </details>
            </div>
            <div class="sheet-foot">
                {view.link(Key::LessonOffer, Screen::Lesson(chosen, 1)).icon(Icon::LESSON)}
                <button type="submit" class="button primary" autofocus=true>{Icon::PLAY.view()}{t!(text, NewPlay)}</button>
            </div>
        </form>
    }
}
