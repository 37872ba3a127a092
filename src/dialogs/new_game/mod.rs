//! The new-game form. It lists whatever presets and options the rules describe.

mod answer;
mod head_start;
mod our_rules;
mod seats;
mod terms;

use mancala_record::{Seat, Setup};
use mancala_rules::{Preset, Variant};
use mancala_shell::{FormMsg, FormPart, FormView, Msg, Screen};
use mancala_study::taught_rules;
use mancala_table::{Icon, words};
use mancala_text::{Key, t};
use yew::prelude::*;

use self::answer::Answer;
use super::{players, settings};
use crate::forms::{Choices, segmented};
use crate::game_card;
use crate::view::View;

pub fn view(view: View) -> Html {
    let text = view.text;
    let form = view.shell.form_view();
    let setup = &form.setup;
    let is_ours = view.shell.settings().card_of(setup.rules).is_some();
    let chosen = (!is_ours).then_some(setup.rules.preset());
    let has_options = setup.rules.suits_shuffle() || !setup.rules.settings().is_empty();
    let onsubmit = view.on.reform(|event: SubmitEvent| {
        event.prevent_default();
        Msg::Form(FormMsg::Begin)
    });
    let can_change_hands = form.people.all().count() > 1 && setup.player_one.seat == Seat::Human;
    html! {
        <form {onsubmit}>
            <div class="sheet-body">
                if can_change_hands { {players::chooser(view, form.people, "holder", html! { <key="none"></> })} }
                {our_rules::view(view, &form)}
                <ul class="answers-given">
                    {game(view, &form).view(view, &form, || games(view, chosen))}
                    {seats::opponent_chosen(view, &form).view(view, &form, || seats::opponents(view, &form))}
                </ul>
                if setup.is_by_link() {
                    <div class="pair">
                        {seats::name(view, t!(text, LinkOwnName), 0, &setup.player_one)}
                        {seats::name(view, t!(text, LinkFriendsName), 1, &setup.player_two)}
                    </div>
                    <p class="aside">{t!(text, NewByLinkAbout)}</p>
                } else if setup.is_between_people() {
                    {settings::seating(view)}
                }
                {seats::details(view, setup)}
                if setup.rules.suits_head_start() { {head_start::view(view, setup)} }
                {terms::view(view, &form)}
                if has_options { {options(view, setup)} }
            </div>
            <div class="sheet-foot">
                {view.link(Key::LessonOffer, Screen::Lesson(taught_rules(setup.rules), 1)).icon(Icon::LESSON)}
                <button type="submit" class="button primary" autofocus=true>{Icon::PLAY.view()}{t!(text, NewPlay)}</button>
            </div>
        </form>
    }
}

fn game(view: View, form: &FormView) -> Answer {
    let rules = form.setup.rules;
    let preset = rules.preset();
    Answer {
        part: FormPart::Game,
        question: Key::NewGame,
        picture: game_card::miniature_of(view, rules, view.shell.settings().set_for(preset)),
        name: view.name_of(rules),
        detail: words::rules_note(view.text, rules),
    }
}

fn games(view: View, chosen: Option<Preset>) -> Html {
    game_card::by_family(view, |preset| {
        let choose = view.send(Msg::Form(FormMsg::Preset(preset)));
        answer::option(
            "game-card",
            Some(preset) == chosen,
            choose,
            game_card::contents(view, preset),
        )
    })
}

fn options(view: View, setup: &Setup) -> Html {
    let text = view.text;
    let start_name = |is_shuffled| {
        if is_shuffled {
            t!(text, NewShuffled)
        } else {
            t!(text, NewEven)
        }
    };
    let shuffle = view.on.reform(|on| Msg::Form(FormMsg::Shuffled(on)));
    let starts = Choices::new([false, true], setup.shuffled, start_name, &shuffle);
    html! {
        <details>
            <summary>{t!(text, NewCustomise)}<small>{words::rules_summary(text, setup.rules)}</small></summary>
            <div class="fields">
                {view.options(setup.rules, |name, value| Msg::Form(FormMsg::Option(name, value)))}
                if setup.rules.suits_shuffle() { {segmented(t!(text, NewStart), "start", starts)} }
            </div>
        </details>
    }
}
