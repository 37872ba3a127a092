//! The moves of a record, with its variations, marks and comments.

use mancala_platform::dom;
use mancala_record::{Entry, Item, Mark, NodeId, Tree};
use mancala_shell::Msg;
use mancala_study::{Analysis, AnalysisMsg, Mistake, MoveRow};
use mancala_text::{Key, t};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use crate::view::View;

pub fn view(view: View, analysis: &Analysis) -> Html {
    let cursor = analysis.cursor();
    let painter = Painter {
        view,
        tree: cursor.tree(),
        current: cursor.at(),
        mistakes: analysis.mistakes(),
    };
    let rows = MoveRow::all(cursor.tree(), cursor.at());
    let has_score = cursor.game().position().layout().has_stores();
    let invitation = if has_score {
        Key::AnalysisNoMoves
    } else {
        Key::AnalysisNoMovesChance
    };
    html! {
        <MoveList at={cursor.at()} label={t!(view.text, AnalysisList)}>
            <>{for rows.iter().map(|row| painter.row(row))}</>
            if rows.is_empty() { <p class="aside">{view.text.get(invitation)}</p> }
            if let Some(result) = analysis.result() { <p class="comment">{result}</p> }
        </MoveList>
    }
}

struct Painter<'a> {
    view: View<'a>,
    tree: &'a Tree,
    current: NodeId,
    mistakes: Vec<(NodeId, Mistake)>,
}

impl Painter<'_> {
    fn row(&self, row: &MoveRow) -> Html {
        match row {
            MoveRow::Round { number, turns } => html! {
                <div class="round">
                    <span class="number">{number}</span>
                    for turn in turns {
                        <div class="turn">{for turn.iter().map(|entry| self.move_button(entry, None))}</div>
                    }
                </div>
            },
            MoveRow::Comment(place) => html! { <p>{self.comment(*place)}</p> },
            MoveRow::Variation(items) => {
                html! { <div class="variation">{for self.variation(items)}</div> }
            }
        }
    }

    fn variation(&self, items: &[Item]) -> Vec<Html> {
        let mut parts = Vec::new();
        let mut follows_move = false;
        for item in items {
            match item {
                Item::Open => parts.push(html! { <span class="bracket">{"("}</span> }),
                Item::Close => parts.push(html! { <span class="bracket">{")"}</span> }),
                Item::Move(entry) => {
                    let number = (entry.opens_round || !follows_move).then(|| entry.number());
                    parts.push(self.move_button(entry, number));
                    parts.push(self.comment(entry.node));
                }
            }
            follows_move = matches!(item, Item::Move(_));
        }
        parts
    }

    fn move_button(&self, entry: &Entry, number: Option<String>) -> Html {
        let current = (entry.node == self.current).then_some("step");
        let onclick = self.view.send(Msg::Analysis(AnalysisMsg::GoTo(entry.node)));
        let mark = self.tree.mark(entry.node).map_or("", Mark::symbol);
        html! {
            <button type="button" aria-current={current} tabindex="-1" {onclick}>
                if let Some(number) = number { <span class="number">{number}</span> }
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
