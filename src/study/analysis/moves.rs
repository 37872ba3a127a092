//! The tab with the engine's best line, the move list and the comment.

use mancala_record::{Item, Mark, NodeId};
use mancala_study::{Go, Score};
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use super::view::{badge, button};
use super::{Analysis, Msg};
use crate::platform::dom;
use crate::study::desk::{Desk, group, paragraph};
use crate::study::records::text_area;
use crate::study::{Door, Msg as Outer};
use crate::ui::words::Narrator;

/// How many items of a very long record are listed on each side of the current move.
const LISTED_AROUND: usize = 250;
const BEST_LINE_MOVES: usize = 14;

impl Analysis {
    pub(super) fn moves_tab(&self, desk: Desk) -> Html {
        let (explorer, game) = (&self.explorer, self.explorer.game());
        let comment = self
            .typed
            .as_deref()
            .unwrap_or(explorer.tree().comment(explorer.at()));
        let set_comment = desk
            .link
            .callback(|typed| Outer::Analysis(Msg::Comment(typed)));
        let buttons = [
            desk.button("analysis.play", self.play_on(desk, game.clone()))
                .enabled(game.outcome().is_none()),
            desk.button(Door::Editor.title_and_icon().0, Outer::Edit(game.clone())),
            button(desk, "analysis.promote", Msg::Promote)
                .enabled(explorer.tree().nesting(explorer.at()) > 0),
            button(desk, "analysis.remove", Msg::Remove).enabled(explorer.at() != NodeId::START),
        ];
        let parts = vec![
            self.best_line(desk),
            self.move_list(desk),
            text_area(
                desk.text.get("analysis.comment"),
                comment,
                1,
                Some(&set_comment),
            ),
            group(
                "halves",
                buttons.into_iter().map(|button| button.view()).collect(),
            ),
        ];
        group("panel-body", parts)
    }

    fn best_line(&self, desk: Desk) -> Html {
        let (text, game) = (desk.text, self.explorer.game());
        let parts = match (
            self.explorer
                .analysis
                .as_ref()
                .zip(self.explorer.lines().first()),
            game.position().mover(),
        ) {
            (Some((analysis, best)), Some(side)) => {
                let key = if best.exact {
                    "analysis.exact"
                } else {
                    "analysis.estimate"
                };
                let narrator = Narrator {
                    text,
                    save: &self.seating,
                };
                let about = narrator.about(side, key, &[("n", &analysis.depth.to_string())]);
                let moves: String = best
                    .moves
                    .chars()
                    .take(BEST_LINE_MOVES)
                    .flat_map(|letter| [' ', letter])
                    .collect();
                vec![
                    badge(Score::of(best)),
                    paragraph(
                        "line",
                        text.with("analysis.best", &[("moves", moves.trim_start())]),
                    ),
                    paragraph("aside", about),
                ]
            }
            (_, Some(_)) if self.search.is_none() => Vec::new(),
            (_, Some(_)) => vec![paragraph("aside", text.get("analysis.thinking"))],
            (_, None) => vec![paragraph("aside", text.get("refused.game-over"))],
        };
        group("best-line", parts)
    }

    fn move_list(&self, desk: Desk) -> Html {
        let (tree, at) = (self.explorer.tree(), self.explorer.at());
        let items = tree.outline();
        let current = items
            .iter()
            .position(|item| matches!(item, Item::Move(entry) if entry.node == at));
        let listed = current.unwrap_or(0).saturating_sub(LISTED_AROUND)
            ..current.unwrap_or(0) + LISTED_AROUND;
        let span = |class: &'static str, text: &str| html! { <span {class}>{text}</span> };
        let comment = |node| {
            Some(tree.comment(node))
                .filter(|text| !text.is_empty())
                .map(|text| span("comment", text))
        };
        let mut shown: Vec<Html> = comment(NodeId::START).into_iter().collect();
        let (mut depth, mut interrupted, mut round) = (0, true, Vec::new());
        for (index, item) in items.iter().enumerate().take(listed.end) {
            depth += usize::from(*item == Item::Open);
            // A round stays on one line if it can.
            if !round.is_empty() && !matches!(item, Item::Move(entry) if !entry.opens_round) {
                shown.push(group("round", std::mem::take(&mut round)));
            }
            match item {
                _ if index < listed.start => {}
                Item::Open => shown.push(span("bracket", "(")),
                Item::Close => shown.push(span("bracket", ")")),
                Item::Move(entry) => {
                    let number =
                        (entry.opens_round || interrupted).then(|| span("number", &entry.number()));
                    let is_current = entry.node == at;
                    let label =
                        format!("{entry}{}", tree.mark(entry.node).map_or("", Mark::symbol));
                    round.push(html! {
                        <button type="button" class={(depth > 0).then_some("side")} aria-current={is_current.then_some("step")} tabindex="-1"
                            onclick={desk.send(Outer::Analysis(Msg::Go(Go::To(entry.node)))).reform(drop)}>{number}{label}</button>
                    });
                    if let Some(comment) = comment(entry.node) {
                        shown.extend([group("round", std::mem::take(&mut round)), comment]);
                    }
                }
            }
            depth -= usize::from(*item == Item::Close);
            interrupted = !matches!(item, Item::Move(_));
        }
        shown.push(group("round", round));
        if items.is_empty() {
            shown.push(paragraph("aside", desk.text.get("analysis.no-moves")));
        }
        html! { <div class="moves" role="group" tabindex="0" aria-label={desk.text.get("analysis.list")}>{for shown}</div> }
    }

    /// Scrolls the list, and nothing around it, to the move that has just become the current one.
    pub fn reveal_move(&mut self, screen: &Element) {
        let find = |selector| screen.query_selector(selector).ok().flatten();
        let Some(list) = find(".moves").filter(|_| std::mem::take(&mut self.moved)) else {
            return;
        };
        let current = find(".moves [aria-current]");
        let top = current.as_ref().map_or(0, |current| {
            wasm_bindgen::JsCast::unchecked_ref::<HtmlElement>(current).offset_top()
        });
        list.set_scroll_top(top - list.client_height() / 3);
        // A move that had the focus may be about to leave the list.
        if find(".moves :focus").is_some() {
            dom::focus(&list);
        }
    }
}
