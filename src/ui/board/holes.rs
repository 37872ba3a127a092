//! What is written and marked on the holes: counts, rings and the preview.

use mancala_play::Preview;
use mancala_rules::{Hole, Move, Pit, Side};
use yew::prelude::*;

use super::BoardProps;
use super::geometry::{Area, Geometry, Point, number};
use super::wood::rounded;

pub struct Holes<'a> {
    pub props: &'a BoardProps,
    pub geometry: &'a Geometry,
}

impl Holes<'_> {
    pub fn view(&self) -> Html {
        // The near row comes first for the keyboard and for screen readers.
        let row = |side: Side| html! { <>{for side.pits().map(|pit| self.pit(pit))}{self.store(side)}</> };
        html! {
            <>
                {row(self.props.bottom)}
                {row(self.props.bottom.opponent())}
                <g aria-hidden="true">{self.props.preview.as_ref().map(|preview| self.preview(preview))}</g>
            </>
        }
    }

    fn pit(&self, pit: Pit) -> Html {
        let Self { props, geometry } = self;
        let (hole, marks) = (Hole::Pit(pit), &props.frame.marks);
        let count = props.frame.count(hole);
        let playable = props.playable.contains(Move::Sow(pit)) || props.waiting == Some(pit);
        let played = marks.played.contains(&pit);
        let chosen = match &props.preview {
            Some(preview) => preview.origin == Some(pit),
            None => props.frame.actor.is_some() && marks.played.last() == Some(&pit),
        };
        let class = classes!(
            "pit",
            (count == 0).then_some("empty"),
            playable.then_some("playable"),
            played.then_some("played"),
            (marks.captured.contains(&pit) && props.preview.is_none()).then_some("captured"),
            (chosen || props.waiting == Some(pit)).then_some("chosen"),
            (props.suggested == Some(pit)).then_some("suggested"),
        );
        let arrow = played.then(|| {
            let place = geometry.beside_count(pit, geometry.label * 0.85 + 13.0).translate();
            html! { <path class="arrow" d="M-5-11 10 0-5 11z" transform={format!("{place}rotate({})", geometry.heading(pit.side()))} /> }
        });
        let letter = props.lettered.then(|| {
            let place = geometry.beside_count(pit, -geometry.label * 0.72 - 15.0);
            self.chip("letter", pit.side(), place, &pit.to_string(), 0.72)
        });
        let note = props.notes.iter().find(|note| note.pit == pit);
        let score = note.map(|note| {
            let class = match (note.certain, note.best) {
                (true, true) => "note certain best",
                (true, false) => "note certain",
                (false, true) => "note best",
                (false, false) => "note",
            };
            let size = if note.text.chars().count() > 4 {
                0.72
            } else {
                0.85
            };
            self.chip(class, pit.side(), geometry.note(hole), &note.text, size)
        });
        let drawing = html! {
            <>
                {rounded(geometry.hole(hole).grown(4.0), f32::MAX, "ring", None, None)}
                {self.chip("count", pit.side(), geometry.count(hole), &self.unambiguous(count), 1.0)}
                {arrow.unwrap_or_default()}
                {letter.unwrap_or_default()}
                {score.unwrap_or_default()}
            </>
        };
        if props.on_input.is_none() {
            return html! { <g {class}>{drawing}</g> };
        }
        // Pits that cannot be played are reached with the arrow keys.
        let tab_stop =
            props.editing || props.position.mover().unwrap_or(props.bottom) == pit.side();
        let mut name = self.spoken(hole, count);
        name.extend(note.map(|note| format!(". {}", note.spoken)));
        html! {
            <g {class} data-pit={pit.to_string()} role="button" tabindex={if tab_stop { "0" } else { "-1" }}
                aria-label={name} aria-disabled={(!playable && !props.editing).to_string()}>
                {rounded(geometry.target(pit), 18.0, "target", None, None)}
                <g aria-hidden="true">{drawing}</g>
            </g>
        }
    }

    fn store(&self, side: Side) -> Html {
        let hole = Hole::Store(side);
        let count = self.props.frame.count(hole);
        html! {
            <g class="store" role="img" aria-label={self.spoken(hole, count)}>
                {self.chip("total", side, self.geometry.count(hole), &self.unambiguous(count), 1.5)}
            </g>
        }
    }

    fn preview(&self, preview: &Preview) -> Html {
        let geometry = self.geometry;
        let reader = self.props.position.mover().unwrap_or(self.props.bottom);
        let ring =
            |hole, class| rounded(geometry.hole(hole).grown(4.0), f32::MAX, class, None, None);
        let gain = |hole: Hole| {
            let (class, seeds, size) = match hole {
                Hole::Store(side) if side == reader => ("gain", usize::from(preview.gain), 1.1),
                // Beside scores, a "+1" would be read as one.
                _ if !self.props.notes.is_empty() => return None,
                _ => (
                    "drop",
                    preview.drops.iter().filter(|&&drop| drop == hole).count(),
                    0.75,
                ),
            };
            (seeds > 0).then(|| {
                self.chip(
                    class,
                    reader,
                    geometry.note(hole),
                    &format!("+{seeds}"),
                    size,
                )
            })
        };
        html! {
            <>
                {for preview.captured.iter().map(|&pit| ring(Hole::Pit(pit), "ring threatened"))}
                {preview.landing.map(|hole| ring(hole, "ring landing"))}
                {for Hole::all().filter_map(gain)}
            </>
        }
    }

    /// A number on a plate, the right way up for `reader`.
    fn chip(
        &self,
        class: &'static str,
        reader: Side,
        centre: Point,
        text: &str,
        size: f32,
    ) -> Html {
        let size = self.geometry.label * size;
        let turned = self.props.face_to_face && reader != self.props.bottom;
        let half_width = size * (0.3 * text.chars().count() as f32 + 0.2).max(0.72);
        let plate = Area {
            centre: Point { x: 0.0, y: 0.0 },
            half_width,
            half_height: size * 0.62,
        };
        html! {
            <g {class} transform={centre.translate() + if turned { "rotate(180)" } else { "" }}>
                {rounded(plate, f32::MAX, "plate", None, None)}
                <text y={number(size * 0.35)} font-size={number(size)}>{text}</text>
            </g>
        }
    }

    /// Across a table, a 6 and a 9 need the dot that dice give them.
    fn unambiguous(&self, count: u8) -> String {
        let dot = self.props.face_to_face && matches!(count, 6 | 9);
        format!("{count}{}", if dot { "." } else { "" })
    }

    fn spoken(&self, hole: Hole, count: u8) -> String {
        let Self { props, .. } = self;
        let seeds = props.text.count("count.seeds", count);
        let owner = &props.owners[hole.side().index()];
        match hole {
            Hole::Pit(pit) => props.text.with(
                "board.pit",
                &[
                    ("pit", &pit.to_string()),
                    ("owner", owner),
                    ("seeds", &seeds),
                ],
            ),
            Hole::Store(_) => props
                .text
                .with("board.store", &[("owner", owner), ("seeds", &seeds)]),
        }
    }
}
