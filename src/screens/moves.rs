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
    let (text, game) = (view.text, analysis.game());
    let (tree, at) = (analysis.explorer().tree(), analysis.explorer().at());
    let button = |label, msg| Button::new(label, view.send(Msg::Analysis(msg)));
    let comment =
        (view.on).reform(|typed| Msg::Analysis(AnalysisMsg::Typed(Field::Comment, typed)));
    let remove = t!(
        text,
        AnalysisRemove,
        n = if at == NodeId::START {
            1
        } else {
            tree.moves_from(at)
        }
    );
    let mark = |(mark, key): (Mark, Key)| {
        html! {
            <button type="button" class="button" title={text.get(key)} aria-label={format!("{} {}", mark.symbol(), text.get(key))}
                aria-pressed={(tree.mark(at) == Some(mark)).to_string()} aria-disabled={(at == NodeId::START).then_some("true")}
                onclick={view.send(Msg::Analysis(AnalysisMsg::Mark(mark)))}>{mark.symbol()}</button>
        }
    };
    html! {
        <>
            {best_line::view(view, analysis)}
            {move_list::view(view, analysis)}
            <div class="marks" role="group" aria-label={t!(text, MarkTitle)}>{for MARKS.map(mark)}</div>
            {text_area(t!(text, AnalysisComment), analysis.text(&Field::Comment).to_owned(), 1, Some(comment))}
            <div class="row removed">
                <p role="status">{analysis.removed_moves().map(|n| t!(text, AnalysisRemoved, n = n))}</p>
                if analysis.removed_moves().is_some() { {button(t!(text, GamesUndelete), AnalysisMsg::Unremove).icon(Icon::UNDO)} }
            </div>
            <div class="halves">
                {view.button(Key::AnalysisPlay, Msg::PlayFrom(game.clone())).enabled(game.outcome().is_none())}
                {view.link(Key::EditorTitle, Screen::Editor)}
                {button(t!(text, AnalysisPromote), AnalysisMsg::Promote).enabled(tree.nesting(at) > 0)}
                {button(remove, AnalysisMsg::Remove).enabled(at != NodeId::START)}
            </div>
        </>
    }
}
