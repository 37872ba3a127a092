//! Records in and out: the import and export dialogs, and pasting and dropping.

use mancala_record::{
    Cause, ImportError, MAX_GAMES, MAX_IMPORT_BYTES, MAX_MOVES, MAX_NESTING, MAX_TAGS, Record,
    TreeError, import_assuming,
};
use mancala_rules::{Excerpt, Preset};
use mancala_text::Text;
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, DataTransfer, Element, File, HtmlTextAreaElement};
use yew::prelude::*;

use super::Msg as Outer;
use super::desk::{Desk, group, paragraph, status};
use crate::platform::{device, files};
use crate::ui::widgets::Button;
use crate::ui::{errors, words};

/// The key of the record that was last changed on the analysis board.
pub(super) const KEPT: &str = "analysis";

#[derive(Clone)]
pub enum Msg {
    Typed(String),
    Assume(usize),
    /// Read what was typed.
    Submit,
    /// Text that was pasted or dropped outside any field.
    Text(String),
    File(Result<Vec<u8>, String>),
    Kept(String),
}

pub(super) struct Import {
    typed: String,
    /// The game of a record that names none.
    assumed: Preset,
    kept: Option<String>,
    fault: Option<String>,
}

impl Import {
    pub fn new(desk: Desk) -> Self {
        let (library, link) = (desk.props.library.clone(), desk.link.clone());
        wasm_bindgen_futures::spawn_local(async move {
            if let Some((_, record)) = library.entries(KEPT).await.unwrap_or_default().pop() {
                link.send_message(Outer::Import(Msg::Kept(record)));
            }
        });
        Self {
            typed: String::new(),
            assumed: Preset::Oware,
            kept: None,
            fault: None,
        }
    }

    /// Returns the games, once some have been read.
    pub fn update(&mut self, desk: Desk, msg: Msg) -> Option<Vec<Record>> {
        let text = desk.text;
        let read = |bytes: &[u8]| {
            import_assuming(bytes, self.assumed.rules()).map_err(|error| refusal(text, &error))
        };
        let result = match msg {
            Msg::Submit => read(self.typed.as_bytes()),
            Msg::Text(typed) => read(typed.as_bytes()).inspect_err(|_| self.typed = typed),
            Msg::File(Ok(bytes)) => read(&bytes),
            Msg::File(Err(cause)) => Err(text.with("import.unreadable", &[("cause", &cause)])),
            Msg::Typed(typed) => return self.edit(|import| import.typed = typed),
            Msg::Assume(index) => return self.edit(|import| import.assumed = Preset::ALL[index]),
            Msg::Kept(record) => return self.edit(|import| import.kept = Some(record)),
        };
        result.map_err(|fault| self.fault = Some(fault)).ok()
    }

    fn edit(&mut self, change: impl FnOnce(&mut Self)) -> Option<Vec<Record>> {
        change(self);
        None
    }

    pub fn view(&self, desk: Desk) -> Html {
        let text = desk.text;
        let typed = desk.link.callback(|typed| Outer::Import(Msg::Typed(typed)));
        let choose = desk
            .link
            .batch_callback(|event: Event| files::chosen(&event).map(Outer::ImportFile));
        let kept = self.kept.clone().map(|record| {
            desk.button("import.kept", Outer::Import(Msg::Text(record)))
                .view()
        });
        let buttons = vec![
            desk.button("import.open", Outer::Import(Msg::Submit))
                .class("primary")
                .view(),
            html! { <label class="button">{text.get("import.file")}<input type="file" class="unseen" onchange={choose} /></label> },
            kept.unwrap_or_default(),
        ];
        let parts = vec![
            paragraph("", text.get("import.about")),
            text_area(text.get("import.text"), &self.typed, 6, Some(&typed)),
            desk.preset_list("import.assume", self.assumed, |index| {
                Outer::Import(Msg::Assume(index))
            }),
        ];
        let fault = html! { <p class="fault" role="alert">{self.fault.clone()}</p> };
        let foot = group("sheet-foot", vec![fault, group("row", buttons)]);
        [group("sheet-body", parts), foot].into_iter().collect()
    }
}

pub(super) fn read(desk: Desk, file: File) {
    let link = desk.link.clone();
    wasm_bindgen_futures::spawn_local(async move {
        link.send_message(Outer::Import(Msg::File(
            files::read(&file, MAX_IMPORT_BYTES).await,
        )));
    });
}

/// Whether an event is meant for a field of text or numbers.
pub(super) fn is_in_field(event: &Event) -> bool {
    let field = event
        .target_dyn_into::<Element>()
        .map(|target| target.matches("input, select, textarea"));
    field == Some(Ok(true))
}

pub(super) fn pasted(event: Event) -> Option<Outer> {
    received(
        &event,
        event.unchecked_ref::<ClipboardEvent>().clipboard_data()?,
    )
}

