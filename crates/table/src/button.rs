//! Buttons.

use yew::html::IntoPropValue;
use yew::prelude::*;

use crate::Icon;

/// A button. The class `primary` makes it stand out, `compact` shrinks or drops its label where room is short,
/// and `bare` drops it always.
#[must_use]
pub struct Button {
    label: String,
    action: Callback<()>,
    picture: Option<Html>,
    class: &'static str,
    enabled: bool,
    pressed: Option<bool>,
    expanded: Option<bool>,
}

impl Button {
    pub const fn new(label: String, action: Callback<()>) -> Self {
        Self {
            label,
            action,
            picture: None,
            class: "",
            enabled: true,
            pressed: None,
            expanded: None,
        }
    }

    pub fn icon(self, icon: impl Into<Option<Icon>>) -> Self {
        let picture = icon.into().map(Icon::view);
        Self { picture, ..self }
    }

    /// A drawing in the place of an icon.
    pub fn picture(self, picture: Html) -> Self {
        let picture = Some(picture);
        Self { picture, ..self }
    }

    /// Makes it a switch that is on or off.
    pub fn pressed(self, on: bool) -> Self {
        let pressed = Some(on);
        Self { pressed, ..self }
    }

    /// Makes it one that shows and hides what follows it.
    pub fn expanded(self, is_shown: bool) -> Self {
        let expanded = Some(is_shown);
        Self { expanded, ..self }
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
        let may_hide_label = button.class.contains("compact") || button.class.contains("bare");
        let title = may_hide_label.then(|| button.label.clone());
        let pressed = button.pressed.map(|is_on| is_on.to_string());
        let expanded = button.expanded.map(|is_shown| is_shown.to_string());
        let disabled = (!button.enabled).then_some("true");
        let onclick = button.enabled.then(|| button.action.reform(drop));
        html! {
            <button type="button" class={classes!("button", button.class)} part="button" {title}
                aria-pressed={pressed} aria-expanded={expanded} aria-disabled={disabled} {onclick}>
                {button.picture}<span class="label">{button.label}</span>
            </button>
        }
    }
}
