//! The tab with the graph of the game and the moves that cost most.

use std::fmt::Write;

use mancala_protocol::SEED;
use mancala_rules::Side;
use mancala_study::{Mistake, Review};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::view::button;
use super::{Analysis, Msg};
use crate::study::Msg as Outer;
use crate::study::desk::{Desk, group, heading, paragraph, status, tile};
use crate::ui::words::Narrator;

/// The graph reaches at least this many seeds each way, so that a close game looks close.
const LEAST_REACH: i32 = 6;

impl Analysis {
    pub(super) fn review_tab(&self, desk: Desk) -> Html {
        let text = desk.text;
        let main = self.explorer.tree().main_game();
        let start = button(desk, "review.start", Msg::Review)
            .class("primary")
            .enabled(!main.moves().is_empty());
        let Some(review) = self
            .review
            .as_ref()
            .filter(|review| !review.game().moves().is_empty())
        else {
            return group(
                "panel-body",
                vec![status("", text.get("review.about")), start.view()],
            );
        };
        let (done, all) = review.progress();
        let mistakes = review.costliest();
        let mut parts = vec![self.graph(desk, review, &mistakes)];
        if !review.is_complete() {
            parts.push(status("aside", text.get("review.working")));
            let bar = html! { <progress value={done.to_string()} max={all.to_string()} aria-label={text.get("review.working")} /> };
            parts.push(group(
                "row",
                vec![bar, button(desk, "review.cancel", Msg::CancelReview).view()],
            ));
            return group("panel-body", parts);
        }
        parts.push(status(
            "aside",
            text.get(if mistakes.is_empty() {
                "review.flawless"
            } else {
                "review.done"
            }),
        ));
        if !mistakes.is_empty() {
            parts.push(heading(text.get("review.costliest")));
        }
        parts.extend(
            mistakes
                .iter()
                .map(|mistake| self.mistake(desk, review, mistake)),
        );
        if main.moves() != review.game().moves() {
            parts.push(start.view());
        }
        group("panel-body", parts)
    }

    fn mistake(&self, desk: Desk, review: &Review, mistake: &Mistake) -> Html {
        let (text, before) = (desk.text, review.game_after(mistake.index));
        let narrator = Narrator {
            text,
            save: &self.seating,
        };
        let played = [
            ("n", &*mistake.round.to_string()),
            ("move", &mistake.played.to_string()),
        ];
        let title = narrator.about(mistake.side, "review.played", &played);
        let seeds = text.count("count.seeds", mistake.cost.seeds().unsigned_abs() as usize);
        let key = if mistake.cost.exact {
            "review.cost"
        } else {
            "review.cost-about"
        };
        let cost = text.with(
            key,
            &[("seeds", &seeds), ("move", &mistake.better.to_string())],
        );
        let mut parts = vec![tile(
            desk,
            title,
            cost,
            false,
            Outer::Analysis(Msg::GoReviewed(mistake.index)),
        )];
        if before.moves() != self.explorer.game().moves() {
            return group("mistake", parts);
        }
        parts.push(
            desk.button("review.try-again", self.play_on(desk, before))
                .class("primary")
                .view(),
        );
        group("mistake chosen", parts)
    }

    /// The expected margin of the player at the bottom, under a slider that steps through the game.
    fn graph(&self, desk: Desk, review: &Review, mistakes: &[Mistake]) -> Html {
        let (text, near, moves) = (desk.text, self.near_side(), review.game().moves());
        let margins = review.margins();
        let reach = margins
            .iter()
            .map(|(_, score)| score.value.abs() / SEED + 1)
            .fold(LEAST_REACH, i32::max);
        let (mut line, mut dots) = (String::new(), String::new());
        for &(count, score) in &margins {
            let point = format!("{count} {}", -score.seen_by(near).value);
            let _ = write!(line, " {point}");
            if mistakes.iter().any(|mistake| mistake.index == count) {
                let _ = write!(dots, "M{point}h0");
            }
        }
        let (first, height) = (margins.last().map_or(0, |margin| margin.0), reach * SEED);
        let here = moves
            .iter()
            .zip(self.explorer.game().moves())
            .take_while(|(a, b)| a == b)
            .count();
        let path = |class: &'static str, d: String| html! { <path {class} {d} /> };
        let paths = [
            path("area", format!("M{} 0{line} {first} 0z", moves.len())),
            path("axis", format!("M0 0H{}", moves.len())),
            path("cursor", format!("M{here} -{height}V{height}")),
            path(
                "curve",
                if line.is_empty() {
                    line
                } else {
                    format!("M{line}")
                },
            ),
            path("slips", dots),
        ];
        let value = margins
            .iter()
            .find(|margin| margin.0 == here)
            .map(|margin| margin.1.seen_by(near).to_string());
        let oninput = desk.link.callback(|event: InputEvent| {
            Outer::Analysis(Msg::GoReviewed(
                event
                    .target_unchecked_into::<HtmlInputElement>()
                    .value_as_number() as usize,
            ))
        });
        let edge =
            |class, side: Side| paragraph(class, format!("{} +{reach}", self.name(desk, side)));
        html! {
            <div class="graph">
                <svg viewBox={format!("0 -{height} {} {}", moves.len(), 2 * height)} preserveAspectRatio="none" aria-hidden="true">{for paths}</svg>
                {edge("ahead", near)}
                {edge("behind", near.opponent())}
                <input type="range" min="0" max={moves.len().to_string()} value={here.to_string()} {oninput}
                    aria-label={text.with("review.graph", &[("name", &self.name(desk, near))])}
                    aria-valuetext={text.with("review.point", &[("n", &here.to_string()), ("score", &value.unwrap_or_default())])} />
            </div>
        }
    }
}
