//! Form controls.

use mancala_platform::{device, files};
use mancala_table::Button;
use mancala_text::{Key, Text, t};
use wasm_bindgen_futures::spawn_local;
use web_sys::{File, HtmlInputElement, HtmlSelectElement, HtmlTextAreaElement};
use yew::prelude::*;

/// The values to choose among.
pub struct Choices(Vec<Choice>);

struct Choice {
    label: String,
    is_chosen: bool,
    choose: Callback<()>,
}

impl Choices {
    pub fn new<T: Copy + PartialEq + 'static>(
        values: impl IntoIterator<Item = T>,
        chosen: impl Into<Option<T>>,
        label: impl Fn(T) -> String,
        choose: &Callback<T>,
    ) -> Self {
        let chosen = chosen.into();
        let choice = |value| Choice {
            label: label(value),
            is_chosen: Some(value) == chosen,
            choose: choose.reform(move |()| value),
        };
        Self(values.into_iter().map(choice).collect())
    }
}

/// A row of radio buttons. `name` must be unique on the screen.
pub fn segmented(legend: String, name: &'static str, Choices(choices): Choices) -> Html {
    html! {
        <fieldset class="field">
            <legend>{legend}</legend>
            <div class={classes!("segmented", (choices.len() > 6).then_some("many"))}>
                for choice in choices {
                    <label class={choice.is_chosen.then_some("chosen")}>
                        <input type="radio" {name} checked={choice.is_chosen} onchange={choice.choose.reform(|_| ())} />
                        <span>{choice.label}</span>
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
    let mut options = Vec::new();
    for (index, choice) in choices.iter().enumerate() {
        // An option that the user has picked ignores its attribute, so a new key replaces it.
        let key = format!("{index} {}", choice.is_chosen);
        options.push(html! { <option {key} selected={choice.is_chosen}>{&choice.label}</option> });
    }
    let options: Html = options.into_iter().collect();
    let onchange = move |event: Event| {
        let select: HtmlSelectElement = event.target_unchecked_into();
        if let Some(choice) = choices.get(select.selected_index() as usize) {
            choice.choose.emit(());
        }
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
    field(
        label,
        html! { <NumberInput {value} {least} {most} {set} /> },
    )
}

#[derive(PartialEq, Properties)]
struct NumberInputProps {
    value: usize,
    least: usize,
    most: usize,
    set: Callback<usize>,
}

/// What stands in a number's field while it is typed, and the number that it counts as so far.
struct Typing {
    text: String,
    counts_as: usize,
}

/// Leaves an empty or half-typed number as it is typed, until the field is left.
#[component]
fn NumberInput(props: &NumberInputProps) -> Html {
    let &NumberInputProps {
        value, least, most, ..
    } = props;
    let typing = use_state(|| None::<Typing>);
    let text = match &*typing {
        Some(typing) if typing.counts_as == value => typing.text.clone(),
        _ => value.to_string(),
    };

    let set = props.set.clone();
    let set_typing = typing.setter();
    let oninput = move |event: InputEvent| {
        let input = input_of(&event);
        let mut text = input.value();
        let number = input.value_as_number();
        let mut counts_as = value;
        if number.is_finite() {
            counts_as = (number as usize).min(most).max(least);
            set.emit(counts_as);
        }
        // No further digit can mend a number that is too large.
        if number > most as f64 {
            text = most.to_string();
        }
        set_typing.set(Some(Typing { text, counts_as }));
    };
    let onblur = move |_| typing.set(None);
    html! {
        <input type="number" inputmode="numeric" min={least.to_string()} max={most.to_string()} value={text} {oninput} {onblur} />
    }
}

pub fn file_button(label: String, accept: Option<&'static str>, on_file: Callback<File>) -> Html {
    let onchange = move |event| {
        if let Some(file) = files::chosen(&event) {
            on_file.emit(file);
        }
    };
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

enum LastCopy {
    None,
    Copied(String),
    Refused,
}

/// A button that copies, and whether that worked.
#[component]
pub fn CopyRow(props: &CopyRowProps) -> Html {
    let last_copy = use_state(|| LastCopy::None);
    let outcome = match &*last_copy {
        LastCopy::Copied(contents) if *contents == props.contents => t!(props.text, ShareCopied),
        LastCopy::Refused => t!(props.text, ShareNotCopied),
        _ => String::new(),
    };
    let contents = props.contents.clone();
    let on_copied = props.on_copied.clone();
    let copy = Callback::from(move |()| {
        let copying = device::copy(&contents);
        let contents = contents.clone();
        let on_copied = on_copied.clone();
        let last_copy = last_copy.clone();
        spawn_local(async move {
            if copying.await {
                last_copy.set(LastCopy::Copied(contents));
                on_copied.emit(());
            } else {
                last_copy.set(LastCopy::Refused);
            }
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
