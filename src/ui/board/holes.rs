//! The holes: their seeds, counts and marks, and the preview over them. Each hole is a component
//! and a drawing of its own, so a seed that lands makes Yew and the browser redo only that hole.

use std::rc::Rc;

use mancala_play::Preview;
use mancala_rules::{Hole, Move, Moves, Pit, Side};
use mancala_text::Text;
use yew::prelude::*;

use super::geometry::{Area, Geometry, Point, number};
use super::wood::rounded;
use super::{BoardProps, Note, seeds};

/// All that the holes show besides their seeds. The fields are those of [`BoardProps`].
#[derive(PartialEq)]
struct Dressing {
    geometry: Geometry,
    id: AttrValue,
    text: Text,
    owners: [String; 2],
    /// The player to move, or the near one once the game is over.
    reader: Side,
    face_to_face: bool,
    playable: Moves,
    waiting: Option<Pit>,
    suggested: Option<Pit>,
    preview: Option<Preview>,
    played: Vec<Pit>,
    captured: Vec<Pit>,
    /// Whether the last pit played is still being sown.
    sowing: bool,
    notes: Vec<Note>,
    lettered: bool,
    editing: bool,
    interactive: bool,
}

#[derive(PartialEq, Properties)]
struct HoleProps {
    hole: Hole,
    /// The seeds that lie in it, the lowest first.
    seeds: Vec<usize>,
    dressing: Rc<Dressing>,
}

pub fn view(props: &BoardProps, geometry: Geometry, id: &AttrValue) -> Html {
    let frame = &props.frame;
    let dressing = Rc::new(Dressing {
        geometry,
        id: id.clone(),
        text: props.text.clone(),
        owners: props.owners.clone(),
        reader: props.position.mover().unwrap_or(props.bottom),
        face_to_face: props.face_to_face,
        playable: props.playable.clone(),
        waiting: props.waiting,
        suggested: props.suggested,
        preview: props.preview.clone(),
        played: frame.marks.played.clone(),
        captured: frame.marks.captured.clone(),
        sowing: frame.actor.is_some(),
        notes: props.notes.clone(),
        lettered: props.lettered,
        editing: props.editing,
        interactive: props.on_input.is_some(),
    });
    let resting = seeds::journeys(frame, true);
    let hole = |hole| {
        let seeds: Vec<usize> = resting
            .iter()
            .filter(|seed| seed.1.hole == hole)
            .map(|seed| seed.0)
            .collect();
        html! { <HoleView {hole} {seeds} dressing={Rc::clone(&dressing)} /> }
    };
    // The near row comes first for the keyboard and for screen readers.
    let row = |side: Side| side.pits().map(Hole::Pit).chain([Hole::Store(side)]);
    let preview = props.preview.as_ref().map(|preview| {
        html! { <svg class="layer" viewBox={geometry.view_box()} aria-hidden="true">{dressing.preview(preview)}</svg> }
    });
    html! {
        <div class={classes!("layer", "holes", preview.is_some().then_some("previewing"))}>
            {for row(props.bottom).chain(row(props.bottom.opponent())).map(hole)}
            {preview.unwrap_or_default()}
        </div>
    }
}

struct HoleView;

impl Component for HoleView {
    type Message = ();
    type Properties = HoleProps;

    fn create(_: &Context<Self>) -> Self {
        Self
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let HoleProps {
            hole,
            seeds,
            dressing,
        } = ctx.props();
        let count = seeds.len() as u8;
        html! {
            <svg class="layer" viewBox={dressing.geometry.view_box()} role="presentation">
                {seeds::heap(*hole, seeds, &dressing.geometry, &dressing.id)}
                {match *hole {
                    Hole::Pit(pit) => dressing.pit(pit, count),
                    Hole::Store(side) => dressing.store(side, count),
                }}
            </svg>
        }
    }
}

impl Dressing {
    fn pit(&self, pit: Pit, count: u8) -> Html {
        let (hole, geometry) = (Hole::Pit(pit), self.geometry);
        let playable = self.playable.contains(Move::Sow(pit)) || self.waiting == Some(pit);
        let played = self.played.contains(&pit);
        let chosen = match &self.preview {
            Some(preview) => preview.origin == Some(pit),
            None => self.sowing && self.played.last() == Some(&pit),
        };
        let class = classes!(
            "pit",
            (count == 0).then_some("empty"),
            playable.then_some("playable"),
            played.then_some("played"),
            (self.captured.contains(&pit) && self.preview.is_none()).then_some("captured"),
            (chosen || self.waiting == Some(pit)).then_some("chosen"),
            (self.suggested == Some(pit)).then_some("suggested"),
        );
        let arrow = played.then(|| {
            let place = geometry.beside_count(pit, geometry.label * 0.85 + 13.0).translate();
            html! { <path class="arrow" d="M-5-11 10 0-5 11z" transform={format!("{place}rotate({})", geometry.heading(pit.side()))} /> }
        });
        let letter = self.lettered.then(|| {
            let place = geometry.beside_count(pit, -geometry.label * 0.72 - 15.0);
            self.chip("letter", pit.side(), place, &pit.to_string(), 0.72)
        });
        let note = self.notes.iter().find(|note| note.pit == pit);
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
        if !self.interactive {
            return html! { <g {class}>{drawing}</g> };
        }
        // Pits that cannot be played are reached with the arrow keys.
        let tab_stop = self.editing || self.reader == pit.side();
        let mut name = self.spoken(hole, count);
        name.extend(note.map(|note| format!(". {}", note.spoken)));
        html! {
            <g {class} data-pit={pit.to_string()} role="button" tabindex={if tab_stop { "0" } else { "-1" }}
                aria-label={name} aria-disabled={(!playable && !self.editing).to_string()}>
                {rounded(geometry.target(pit), 18.0, "target", None, None)}
                <g aria-hidden="true">{drawing}</g>
            </g>
        }
    }

    fn store(&self, side: Side, count: u8) -> Html {
        let hole = Hole::Store(side);
        html! {
            <g class="store" role="img" aria-label={self.spoken(hole, count)}>
                {self.chip("total", side, self.geometry.count(hole), &self.unambiguous(count), 1.5)}
            </g>
        }
    }

    fn preview(&self, preview: &Preview) -> Html {
        let geometry = self.geometry;
        let reader = self.reader;
        let ring =
            |hole, class| rounded(geometry.hole(hole).grown(4.0), f32::MAX, class, None, None);
        let gain = |hole: Hole| {
            let (class, seeds, size) = match hole {
                Hole::Store(side) if side == reader => ("gain", usize::from(preview.gain), 1.1),
                // Beside scores, a "+1" would be read as one.
                _ if !self.notes.is_empty() => return None,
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
        let turned = self.face_to_face && reader != self.geometry.bottom;
        let half_width = size * (0.3 * text.chars().count() as f32 + 0.2).max(0.72);
        let plate = Area {
            centre: Point::ORIGIN,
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
        let dot = self.face_to_face && matches!(count, 6 | 9);
        format!("{count}{}", if dot { "." } else { "" })
    }

    fn spoken(&self, hole: Hole, count: u8) -> String {
        let seeds = self.text.count("count.seeds", count);
        let owner = &self.owners[hole.side().index()];
        match hole {
            Hole::Pit(pit) => self.text.with(
                "board.pit",
                &[
                    ("pit", &pit.to_string()),
                    ("owner", owner),
                    ("seeds", &seeds),
                ],
            ),
            Hole::Store(_) => self
                .text
                .with("board.store", &[("owner", owner), ("seeds", &seeds)]),
        }
    }
}
