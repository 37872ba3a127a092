//! Records in and out.

use mancala_platform::files;
use mancala_record::MAX_IMPORT_BYTES;
use mancala_shell::{ImportFault, ImportMsg, Msg, Page};
use mancala_table::{Button, Explain};
use mancala_text::{Key, t};
use yew::prelude::*;

use crate::forms::{CopyRow, file_button, text_area};
use crate::view::View;

pub fn import(view: View) -> Html {
    let (text, form) = (view.text, &view.shell.import);
    let read =
        |key, record: &String| view.button(key, Msg::Import(ImportMsg::Text(record.clone())));
    let fault = form.fault.as_ref().map(|fault| match fault {
        ImportFault::Refused(error) => error.explain(text),
        ImportFault::Unreadable(failure) => {
            t!(text, ImportUnreadable, cause = failure.explain(text))
        }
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
                <div class="row">
                    {read(Key::ImportOpen, &form.typed).class("primary")}
                    {file_button(t!(text, ImportFile), None, view.on_file(MAX_IMPORT_BYTES, |text| Msg::Import(ImportMsg::File(text))))}
                    if let Some(record) = view.shell.library.last_analysis() { {read(Key::ImportKept, record)} }
                </div>
            </div>
        </>
    }
}

pub fn export(view: View) -> Html {
    let Some(Page::Analysis(analysis)) = view.shell.page() else {
        return Html::default();
    };
    let (text, record) = (view.text, analysis.explorer.record().to_string());
    let file = record.clone();
    let save = Callback::from(move |()| files::download("mancala.ogn", "text/x-oware-ogn", &file));
    html! {
        <div class="sheet-body">
            {text_area(t!(text, ExportText), record.clone(), 12, None)}
            <CopyRow text={text.clone()} label={Key::ExportCopy} contents={record}>{Button::new(t!(text, ExportSave), save)}</CopyRow>
        </div>
    }
}
