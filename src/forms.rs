//! Form controls.

use mancala_platform::{device, files};
use mancala_table::Button;
use mancala_text::{Key, Text};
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
        let choice = |value| {
            (
                label(value),
                Some(value) == chosen,
                choose.reform(move |()| value),
            )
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

pub fn select(label: String, Choices(choices): Choices) -> Html {
    // An option that the user has picked ignores its attribute, so the list is keyed by the choice.
    let option = |(index, (label, selected, _)): (usize, &(String, bool, _))| {
        html! { <option key={2 * index + usize::from(*selected)} selected={*selected}>{label}</option> }
    };
    let options: Html = choices.iter().enumerate().map(option).collect();
    let onchange = move |event: Event| {
        let index = event
            .target_unchecked_into::<HtmlSelectElement>()
            .selected_index();
        choices
            .get(index as usize)
            .inspect(|choice| choice.2.emit(()));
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

pub fn field(label: String, control: Html) -> Html {
    html! { <label class="field"><span>{label}</span>{control}</label> }
}

pub fn text_field(label: String, value: String, max_chars: usize, set: &Callback<String>) -> Html {
    let oninput =
        set.reform(|event: InputEvent| event.target_unchecked_into::<HtmlInputElement>().value());
    field(
        label,
        html! { <input type="text" {value} maxlength={max_chars.to_string()} autocomplete="off" {oninput} /> },
    )
}

/// Lines of text, read-only without `set`.
pub fn text_area(label: String, value: String, rows: u8, set: Option<Callback<String>>) -> Html {
    let oninput = set.map(|set| {
        set.reform(|event: InputEvent| event.target_unchecked_into::<HtmlTextAreaElement>().value())
    });
    field(
        label,
        html! { <textarea rows={rows.to_string()} {value} readonly={oninput.is_none()} {oninput} /> },
    )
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
        let number = event
            .target_unchecked_into::<HtmlInputElement>()
            .value_as_number();
        if number.is_finite() {
            set.emit((number as usize).min(most).max(least));
        }
    };
    field(
        label,
        html! { <input type="number" inputmode="numeric" min={least.to_string()} max={most.to_string()} value={value.to_string()} {oninput} /> },
    )
}

pub fn file_button(label: String, accept: Option<&'static str>, on_file: Callback<File>) -> Html {
    let onchange = move |event| {
        files::chosen(&event)
            .into_iter()
            .for_each(|file| on_file.emit(file))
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
    pub children: Html,
}

/// A button that copies, and whether that worked.
#[component]
pub fn CopyRow(
    CopyRowProps {
        text,
        label,
        contents,
        children,
    }: &CopyRowProps,
) -> Html {
    let last = use_state(|| None);
    let outcome = last
        .as_ref()
        .filter(|(copied, _)| copied == contents)
        .map(|&(_, key)| text.get(key));
    let contents = contents.clone();
    let copy = Callback::from(move |()| {
        let (copying, last, contents) = (device::copy(&contents), last.clone(), contents.clone());
        wasm_bindgen_futures::spawn_local(async move {
            last.set(Some((
                contents,
                if copying.await {
                    Key::ShareCopied
                } else {
                    Key::ShareNotCopied
                },
            )));
        });
    });
    html! {
        <div class="row">
            {Button::new(text.get(*label), copy).class("primary")}
            {children.clone()}
            <p class="aside" role="status">{outcome}</p>
        </div>
    }
}
