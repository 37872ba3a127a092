//! "My games": the list, its search, and the ways in and out.

mod results;
mod rows;
mod status;

use mancala_games::Preset;
use mancala_record::Backup;
use mancala_shell::{Dialog, Filter, ListMsg, Msg, ResultFilter};
use mancala_table::{Icon, words};
use mancala_text::{Key, t};
use yew::prelude::*;

use crate::forms::{Choices, file_button, search_field, select, text_field};
use crate::view::View;

const MAX_COLLECTION_CHARS: usize = 100;

pub fn view(view: View) -> Html {
    let (text, list, library) = (view.text, &view.shell.list, &view.shell.library);
    let (rows, is_complete) = (list.rows(library, text), library.is_complete());
    let is_narrowed = list.collection.is_some() || !list.filter.is_empty();
    let remark = match rows.len() {
        _ if !is_complete && is_narrowed => Some(t!(text, GamesSearching)),
        0 if is_complete && !is_narrowed => Some(t!(text, GamesNone)),
        count => is_narrowed.then(|| t!(text, GamesCount, n = count)),
    };
    let export = match (&list.collection, list.filter.is_empty()) {
        (_, false) => Key::GamesExportFound,
        (Some(_), true) => Key::GamesExportCollection,
        (None, true) => Key::GamesExportAll,
    };
    let on_file = view.on_file(Backup::MAX_BYTES, |_, text| {
        Msg::List(ListMsg::Restore(text))
    });
    // Keyed, so that each list begins at its top.
    let body = html! {
        <div key={list.collection.clone().unwrap_or_default()} class="sheet-body library">
            if let Some(id) = &list.collection {
                {collection(view, id)}
                if library.is_unfinished(id) { <p class="fault">{t!(text, GamesIncompleteAbout)}</p> }
            }
            if is_narrowed || !rows.is_empty() { {filters(view)} }
            if !is_narrowed { {results::view(view.shell)} }
            <p class="aside count" aria-live="polite">{remark}</p>
            <ul class="games" aria-busy={(!is_complete).to_string()}>{for rows.iter().take(list.shown()).map(|&row| rows::view(view, row))}</ul>
            if rows.len() > list.shown() { {view.button(Key::GamesMore, Msg::List(ListMsg::More))} }
            if !view.shell.persisted && !is_narrowed { <p class="aside">{t!(text, GamesMayBeEvicted)}</p> }
        </div>
    };
    html! {
        <>
            <>{for [body]}</>
            <div class="sheet-foot">
                {status::view(view)}
                if !is_narrowed { {view.button(Key::ImportTitle, Msg::OpenDialog(Dialog::Import))} }
                {view.button(export, Msg::List(ListMsg::Export)).enabled(!rows.is_empty())}
                if !is_narrowed {
                    {view.button(Key::GamesBackUp, Msg::List(ListMsg::BackUp))}
                    {file_button(t!(text, GamesRestore), Some(".json,application/json"), on_file)}
                }
            </div>
        </>
    }
}

fn collection(view: View, id: &str) -> Html {
    let name = view.shell.library.collection_name(id).cloned();
    let name = name.unwrap_or_else(|| rows::collection_name(view, id));
    let rename = view.on.reform(|name| Msg::List(ListMsg::Rename(name)));
    html! {
        <div class="collection">
            {view.button(Key::GamesAll, Msg::List(ListMsg::Collection(None))).icon(Icon::BACK).class("bare")}
            {text_field(t!(view.text, GamesCollection), name, MAX_COLLECTION_CHARS, &rename)}
        </div>
    }
}

fn setter<T: 'static>(view: View, set: fn(&mut Filter, T)) -> Callback<T> {
    view.setter(
        &view.shell.list.filter,
        |filter| Msg::List(ListMsg::Filter(filter)),
        set,
    )
}

fn filters(view: View) -> Html {
    let (text, filter) = (view.text, &view.shell.list.filter);
    let presets = [None]
        .into_iter()
        .chain(Preset::ALL.iter().copied().map(Some));
    let preset = |preset: Option<Preset>| match preset {
        Some(preset) => words::game_name(text, preset),
        None => t!(text, GamesAnyGame),
    };
    let results = [None].into_iter().chain(ResultFilter::ALL.map(Some));
    let result = |result| {
        text.get(match result {
            None => Key::GamesAnyResult,
            Some(ResultFilter::YourTurn) => Key::GamesYourTurn,
            Some(ResultFilter::Unfinished) => Key::GamesOngoing,
            Some(ResultFilter::Won) => Key::GamesWon,
            Some(ResultFilter::Lost) => Key::GamesLost,
            Some(ResultFilter::Drawn) => Key::GamesDrawn,
            Some(ResultFilter::SouthWon) => Key::GamesSouthWon,
            Some(ResultFilter::NorthWon) => Key::GamesNorthWon,
        })
    };
    html! {
        <div class="filters" role="search">
            {search_field(t!(text, GamesSearch), filter.words.clone(), &setter(view, |filter, to| filter.words = to))}
            {select(t!(text, NewGame), Choices::new(presets, Some(filter.preset), preset, &setter(view, |filter, to| filter.preset = to)))}
            {select(t!(text, ResultName), Choices::new(results, Some(filter.result), result, &setter(view, |filter, to| filter.result = to)))}
        </div>
    }
}
