//! Buttons and form controls. They are functions rather than components, which keeps the wasm small.

use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

use super::Icon;

/// A button. The class `primary` makes it stand out, `compact` drops its label where room is short,
/// and `bare` drops it always.
#[must_use]
pub struct Button {
    label: String,
    action: Callback<()>,
    icon: Option<Icon>,
    class: &'static str,
    enabled: bool,
}

impl Button {
    /// A plain button.
    pub const fn new(label: String, action: Callback<()>) -> Self {
        Self {
            label,
            action,
            icon: None,
            class: "",
            enabled: true,
        }
    }

    /// With an icon before the label.
    pub fn icon(self, icon: Icon) -> Self {
        Self {
            icon: Some(icon),
            ..self
        }
    }

    /// With these classes.
    pub fn class(self, class: &'static str) -> Self {
        Self { class, ..self }
    }

    /// Greyed out unless `enabled`. It stays focusable, so the keyboard does not lose its place.
    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    /// The markup.
    pub fn view(self) -> Html {
        let Self {
            label,
            action,
            icon,
            class,
            enabled,
        } = self;
        let title = (class.contains("compact") || class.contains("bare")).then(|| label.clone());
        html! {
            <button type="button" class={classes!("button", class)} part="button" {title}
                aria-disabled={(!enabled).then_some("true")} onclick={enabled.then(|| action.reform(drop))}>
                {icon.map(Icon::view)}<span class="label">{label}</span>
            </button>
        }
    }
}

/// One of several choices, as a row of radio buttons. `name` must be unique on the screen.
pub fn segmented(
    legend: String,
    name: &'static str,
    labels: Vec<String>,
    chosen: Option<usize>,
    choose: &Callback<usize>,
) -> Html {
    let option = |(index, label): (usize, String)| {
        html! {
            <label>
                <input type="radio" {name} checked={chosen == Some(index)} onchange={choose.reform(move |_| index)} />
                <span>{label}</span>
            </label>
        }
    };
    html! {
        <fieldset class="field">
            <legend>{legend}</legend>
            <div class="segmented">{for labels.into_iter().enumerate().map(option)}</div>
        </fieldset>
    }
}

/// One of many choices, as a drop-down list.
pub fn select(
    label: String,
    labels: Vec<String>,
    chosen: Option<usize>,
    choose: &Callback<usize>,
) -> Html {
    // An option that the user has picked ignores its attribute, so the list is keyed by the choice.
    let option = |(index, label): (usize, String)| {
        let selected = chosen == Some(index);
        html! { <option key={2 * index + usize::from(selected)} {selected}>{label}</option> }
    };
    let onchange = choose.reform(|event: Event| {
        event
            .target_unchecked_into::<HtmlSelectElement>()
            .selected_index()
            .max(0) as usize
    });
    html! {
        <label class="field">
            <span>{label}</span>
            <select {onchange}>{for labels.into_iter().enumerate().map(option)}</select>
        </label>
    }
}

/// On or off.
pub fn switch(label: String, on: bool, set: &Callback<bool>) -> Html {
    html! {
        <label class="switch">
            <span>{label}</span>
            <input type="checkbox" role="switch" checked={on} onchange={set.reform(move |_| !on)} />
        </label>
    }
}

/// A line of text.
pub fn text_field(label: String, value: &str, max_chars: usize, set: &Callback<String>) -> Html {
    let oninput =
        set.reform(|event: InputEvent| event.target_unchecked_into::<HtmlInputElement>().value());
    html! {
        <label class="field">
            <span>{label}</span>
            <input type="text" value={value.to_owned()} maxlength={max_chars.to_string()} autocomplete="off" {oninput} />
        </label>
    }
}
