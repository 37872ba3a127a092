//! What is the same on every screen: the header, the notices, and where a dialog lies.

use std::mem::discriminant;

use mancala_notation::MAX_IMPORT_BYTES;
use mancala_platform::{address, dom};
use mancala_shell::{Dialog, ImportMsg, Msg, Notice, Route, Screen};
use mancala_table::{Explain, Icon, Surface};
use mancala_text::{Key, t};
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, DataTransfer};
use yew::prelude::*;

use crate::view::View;
use crate::{dialogs, screens};

pub fn page(view: View, log: &NodeRef) -> Html {
    let (shell, Route { screen, dialog }) = (view.shell, view.shell.route());
    let contents = screens::view(view);
    let back = if shell.previous_route() == Route::default() {
        Key::AppBack
    } else {
        Key::StudyBack
    };
    let is_study = !matches!(screen, Screen::Play | Screen::Replay(_));
    let is_paper = matches!(screen, Screen::Worksheet(..) | Screen::RulesSheet(_));
    let receive = (is_study || *dialog == Some(Dialog::Import)).then(|| receiver(view));
    let onpaste = receive.as_ref().map(|receive| {
        receive.reform(|event: Event| {
            (
                event.unchecked_ref::<ClipboardEvent>().clipboard_data(),
                event,
            )
        })
    });
    let ondrop = receive.as_ref().map(|receive| {
        receive.reform(|event: DragEvent| (event.data_transfer(), event.unchecked_into()))
    });
    let ondragover = receive.map(|_| |event: DragEvent| event.prevent_default());
    let table = shell.table().filter(|_| dialog.is_none());
    let arrows_step = matches!(screen, Screen::Replay(_) | Screen::Analysis);
    // Keyed, so that each screen and dialog is built afresh, with its own focus and scrolling.
    let keyed = html! {
        <key={format!("{:?}", discriminant(screen))}>
            <header>
                if *screen != Screen::Play { {view.button(back, Msg::Back).icon(Icon::BACK).class("bare")} }
                <div class="title"><h1>{contents.title}</h1><p>{contents.subtitle}</p></div>
                <div class="notices" role="status">{for shell.notices.iter().map(|(shown, _)| notice(view, shown))}</div>
                {contents.buttons}
            </header>
            <main class={classes!(is_study.then_some("study"), is_paper.then_some("printable"))} tabindex="-1" {onpaste} {ondrop} {ondragover}>
                {contents.body}
                <>{for dialog.map(|dialog| dialogs::view(view, dialog))}</>
            </main>
        </>
    };
    html! {
        <Surface is_page=true theme={shell.settings.theme} language={view.text.language()} {log} on_input={table.map(|_| view.on_input.clone())} {arrows_step}>
            {for [keyed]}
        </Surface>
    }
}

/// Imports a file or a text that is pasted or dropped.
fn receiver(view: View) -> Callback<(Option<DataTransfer>, Event)> {
    let on_file = view.on_file(MAX_IMPORT_BYTES, |name, text| {
        Msg::Import(ImportMsg::File(name, text))
    });
    let on_text = view.on.reform(|text| Msg::Import(ImportMsg::Text(text)));
    Callback::from(move |(data, event): (Option<DataTransfer>, Event)| {
        let Some(data) = data else { return };
        match data.files().and_then(|files| files.get(0)) {
            Some(file) => on_file.emit(file),
            None if dom::is_in_field(&event) => return,
            None => on_text.emit(data.get_data("text/plain").unwrap_or_default()),
        }
        event.prevent_default();
    })
}

fn notice(view: View, notice: &Notice) -> Html {
    let text = view.text;
    let sentence = match notice {
        Notice::BadLink(error) => t!(text, NoticeBadLink, cause = error.explain(text)),
        Notice::UnknownLinkPart(name) => t!(text, NoticeUnknownPart, text = name),
        Notice::OldLink => t!(text, NoticeOldLink),
        Notice::LinkContradicts => t!(text, NoticeLinkContradicts),
        Notice::LinkFitsSeveral => t!(text, NoticeLinkFitsSeveral),
        Notice::LinkMovesForYou => t!(text, NoticeLinkMovesForYou),
        Notice::LinkCopied if address::public().is_none() => t!(text, NoticeCodeCopied),
        Notice::LinkCopied => t!(text, NoticeLinkCopied),
        Notice::NoPage(address) => t!(text, NoticeNoPage, text = address),
        Notice::NoGame => t!(text, NoticeNoGame),
        Notice::CannotSave(failure) => t!(
            text,
            NoticeCannotSave,
            cause = failure.detail.trim_end_matches('.')
        ),
        Notice::CannotAnalyse(error) => t!(text, AnalysisRefused, cause = error.explain(text)),
        Notice::FairPlay => t!(text, MatchNoAnalysis),
        Notice::UnreadablePlayer(error) => {
            t!(text, NoticePlayerUnreadable, cause = error.explain(text))
        }
        Notice::GameSetAside(error) => t!(text, NoticeGameAside, cause = error.explain(text)),
        Notice::SettingsSetAside(error) => {
            t!(text, NoticeSettingsAside, cause = error.explain(text))
        }
        Notice::NoLanguage(failure) => t!(text, NoticeNoLanguage, cause = failure.explain(text)),
    };
    let problem = notice.lifetime_ms().is_none();
    html! {
        <div key={format!("{:?}", discriminant(notice))} class={classes!("notice", problem.then_some("problem"))}>
            <p role={problem.then_some("alert")}>{sentence}</p>
            if matches!(notice, Notice::NoLanguage(_)) { {view.button(Key::EngineRetry, Msg::Retry)} }
            {view.button(Key::AppDismiss, Msg::Dismiss(notice.clone())).icon(Icon::CLOSE).class("bare")}
        </div>
    }
}
