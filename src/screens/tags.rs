//! The tab with the players, the event and the other tags of a record.

use mancala_shell::Msg;
use mancala_study::{Analysis, AnalysisMsg, Field};
use mancala_text::{Key, Text};
use yew::prelude::*;

use crate::forms::text_field;
use crate::view::View;

/// PGN's own limit.
const MAX_TAG_CHARS: usize = 255;

pub fn view(view: View, analysis: &Analysis) -> Html {
    let tag = |name: &str| {
        let field = Field::Tag(name.to_owned());
        let value = analysis.text(&field).to_owned();
        let set =
            (view.on).reform(move |typed| Msg::Analysis(AnalysisMsg::Typed(field.clone(), typed)));
        html! { <key={name}>{text_field(label(view.text, name), value, MAX_TAG_CHARS, &set)}</> }
    };
    html! { <div class="halves">{for analysis.tag_names().into_iter().map(tag)}</div> }
}

fn label(text: &Text, name: &str) -> String {
    text.get(match name {
        "South" => Key::StudySouth,
        "North" => Key::StudyNorth,
        "Event" => Key::TagsEvent,
        "Site" => Key::TagsSite,
        "Date" => Key::TagsDate,
        "Round" => Key::TagsRound,
        "Result" => Key::ResultName,
        "Annotator" => Key::TagsAnnotator,
        _ => return name.to_owned(),
    })
}
