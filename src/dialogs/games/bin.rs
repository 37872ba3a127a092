//! The deleted games, folded away under the list.

use mancala_shell::{BinRow, ListMsg, ListView, Msg};
use mancala_table::Icon;
use mancala_text::{Key, t};
use yew::prelude::*;

use super::rows;
use crate::view::View;

pub fn view(view: View, list: &ListView) -> Html {
    let text = view.text;
    html! {
        <details class="bin">
            <summary>{t!(text, GamesBin)}<small>{t!(text, GamesCount, n = list.games_in_bin)}</small></summary>
            <div class="fields">
                <p class="aside">{t!(text, GamesBinAbout)}</p>
                <ul class="deleted">{for list.bin.iter().map(|deletion| row(view, deletion))}</ul>
                {for [emptying(view, list.asks_to_empty_bin)]}
            </div>
        </details>
    }
}

fn row(view: View, deletion: &BinRow) -> Html {
    let undelete = Msg::List(ListMsg::Undelete(deletion.id.clone()));
    let bring_back = view.button(Key::GamesBringBack, undelete).icon(Icon::UNDO);
    let line = rows::Line::of(view, &deletion.row);
    line.with_only(bring_back).view(deletion.id.clone())
}

/// Keyed, so that a double tap on the first button does not answer its question.
fn emptying(view: View, is_asked: bool) -> Html {
    let ask = |asks| Msg::List(ListMsg::AskToEmptyBin(asks));
    if !is_asked {
        let empty = view.button(Key::GamesEmptyBin, ask(true));
        return html! { <div key="offer" class="row">{empty.icon(Icon::DELETE)}</div> };
    }
    html! {
        <div key="question" class="row fault">
            <p role="alert">{t!(view.text, GamesEmptyBinAbout)}</p>
            {view.button(Key::AppCancel, ask(false))}
            {view.button(Key::GamesDeleteForGood, Msg::List(ListMsg::EmptyBin)).icon(Icon::DELETE)}
        </div>
    }
}
