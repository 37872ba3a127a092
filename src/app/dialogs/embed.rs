//! The game in someone else's page: a live preview, and the lines to paste.

use mancala_play::Mode;
use mancala_record::{Link, Save, Speed};
use mancala_text::Text;
use web_sys::{Element, HtmlTextAreaElement};
use yew::prelude::*;

use crate::platform::{Computer, LiveGame, address, device};
use crate::ui::Table;
use crate::ui::widgets::{Button, segmented};

const MODES: [(Mode, &str); 2] = [(Mode::Play, "embed.play"), (Mode::Replay, "embed.replay")];
const CARRIERS: [(Carrier, &str); 2] = [
    (Carrier::Element, "embed.element"),
    (Carrier::Frame, "embed.frame"),
];

#[derive(Clone, Copy, PartialEq)]
enum Carrier {
    Element,
    Frame,
}

#[derive(PartialEq, Properties)]
pub struct EmbedProps {
    pub text: Text,
    pub link: Link,
    pub computer: Computer,
}

pub struct Embed {
    mode: usize,
    carrier: usize,
    /// Runs only while the section is open.
    preview: Option<LiveGame>,
    /// Whether the last copy worked.
    copied: Option<bool>,
}

pub enum Msg {
    Open(bool),
    Mode(usize),
    Carrier(usize),
    Copied(bool),
}

impl Component for Embed {
    type Message = Msg;
    type Properties = EmbedProps;

    fn create(_: &Context<Self>) -> Self {
        Self {
            mode: 0,
            carrier: 0,
            preview: None,
            copied: None,
        }
    }

    fn changed(&mut self, ctx: &Context<Self>, _: &EmbedProps) -> bool {
        self.set_preview(ctx, self.preview.is_some());
        true
    }

    fn update(&mut self, ctx: &Context<Self>, msg: Msg) -> bool {
        self.copied = None;
        match msg {
            Msg::Open(open) => self.set_preview(ctx, open),
            Msg::Mode(mode) => {
                self.mode = mode;
                self.set_preview(ctx, true);
            }
            Msg::Carrier(carrier) => self.carrier = carrier,
            Msg::Copied(copied) => self.copied = Some(copied),
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let ontoggle = ctx.link().callback(|event: Event| {
            Msg::Open(
                event
                    .target_unchecked_into::<Element>()
                    .has_attribute("open"),
            )
        });
        html! {
            <details {ontoggle}>
                <summary>{ctx.props().text.get("embed.title")}</summary>
                {self.preview.as_ref().map(|preview| self.contents(ctx, preview))}
            </details>
        }
    }
}

impl Embed {
    fn set_preview(&mut self, ctx: &Context<Self>, open: bool) {
        let (props, mode) = (ctx.props(), MODES[self.mode].0);
        self.preview = open.then(|| {
            let mut save = Save::from_link(String::new(), props.link.clone());
            if mode == Mode::Replay {
                save.rewind();
            }
            LiveGame::new(save, mode, Speed::default(), props.computer.clone())
        });
    }

    fn contents(&self, ctx: &Context<Self>, preview: &LiveGame) -> Html {
        let EmbedProps { text, link, .. } = ctx.props();
        let hosted = address::folder();
        let site = hosted.as_deref().unwrap_or("https://example.org/mancala/");
        let snippet = snippet(site, link, MODES[self.mode].0, CARRIERS[self.carrier].0);
        let (scope, copied) = (ctx.link().clone(), snippet.clone());
        let copy = Callback::from(move |()| {
            let copying = device::copy(&copied);
            scope.send_future(async { Msg::Copied(copying.await) });
        });
        html! {
            <div class="embed">
                {segmented(text.get("embed.mode"), "embed-mode", MODES.map(|(_, key)| text.get(key)).into(), Some(self.mode), &ctx.link().callback(Msg::Mode))}
                <div class="embed-preview" role="group" aria-label={text.get("embed.preview")}>
                    <Table game={preview.clone()} text={text.clone()} />
                </div>
                {segmented(text.get("embed.carrier"), "embed-carrier", CARRIERS.map(|(_, key)| text.get(key)).into(), Some(self.carrier), &ctx.link().callback(Msg::Carrier))}
                <label class="field">
                    <span>{text.get("embed.snippet")}</span>
                    <textarea class="snippet" readonly=true rows="4" value={snippet}
                        onfocus={|event: FocusEvent| event.target_unchecked_into::<HtmlTextAreaElement>().select()} />
                </label>
                {hosted.is_none().then(|| html! { <p class="aside">{text.get("embed.not-hosted")}</p> })}
                <div class="row">
                    {Button::new(text.get("embed.copy"), copy).class("primary").view()}
                    <p class="aside" role="status">{self.copied.map(|copied| text.get(if copied { "share.copied" } else { "share.not-copied" }))}</p>
                </div>
            </div>
        }
    }
}

/// Notation needs no escaping, and a browser has already escaped any quotation mark in `site`.
fn snippet(site: &str, link: &Link, mode: Mode, carrier: Carrier) -> String {
    let mut parts = link.parts();
    parts.extend((mode == Mode::Replay).then(|| ("mode", "replay".to_owned())));
    let written = |form: fn(&(&str, String)) -> String| parts.iter().map(form).collect::<Vec<_>>();
    match carrier {
        Carrier::Element => format!(
            "<script type=\"module\" src=\"{site}embed.js\"></script>\n\
             <mancala-game {} style=\"display: block; height: 600px\"></mancala-game>",
            written(|(name, value)| format!("{name}=\"{value}\"")).join(" ")
        ),
        Carrier::Frame => format!(
            "<iframe src=\"{site}embed.html#{}\" title=\"Mancala\" sandbox=\"allow-scripts\" \
             width=\"100%\" height=\"600\" frameborder=\"0\"></iframe>",
            written(|(name, value)| format!("{name}={value}")).join("&amp;")
        ),
    }
}
