//! What tells one game from another, wherever one is chosen.

use std::rc::Rc;

use mancala_play::TableView;
use mancala_record::{BoardSet, OurRules};
use mancala_rules::{Preset, Rules, Variant};
use mancala_table::{Board, words};
use mancala_text::t;
use yew::prelude::*;

use crate::view::View;

/// A board in miniature is laid out as if it had this much room, and then shrunk.
const FULL_SIZE: (f32, f32) = (1100.0, 480.0);

/// A card for each game, under the name of its family.
pub fn by_family(view: View, card: impl Fn(Preset) -> Html) -> Html {
    html! {
        for (family, games) in view.shell.families() {
            <h2 class="family">{view.text.named(&["family", family.name()])}</h2>
            <div class="game-cards">{for games.into_iter().map(&card)}</div>
        }
    }
}

/// Its board, its name, where it is played, what else it is called, and its idea.
pub fn contents(view: View, preset: Preset) -> Html {
    let part = |part| view.text.named(&["game", preset.name(), part]);
    html! {
        <>
            {miniature(view, preset, view.shell.settings().set_for(preset))}
            <span class="about">
                <strong>{words::game_name(view.text, preset)}</strong>{" "}
                <span class="place">{part("place")}</span>{" "}
                <span>{part("about")}{" "}{part("names")}</span>
            </span>
        </>
    }
}

/// The same for the family's own game.
pub fn of_our_rules(view: View, ours: &OurRules) -> Html {
    html! {
        <>
            {miniature_of(view, ours.rules, view.shell.settings().set_for(ours.rules.preset()))}
            <span class="about">
                <strong><bdi>{view.name_of_card(ours)}</bdi></strong>{" "}
                <span class="place">{t!(view.text, OursPlace)}</span>
            </span>
        </>
    }
}

pub fn miniature(view: View, preset: Preset, set: BoardSet) -> Html {
    miniature_of(view, preset.rules(), set)
}

pub fn miniature_of(view: View, rules: Rules, set: BoardSet) -> Html {
    let start = Rc::new(TableView::still(rules.start()));
    html! { <span class="miniature"><Board view={start} text={view.text.clone()} {set} size={FULL_SIZE} /></span> }
}
