//! A player's name plate.

use mancala_board::Tally;
use mancala_play::{ClockFace, Name, Playback};
use mancala_protocol::Level;
use mancala_rules::{Hole, Side};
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
    /// The score follows its seeds.
    pub playback: Playback,
}

#[component]
pub fn Plate(props: &PlateProps) -> Html {
    let name = Narrator::new(&props.text, &props.names).name(props.side);
    let class = classes!(
        "player",
        props.emblem.map(Emblem::class),
        props.active.then_some("active"),
        props.thinking.then_some("thinking")
    );
    html! {
        <div {class} part="player" aria-current={props.active.then_some("true")}>
            {props.picture()}
            <span class="who">
                <bdi class="name">{name}</bdi>
                <span class="details">{props.details()}</span>
            </span>
            <span class="score"><Tally playback={props.playback.clone()} hole={Hole::Store(props.side)} /></span>
            {props.clock.map(|face| clock(&props.text, face))}
        </div>
    }
}

impl PlateProps {
    const fn name(&self) -> &Name {
        &self.names[self.side.index()]
    }

    fn picture(&self) -> Html {
        if let Some(emblem) = self.emblem {
            return avatar(emblem, self.portrait.clone());
        }
        match self.name() {
            Name::Computer(_) => Icon::COMPUTER.view(),
            _ => Icon::PERSON.view(),
        }
    }

    /// The computer's level, and the games won in a series.
    fn details(&self) -> String {
        let mut details = Vec::new();
        if let Some(level) = self.level {
            details.push(match self.name() {
                // The name already says which character it is.
                Name::Character(..) => t!(self.text, LevelNumbered, n = level),
                _ => words::level_name(&self.text, level),
            });
        }
        if let Some(wins) = self.wins {
            details.push(t!(self.text, PlayerWins, n = wins));
        }
        details.join(" · ")
    }
}

fn clock(text: &Text, face: ClockFace) -> Html {
    let class = classes!(
        "clock",
        face.is_running.then_some("running"),
        face.is_low.then_some("low")
    );
    let time = face.to_string().replace('.', &t!(text, DecimalMark));
    html! { <span {class} role="timer" aria-label={t!(text, ClockLeft)}>{time}</span> }
}

/// A face with a small emblem, or the emblem alone.
pub fn avatar(emblem: Emblem, portrait: Option<Html>) -> Html {
    html! { <span class={classes!("avatar", emblem.class())}>{portrait.unwrap_or_default()}{emblem.badge()}</span> }
}
