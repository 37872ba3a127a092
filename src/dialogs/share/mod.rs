//! The game as a link, a picture or a board in another page.

mod embed;
mod link;
mod picture;

use mancala_games::{Pit, Side};
use mancala_shell::{Msg, ShareForm, ShareMsg, ShareTab};
use mancala_table::{Button, Icon};
use mancala_text::{Key, t};
use yew::prelude::*;

use crate::forms::switch;
use crate::view::View;

pub fn view(view: View) -> Html {
    let (shell, form) = (view.shell, view.shell.share.as_ref());
    let chosen = form.map(|form| form.tab).unwrap_or_default();
    let tab = |tab, key, icon| {
        let button = view.button(key, Msg::Share(ShareMsg::Tab(tab)));
        button.icon(icon).pressed(tab == chosen)
    };
    let body = |contents| html! { <div class="sheet-body">{contents}</div> };
    let contents = match (chosen, form, &shell.preview) {
        (ShareTab::Picture, Some(form), _) => body(picture::view(view, form)),
        (ShareTab::Embed, Some(form), Some(preview)) => embed::view(view, form, preview),
        _ => body(link::view(view)),
    };
    html! {
        <>
            <div class="tabs">
                {tab(ShareTab::Link, Key::ShareTabLink, Icon::LINK)}
                {tab(ShareTab::Picture, Key::SharePicture, Icon::PICTURE)}
                if !shell.is_analysis_barred() { {tab(ShareTab::Embed, Key::EmbedTitle, Icon::CODE)} }
            </div>
            <>{for [html! { <key={chosen as usize}>{contents}</> }]}</>
        </>
    }
}

fn labels(view: View, form: &ShareForm) -> Html {
    let set = view.on.reform(|on| Msg::Share(ShareMsg::Labels(on)));
    let is_numbered = form.game().position().layout().numbered;
    html! { if !is_numbered { {switch(t!(view.text, ShareLabels), form.has_labels, &set)} } }
}

/// A switch for each pit, laid out as on the board.
fn marks(view: View, form: &ShareForm) -> Html {
    let layout = form.game().position().layout();
    let mark = |pit: Pit| {
        let toggle = view.send(Msg::Share(ShareMsg::ToggleMark(pit)));
        Button::new(layout.label(pit).to_string(), toggle).pressed(form.marks.contains(&pit))
    };
    let name = |side: Side| view.text.named(&["study", side.name()]);
    let (near, far) = (form.bottom(), form.bottom().opponent());
    html! {
        <fieldset class="field marks">
            <legend>{t!(view.text, ShareMarks)}</legend>
            <div role="group" aria-label={name(far)}>{for layout.row(far).rev().map(mark)}</div>
            <div role="group" aria-label={name(near)}>{for layout.row(near).map(mark)}</div>
        </fieldset>
    }
}
