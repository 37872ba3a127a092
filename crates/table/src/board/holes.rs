//! The holes: their seeds, counts and marks, and the preview over them. Each hole is a component
//! and a drawing of its own, so a seed that lands makes Yew and the browser redo only that hole.

use std::rc::Rc;

use mancala_play::{Frame, TableView};
use mancala_protocol::Score;
use mancala_rules::{Hole, Mark, Pit, Side, Summary};
use mancala_text::{Key, Text, t};
use yew::prelude::*;

use super::flight::TOO_QUICK_TO_SEE_MS;
use super::geometry::{Area, Geometry, Point, number};
use super::heap::Heap;
use super::mark;
use super::seeds::{self, Seeds};
use super::shapes::rounded;
use crate::Emblem;
use crate::words::{self, Narrator};

/// Who can do what to the board.
#[derive(Clone, Copy, PartialEq)]
pub enum Access {
    Picture,
    Playing,
    Editing,
}

/// All that the holes show besides their seeds. It changes far less often than they do.
#[derive(PartialEq)]
struct Overlay {
    geometry: Geometry,
    seeds: Seeds,
    text: Text,
    access: Access,
    /// With the frame at rest in its final position, and no messages.
    view: TableView,
    /// The marks that the holes have been given on screen.
    hole_marks: Vec<(Hole, Mark)>,
    /// Whether the last pit played is still being sown.
    sowing: bool,
}

#[derive(PartialEq, Properties)]
struct HoleProps {
    hole: Hole,
    /// The seeds that lie in it, the lowest first.
    seeds: Vec<usize>,
    catching: bool,
    overlay: Rc<Overlay>,
}

pub fn view(view: &TableView, text: &Text, access: Access, seeds: &Seeds) -> Html {
    let class = classes!(
        "layer",
        "holes",
        view.preview.is_some().then_some("previewing")
    );
    html! { <div {class}>{drawings(view, text, access, seeds)}</div> }
}

/// An `svg` for each hole, and one for the preview.
pub fn drawings(view: &TableView, text: &Text, access: Access, seeds: &Seeds) -> Html {
    let frame = &view.frame;
    let geometry = seeds.geometry;
    let mut steady = TableView {
        frame: Frame::still(&view.position),
        edges: Default::default(),
        result: None,
        ..view.clone()
    };
    let marks = Rc::make_mut(&mut steady.frame.marks);
    marks.played.clone_from(&frame.marks.played);
    marks.captured.clone_from(&frame.marks.captured);
    let overlay = Rc::new(Overlay {
        hole_marks: frame.to.marks.clone(),
        geometry,
        seeds: seeds.clone(),
        text: text.clone(),
        access,
        view: steady,
        sowing: frame.actor.is_some(),
    });
    let resting = seeds::resting(frame);
    let hole = |hole| {
        let within = resting.iter().filter(|seed| seed.1.hole == hole);
        let seeds = Vec::from_iter(within.map(|seed| seed.0));
        let catching =
            frame.millis >= TOO_QUICK_TO_SEE_MS && frame.to.count(hole) > frame.from.count(hole);
        html! { <HoleView {hole} {seeds} {catching} overlay={Rc::clone(&overlay)} /> }
    };
    // The near row comes first for the keyboard and for screen readers.
    let pits = |side| geometry.layout.row(side).map(Hole::Pit);
    let row = |side| pits(side).chain([Hole::Store(side)]);
    let preview = view.preview.as_ref().map(|preview| {
        html! { <svg class="layer" viewBox={geometry.view_box()} aria-hidden="true">{overlay.preview(preview)}</svg> }
    });
    html! {
        <>
            {for row(view.bottom).chain(row(view.bottom.opponent())).map(hole)}
            {preview.unwrap_or_default()}
        </>
    }
}

#[component]
fn HoleView(props: &HoleProps) -> Html {
    let hole = props.hole;
    let overlay = &props.overlay;
    let count = props.seeds.len() as u8;
    let emblem = hole.owner().and_then(|side| overlay.emblem(side));
    html! {
        <svg class={classes!("layer", emblem.map(Emblem::class))} viewBox={overlay.geometry.view_box()} role="presentation">
            <Heap {hole} within={props.seeds.clone()} seeds={overlay.seeds.clone()} catching={props.catching} />
            {match hole {
                Hole::Pit(pit) => overlay.pit(pit, count),
                Hole::Store(side) => overlay.store(side, count),
                _ => Html::default(),
            }}
        </svg>
    }
}

