//! The analysis board, apart from its tabs.

use mancala_play::{Input, Machine, Msg as TableMsg};
use mancala_shell::{Dialog, Msg, Screen};
use mancala_study::{Analysis, AnalysisMsg, Tab};
use mancala_table::{Arrangement, Explain, Icon, words};
use mancala_text::{Key, t};
use yew::prelude::*;

use super::{moves, review, tags};
use crate::forms::{Choices, segmented};
use crate::view::{Contents, View};

pub fn view(view: View, analysis: &Analysis) -> Contents {
    let (text, rules) = (view.text, analysis.game().rules());
    let edit = view.on.reform(Msg::Analysis);
    let name = |tab| match tab {
        Tab::Moves => t!(text, AnalysisMoves),
        Tab::Review => t!(text, ReviewTitle),
        Tab::Tags => t!(text, TagsTitle),
    };
    let body = match analysis.tab {
        Tab::Moves => moves::view(view, analysis),
        Tab::Review => review::view(view, analysis),
        Tab::Tags => tags::view(view, analysis),
    };
    let tab = html! {
        <div key={analysis.tab as usize} class="panel-body">
            {body}
            if analysis.has_left_played_game() && analysis.tab != Tab::Tags {
                <div class="row">
                    <p class="aside">{t!(text, AnalysisLeftPlayed)}</p>
                    {view.button(Key::AnalysisRestorePlayed, Msg::Analysis(AnalysisMsg::RestorePlayed))}
                </div>
            }
        </div>
    };
    let panel = html! {
        <>
            <div class="panel-head">
                {segmented(t!(text, AnalysisShow), "tab", Choices::new([Tab::Moves, Tab::Review, Tab::Tags], analysis.tab, name, &edit.reform(AnalysisMsg::Tab)))}
                if let Some(failure) = &analysis.failure {
                    {view.failure(t!(text, AnalysisFailed, cause = failure.explain(text)), Msg::Table(TableMsg::Input(Input::Retry)))}
                }
                if let Some(refusal) = &analysis.refusal { <p class="fault" role="alert">{t!(text, AnalysisRefused, cause = refusal.explain(text))}</p> }
            </div>
            <>{for [tab]}</>
        </>
    };
    let editor = view.link(Key::EditorOpen, Screen::Editor).icon(Icon::EDIT);
    Contents {
        title: t!(text, AnalysisTitle),
        subtitle: words::game_name(text, rules.preset())
            + " · "
            + &words::rules_summary(text, rules),
        buttons: html! { <>{editor.class("compact")}{view.opener(Dialog::Import).class("compact")}{view.opener(Dialog::Export).class("compact")}{view.opener(Dialog::Share).class("compact")}</> },
        body: view.with_panel("working", Arrangement::Stacked, panel),
    }
}
