//! The game as lines to paste into someone else's page.

use std::rc::Rc;

use mancala_platform::address;
use mancala_play::{Machine, Mode, Session};
use mancala_record::Link;
use mancala_shell::Msg;
use mancala_table::Table;
use mancala_text::{Key, Text, t};
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use crate::forms::{Choices, CopyRow, field, segmented};
use crate::view::View;

pub fn view(view: View, link: Link, preview: &Session) -> Html {
    let (text, mode) = (view.text, preview.mode());
    let name = |mode| {
        text.get(if mode == Mode::Play {
            Key::EmbedPlay
        } else {
            Key::EmbedReplay
        })
    };
    let choose = view.on.reform(|mode| Msg::Preview(Some(mode)));
    let modes = Choices::new([Mode::Play, Mode::Replay], mode, name, &choose);
    html! {
        <div class="embed">
            {segmented(t!(text, EmbedMode), "embed-mode", modes)}
            <div class="embed-preview" role="group" aria-label={t!(text, EmbedPreview)}>
                <Table view={Rc::new(preview.view(Default::default()))} text={text.clone()} on_input={view.on_input} />
            </div>
            <Snippet text={text.clone()} {link} {mode} />
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct SnippetProps {
    text: Text,
    link: Link,
    mode: Mode,
}

#[component]
fn Snippet(SnippetProps { text, link, mode }: &SnippetProps) -> Html {
    let (state, hosted) = (use_state(|| Key::EmbedElement), address::folder());
    let site = hosted.as_deref().unwrap_or("https://example.org/mancala/");
    let carrier = *state;
    let mut parts = link.parts();
    parts.extend((*mode == Mode::Replay).then(|| ("mode", "replay".to_owned())));
    // Notation needs no escaping, and a browser has already escaped any quotation mark in `site`.
    let written = |form: fn(&(&str, String)) -> String| parts.iter().map(form).collect::<Vec<_>>();
    let snippet = match carrier {
        Key::EmbedElement => format!(
            "<script type=\"module\" src=\"{site}embed.js\"></script>\n\
             <mancala-game {} style=\"display: block; height: 600px\"></mancala-game>",
            written(|(name, value)| format!("{name}=\"{value}\"")).join(" ")
        ),
        _ => format!(
            "<iframe src=\"{site}embed.html#{}\" title=\"Mancala\" sandbox=\"allow-scripts\" \
             width=\"100%\" height=\"600\" frameborder=\"0\"></iframe>",
            written(|(name, value)| format!("{name}={value}")).join("&amp;")
        ),
    };
    let all = [Key::EmbedElement, Key::EmbedFrame];
    let choose = Callback::from(move |key| state.set(key));
    let carriers = Choices::new(all, carrier, |key| text.get(key), &choose);
    let onfocus = |event: FocusEvent| {
        event
            .target_unchecked_into::<HtmlTextAreaElement>()
            .select()
    };
    html! {
        <>
            {segmented(t!(text, EmbedCarrier), "embed-carrier", carriers)}
            {field(t!(text, EmbedSnippet), html! { <textarea class="snippet" readonly=true rows="4" value={snippet.clone()} {onfocus} /> })}
            if hosted.is_none() { <p class="aside">{t!(text, EmbedNotHosted)}</p> }
            <CopyRow text={text.clone()} label={Key::EmbedCopy} contents={snippet} />
        </>
    }
}
