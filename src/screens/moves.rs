//! The tab with the engine's best line, the move list, and all that can be done to a move.

use mancala_play::Machine;
use mancala_record::{Mark, NodeId};
use mancala_shell::{Msg, Screen};
use mancala_study::{Analysis, AnalysisMsg, Field};
use mancala_table::{Button, Icon};
use mancala_text::{Key, t};
use yew::prelude::*;

use super::{best_line, move_list};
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
    let on_comment = view
        .on
        .reform(|typed| Msg::Analysis(AnalysisMsg::Typed(Field::Comment, typed)));
    let comment = analysis.text(&Field::Comment).to_owned();
    html! {
        <>
            {best_line::view(view, analysis)}
            {move_list::view(view, analysis)}
            <div class="marks" role="group" aria-label={t!(view.text, MarkTitle)}>
                {for MARKS.map(|(mark, name)| mark_button(view, analysis, mark, name))}
            </div>
            {text_area(t!(view.text, AnalysisComment), comment, 1, Some(on_comment))}
            {removal_status(view, analysis)}
            {actions(view, analysis)}
        </>
    }
}

fn button(view: View, label: String, msg: AnalysisMsg) -> Button {
    Button::new(label, view.send(Msg::Analysis(msg)))
}

fn mark_button(view: View, analysis: &Analysis, mark: Mark, name: Key) -> Html {
    let at = analysis.explorer().at();
    let is_set = analysis.explorer().tree().mark(at) == Some(mark);
    let name = view.text.get(name);
    let label = format!("{} {name}", mark.symbol());
    html! {
        <button type="button" class="button" title={name} aria-label={label}
            aria-pressed={is_set.to_string()} aria-disabled={(at == NodeId::START).then_some("true")}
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

fn actions(view: View, analysis: &Analysis) -> Html {
    let game = analysis.game();
    let tree = analysis.explorer().tree();
    let at = analysis.explorer().at();
    let is_at_start = at == NodeId::START;
    let moves_to_remove = if is_at_start { 1 } else { tree.moves_from(at) };
    let play = view.button(Key::AnalysisPlay, Msg::PlayFrom(game.clone()));
    let promote = button(view, t!(view.text, AnalysisPromote), AnalysisMsg::Promote);
    let remove_label = t!(view.text, AnalysisRemove, n = moves_to_remove);
    let remove = button(view, remove_label, AnalysisMsg::Remove);
    html! {
        <div class="halves">
            {play.enabled(game.outcome().is_none())}
            {view.link(Key::EditorTitle, Screen::Editor)}
            {promote.enabled(tree.nesting(at) > 0)}
            {remove.enabled(!is_at_start)}
        </div>
    }
}
