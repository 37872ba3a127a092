//! The search of "My games".

use mancala_rules::Preset;
use mancala_shell::{Filter, ListMsg, Msg, ResultFilter};
use mancala_table::words;
use mancala_text::{Key, t};
use yew::prelude::*;

use crate::forms::{Choices, search_field, select};
use crate::view::View;

pub fn view(view: View, filter: &Filter) -> Html {
    let text = view.text;
    let set_words = view.setter(filter, message, |filter, words| filter.words = words);
    let set_preset = view.setter(filter, message, |filter, preset| filter.preset = preset);
    let set_result = view.setter(filter, message, |filter, result| filter.result = result);

    let mut presets = vec![None];
    presets.extend(Preset::ALL.iter().copied().map(Some));
    let preset_name = |preset: Option<Preset>| match preset {
        Some(preset) => words::game_name(text, preset),
        None => t!(text, GamesAnyGame),
    };
    let mut results = vec![None];
    results.extend(ResultFilter::ALL.map(Some));
    let result_name = |result| text.get(key_of(result));
    html! {
        <div class="filters" role="search">
            {search_field(t!(text, GamesSearch), filter.words.clone(), &set_words)}
            {select(t!(text, NewGame), Choices::new(presets, Some(filter.preset), preset_name, &set_preset))}
            {select(t!(text, ResultName), Choices::new(results, Some(filter.result), result_name, &set_result))}
        </div>
    }
}

const fn message(filter: Filter) -> Msg {
    Msg::List(ListMsg::Filter(filter))
}

const fn key_of(result: Option<ResultFilter>) -> Key {
    match result {
        None => Key::GamesAnyResult,
        Some(ResultFilter::YourTurn) => Key::GamesYourTurn,
        Some(ResultFilter::Unfinished) => Key::GamesOngoing,
        Some(ResultFilter::Won) => Key::GamesWon,
        Some(ResultFilter::Lost) => Key::GamesLost,
        Some(ResultFilter::Drawn) => Key::GamesDrawn,
        Some(ResultFilter::SouthWon) => Key::GamesSouthWon,
        Some(ResultFilter::NorthWon) => Key::GamesNorthWon,
    }
}
