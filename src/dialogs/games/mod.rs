//! "My games": the list, its search, and the ways in and out.

mod actions;
mod bin;
mod filters;
mod results;
pub mod rows;
pub mod status;

use mancala_shell::{CollectionView, Dialog, ListMsg, ListView, Msg};
use mancala_table::Icon;
use mancala_text::{Key, t};
use yew::prelude::*;

use crate::forms::text_field;
use crate::view::View;

const MAX_COLLECTION_CHARS: usize = 100;

pub fn view(view: View) -> Html {
    let text = view.text;
    let list = view.shell.list_view();
    let is_narrowed = list.collection.is_some() || !list.filter.is_empty();
    let collection_id = list.collection.as_ref().map(|open| open.id.clone());
    // Keyed, so that each list begins at its top.
    let body = html! {
        <div key={collection_id.unwrap_or_default()} class="sheet-body library">
            if let Some(open) = &list.collection { {collection(view, open)} }
            if list.has_unfinished_restore { {unfinished_restore(view)} }
            if is_narrowed || list.row_count > 0 { {filters::view(view, &list.filter)} }
            if !is_narrowed { {results::view(view)} }
            <p class="aside count" aria-live="polite">{remark(view, &list, is_narrowed)}</p>
            <ul class="games" aria-busy={list.is_loading.to_string()}>{for list.rows.iter().map(|row| rows::view(view, row, list.unfolded.as_deref()))}</ul>
            if list.row_count > list.rows.len() { {view.button(Key::GamesMore, Msg::List(ListMsg::More))} }
            if !is_narrowed && !list.bin.is_empty() { {bin::view(view, &list)} }
            if !is_narrowed && !view.shell.is_persisted() { <p class="aside">{t!(text, MenuBackUp)}</p> }
        </div>
    };
    let export = if !list.filter.is_empty() {
        Key::GamesExportFound
    } else if list.collection.is_some() {
        Key::GamesExportCollection
    } else {
        Key::GamesExportAll
    };
    html! {
        <>
            <>{for [body]}</>
            <div class="sheet-foot">
                {status::view(view, list.undoable.as_ref())}
                if !is_narrowed { {view.button(Key::ImportTitle, Msg::OpenDialog(Dialog::Import))} }
                {view.button(export, Msg::List(ListMsg::Export)).enabled(list.row_count > 0)}
            </div>
        </>
    }
}

/// Nothing is counted before every game has been read.
fn remark(view: View, list: &ListView, is_narrowed: bool) -> Option<String> {
    let text = view.text;
    if is_narrowed && list.is_loading {
        Some(t!(text, GamesSearching))
    } else if !list.is_complete {
        None
    } else if is_narrowed {
        Some(t!(text, GamesCount, n = list.row_count))
    } else {
        (list.row_count == 0).then(|| t!(text, GamesNone))
    }
}

fn collection(view: View, open: &CollectionView) -> Html {
    let rename = view.on.reform(|name| Msg::List(ListMsg::Rename(name)));
    let leave = view.button(Key::GamesAll, Msg::List(ListMsg::Collection(None)));
    html! {
        <>
            <div class="collection">
                {leave.icon(Icon::BACK).class("bare")}
                {text_field(t!(view.text, GamesCollection), open.name.clone(), MAX_COLLECTION_CHARS, &rename)}
            </div>
            if open.is_unfinished { <p class="fault">{t!(view.text, GamesIncompleteAbout)}</p> }
        </>
    }
}

fn unfinished_restore(view: View) -> Html {
    let dismiss = view.button(Key::AppDismiss, Msg::List(ListMsg::ForgetRestore));
    html! {
        <div class="row fault">
            <p>{t!(view.text, GamesRestoreCutShort)}</p>
            {dismiss.icon(Icon::CLOSE).class("bare")}
        </div>
    }
}
