//! The answer that the form has to a question, and the others folded away behind it.

use mancala_shell::{FormMsg, FormPart, FormView, Msg};
use mancala_table::Icon;
use mancala_text::{Key, t};
use yew::prelude::*;

use crate::view::View;

pub struct Answer {
    pub part: FormPart,
    pub question: Key,
    pub picture: Html,
    pub name: String,
    pub detail: Option<String>,
}

impl Answer {
    /// It is a list item, so that the focus comes back to it when the others go.
    pub fn view(self, view: View, form: &FormView, others: impl FnOnce() -> Html) -> Html {
        let is_unfolded = form.unfolded == Some(self.part);
        let toggle = FormMsg::Unfold((!is_unfolded).then_some(self.part));
        let question = view.text.get(self.question);
        html! {
            <li>
                <button type="button" class="answer" aria-expanded={is_unfolded.to_string()} onclick={view.send(Msg::Form(toggle))}>
                    <span class="picture">{self.picture}</span>
                    <span class="words">
                        <small>{&question}</small>{" "}<strong>{self.name}</strong>{" "}
                        if let Some(detail) = self.detail { <small>{detail}</small>{" "} }
                    </span>
                    <span class="change">{Icon::UNFOLD.view()}<span class="label">{t!(view.text, NewChange)}</span></span>
                </button>
                if is_unfolded { <div class="others" role="group" aria-label={question}>{others()}</div> }
            </li>
        }
    }
}

/// One of the others. A radio button would be chosen, and so folded away, by the first arrow key.
pub fn option(
    class: &'static str,
    is_chosen: bool,
    choose: Callback<MouseEvent>,
    contents: Html,
) -> Html {
    let class = classes!("pictured", class, is_chosen.then_some("chosen"));
    html! { <button type="button" {class} aria-pressed={is_chosen.to_string()} onclick={choose}>{contents}</button> }
}