pub(super) fn dropped(event: DragEvent) -> Option<Outer> {
    received(&event, event.data_transfer()?)
}

fn received(event: &Event, data: DataTransfer) -> Option<Outer> {
    let msg = match data.files().and_then(|files| files.get(0)) {
        Some(file) => Outer::ImportFile(file),
        None if is_in_field(event) => return None,
        None => Outer::Import(Msg::Text(data.get_data("text/plain").ok()?)),
    };
    event.prevent_default();
    Some(msg)
}

pub(super) fn export(desk: Desk, record: &str, copied: Option<bool>) -> Html {
    let (text, link) = (desk.text, desk.link.clone());
    let (to_save, to_copy, problem) = (record.to_owned(), record.to_owned(), link.clone());
    let save = Callback::from(move |()| {
        if let Err(cause) = files::download("mancala.ogn", "text/x-oware-ogn", &to_save) {
            problem.send_message_batch(vec![
                Outer::CloseSheet,
                Outer::Problem(Some(("export.failed", cause))),
            ]);
        }
    });
    let copy = Callback::from(move |()| {
        let copied = device::copy(&to_copy);
        link.send_future(async { Outer::Copied(copied.await) });
    });
    let said = copied.map(|copied| {
        text.get(if copied {
            "share.copied"
        } else {
            "share.not-copied"
        })
    });
    let buttons = vec![
        Button::new(text.get("export.save"), save)
            .class("primary")
            .view(),
        Button::new(text.get("export.copy"), copy).view(),
        status("aside", said.unwrap_or_default()),
    ];
    group(
        "sheet-body",
        vec![
            text_area(text.get("export.text"), record, 12, None),
            group("row", buttons),
        ],
    )
}

/// Lines of text, read-only without `set`.
pub(super) fn text_area(
    label: String,
    value: &str,
    rows: u8,
    set: Option<&Callback<String>>,
) -> Html {
    let oninput = set.map(|set| {
        set.reform(|event: InputEvent| event.target_unchecked_into::<HtmlTextAreaElement>().value())
    });
    html! {
        <label class="field">
            <span>{label}</span>
            <textarea rows={rows.to_string()} value={value.to_owned()} readonly={set.is_none()} {oninput} />
        </label>
    }
}

pub(super) fn tree_refusal(text: &Text, error: TreeError) -> String {
    match error {
        TreeError::Illegal(cause) => words::refusal(text, cause),
        TreeError::TooManyMoves => {
            text.with("import.too-many-moves", &[("n", &MAX_MOVES.to_string())])
        }
        TreeError::TooDeep => text.with("import.too-deep", &[("n", &MAX_NESTING.to_string())]),
    }
}

fn refusal(text: &Text, error: &ImportError) -> String {
    let numbered = |key, number: usize| text.with(key, &[("n", &number.to_string())]);
    let quoting = |key, excerpt: &Excerpt| text.with(key, &[("text", &excerpt.to_string())]);
    let cause = match &error.cause {
        Cause::TooLarge => numbered("import.too-large", MAX_IMPORT_BYTES / 1_000_000),
        Cause::TooManyGames => numbered("import.too-many-games", MAX_GAMES),
        Cause::TooManyTags => numbered("import.too-many-tags", MAX_TAGS),
        Cause::Tree(error) => tree_refusal(text, *error),
        Cause::NoGame => text.get("import.no-game"),
        Cause::BadTag(line) => quoting("import.bad-tag", line),
        Cause::Contradiction(tag) => quoting("import.contradiction", tag),
        Cause::Rules(error) => errors::rules(text, error),
        Cause::Position(error) => errors::position(text, error),
        Cause::NotAMove(word) => quoting("import.not-a-move", word),
        Cause::Illegal {
            number,
            attempt,
            cause,
        } => text.with(
            "error.illegal-move",
            &[
                ("n", &number.to_string()),
                ("text", &attempt.to_string()),
                ("cause", &words::refusal(text, *cause)),
            ],
        ),
        Cause::WrongHarvest {
            number,
            attempt,
            written,
            harvested,
        } => {
            let (attempt, seeds) = (
                format!("{attempt}+{written}"),
                text.count("count.seeds", *harvested),
            );
            text.with(
                "import.wrong-harvest",
                &[
                    ("n", &number.to_string()),
                    ("text", &attempt),
                    ("seeds", &seeds),
                ],
            )
        }
        Cause::OutOfOrder(number) => numbered("import.out-of-order", *number),
        Cause::Unpaired(bracket) => text.with("import.unpaired", &[("text", &bracket.to_string())]),
        Cause::EarlyVariation => text.get("import.early-variation"),
        Cause::OneGameOrSeveral => text.get("import.one-or-several"),
    };
    match error.line {
        Some(line) => text.with(
            "import.at-line",
            &[("n", &line.to_string()), ("cause", &cause)],
        ),
        None => cause,
    }
}
