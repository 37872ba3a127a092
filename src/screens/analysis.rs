//! The analysis board, apart from its two tabs.

use mancala_play::{Input, Machine, Msg as TableMsg};
use mancala_shell::{Dialog, Msg};
use mancala_study::{Analysis, AnalysisMsg, Tab};
use mancala_table::{Explain, words};
use mancala_text::{Key, t};
use yew::prelude::*;

use super::{moves, review};
use crate::forms::{Choices, number_field, segmented};
use crate::view::{Contents, View};

pub fn view(view: View, analysis: &Analysis) -> Contents {
    let (text, rules) = (view.text, analysis.game().rules());
    let edit = view.on.reform(Msg::Analysis);
    let name = |tab| {
        text.get(if tab == Tab::Moves {
            Key::AnalysisMoves
        } else {
            Key::ReviewTitle
        })
    };
    let (games, shown) = (analysis.file.0.len(), analysis.file.1);
    let tab = html! {
        <div key={analysis.tab as usize} class="panel-body">
            if analysis.tab == Tab::Moves { {moves::view(view, analysis)} } else { {review::view(view, analysis)} }
        </div>
    };
    let panel = html! {
        <>
            <div class="panel-head">
                {segmented(t!(text, AnalysisShow), "tab", Choices::new([Tab::Moves, Tab::Review], analysis.tab, name, &edit.reform(AnalysisMsg::Tab)))}
                if games > 1 {
                    {number_field(t!(text, AnalysisGameOf, all = games), shown + 1, (1, games), &edit.reform(|number| AnalysisMsg::Pick(number - 1)))}
                }
                if let Some(failure) = &analysis.failure {
                    {view.failure(t!(text, AnalysisFailed, cause = failure.explain(text)), Msg::Table(TableMsg::Input(Input::Retry)))}
                }
                if let Some(refusal) = analysis.refusal { <p class="fault" role="alert">{t!(text, AnalysisRefused, cause = refusal.explain(text))}</p> }
            </div>
            <>{for [tab]}</>
        </>
    };
    Contents {
        title: t!(text, AnalysisTitle),
        subtitle: words::game_name(text, rules.preset())
            + " · "
            + &words::rules_summary(text, rules),
        buttons: html! { <>{view.opener(Dialog::Import).class("compact")}{view.opener(Dialog::Export).class("compact")}</> },
        body: view.with_panel("working", panel),
    }
}
