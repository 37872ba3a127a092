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
                {emptying(view, list.asks_to_empty_bin)}
            </div>
        </details>
    }
}

fn row(view: View, deletion: &BinRow) -> Html {
    let undelete = Msg::List(ListMsg::Undelete(deletion.id.clone()));
    let bring_back = view.button(Key::GamesBringBack, undelete).icon(Icon::UNDO);
    let line = rows::Line::of(view, &deletion.row);
    line.with_only(bring_back)
        .view(view, deletion.id.clone(), false)
}

/// The button that asks becomes Cancel, so that it keeps the keyboard's focus.
fn emptying(view: View, is_asked: bool) -> Html {
    let toggle = Msg::List(ListMsg::AskToEmptyBin(!is_asked));
    let first_button = if is_asked {
        view.button(Key::AppCancel, toggle)
    } else {
        view.button(Key::GamesEmptyBin, toggle).icon(Icon::DELETE)
    };
    let delete = view.button(Key::GamesDeleteForGood, Msg::List(ListMsg::EmptyBin));
    html! {
        <div class={classes!("row", is_asked.then_some("fault"))}>
            if is_asked { <p role="alert">{t!(view.text, GamesEmptyBinAbout)}</p> }
            {first_button}
            if is_asked { {delete.icon(Icon::DELETE)} }
        </div>
    }
}
