//! Buttons.

use yew::html::IntoPropValue;
use yew::prelude::*;

use crate::Icon;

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
    pub const fn new(label: String, action: Callback<()>) -> Self {
        Self {
            label,
            action,
            icon: None,
            class: "",
            enabled: true,
        }
    }

    pub fn icon(self, icon: impl Into<Option<Icon>>) -> Self {
        let icon = icon.into();
        Self { icon, ..self }
    }

    pub fn class(self, class: &'static str) -> Self {
        Self { class, ..self }
    }

    /// Greyed out unless `enabled`. It stays focusable, so the keyboard does not lose its place.
    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }
}

impl IntoPropValue<Html> for Button {
    fn into_prop_value(self) -> Html {
        self.into()
    }
}

impl From<Button> for Html {
    fn from(button: Button) -> Self {
        let (label, class, enabled) = (button.label, button.class, button.enabled);
        let title = (class.contains("compact") || class.contains("bare")).then(|| label.clone());
        html! {
            <button type="button" class={classes!("button", class)} part="button" {title}
                aria-disabled={(!enabled).then_some("true")} onclick={enabled.then(|| button.action.reform(drop))}>
                {button.icon.map(Icon::view)}<span class="label">{label}</span>
            </button>
        }
    }
}
