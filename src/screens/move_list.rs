//! The moves of a record, with its variations, marks and comments.

use mancala_platform::dom;
use mancala_record::{Entry, Item, Mark, NodeId, Tree};
use mancala_shell::Msg;
use mancala_study::{Analysis, AnalysisMsg, Mistake};
use mancala_text::{Key, t};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use crate::view::View;

/// How many items of a very long record are listed on each side of the current move.
const LISTED_AROUND: usize = 250;

pub fn view(view: View, analysis: &Analysis) -> Html {
    let explorer = analysis.explorer();
    let painter = Painter {
        view,
        tree: explorer.tree(),
        current: explorer.at(),
        mistakes: analysis.mistakes(),
    };
    let items = explorer.tree().outline();
    let has_score = explorer.game().position().layout().has_stores();
    let invitation = if has_score {
        Key::AnalysisNoMoves
    } else {
        Key::AnalysisNoMovesChance
    };
    html! {
        <MoveList at={explorer.at()} label={t!(view.text, AnalysisList)}>
            {painter.comment(NodeId::START)}
            <>{for painter.items_near_current(&items)}</>
            if items.is_empty() { <p class="aside">{view.text.get(invitation)}</p> }
            <span class="comment">{analysis.result()}</span>
        </MoveList>
    }
}

struct Painter<'a> {
    view: View<'a>,
    tree: &'a Tree,
    current: NodeId,
    mistakes: Vec<(NodeId, Mistake)>,
}

/// Where in the list a move stands.
#[derive(Clone, Copy)]
struct Surroundings {
    open_variations: usize,
    follows_move: bool,
}

impl Painter<'_> {
    fn items_near_current(&self, items: &[Item]) -> Vec<Html> {
        let is_current =
            |item: &Item| matches!(item, Item::Move(entry) if entry.node == self.current);
        let current_index = items.iter().position(is_current).unwrap_or(0);
        let mut surroundings = Surroundings {
            open_variations: 0,
            follows_move: false,
        };
        let mut shown = Vec::new();
        let mut index: usize = 0;
        for group in items.chunk_by(|before, after| self.stay_together(before, after)) {
            if index.abs_diff(current_index) < LISTED_AROUND {
                shown.push(self.group(group, surroundings));
            }
            match group[0] {
                Item::Open => surroundings.open_variations += 1,
                Item::Close => surroundings.open_variations -= 1,
                Item::Move(_) => {}
            }
            surroundings.follows_move = matches!(group[0], Item::Move(_));
            index += group.len();
        }
        shown
    }

    /// A round stays on one line if it can.
    fn stay_together(&self, before: &Item, after: &Item) -> bool {
        let (Item::Move(before), Item::Move(after)) = (before, after) else {
            return false;
        };
        !after.opens_round && self.tree.comment(before.node).is_empty()
    }

    /// A bracket, or some moves of one round with the comment on the last.
    fn group(&self, group: &[Item], mut surroundings: Surroundings) -> Html {
        let mut buttons = Vec::new();
        let mut last = NodeId::START;
        for item in group {
            let entry = match item {
                Item::Open => return html! { <span class="bracket">{"("}</span> },
                Item::Close => return html! { <span class="bracket">{")"}</span> },
                Item::Move(entry) => entry,
            };
            buttons.push(self.move_button(entry, surroundings));
            surroundings.follows_move = true;
            last = entry.node;
        }
        html! { <><div class="round">{for buttons}</div>{self.comment(last)}</> }
    }

    fn move_button(&self, entry: &Entry, surroundings: Surroundings) -> Html {
        let class = (surroundings.open_variations > 0).then_some("side");
        let current = (entry.node == self.current).then_some("step");
        let onclick = self.view.send(Msg::Analysis(AnalysisMsg::GoTo(entry.node)));
        let mark = self.tree.mark(entry.node).map_or("", Mark::symbol);
        html! {
            <button type="button" {class} aria-current={current} tabindex="-1" {onclick}>
                if entry.opens_round || !surroundings.follows_move {
                    <span class="number">{entry.number()}</span>
                }
                {format!("{entry}{mark}")}
                {self.cost(entry.node)}
            </button>
        }
    }

    fn cost(&self, node: NodeId) -> Html {
        let Some((_, mistake)) = self.mistakes.iter().find(|(at, _)| *at == node) else {
            return Html::default();
        };
        let text = self.view.text;
        let start = self.tree.start().position();
        let (cost, label) = if start.layout().has_stores() {
            let seeds = mistake.cost.seeds();
            (seeds.to_string(), t!(text, AnalysisMistake, seeds = seeds))
        } else {
            let n = mistake.cost.as_change_of_chance(start.total_seeds());
            (
                t!(text, Percent, n = n),
                t!(text, MarkMistake) + " −" + &t!(text, Percent, n = n),
            )
        };
        html! { <span class="cost" role="img" aria-label={label}>{format!("−{cost}")}</span> }
    }

    fn comment(&self, node: NodeId) -> Html {
        let comment = self.tree.comment(node);
        html! { if !comment.is_empty() { <span class="comment">{comment}</span> } }
    }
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
