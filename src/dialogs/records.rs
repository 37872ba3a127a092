//! Records in and out.

use mancala_notation::{Cause, ImportError, MAX_IMPORT_BYTES};
use mancala_platform::files;
use mancala_shell::{ImportFault, ImportMsg, Msg};
use mancala_table::{Button, Explain, words};
use mancala_text::{Key, t};
use yew::prelude::*;

use crate::forms::{CopyRow, file_button, text_area};
use crate::view::View;

pub fn import(view: View) -> Html {
    let (text, form) = (view.text, &view.shell.import);
    let fault = form.fault.as_ref().map(|fault| match fault {
        ImportFault::Refused(error) => error.to_refusal().explain(text),
        ImportFault::Unreadable(failure) => {
            t!(text, ImportUnreadable, cause = failure.explain(text))
        }
    });
    let answer = |&preset| {
        let answer = view.send(Msg::Import(ImportMsg::Answer(preset)));
        Html::from(Button::new(words::game_name(text, preset), answer))
    };
    let on_file = view.on_file(MAX_IMPORT_BYTES, |name, text| {
        Msg::Import(ImportMsg::File(name, text))
    });
    html! {
        <>
            <div class="sheet-body">
                <p>{t!(text, ImportAbout)}</p>
                {text_area(t!(text, ImportText), form.typed.clone(), 6, Some(view.on.reform(|typed| Msg::Import(ImportMsg::Typed(typed)))))}
                {view.preset_list(Key::ImportAssume, form.assumed, |preset| Msg::Import(ImportMsg::Assume(preset)))}
            </div>
            <div class="sheet-foot">
                <p class="fault" role="alert">{fault}</p>
                if let Some(ImportFault::Refused(ImportError { cause: Cause::WhichGame { choices, .. }, .. })) = &form.fault {
                    <div class="row">{for choices.iter().map(answer)}{view.button(Key::AppCancel, Msg::Import(ImportMsg::Cancel))}</div>
                } else if let Some(done) = form.progress() {
                    {view.progress(Key::ImportWorking, (done, 100), Msg::Import(ImportMsg::Cancel))}
                } else {
                    <div class="row">
                        {view.button(Key::ImportOpen, Msg::Import(ImportMsg::Open)).class("primary")}
                        {file_button(t!(text, ImportFile), None, on_file)}
                    </div>
                }
            </div>
        </>
    }
}

pub fn export(view: View) -> Html {
    let Some(file) = view.shell.analysed_file() else {
        return Html::default();
    };
    let (text, record) = (view.text, file.text.clone());
    let save = Callback::from(move |()| files::download(&file.name, file.media_type, &file.text));
    html! {
        <div class="sheet-body">
            {text_area(t!(text, ExportText), record.clone(), 12, None)}
            <CopyRow text={text.clone()} label={Key::ExportCopy} contents={record}>{Button::new(t!(text, ExportSave), save)}</CopyRow>
            <p class="aside">{t!(text, ExportMore)}</p>
        </div>
    }
}