impl Overlay {
    fn emblem(&self, side: Side) -> Option<Emblem> {
        self.view.sun.map(|sun| Emblem::of(side, sun))
    }

    fn mark_on(&self, hole: Hole) -> Option<Mark> {
        let &(_, mark) = self.hole_marks.iter().find(|(marked, _)| *marked == hole)?;
        Some(mark)
    }

    fn pit(&self, pit: Pit, count: u8) -> Html {
        let hole = Hole::Pit(pit);
        let geometry = self.geometry;
        let view = &self.view;
        let playable = view.playable.contains(&pit);
        let played = view.frame.marks.played.contains(&pit);
        let chosen = match &view.preview {
            Some(preview) => preview.origin == Some(pit),
            None => self.sowing && view.frame.marks.played.last() == Some(&pit),
        };
        let class = classes!(
            "pit",
            (count == 0).then_some("empty"),
            playable.then_some("playable"),
            played.then_some("played"),
            (view.frame.marks.captured.contains(&pit) && view.preview.is_none())
                .then_some("captured"),
            (chosen || view.waiting == Some(pit)).then_some("chosen"),
            (view.suggested == Some(pit)).then_some("suggested"),
        );
        let arrow = played.then(|| {
            let place = geometry.beside_count(pit, geometry.label * 0.85 + 13.0).translate();
            html! { <path class="arrow" d="M-5-11 10 0-5 11z" transform={format!("{place}rotate({})", geometry.heading(pit.side()))} /> }
        });

        let is_marked = view.marked.contains(&pit);
        let rated = view.scores.iter().find(|rated| rated.0 == pit);
        let score = rated.map(|(_, score)| {
            let best = score.value == view.scores[0].1.value;
            let certain = score.exact.then_some("certain");
            let class = classes!("note", certain, best.then_some("best"));
            let text = words::score(&self.text, *score);
            let size = if text.chars().count() > 4 { 0.72 } else { 0.85 };
            self.chip(class, pit.side(), geometry.note(hole), &text, size)
        });
        let drawing = html! {
            <>
                if view.sun.is_some() { {rounded(geometry.hole(hole), f32::MAX, "halo", None, None)} }
                {rounded(geometry.hole(hole).grown(4.0), f32::MAX, "ring", None, None)}
                if is_marked { {rounded(geometry.hole(hole).grown(1.0), f32::MAX, "mark", None, None)} }
                if let Some(mark) = self.mark_on(hole) {
                    {mark::view(geometry, pit, mark, self.emblem(pit.side().opponent()))}
                } else {
                    {self.chip("count", pit.side(), geometry.count(hole), &self.unambiguous(count), 1.0)}
                }
                {arrow.unwrap_or_default()}
                {self.label(pit, count).unwrap_or_default()}
                {score.unwrap_or_default()}
            </>
        };
        if self.access == Access::Picture {
            return html! { <g {class}>{drawing}</g> };
        }
        // Pits that cannot be played are reached with the arrow keys.
        let editing = self.access == Access::Editing;
        let tab_stop = editing || self.reader() == pit.side();
        let mut name = self.spoken(hole, count);
        if is_marked || view.suggested == Some(pit) || view.waiting == Some(pit) {
            name = format!("{name}. {}", t!(self.text, BoardMarked));
        }
        if let Some(&(_, score)) = rated {
            name = format!("{name}. {}", self.spoken_score(score));
        }
        html! {
            <g {class} data-pit={pit.to_string()} role="button" tabindex={if tab_stop { "0" } else { "-1" }}
                aria-label={name} aria-disabled={(!playable && !editing).to_string()}>
                {rounded(geometry.target(pit), 18.0, "target", None, None)}
                <g aria-hidden="true">{drawing}</g>
            </g>
        }
    }

    /// A pit's number, which is always there, or its letter, if that is asked for.
    fn label(&self, pit: Pit, count: u8) -> Option<Html> {
        let geometry = self.geometry;
        // A letter's plate touches its own count's, so that it is not taken for the next pit's.
        let is_wide = count > 9 && !geometry.upright;
        let has_plate = self.view.sun.is_none();
        let apart = 4.0 + geometry.label * if is_wide || !has_plate { 1.12 } else { 0.88 };
        let (class, place) = if geometry.layout.numbered_pits {
            ("number", geometry.pit_number(pit))
        } else if self.view.lettered {
            ("letter", geometry.beside_count(pit, -apart))
        } else {
            return None;
        };
        let label = geometry.layout.label(pit);
        Some(self.chip(class, pit.side(), place, &label, 0.72))
    }

