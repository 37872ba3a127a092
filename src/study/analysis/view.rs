//! The analysis board's markup, apart from its two tabs.

use mancala_protocol::Line;
use mancala_rules::{Move, Pit, Turn};
use mancala_study::{Go, Score};
use yew::prelude::*;

use super::{Analysis, Msg, Tab};
use crate::study::desk::{Desk, Page, group, renewed};
use crate::study::editor::number_field;
use crate::study::{Door, Msg as Outer};
use crate::ui::board::Note;
use crate::ui::widgets::{Button, segmented};
use crate::ui::{Coach, Icon, words};

const EXPORT: Icon = Icon("M12 3v12l-4-4M12 15l4-4M5 20h14");

impl Analysis {
    pub fn view(&self, desk: Desk) -> Page {
        let (text, rules) = (desk.text, self.explorer.game().rules());
        let tabs = vec![text.get("analysis.moves"), text.get("review.title")];
        let choose = desk.choice(|index| Outer::Analysis(Msg::Tab(index)));
        let mut parts = vec![segmented(
            text.get("analysis.show"),
            "tab",
            tabs,
            Some(self.tab as usize),
            &choose,
        )];
        if let Some((records, shown)) = self.file.as_ref().filter(|file| file.0.len() > 1) {
            let label = text.with("analysis.game-of", &[("all", &records.len().to_string())]);
            parts.push(number_field(
                label,
                shown + 1,
                (1, records.len()),
                &desk.choice(|number| Outer::Analysis(Msg::Pick(number))),
            ));
        }
        let body = match self.tab {
            Tab::Moves => self.moves_tab(desk),
            Tab::Review => self.review_tab(desk),
        };
        let (import, import_icon) = Door::Import.title_and_icon();
        let buttons = [
            desk.button(import, Outer::Open(Door::Import))
                .icon(import_icon),
            button(desk, "export.title", Msg::Export).icon(EXPORT),
        ];
        let panel = [group("panel-head", parts), renewed(self.tab as usize, body)]
            .into_iter()
            .collect();
        Page {
            title: text.get("analysis.title"),
            subtitle: format!(
                "{} · {}",
                words::game_name(text, rules),
                words::rules_summary(text, rules)
            ),
            buttons: buttons
                .into_iter()
                .map(|button| button.class("compact").view())
                .collect(),
            body: desk.bench("working", &self.demo, self.coach(desk), panel),
        }
    }

    fn coach(&self, desk: Desk) -> Coach {
        let step = |key, icon, go| {
            let step = button(desk, key, Msg::Go(go)).icon(icon).class("bare");
            step.enabled(self.explorer.target(go).is_some()).view()
        };
        let tools = [
            step("replay.first", Icon::FIRST, Go::Start),
            step("replay.back", Icon::BACK, Go::Back),
            step("replay.next", Icon::NEXT, Go::Forward),
            step("replay.last", Icon::LAST, Go::End),
            button(desk, "menu.flip", Msg::Flip)
                .icon(Icon::FLIP)
                .class("bare spare")
                .view(),
        ];
        let lines = if self.settled {
            self.explorer.lines()
        } else {
            &[]
        };
        let note = |line: &Line| {
            let score = Score::of(line);
            let spoken = if score.exact {
                "analysis.pit-exact"
            } else {
                "analysis.pit-estimate"
            };
            Some(Note {
                pit: self.pit_of(line)?,
                text: score.to_string(),
                spoken: desk.text.with(spoken, &[("score", &score.to_string())]),
                certain: score.exact,
                best: line.score == lines[0].score,
            })
        };
        Coach {
            notes: lines.iter().filter_map(note).collect(),
            lettered: true,
            tools: tools.into_iter().collect(),
            ..Coach::default()
        }
    }

    /// The pit to tap for a line's first move. Stopping a chain has none.
    fn pit_of(&self, line: &Line) -> Option<Pit> {
        match (line.first_move()?, self.explorer.game().position().turn()) {
            (Move::Sow(pit), _) | (Move::SowOn, Turn::Chain(_, pit)) => Some(pit),
            _ => None,
        }
    }
}

pub(super) fn button(desk: Desk, key: &str, msg: Msg) -> Button {
    desk.button(key, Outer::Analysis(msg))
}

/// A score on a plate: solid if it is proved, and dashed if it is an estimate.
pub(super) fn badge(score: Score) -> Html {
    html! { <b class={classes!("badge", score.exact.then_some("certain"))}>{score.to_string()}</b> }
}
