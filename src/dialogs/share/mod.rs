//! The game as a link, a picture or a board in another page.

mod embed;
mod link;
mod picture;

use std::cmp::Reverse;

use mancala_rules::{Pit, Place, Side};
use mancala_shell::{Msg, ShareForm, ShareMsg, ShareTab};
use mancala_table::{Button, Icon};
use mancala_text::{Key, t};
use yew::prelude::*;

use crate::forms::switch;
use crate::view::View;

pub fn view(view: View) -> Html {
    let share = view.shell.share_view();
    let chosen = share.tab;
    let tab = |tab, key, icon| {
        let button = view.button(key, Msg::Share(ShareMsg::Tab(tab)));
        button.icon(icon).pressed(tab == chosen)
    };
    let body = |contents| html! { <div class="sheet-body">{contents}</div> };
    let contents = match (chosen, share.form, share.preview) {
        (ShareTab::Picture, Some(form), _) => body(picture::view(view, form)),
        (ShareTab::Embed, Some(form), Some(preview)) => embed::view(view, form, preview),
        _ => body(link::view(view, share.link.as_ref())),
    };
    html! {
        <>
            <div class="tabs">
                {tab(ShareTab::Link, Key::ShareTabLink, Icon::LINK)}
                if share.can_picture { {tab(ShareTab::Picture, Key::SharePicture, Icon::PICTURE)} }
                if share.can_embed { {tab(ShareTab::Embed, Key::EmbedTitle, Icon::CODE)} }
            </div>
            <>{for [html! { <key={chosen as usize}>{contents}</> }]}</>
        </>
    }
}

fn labels(view: View, form: &ShareForm) -> Html {
    let set = view.on.reform(|on| Msg::Share(ShareMsg::Labels(on)));
    let is_numbered = form.game().position().layout().numbered_pits;
    html! { if !is_numbered { {switch(t!(view.text, ShareLabels), form.has_labels(), &set)} } }
}

/// A switch for each pit, laid out as on the board.
fn marks(view: View, form: &ShareForm) -> Html {
    let layout = form.game().position().layout();
    let mark = |pit: Pit| {
        let toggle = view.send(Msg::Share(ShareMsg::ToggleMark(pit)));
        Button::new(layout.label(pit), toggle).pressed(form.is_marked(pit))
    };
    let row = |pits: &[Pit]| {
        let name = view.text.named(&["study", pits[0].side().name()]);
        html! { <div role="group" aria-label={name}>{for pits.iter().copied().map(mark)}</div> }
    };
    let mut pits: Vec<Pit> = layout.pits().collect();
    pits.sort_by_key(|&pit| match layout.place(pit.into()) {
        Place::Grid { row, column } => (Reverse(row), column),
        _ => (Reverse(0), 0),
    });
    if form.bottom() == Side::North {
        pits.reverse();
    }
    html! {
        <fieldset class="field pit-switches">
            <legend>{t!(view.text, ShareMarks)}</legend>
            {for pits.chunks(layout.columns.into()).map(row)}
        </fieldset>
    }
}
