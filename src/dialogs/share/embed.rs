//! The game as lines to paste into someone else's page.

use mancala_embed::Embedded;
use mancala_platform::address;
use mancala_shell::{Carrier, Kind, Msg, ShareForm, ShareMsg};
use mancala_table::{Explain, embedded, words};
use mancala_text::{Key, t};
use yew::prelude::*;

use crate::forms::{Choices, CopyRow, segmented, snippet_field, text_field};
use crate::view::{View, depth_class};

/// Far longer than any puzzle.
const MAX_SOLUTION_CHARS: usize = 200;

pub fn view(view: View, form: &ShareForm, preview: &Embedded) -> Html {
    let text = view.text;
    let edit = view.on.reform(Msg::Share);
    let hosted = address::folder();
    let kind = |kind: Kind| text.named(&["embed-kind", kind.name()]);
    let opening = |here| {
        text.get(if here {
            Key::EmbedHere
        } else {
            Key::EmbedAtStart
        })
    };
    let carrier = |carrier| match carrier {
        Carrier::Script => t!(text, EmbedElement),
        Carrier::Iframe => t!(text, EmbedFrame),
    };
    let game = words::game_name(text, form.game().rules().preset());
    let site = hosted.as_deref().unwrap_or("https://example.org/mancala/");
    let html = (form.snippet()).html(form.carrier(), site, &t!(text, EmbedOpen, game = game));
    let layout = form.game().position().layout();
    let pits = if layout.numbered_pits {
        format!("1-{}", layout.columns)
    } else {
        layout.move_ranges()
    };
    let fault = &preview.attributes().fault;
    let class = classes!(
        "embed-preview",
        form.kind().name().to_owned() + "-kind",
        depth_class(form.game().rules())
    );
    html! {
        <>
            <div class="sheet-body">
                {segmented(t!(text, EmbedKind), "embed-kind", Choices::new(form.kinds(), form.kind(), kind, &edit.reform(ShareMsg::Kind)))}
                if form.can_open_here() {
                    {segmented(t!(text, EmbedOpens), "embed-opens", Choices::new([false, true], form.opens_here(), opening, &edit.reform(ShareMsg::OpenHere)))}
                }
                <div {class} role="group" aria-label={t!(text, EmbedPreview)}>
                    {embedded::view(&preview.view(), text, view.on_input, Html::default())}
                </div>
                if form.kind() == Kind::Diagram { {super::marks(view, form)} }
                if form.kind() == Kind::Puzzle {
                    {text_field(t!(text, EmbedSolution), form.solution().to_owned(), MAX_SOLUTION_CHARS, &edit.reform(ShareMsg::Solution))}
                    <p class="aside">{t!(text, EmbedSolutionAbout, pits = pits)}</p>
                }
                {super::labels(view, form)}
                {segmented(t!(text, EmbedCarrier), "embed-carrier", Choices::new([Carrier::Script, Carrier::Iframe], form.carrier(), carrier, &edit.reform(ShareMsg::Carrier)))}
                if let Some(fault) = fault {
                    <p class="aside">{fault.explain(text)}</p>
                } else {
                    {snippet_field(t!(text, EmbedSnippet), html.clone())}
                    if hosted.is_none() {
                        <p class="aside">{t!(text, EmbedNotHosted)}</p>
                    } else if form.carrier() == Carrier::Script {
                        <p class="aside">{t!(text, EmbedTryFrame)}</p>
                    }
                }
            </div>
            if fault.is_none() {
                <div class="sheet-foot"><CopyRow text={text.clone()} label={Key::EmbedCopy} contents={html} /></div>
            }
        </>
    }
}
