//! The characters and the players' animals. Each is a drawing in `art/`, with a face from `art/faces/`.

use mancala_play::{Mood, TableView};
use mancala_protocol::Level;
use mancala_record::{Colour, Picture, Profile};
use mancala_rules::Side;
use mancala_shell::{Screen, Shell};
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
    with_face(CHARACTERS[usize::from(level.number() - 1)], mood, None)
}

#[derive(PartialEq, Properties)]
pub struct AnimalProps {
    pub picture: Picture,
    pub colour: Colour,
    #[prop_or_default]
    pub mood: Mood,
}

/// A player's picture on their colour, likewise.
#[component]
pub fn Animal(props: &AnimalProps) -> Html {
    let drawing = match props.picture {
        Picture::Fox => include_str!("../art/players/fox.svg"),
        Picture::Owl => include_str!("../art/players/owl.svg"),
        Picture::Frog => include_str!("../art/players/frog.svg"),
        Picture::Rabbit => include_str!("../art/players/rabbit.svg"),
        Picture::Lion => include_str!("../art/players/lion.svg"),
        Picture::Elephant => include_str!("../art/players/elephant.svg"),
        Picture::Cat => include_str!("../art/players/cat.svg"),
        Picture::Bear => include_str!("../art/players/bear.svg"),
    };
    with_face(drawing, props.mood, Some(props.colour))
}

pub fn of_player(player: &Profile, mood: Mood) -> Html {
    html! { <Animal picture={player.picture} colour={player.colour} {mood} /> }
}

fn with_face(drawing: &str, mood: Mood, ground: Option<Colour>) -> Html {
    let (class, face) = match mood {
        Mood::Calm => ("calm", include_str!("../art/faces/calm.svg")),
        Mood::Thinking => ("pondering", include_str!("../art/faces/thinking.svg")),
        Mood::Gloating => ("gloating", include_str!("../art/faces/gloating.svg")),
        Mood::Wincing => ("wincing", include_str!("../art/faces/wincing.svg")),
        Mood::Amazed => ("amazed", include_str!("../art/faces/amazed.svg")),
        Mood::Kind => ("kind", include_str!("../art/faces/kind.svg")),
    };
    let class = classes!("portrait", class, ground.map(Colour::name));
    let drawing = drawing.replace("<!--face-->", face);
    html! { <span {class} aria-hidden="true">{Html::from_html_unchecked(drawing.into())}</span> }
}

/// The faces at the table on screen, and the classes that give its sides the players' colours.
pub fn at(shell: &Shell, view: &TableView) -> ([Option<Html>; 2], Classes) {
    let people = shell.people();
    let save = shell.session_on_screen().save();
    let is_game = matches!(shell.route().screen, Screen::Play | Screen::Replay(_));
    let portraits = Side::BOTH.map(|side| {
        let mood = Mood::of(view, side);
        match view.edges[side.index()].level {
            Some(level) => Some(html! { <Portrait {level} {mood} /> }),
            None if is_game => Some(of_player(people.player_at(save, side)?, mood)),
            None => None,
        }
    });
    if !is_game {
        return (portraits, Classes::new());
    }
    let [sun, moon] = people.colours(save).map(Colour::name);
    (
        portraits,
        classes!(format!("sun-{sun}"), format!("moon-{moon}")),
    )
}
