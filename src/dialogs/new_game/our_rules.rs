//! The card of the family's own game, or the way to make one.

use mancala_record::Family;
use mancala_shell::{FormMsg, FormPart, FormView, Msg, Screen};
use mancala_table::Icon;
use mancala_text::{Key, t};
use yew::prelude::*;

use super::answer;
use crate::game_card;
use crate::view::View;

pub fn view(view: View, form: &FormView) -> Html {
    let Some(ours) = &view.shell.settings().our_rules else {
        return invitation(view, form);
    };
    let is_chosen = form.setup.rules == ours.rules;
    let choose = view.send(Msg::Form(FormMsg::OurRules));
    let change = view.link(Key::OursChange, Screen::OurRules(None));
    html! {
        <div class="our-card">
            {answer::option("game-card", is_chosen, choose, game_card::of_our_rules(view, ours))}
            {change.icon(Icon::EDIT).class("bare")}
        </div>
    }
}

/// It is left out for someone who has chosen a game of another family.
fn invitation(view: View, form: &FormView) -> Html {
    let is_mancala = Family::of(form.setup.rules.preset()) == Family::Store;
    let open = view.send(Msg::Open(Screen::OurRules(None)));
    html! {
        if is_mancala || form.unfolded == Some(FormPart::Game) {
            <button type="button" class="invitation" onclick={open}>
                {Icon::HOME.view()}
                <span><strong>{t!(view.text, OursTitle)}</strong>{" "}<small>{t!(view.text, OursInvitation)}</small></span>
                {Icon::NEXT.view()}
            </button>
        }
    }
}
