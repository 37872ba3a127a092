//! A view for each dialog, and the sheet that holds it.

pub mod games;
mod menu;
mod new_game;
mod players;
mod records;
pub mod rules;
mod settings;
mod share;

use mancala_platform::dom;
use mancala_shell::{Dialog, Msg};
use mancala_table::Icon;
use mancala_text::Key;
use web_sys::{Element, HtmlDialogElement};
use yew::prelude::*;

use crate::later;
use crate::view::{View, dialog_title};

pub fn view(view: View, dialog: Dialog) -> Html {
    let (title, _) = dialog_title(dialog);
    let title = view.text.get(title);
    let contents = match later::views() {
        _ if dialog == Dialog::Menu => Some(menu::view(view)),
        Some(views) => Some((views.dialog)(view, dialog)),
        None => None,
    };
    let name = if contents.is_some() {
        dialog.name()
    } else {
        "awaited"
    };
    let contents =
        contents.unwrap_or_else(|| html! { <div class="sheet-body">{later::stand_in(view)}</div> });
    html! {
        <Modal key={dialog.name()} {name} label={title.clone()} on_close={view.send(Msg::Close)}>
            <div class="sheet-head">
                <h2>{title}</h2>
                {view.button(Key::AppClose, Msg::Close).icon(Icon::CLOSE).class("bare")}
            </div>
            {contents}
        </Modal>
    }
}

pub fn later_view(view: View, dialog: Dialog) -> Html {
    match dialog {
        Dialog::Menu => menu::view(view),
        Dialog::NewGame => new_game::view(view),
        Dialog::Rules => rules::view(view),
        Dialog::Settings => settings::view(view),
        Dialog::Games => games::view(view),
        Dialog::Share => share::view(view),
        Dialog::Import => records::import(view),
        Dialog::Export => records::export(view),
        Dialog::Players => players::view(view),
    }
}

#[derive(PartialEq, Properties)]
struct ModalProps {
    name: &'static str,
    label: String,
    on_close: Callback<()>,
    children: Html,
}

/// Open for as long as it is rendered. The browser traps the focus, and closes it on Escape.
#[component]
fn Modal(props: &ModalProps) -> Html {
    let node = use_node_ref();
    use_effect_with((node.clone(), props.name), |(node, _)| {
        let Some(dialog) = node.cast::<HtmlDialogElement>() else {
            return;
        };
        if !dialog.open() {
            let _ = dialog.show_modal();
        } else if let Ok(Some(first)) = dialog.query_selector("[autofocus]") {
            // Its contents have only now arrived.
            dom::focus(&first);
        }
    });
    // The contents cover the dialog, so only a press on the backdrop has the dialog as its target.
    let close = props.on_close.clone();
    let onmousedown = move |event: MouseEvent| {
        if event.target_unchecked_into::<Element>().tag_name() == "DIALOG" {
            event.prevent_default();
            close.emit(());
        }
    };
    html! {
        <dialog ref={node} data-name={props.name} aria-label={props.label.clone()} onclose={props.on_close.reform(drop)} {onmousedown}>
            <div class="sheet">{props.children.clone()}</div>
        </dialog>
    }
}
