//! Records in and out.

use mancala_platform::files;
use mancala_rules::Preset;
use mancala_shell::{FileName, ImportFault, ImportMsg, ImportView, Msg, RecordView};
use mancala_table::{Button, Explain, words};
use mancala_text::{Key, t};
use yew::prelude::*;

use crate::forms::{CopyRow, file_button, text_area};
use crate::view::View;

pub fn import(view: View) -> Html {
    let text = view.text;
    let form = view.shell.import_view();
    let fault = form.fault.map(|fault| match fault {
        ImportFault::Refused(reason) => reason.explain(text),
        ImportFault::Unreadable(failure) => {
            t!(text, ImportUnreadable, cause = failure.explain(text))
        }
    });
    let on_typed = view.on.reform(|typed| Msg::Import(ImportMsg::Typed(typed)));
    html! {
        <>
            <div class="sheet-body">
                <p>{t!(text, ImportAbout)}</p>
                {text_area(t!(text, ImportText), form.typed.to_owned(), 6, Some(on_typed))}
                {view.preset_list(Key::ImportAssume, form.assumed, |preset| Msg::Import(ImportMsg::Assume(preset)))}
            </div>
            <div class="sheet-foot">
                <p class="fault" role="alert">{fault}</p>
                {import_controls(view, &form)}
            </div>
        </>
    }
}

fn import_controls(view: View, form: &ImportView) -> Html {
    let cancel = Msg::Import(ImportMsg::Cancel);
    if let Some(percent) = form.percent {
        return view.progress(Key::ImportWorking, (percent, 100), cancel);
    }
    if form.choices.is_empty() {
        return html! {
            <div class="row">
                {view.button(Key::ImportOpen, Msg::Import(ImportMsg::Open)).class("primary")}
                {file_button(t!(view.text, ImportFile), None, view.on_file.clone())}
            </div>
        };
    }
    let answer = |&preset: &Preset| {
        let choose = view.send(Msg::Import(ImportMsg::Answer(preset)));
        Html::from(Button::new(words::game_name(view.text, preset), choose))
    };
    html! {
        <div class="row">{for form.choices.iter().map(answer)}{view.button(Key::AppCancel, cancel)}</div>
    }
}

pub fn export(view: View) -> Html {
    let text = view.text;
    let contents = match view.shell.record_view() {
        Some(RecordView::Written { file, text }) => written(view, file, text),
        Some(RecordView::Failed(failure)) => {
            let sentence = t!(text, GamesNotExported, cause = failure.explain(text));
            view.failure(sentence, Msg::Retry)
        }
        Some(RecordView::Writing) | None => {
            html! { <progress aria-label={t!(text, ExportTitle)} /> }
        }
    };
    html! { <div class="sheet-body">{contents}<p class="aside">{t!(text, ExportMore)}</p></div> }
}

fn written(view: View, file: &FileName, record: &str) -> Html {
    let text = view.text;
    let file = file.clone();
    let contents = record.to_owned();
    let save = Callback::from(move |()| files::download(&file.name, file.media_type, &contents));
    html! {
        <>
            {text_area(t!(text, ExportText), record.to_owned(), 12, None)}
            <CopyRow text={text.clone()} label={Key::ExportCopy} contents={record.to_owned()}>{Button::new(t!(text, ExportSave), save)}</CopyRow>
        </>
    }
}
