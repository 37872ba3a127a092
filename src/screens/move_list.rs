//! The moves of a record, with its variations, marks and comments.

use mancala_platform::dom;
use mancala_record::{Item, Mark, NodeId};
use mancala_shell::Msg;
use mancala_study::{Analysis, AnalysisMsg};
use mancala_text::t;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use crate::view::View;

/// How many items of a very long record are listed on each side of the current move.
const LISTED_AROUND: usize = 250;

pub fn view(view: View, analysis: &Analysis) -> Html {
    html! { <MoveList at={analysis.explorer().at()} label={t!(view.text, AnalysisList)}>{moves(view, analysis)}</MoveList> }
}

fn moves(view: View, analysis: &Analysis) -> Html {
    let (tree, at) = (analysis.explorer().tree(), analysis.explorer().at());
    let mistakes = analysis.mistakes();
    let items = tree.outline();
    let is_current = |item: &Item| matches!(item, Item::Move(entry) if entry.node == at);
    let current = items.iter().position(is_current).unwrap_or(0);
    let comment = |node| html! { if !tree.comment(node).is_empty() { <span class="comment">{tree.comment(node)}</span> } };
    // A round stays on one line if it can.
    let stay_together = |before: &Item, after: &Item| match (before, after) {
        (Item::Move(a), Item::Move(b)) => !b.opens_round && tree.comment(a.node).is_empty(),
        _ => false,
    };
    let (mut shown, mut index, mut depth, mut interrupted) =
        (vec![comment(NodeId::START)], 0_usize, 0, true);
    for run in items.chunk_by(stay_together) {
        let button = |(place, item): (usize, &Item)| {
            let Item::Move(entry) = item else { return None };
            let mistake = mistakes.iter().find(|(node, _)| *node == entry.node);
            let cost = mistake.map(|(_, mistake)| mistake.cost.seeds());
            Some(html! {
                <button type="button" class={(depth > 0).then_some("side")} aria-current={(entry.node == at).then_some("step")} tabindex="-1"
                    onclick={view.send(Msg::Analysis(AnalysisMsg::GoTo(entry.node)))}>
                    if entry.opens_round || (interrupted && place == 0) { <span class="number">{entry.number()}</span> }
                    {format!("{entry}{}", tree.mark(entry.node).map_or("", Mark::symbol))}
                    if let Some(seeds) = cost {
                        <span class="cost" role="img" aria-label={t!(view.text, AnalysisMistake, seeds = seeds)}>{format!("−{seeds}")}</span>
                    }
                </button>
            })
        };
        let last = run[run.len() - 1];
        shown.extend((index.abs_diff(current) < LISTED_AROUND).then(|| match last {
            Item::Open => html! { <span class="bracket">{"("}</span> },
            Item::Close => html! { <span class="bracket">{")"}</span> },
            Item::Move(entry) => html! { <><div class="round">{for run.iter().enumerate().filter_map(button)}</div>{comment(entry.node)}</> },
        }));
        depth += i32::from(last == Item::Open) - i32::from(last == Item::Close);
        (index, interrupted) = (index + run.len(), !matches!(last, Item::Move(_)));
    }
    html! { <>{for shown} if items.is_empty() { <p class="aside">{t!(view.text, AnalysisNoMoves)}</p> }<span class="comment">{analysis.result()}</span></> }
}

#[derive(PartialEq, Properties)]
struct MoveListProps {
    at: NodeId,
    label: String,
    children: Html,
}

/// Scrolls itself, and nothing around it, to the move that has just become the current one.
#[component]
fn MoveList(props: &MoveListProps) -> Html {
    let node = use_node_ref();
    use_effect_with((props.at, node.clone()), |(_, node)| {
        let Some(list) = node.cast::<Element>() else {
            return;
        };
        let current = list.query_selector("[aria-current]").ok().flatten();
        let top = current.map_or(0, |current| {
            current.unchecked_into::<HtmlElement>().offset_top()
        });
        list.set_scroll_top(top - list.client_height() / 3);
        // The button that has the focus may by now stand for another move.
        if dom::holds_focus(&list) {
            dom::focus(&list);
        }
    });
    html! { <div class="moves" role="group" tabindex="0" aria-label={props.label.clone()} ref={node}>{props.children.clone()}</div> }
}
