//! The game as a link.

use mancala_record::Link;
use mancala_text::Text;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::embed::Embed;
use crate::platform::{Computer, address, device};
use crate::ui::Icon;
use crate::ui::widgets::Button;

#[derive(PartialEq, Properties)]
pub struct ShareProps {
    pub text: Text,
    pub link: Link,
    pub computer: Computer,
}

pub struct Share {
    /// Whether the last copy worked.
    copied: Option<bool>,
}

impl Component for Share {
    type Message = bool;
    type Properties = ShareProps;

    fn create(_: &Context<Self>) -> Self {
        Self { copied: None }
    }

    fn update(&mut self, _: &Context<Self>, copied: bool) -> bool {
        self.copied = Some(copied);
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let ShareProps {
            text,
            link,
            computer,
        } = ctx.props();
        let url = format!("{}#{link}", address::base());
        let (scope, copied, shared) = (ctx.link().clone(), url.clone(), url.clone());
        let copy = Callback::from(move |()| scope.send_future(device::copy(&copied)));
        let send = Callback::from(move |()| device::share(&shared));
        html! {
            <div class="sheet-body">
                <p>{text.get("share.about")}</p>
                <label class="field">
                    <span>{text.get("share.link")}</span>
                    <input type="text" readonly=true value={url}
                        onfocus={|event: FocusEvent| event.target_unchecked_into::<HtmlInputElement>().select()} />
                </label>
                <div class="row">
                    {Button::new(text.get("share.copy"), copy).class("primary").view()}
                    {device::can_share().then(|| Button::new(text.get("share.send"), send).icon(Icon::SHARE).view())}
                    <p class="aside" role="status">{self.copied.map(|copied| text.get(if copied { "share.copied" } else { "share.not-copied" }))}</p>
                </div>
                <Embed text={text.clone()} link={link.clone()} computer={computer.clone()} />
            </div>
        }
    }
}
