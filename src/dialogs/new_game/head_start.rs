//! Seeds in a store before the first move.

use mancala_record::{HeadStart, Setup};
use mancala_shell::{FormMsg, Msg};
use mancala_table::Icon;
use mancala_text::{Key, t};
use yew::prelude::*;

use super::seats;
use crate::forms::{Choices, segmented};
use crate::view::View;

/// What choosing a player gives them to begin with.
const FIRST_OFFER: i32 = 4;

#[derive(Clone, Copy, PartialEq)]
enum Taker {
    Nobody,
    PlayerOne,
    PlayerTwo,
}

impl Taker {
    const fn of(lead: i32) -> Self {
        match lead {
            0 => Self::Nobody,
            1.. => Self::PlayerOne,
            _ => Self::PlayerTwo,
        }
    }

    const fn give(self, seeds: i32) -> Msg {
        let lead = match self {
            Self::Nobody => 0,
            Self::PlayerOne => seeds,
            Self::PlayerTwo => -seeds,
        };
        Msg::Form(FormMsg::HeadStart(lead))
    }
}

pub fn view(view: View, setup: &Setup) -> Html {
    let text = view.text;
    let [one, two] = seats::names(text, setup);
    let taker = Taker::of(setup.head_start);
    let seeds = setup.head_start.saturating_abs();
    let name = |taker| match taker {
        Taker::Nobody => t!(text, HeadStartNobody),
        Taker::PlayerOne => one.clone(),
        Taker::PlayerTwo => two.clone(),
    };
    let offered = if seeds == 0 { FIRST_OFFER } else { seeds };
    let choose = view.on.reform(move |taker: Taker| taker.give(offered));
    let takers = [Taker::Nobody, Taker::PlayerOne, Taker::PlayerTwo];
    let most = i32::from(HeadStart::most(setup.rules));
    let step = |key, icon, to: i32| {
        let button = view.button(key, taker.give(to)).icon(icon).class("bare");
        button.enabled((1..=most).contains(&to))
    };
    html! {
        <details>
            <summary>
                {t!(text, HeadStartTitle)}
                if seeds > 0 { <small>{format!("{} +{seeds}", name(taker))}</small> }
            </summary>
            <div class="fields">
                {segmented(t!(text, HeadStartWho), "head-start", Choices::new(takers, taker, name, &choose))}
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
