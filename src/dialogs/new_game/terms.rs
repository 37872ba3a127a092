//! Clocks, fair play and matches, and the set-up as a link.

use mancala_platform::address;
use mancala_record::{NamedLink, Terms, TimeControl};
use mancala_shell::{FormMsg, FormView, Msg};
use mancala_table::words;
use mancala_text::{Key, t};
use yew::prelude::*;

use crate::forms::{Choices, CopyRow, link_field, number_field, segmented, switch};
use crate::qr_code::Qr;
use crate::sending;
use crate::view::View;

const FIRST_CUSTOM_CLOCK: TimeControl = TimeControl::minutes(15, 10);

#[derive(Clone, Copy, PartialEq)]
enum ClockChoice {
    None,
    Usual(TimeControl),
    Custom,
}

pub fn view(view: View, form: &FormView) -> Html {
    let text = view.text;
    let setup = &form.setup;
    let terms = setup.terms;
    let set = |set| view.setter(&terms, message, set);
    let length = |games: Option<u8>| match games {
        Some(n) => t!(text, MatchBestOf, n = n),
        None => t!(text, MatchSingle),
    };
    let lengths = [None].into_iter().chain(Terms::MATCH_LENGTHS.map(Some));
    let set_length = view.setter(&terms, message, |terms, to| terms.best_of = to);
    html! {
        <details>
            <summary>{t!(text, MatchTitle)}<small>{words::terms(text, setup.terms_in_force()).join(" · ")}</small></summary>
            <div class="fields">
                if !setup.is_by_link() { {clock(view, form)} }
                {segmented(t!(text, MatchLength), "best-of", Choices::new(lengths, Some(terms.best_of), length, &set_length))}
                <div>
                    {switch(t!(text, MatchFairPlay), terms.fair_play, &set(|terms, on| terms.fair_play = on))}
                    <p class="aside">{t!(text, MatchFairPlayAbout)}</p>
                </div>
                {switch(t!(text, MatchHideCounts), terms.hides_counts, &set(|terms, on| terms.hides_counts = on))}
                if !setup.is_by_link() && address::public().is_some() { {link(view, &form.link)} }
            </div>
        </details>
    }
}

const fn message(terms: Terms) -> Msg {
    Msg::Form(FormMsg::Terms(terms))
}

fn clock(view: View, form: &FormView) -> Html {
    let text = view.text;
    let chosen = match form.setup.terms.clock {
        None => ClockChoice::None,
        Some(_) if form.has_custom_clock => ClockChoice::Custom,
        Some(time) => ClockChoice::Usual(time),
    };
    let mut all = vec![ClockChoice::None];
    all.extend(TimeControl::USUAL.map(ClockChoice::Usual));
    all.push(ClockChoice::Custom);
    let label = |choice| match choice {
        ClockChoice::None => t!(text, ClockNone),
        ClockChoice::Usual(time) => words::time_control(text, time),
        ClockChoice::Custom => t!(text, ClockCustom),
    };
    let last = form.setup.terms.clock.unwrap_or(FIRST_CUSTOM_CLOCK);
    let choose = view.on.reform(move |choice| {
        Msg::Form(match choice {
            ClockChoice::None => FormMsg::Clock(None),
            ClockChoice::Usual(time) => FormMsg::Clock(Some(time)),
            ClockChoice::Custom => FormMsg::CustomClock(last),
        })
    });
    let set = |set| view.setter(&last, |time| Msg::Form(FormMsg::CustomClock(time)), set);
    let minutes = (1, *TimeControl::SECONDS.end() as usize / 60);
    let increments = (0, *TimeControl::INCREMENTS.end() as usize);
    html! {
        <>
            {segmented(t!(text, ClockTitle), "clock", Choices::new(all, chosen, label, &choose))}
            if chosen == ClockChoice::Custom {
                <div class="pair">
                    {number_field(t!(text, ClockMinutes), last.seconds.div_ceil(60) as usize, minutes, &set(|time, to| time.seconds = 60 * to as u32))}
                    {number_field(t!(text, ClockIncrement), last.increment as usize, increments, &set(|time, to| time.increment = to as u32))}
                </div>
            }
        </>
    }
}

fn link(view: View, link: &NamedLink) -> Html {
    let text = view.text;
    let url = sending::url(link);
    html! {
        <div class="with-qr">
            <Qr url={url.clone()} label={t!(text, ShareQr)} />
            <div class="fields">
                <p class="aside">{t!(text, MatchLinkAbout)}</p>
                {link_field(t!(text, MatchLink), url.clone())}
                <CopyRow text={text.clone()} label={Key::ShareCopy} contents={url} />
            </div>
        </div>
    }
}
