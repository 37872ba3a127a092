//! What is the same on every screen: the header, and where a dialog lies.

use std::mem::discriminant;

use mancala_platform::dom;
use mancala_shell::{Dialog, ImportMsg, Msg, Route, Screen};
use mancala_study::EntryMsg;
use mancala_table::{Button, Icon, Surface};
use mancala_text::Key;
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, DataTransfer};
use yew::prelude::*;

use crate::view::View;
use crate::{dialogs, notices, screens};

pub fn page(view: View, log: &NodeRef) -> Html {
    let shell = view.shell;
    let Route { screen, dialog } = shell.route();
    let contents = screens::view(view);
    let is_study = screen.has_later_view();
    let is_paper = matches!(screen, Screen::Worksheet(..) | Screen::RulesSheet(_));
    let has_notice = shell.notices().next().is_some();
    let is_crowded = matches!(screen, Screen::Analysis | Screen::Replay(_));
    let takes_files = is_study || matches!(dialog, Some(Dialog::Import));
    let onpaste = takes_files.then(|| paste_listener(view));
    let ondrop = takes_files.then(|| drop_listener(view));
    let ondragover = takes_files.then_some(|event: DragEvent| event.prevent_default());
    let onkeydown = if dialog.is_none() {
        contents.on_key
    } else {
        None
    };
    let has_table_in_front = shell.table().is_some() && dialog.is_none();
    let on_input = has_table_in_front.then(|| view.on_input.clone());
    let arrows_step = matches!(screen, Screen::Replay(_) | Screen::Analysis);
    // Keyed, so that each screen and dialog is built afresh, with its own focus and scrolling.
    let keyed = html! {
        <key={format!("{:?}", discriminant(screen))}>
            <header class={is_crowded.then_some("crowded")} onpaste={onpaste.clone()} onkeydown={onkeydown.clone()}>
                if let Some(back) = back_button(view) { {back.icon(Icon::BACK).class("bare")} }
                <div class="title"><h1>{contents.title}</h1>if !contents.subtitle.is_empty() { <p>{contents.subtitle}</p> }</div>
                {notices::view(view)}
                {contents.buttons}
            </header>
            <main class={classes!(is_study.then_some("study"), is_paper.then_some("printable"), has_notice.then_some("under-notice"))} tabindex="-1" {onpaste} {ondrop} {ondragover} {onkeydown}>
                {contents.body}
                <>{for dialog.map(|dialog| dialogs::view(view, dialog))}</>
            </main>
        </>
    };
    html! {
        <Surface is_page=true theme={shell.settings().theme} language={view.text.language()} {log} {on_input} {arrows_step}>
            {for [keyed]}
        </Surface>
    }
}

fn back_button(view: View) -> Option<Button> {
    let leads_to_game = view.shell.previous_route() == Route::default();
    match view.shell.route().screen {
        Screen::Play => None,
        // The game lies ahead of it in the history.
        Screen::Welcome => Some(view.link(Key::AppBack, Screen::Play)),
        _ if leads_to_game => Some(view.button(Key::AppBack, Msg::Back)),
        _ => Some(view.button(Key::StudyBack, Msg::Back)),
    }
}

fn paste_listener(view: View) -> Callback<Event> {
    let receiver = Receiver::new(view);
    Callback::from(move |event: Event| {
        let data = event.unchecked_ref::<ClipboardEvent>().clipboard_data();
        receiver.take(data, &event);
    })
}

fn drop_listener(view: View) -> Callback<DragEvent> {
    let receiver = Receiver::new(view);
    Callback::from(move |event: DragEvent| receiver.take(event.data_transfer(), &event))
}

/// Imports a file or a text that is pasted or dropped. Best move takes a text as its counts.
struct Receiver {
    on_file: Callback<web_sys::File>,
    on_text: Callback<String>,
}

impl Receiver {
    fn new(view: View) -> Self {
        let on_text = match view.shell.route() {
            Route {
                screen: Screen::Best(_) | Screen::Advice,
                dialog: None,
            } => view.on.reform(|text| Msg::Entry(EntryMsg::Typed(text))),
            _ => view.on.reform(|text| Msg::Import(ImportMsg::Text(text))),
        };
        Self {
            on_file: view.on_file.clone(),
            on_text,
        }
    }

    fn take(&self, data: Option<DataTransfer>, event: &Event) {
        let Some(data) = data else {
            return;
        };
        match data.files().and_then(|files| files.get(0)) {
            Some(file) => self.on_file.emit(file),
            None if dom::is_in_field(event) => return,
            None => {
                let text = data.get_data("text/plain").unwrap_or_default();
                self.on_text.emit(text);
            }
        }
        event.prevent_default();
    }
}