    fn store(&self, side: Side, count: u8) -> Html {
        let hole = Hole::Store(side);
        // A store between the rows is narrow.
        let size = if self.geometry.has_middle_stores() {
            1.15
        } else {
            1.5
        };
        html! {
            <g class="store" role="img" aria-label={self.spoken(hole, count)}>
                {self.chip("total", side, self.geometry.count(hole), &self.unambiguous(count), size)}
            </g>
        }
    }

    fn preview(&self, preview: &Summary) -> Html {
        let geometry = self.geometry;
        let reader = self.reader();
        let ring =
            |hole, class| rounded(geometry.hole(hole).grown(4.0), f32::MAX, class, None, None);
        let gain = |hole: Hole| {
            let drops = preview.drops.iter().filter(|&&drop| drop == hole).count();
            let (class, seeds, size) = match hole {
                Hole::Store(side) if side == reader => ("gain", usize::from(preview.gain), 1.1),
                Hole::Store(_) => ("drop", usize::from(preview.given), 0.75),
                // Beside scores, a "+1" would be read as one.
                _ if !self.view.scores.is_empty() => return None,
                _ => ("drop", drops, 0.75),
            };
            let place = geometry.note(hole);
            let text = format!("+{seeds}");
            (seeds > 0).then(|| self.chip(class, reader, place, &text, size))
        };
        html! {
            <>
                {for preview.captures.iter().map(|&(hole, _)| ring(hole, "ring threatened"))}
                {preview.landing.map(|hole| ring(hole, "ring landing"))}
                {for geometry.layout.holes().filter_map(gain)}
            </>
        }
    }

    /// A number on a plate, the right way up for `reader`.
    fn chip(
        &self,
        class: impl Into<Classes>,
        reader: Side,
        centre: Point,
        text: &str,
        size: f32,
    ) -> Html {
        let size = self.geometry.label * size;
        let turned = self.view.face_to_face && reader != self.geometry.bottom;
        let half_width = size * (0.31 * text.chars().count() as f32 + 0.24).max(0.72);
        let plate = Area {
            centre: Point::ORIGIN,
            half_width,
            half_height: size * 0.62,
        };
        html! {
            <g class={class.into()} transform={centre.translate() + if turned { "rotate(180)" } else { "" }}>
                {rounded(plate, f32::MAX, "plate", None, None)}
                <text y={number(size * 0.35)} font-size={number(size)}>{text}</text>
            </g>
        }
    }

    /// Across a table, a 6 and a 9 need the dot that dice give them.
    fn unambiguous(&self, count: u8) -> String {
        let dot = self.view.face_to_face && matches!(count, 6 | 9);
        format!("{count}{}", if dot { "." } else { "" })
    }

    fn spoken(&self, hole: Hole, seeds: u8) -> String {
        let narrator = Narrator::new(&self.text, &self.view.names);
        let layout = self.geometry.layout;
        if let (Hole::Pit(pit), Some(mark)) = (hole, self.mark_on(hole)) {
            let id = format!("board-{}", mark.name);
            return narrator.about_by_id(
                pit.side().opponent(),
                &id,
                &[("pit", &layout.label(pit))],
            );
        }
        let owner = hole
            .owner()
            .map(|side| narrator.about(side, Key::BoardOwner, &[]));
        let owner = owner.unwrap_or_default();
        match hole {
            Hole::Pit(pit) => t!(
                self.text,
                BoardPit,
                pit = layout.label(pit),
                owner = owner,
                seeds = seeds
            ),
            _ => t!(self.text, BoardStore, owner = owner, seeds = seeds),
        }
    }

    fn spoken_score(&self, score: Score) -> String {
        let value = words::score(&self.text, score);
        if score.exact {
            t!(self.text, AnalysisPitExact, score = value)
        } else {
            t!(self.text, AnalysisPitEstimate, score = value)
        }
    }

    /// The player to move, or the near one once the game is over.
    fn reader(&self) -> Side {
        self.view.position.mover().unwrap_or(self.view.bottom)
    }
}
