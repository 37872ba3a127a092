//! The analysis board, apart from its tabs.

use mancala_play::{Input, Machine, Msg as TableMsg};
use mancala_shell::{Dialog, Msg, Screen};
use mancala_study::{Analysis, AnalysisMsg, Tab};
use mancala_table::{Arrangement, Explain, Icon, words};
use mancala_text::{Key, t};
use yew::prelude::*;

use super::{explorer, moves, review, tags};
use crate::forms::{Choices, segmented};
use crate::view::{Contents, View};

pub fn view(view: View, analysis: &Analysis) -> Contents {
    let rules = analysis.game().rules();
    // Yew heeds the key of the tab only within a list.
    let panel = html! { <>{panel_head(view, analysis)}<>{for [open_tab(view, analysis)]}</></> };
    Contents {
        title: t!(view.text, AnalysisTitle),
        subtitle: words::rules_name(view.text, rules),
        buttons: header_buttons(view),
        body: view.with_panel("working", Arrangement::Stacked, panel),
        on_key: None,
    }
}

fn header_buttons(view: View) -> Html {
    html! {
        <>
            {view.link(Key::EditorOpen, Screen::Editor).icon(Icon::EDIT).class("compact")}
            {view.opener(Dialog::Import).class("compact")}
            {view.opener(Dialog::Export).class("compact")}
            {view.opener(Dialog::Share).class("compact")}
        </>
    }
}

/// The choice of tabs, and whatever has gone wrong.
fn panel_head(view: View, analysis: &Analysis) -> Html {
    let text = view.text;
    let tab_name = |tab| match tab {
        Tab::Moves => t!(text, AnalysisMoves),
        Tab::Explorer => t!(text, ExplorerTitle),
        Tab::Review => t!(text, ReviewTitle),
        Tab::Tags => t!(text, TagsTitle),
    };
    let all_tabs = [Tab::Moves, Tab::Explorer, Tab::Review, Tab::Tags];
    let on_tab = view.on.reform(|tab| Msg::Analysis(AnalysisMsg::Tab(tab)));
    let tabs = Choices::new(all_tabs, analysis.tab(), tab_name, &on_tab);
    let retry = Msg::Table(TableMsg::Input(Input::Retry));
    html! {
        <div class="panel-head">
            if analysis.tab() == Tab::Review { <ScrolledTo /> }
            {segmented(t!(text, AnalysisShow), "tab", tabs)}
            if let Some(failure) = analysis.failure() {
                {view.failure(t!(text, AnalysisFailed, cause = failure.explain(text)), retry)}
            }
            if let Some(refusal) = analysis.refusal() {
                <p class="fault" role="alert">{t!(text, AnalysisRefused, cause = refusal.explain(text))}</p>
            }
        </div>
    }
}

/// On a phone the panel lies below the board, and a review has to come into view.
#[component]
fn ScrolledTo() -> Html {
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| {
        if let Some(mark) = node.cast::<web_sys::Element>() {
            mark.scroll_into_view_with_bool(false);
        }
    });
    html! { <span class="scrolled-to" ref={node} /> }
}

/// It is keyed, so that each tab opens scrolled to its top.
fn open_tab(view: View, analysis: &Analysis) -> Html {
    let tab = analysis.tab();
    let body = match tab {
        Tab::Moves => moves::view(view, analysis),
        Tab::Explorer => explorer::view(view, analysis),
        Tab::Review => review::view(view, analysis),
        Tab::Tags => tags::view(view, analysis),
    };
    html! {
        <div key={tab as usize} class="panel-body">
            {body}
            if analysis.has_left_played_game() && tab != Tab::Tags {
                <div class="row">
                    <p class="aside">{t!(view.text, AnalysisLeftPlayed)}</p>
                    {view.button(Key::AnalysisRestorePlayed, Msg::Analysis(AnalysisMsg::RestorePlayed))}
                </div>
            }
        </div>
    }
}
