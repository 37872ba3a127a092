//! A modal dialog. The browser traps the focus, closes it on Escape and gives the focus back.

use web_sys::HtmlDialogElement;
use yew::prelude::*;

use super::Icon;
use super::widgets::Button;

/// The parts of a [`Dialog`].
#[derive(PartialEq, Properties)]
pub struct DialogProps {
    /// The heading.
    pub title: String,
    /// The name of the close button.
    pub close_label: String,
    /// Called when the user dismisses it. It is open for as long as it is rendered.
    pub on_close: Callback<()>,
    /// The contents.
    pub children: Html,
}

/// A sheet over the page.
pub struct Dialog {
    node: NodeRef,
}

impl Component for Dialog {
    type Message = ();
    type Properties = DialogProps;

    fn create(_: &Context<Self>) -> Self {
        Self {
            node: NodeRef::default(),
        }
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let props = ctx.props();
        let (dialog, on_close) = (self.node.clone(), props.on_close.clone());
        // The contents cover the dialog, so only a press on the backdrop has the dialog as its target.
        let close_from_backdrop = move |event: MouseEvent| {
            if event.target_dyn_into::<web_sys::Node>() == dialog.get() {
                on_close.emit(());
            }
        };
        html! {
            <dialog ref={&self.node} aria-label={props.title.clone()} onclose={props.on_close.reform(drop)} onmousedown={close_from_backdrop}>
                <div class="sheet">
                    <div class="sheet-head">
                        <h2>{&props.title}</h2>
                        {Button::new(props.close_label.clone(), props.on_close.clone()).icon(Icon::CLOSE).class("bare").view()}
                    </div>
                    {props.children.clone()}
                </div>
            </dialog>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, first_render: bool) {
        if let Some(dialog) = self
            .node
            .cast::<HtmlDialogElement>()
            .filter(|_| first_render)
        {
            let _ = dialog.show_modal();
        }
    }
}
