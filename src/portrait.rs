//! The eight characters. Each is a drawing in `art/characters/`, with a face from `art/faces/`.

use mancala_games::Side;
use mancala_play::{Mood, TableView};
use mancala_protocol::Level;
use yew::prelude::*;

const CHARACTERS: [&str; 8] = [
    include_str!("../art/characters/1-seedling.svg"),
    include_str!("../art/characters/2-sprout.svg"),
    include_str!("../art/characters/3-sapling.svg"),
    include_str!("../art/characters/4-gardener.svg"),
    include_str!("../art/characters/5-farmer.svg"),
    include_str!("../art/characters/6-harvester.svg"),
    include_str!("../art/characters/7-elder.svg"),
    include_str!("../art/characters/8-baobab.svg"),
];

#[derive(PartialEq, Properties)]
pub struct PortraitProps {
    pub level: Level,
    #[prop_or_default]
    pub mood: Mood,
}

/// A character, hidden from screen readers.
#[component]
pub fn Portrait(&PortraitProps { level, mood }: &PortraitProps) -> Html {
    let (class, face) = match mood {
        Mood::Calm => ("calm", include_str!("../art/faces/calm.svg")),
        Mood::Thinking => ("pondering", include_str!("../art/faces/thinking.svg")),
        Mood::Gloating => ("gloating", include_str!("../art/faces/gloating.svg")),
        Mood::Wincing => ("wincing", include_str!("../art/faces/wincing.svg")),
        Mood::Amazed => ("amazed", include_str!("../art/faces/amazed.svg")),
        Mood::Kind => ("kind", include_str!("../art/faces/kind.svg")),
    };
    let drawing = CHARACTERS[usize::from(level.number() - 1)].replace("<!--face-->", face);
    html! { <span class={classes!("portrait", class)} aria-hidden="true">{Html::from_html_unchecked(drawing.into())}</span> }
}

/// Those of the characters at a table.
pub fn at(view: &TableView) -> [Option<Html>; 2] {
    Side::BOTH.map(|side| {
        let level = view.edges[side.index()].level?;
        Some(html! { <Portrait {level} mood={Mood::of(view, side)} /> })
    })
}
