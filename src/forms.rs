//! Form controls.

use mancala_platform::{device, files};
use mancala_table::Button;
use mancala_text::{Key, Text, t};
use wasm_bindgen_futures::spawn_local;
use web_sys::{File, HtmlInputElement, HtmlSelectElement, HtmlTextAreaElement};
use yew::prelude::*;

/// The values to choose among: each with its label, whether it is chosen, and what choosing it does.
pub struct Choices(Vec<(String, bool, Callback<()>)>);

impl Choices {
    pub fn new<T: Copy + PartialEq + 'static>(
        values: impl IntoIterator<Item = T>,
        chosen: impl Into<Option<T>>,
        label: impl Fn(T) -> String,
        choose: &Callback<T>,
    ) -> Self {
        let chosen = chosen.into();
        let pick = |value| choose.reform(move |()| value);
        let choice = |value| (label(value), Some(value) == chosen, pick(value));
        Self(values.into_iter().map(choice).collect())
    }
}

/// A row of radio buttons. `name` must be unique on the screen.
pub fn segmented(legend: String, name: &'static str, Choices(choices): Choices) -> Html {
    html! {
        <fieldset class="field">
            <legend>{legend}</legend>
            <div class={classes!("segmented", (choices.len() > 6).then_some("many"))}>
                for (label, checked, choose) in choices {
                    <label class={checked.then_some("chosen")}>
                        <input type="radio" {name} {checked} onchange={choose.reform(drop)} />
                        <span>{label}</span>
                    </label>
                }
            </div>
        </fieldset>
    }
}

/// One of a group of radio buttons that are pictures.
pub fn picture_choice(
    name: &'static str,
    class: &'static str,
    checked: bool,
    choose: Callback<Event>,
    contents: Html,
) -> Html {
    html! {
        <label class={classes!("pictured", class, checked.then_some("chosen"))}>
            <input type="radio" {name} {checked} onchange={choose} />
            {contents}
        </label>
    }
}

pub fn select(label: String, Choices(choices): Choices) -> Html {
    // An option that the user has picked ignores its attribute, so the list is keyed by the choice.
    let option = |(index, (label, selected, _)): (usize, &(String, bool, _))| {
        html! { <option key={2 * index + usize::from(*selected)} selected={*selected}>{label}</option> }
    };
    let options: Html = choices.iter().enumerate().map(option).collect();
    let onchange = move |event: Event| {
        let select: HtmlSelectElement = event.target_unchecked_into();
        let chosen = choices.get(select.selected_index() as usize);
        chosen.inspect(|choice| choice.2.emit(()));
    };
    field(label, html! { <select {onchange}>{options}</select> })
}

pub fn switch(label: String, on: bool, set: &Callback<bool>) -> Html {
    html! {
        <label class="switch">
            <span>{label}</span>
            <input type="checkbox" role="switch" checked={on} onchange={set.reform(move |_| !on)} />
        </label>
    }
}

pub fn input_of(event: &InputEvent) -> HtmlInputElement {
    event.target_unchecked_into()
}

pub fn field(label: String, control: Html) -> Html {
    html! { <label class="field"><span>{label}</span>{control}</label> }
}

pub fn text_field(label: String, value: String, max_chars: usize, set: &Callback<String>) -> Html {
    let oninput = set.reform(|event| input_of(&event).value());
    let input = html! { <input type="text" {value} maxlength={max_chars.to_string()} autocomplete="off" {oninput} /> };
    field(label, input)
}

/// A link that is selected at a tap.
pub fn link_field(label: String, url: String) -> Html {
    let onfocus = |event: FocusEvent| event.target_unchecked_into::<HtmlInputElement>().select();
    field(
        label,
        html! { <input type="text" readonly=true value={url} {onfocus} /> },
    )
}

/// Code that is selected at a tap.
pub fn snippet_field(label: String, code: String) -> Html {
    let onfocus = |event: FocusEvent| {
        event
            .target_unchecked_into::<HtmlTextAreaElement>()
            .select()
    };
    field(
        label,
        html! { <textarea class="snippet" readonly=true rows="4" value={code} {onfocus} /> },
    )
}

/// Its label shows inside it while it is empty.
pub fn search_field(label: String, value: String, set: &Callback<String>) -> Html {
    let oninput = set.reform(|event| input_of(&event).value());
    let input = html! { <input type="search" {value} placeholder={label.clone()} autocomplete="off" {oninput} /> };
    field(label, input)
}

/// Lines of text, read-only without `set`.
pub fn text_area(label: String, value: String, rows: u8, set: Option<Callback<String>>) -> Html {
    let typed = |event: InputEvent| event.target_unchecked_into::<HtmlTextAreaElement>().value();
    let oninput = set.map(|set| set.reform(typed));
    let area = html! { <textarea rows={rows.to_string()} {value} readonly={oninput.is_none()} {oninput} /> };
    field(label, area)
}

/// A whole number from `least` to `most`.
pub fn number_field(
    label: String,
    value: usize,
    (least, most): (usize, usize),
    set: &Callback<usize>,
) -> Html {
    // On every key: a redraw before the change event would put the old value back.
    let set = set.clone();
    let oninput = move |event: InputEvent| {
        let number = input_of(&event).value_as_number();
        if number.is_finite() {
            set.emit((number as usize).min(most).max(least));
        }
    };
    let input = html! { <input type="number" inputmode="numeric" min={least.to_string()} max={most.to_string()} value={value.to_string()} {oninput} /> };
    field(label, input)
}

pub fn file_button(label: String, accept: Option<&'static str>, on_file: Callback<File>) -> Html {
    let onchange =
        move |event| drop(files::chosen(&event).inspect(|file| on_file.emit(file.clone())));
    html! { <label class="button">{label}<input type="file" class="unseen" {accept} {onchange} /></label> }
}

#[derive(PartialEq, Properties)]
pub struct CopyRowProps {
    pub text: Text,
    pub label: Key,
    /// What is copied.
    pub contents: String,
    #[prop_or_default]
    pub on_copied: Callback<()>,
    #[prop_or_default]
    pub children: Html,
}

/// A button that copies, and whether that worked.
#[component]
pub fn CopyRow(props: &CopyRowProps) -> Html {
    let (last, contents) = (use_state(|| None), props.contents.clone());
    let outcome = match &*last {
        Some((copied, true)) if *copied == contents => t!(props.text, ShareCopied),
        Some((_, false)) => t!(props.text, ShareNotCopied),
        _ => String::new(),
    };
    let on_copied = props.on_copied.clone();
    let copy = Callback::from(move |()| {
        let on_copied = on_copied.clone();
        let (copying, last, contents) = (device::copy(&contents), last.clone(), contents.clone());
        spawn_local(async move {
            let copied = copying.await;
            last.set(Some((contents, copied)));
            copied.then(|| on_copied.emit(()));
        });
    });
    html! {
        <div class="row">
            {Button::new(props.text.get(props.label), copy).class("primary")}
            {props.children.clone()}
            <p class="aside" role="status">{outcome}</p>
        </div>
    }
}
