//! Seeds in a store before the first move.

use mancala_record::HeadStart;
use mancala_shell::{FormMsg, Msg};
use mancala_table::Icon;
use mancala_text::{Key, t};
use yew::prelude::*;

use super::seats;
use crate::forms::{Choices, segmented};
use crate::view::View;

/// What choosing a player gives them to begin with.
const FIRST_OFFER: i32 = 4;

pub fn view(view: View) -> Html {
    let (text, setup, names) = (view.text, &view.shell.form.setup, seats::names(view));
    let (seeds, sign) = (setup.head_start.saturating_abs(), setup.head_start.signum());
    let (most, set) = (i32::from(HeadStart::most(setup.rules)), |lead| {
        Msg::Form(FormMsg::HeadStart(lead))
    });
    let name = |sign: i32| match sign {
        0 => t!(text, HeadStartNobody),
        _ => names[usize::from(sign < 0)].clone(),
    };
    let kept = if seeds == 0 { FIRST_OFFER } else { seeds };
    let choose = view.on.reform(move |sign: i32| set(sign * kept));
    let step = |key, icon, to: i32| {
        let button = view.button(key, set(sign * to)).icon(icon).class("bare");
        button.enabled((1..=most).contains(&to))
    };
    html! {
        <details>
            <summary>
                {t!(text, HeadStartTitle)}
                if seeds > 0 { <small>{format!("{} +{seeds}", name(sign))}</small> }
            </summary>
            <div class="fields">
                {segmented(t!(text, HeadStartWho), "head-start", Choices::new([0, 1, -1], sign, name, &choose))}
                if seeds > 0 {
                    <div class="stepper">
                        {step(Key::HeadStartFewer, Icon::MINUS, seeds - 1)}
                        <output>{t!(text, CountSeeds, seeds = seeds)}</output>
                        {step(Key::HeadStartMore, Icon::NEW, seeds.saturating_add(1))}
                    </div>
                }
            </div>
        </details>
    }
}
