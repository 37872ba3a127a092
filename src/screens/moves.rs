//! The tab with the engine's best lines, the move list, and the annotator's tools.

use mancala_play::Machine;
use mancala_record::{Mark, NodeId};
use mancala_shell::{Msg, StudyMsg};
use mancala_study::{Analysis, AnalysisMsg, Field};
use mancala_table::{Button, Icon};
use mancala_text::{Key, t};
use yew::prelude::*;

use super::{best_lines, move_list};
use crate::forms::text_area;
use crate::view::View;

/// From the best to the worst.
const MARKS: [(Mark, Key); 6] = [
    (Mark::Brilliant, Key::MarkBrilliant),
    (Mark::Good, Key::MarkGood),
    (Mark::Interesting, Key::MarkInteresting),
    (Mark::Dubious, Key::MarkDubious),
    (Mark::Mistake, Key::MarkMistake),
    (Mark::Blunder, Key::MarkBlunder),
];

pub fn view(view: View, analysis: &Analysis) -> Html {
    let game = analysis.game();
    let play_from = view.button(Key::AnalysisPlay, Msg::PlayFrom(game.clone()));
    let play_out = view.button(Key::PlayoutTitle, Msg::Study(StudyMsg::PlayOut));
    html! {
        <>
            {best_lines::view(view, analysis)}
            {move_list::view(view, analysis)}
            {removal_status(view, analysis)}
            <details>
                <summary>{t!(view.text, AnalysisAnnotate)}</summary>
                {annotators_tools(view, analysis)}
            </details>
            if game.outcome().is_none() { <div class="halves">{play_from}{play_out}</div> }
        </>
    }
}

/// They are for the last move. Before the first there is only a comment.
fn annotators_tools(view: View, analysis: &Analysis) -> Html {
    let text = view.text;
    let tree = analysis.cursor().tree();
    let at = analysis.cursor().at();
    let typed = |typed| Msg::Analysis(AnalysisMsg::Typed(Field::Comment, typed));
    let comment = analysis.text(&Field::Comment).to_owned();
    let promote = button(view, t!(text, AnalysisPromote), AnalysisMsg::Promote);
    let remove_label = t!(text, AnalysisRemove, n = tree.moves_from(at));
    html! {
        <div class="fields">
            {text_area(t!(text, AnalysisComment), comment, 2, Some(view.on.reform(typed)))}
            if at != NodeId::START {
                <div class="marks" role="group" aria-label={t!(text, MarkTitle)}>
                    {for MARKS.map(|(mark, name)| mark_button(view, analysis, mark, name))}
                </div>
                <div class="halves">
                    {button(view, remove_label, AnalysisMsg::Remove)}
                    if tree.nesting(at) > 0 { {promote} }
                </div>
            }
        </div>
    }
}

fn button(view: View, label: String, msg: AnalysisMsg) -> Button {
    Button::new(label, view.send(Msg::Analysis(msg)))
}

fn mark_button(view: View, analysis: &Analysis, mark: Mark, name: Key) -> Html {
    let at = analysis.cursor().at();
    let is_set = analysis.cursor().tree().mark(at) == Some(mark);
    let name = view.text.get(name);
    let label = format!("{} {name}", mark.symbol());
    html! {
        <button type="button" class="button" title={name} aria-label={label}
            aria-pressed={is_set.to_string()}
            onclick={view.send(Msg::Analysis(AnalysisMsg::Mark(mark)))}>{mark.symbol()}</button>
    }
}

fn removal_status(view: View, analysis: &Analysis) -> Html {
    let removed_moves = analysis.removed_moves();
    html! {
        <div class="row removed">
            <p role="status">{removed_moves.map(|n| t!(view.text, AnalysisRemoved, n = n))}</p>
            if removed_moves.is_some() {
                {button(view, t!(view.text, GamesUndelete), AnalysisMsg::Unremove).icon(Icon::UNDO)}
            }
        </div>
    }
}
