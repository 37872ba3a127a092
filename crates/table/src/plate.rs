//! A player's name plate.

use mancala_games::Side;
use mancala_play::{ClockFace, Name};
use mancala_protocol::Level;
use mancala_text::{Text, t};
use yew::prelude::*;

use crate::words::{self, Narrator};
use crate::{Emblem, Icon};

#[derive(PartialEq, Properties)]
pub struct PlateProps {
    pub text: Text,
    pub names: [Name; 2],
    pub side: Side,
    pub emblem: Option<Emblem>,
    pub portrait: Option<Html>,
    pub level: Option<Level>,
    pub wins: Option<u16>,
    pub clock: Option<ClockFace>,
    pub active: bool,
    pub thinking: bool,
    pub score: u8,
}

#[component]
pub fn Plate(props: &PlateProps) -> Html {
    let (text, name) = (&props.text, &props.names[props.side.index()]);
    let level = props.level.map(|level| match name {
        Name::Character(..) => t!(text, LevelNumbered, n = level),
        _ => words::level_name(text, level),
    });
    let wins = props.wins.map(|n| t!(text, PlayerWins, n = n));
    let class = classes!(
        "player",
        props.emblem.map(Emblem::class),
        props.active.then_some("active"),
        props.thinking.then_some("thinking")
    );
    html! {
        <div {class} part="player" aria-current={props.active.then_some("true")}>
            {match (props.emblem, name) {
                (Some(emblem), _) => avatar(emblem, props.portrait.clone()),
                (None, Name::Computer(_)) => Icon::COMPUTER.view(),
                (None, _) => Icon::PERSON.view(),
            }}
            <span class="who">
                <bdi class="name">{Narrator::new(text, &props.names).name(props.side)}</bdi>
                <span class="details">{Vec::from_iter(level.into_iter().chain(wins)).join(" · ")}</span>
            </span>
            <span class="score">{props.score}</span>
            {props.clock.map(|face| clock(text, face))}
        </div>
    }
}

fn clock(text: &Text, face: ClockFace) -> Html {
    let class = classes!(
        "clock",
        face.is_running.then_some("running"),
        face.is_low.then_some("low")
    );
    html! { <span {class} role="timer" aria-label={t!(text, ClockLeft)}>{face.to_string().replace('.', &t!(text, DecimalMark))}</span> }
}

/// A face with a small emblem, or the emblem alone.
pub fn avatar(emblem: Emblem, portrait: Option<Html>) -> Html {
    html! { <span class={classes!("avatar", emblem.class())}>{portrait.unwrap_or_default()}{emblem.badge()}</span> }
}
