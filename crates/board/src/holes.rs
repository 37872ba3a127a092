//! The holes, with the marks of the turn on them. Each is a drawing of its own, so a seed that lands
//! makes the browser redo only that one.

use std::rc::Rc;

use mancala_rules::{Direction, Hole, Pit, Row, Side};
use mancala_timeline::Playback;
use yew::prelude::*;

use crate::geometry::{Geometry, Point};
use crate::heap::{HeapView, Numerals};
use crate::stage::Stage;
use crate::svg::{Chip, factor, rounded, translate};
use crate::{Emblem, Labels, Note, Scene, preview};

/// A drawing for each hole, and one for the preview. Without `labels` they are only a picture.
pub fn drawings(scene: &Scene, labels: Option<&Labels>, stage: &Rc<Stage>) -> Html {
    let layout = scene.appearance.layout;
    let numerals = Numerals {
        are_upside_down: scene.reader != scene.appearance.bottom,
        have_dots: scene.is_read_from_both_sides,
    };
    let hole_view = |hole| {
        html! {
            <HoleView {hole} stage={Rc::clone(stage)} playback={scene.playback.clone()} {numerals}
                marks={Marks::of(scene, hole)} access={labels.map(|labels| Access::of(labels, hole))} />
        }
    };
    // The near row comes first for the keyboard and for screen readers.
    let holes_of = |side: Side| {
        let others = [
            Hole::SharedEnd(side),
            Hole::Store(side),
            Hole::Reserve(side),
        ];
        let others = others
            .into_iter()
            .filter(|&hole| layout.holes().any(|it| it == hole));
        layout.pits_of(side).map(Hole::Pit).chain(others)
    };
    let bottom = scene.appearance.bottom;
    html! {
        <>
            <>{for holes_of(bottom).chain(holes_of(bottom.opponent())).map(hole_view)}</>
            if let Some(summary) = &scene.preview { {preview::view(summary, stage, numerals)} }
        </>
    }
}

/// What the scene says of one hole.
#[derive(Default, PartialEq)]
struct Marks {
    is_playable: bool,
    is_two_way: bool,
    is_chosen: bool,
    is_suggested: bool,
    is_marked: bool,
    is_captured: bool,
    is_played: bool,
    /// The direction that the move named, if the pit was played.
    direction: Option<Direction>,
    note: Option<Note>,
}

impl Marks {
    fn of(scene: &Scene, hole: Hole) -> Self {
        // A preview's captures take the place of the last turn's.
        let is_captured = match &scene.preview {
            Some(preview) => preview.captures.iter().any(|&(taken, _)| taken == hole),
            None => scene.captured.contains(&hole),
        };
        let is_marked = scene.marked.contains(&hole);
        let Hole::Pit(pit) = hole else {
            return Self {
                is_marked,
                is_captured,
                ..Self::default()
            };
        };
        let played = scene.played.iter().rfind(|mv| mv.pit() == Some(pit));
        Self {
            is_playable: scene.playable.contains(&pit),
            is_two_way: scene.two_way.contains(&pit),
            is_chosen: scene.chosen == Some(pit),
            is_suggested: scene.suggested == Some(pit),
            is_marked,
            is_captured,
            is_played: played.is_some(),
            direction: played.and_then(|mv| mv.direction()),
            note: scene.notes.iter().find(|note| note.pit == pit).cloned(),
        }
    }

    fn classes(&self) -> Classes {
        classes!(
            self.is_playable.then_some("playable"),
            self.is_played.then_some("played"),
            self.is_captured.then_some("captured"),
            self.is_chosen.then_some("chosen"),
            self.is_suggested.then_some("suggested"),
        )
    }
}

/// A hole as a keyboard and a screen reader meet it.
#[derive(PartialEq)]
struct Access {
    label: String,
    is_tab_stop: bool,
}

impl Access {
    fn of(labels: &Labels, hole: Hole) -> Self {
        let label = labels.holes.iter().find(|(named, _)| *named == hole);
        Self {
            label: label.map(|(_, label)| label.clone()).unwrap_or_default(),
            is_tab_stop: hole
                .pit()
                .is_some_and(|pit| labels.tab_stops.contains(&pit)),
        }
    }
}

#[derive(PartialEq, Properties)]
struct HoleProps {
    hole: Hole,
    stage: Rc<Stage>,
    playback: Playback,
    numerals: Numerals,
    marks: Marks,
    access: Option<Access>,
}

#[component]
fn HoleView(props: &HoleProps) -> Html {
    let HoleProps { hole, stage, .. } = props;
    let emblem = hole
        .owner()
        .and_then(|side| stage.appearance().colours.emblem(side));
    html! {
        <svg class={classes!("layer", emblem.map(Emblem::class))} viewBox={&stage.view_box} role="presentation">
            {match *hole {
                Hole::Pit(pit) => props.pit(pit),
                _ => props.other_hole(),
            }}
        </svg>
    }
}

impl HoleProps {
    fn geometry(&self) -> &Geometry {
        &self.stage.geometry
    }

    /// A line round the hole, so far out.
    fn outline(&self, margin: f32, class: &'static str) -> Html {
        let corner = self.geometry().corner(self.hole) + margin;
        rounded(self.geometry().hole(self.hole).grown(margin), corner, class)
    }

    fn contents(&self) -> Html {
        html! {
            <>
                if self.marks.is_captured { {self.capture_sign()} }
                <HeapView hole={self.hole} stage={Rc::clone(&self.stage)} playback={self.playback.clone()} numerals={self.numerals} />
            </>
        }
    }

    /// Four wedges that point into the hole.
    fn capture_sign(&self) -> Html {
        let area = self.geometry().hole(self.hole);
        let radius = area.half_width.min(area.half_height);
        let wedge = |(degrees, right, down): (u16, f32, f32)| {
            let inset = 0.29 * radius - 2.0;
            let corner = Point::new(
                right * (area.half_width - inset),
                down * (area.half_height - inset),
            );
            let transform = format!("{}rotate({degrees})", translate(area.centre.plus(corner)));
            html! { <path d="M-13 0 9-13V13z" {transform} /> }
        };
        let corners = [
            (45, 1.0, 1.0),
            (135, -1.0, 1.0),
            (225, -1.0, -1.0),
            (315, 1.0, -1.0),
        ];
        html! { <g class="taken">{for corners.map(wedge)}</g> }
    }

    fn other_hole(&self) -> Html {
        let label = self.access.as_ref().map(|access| access.label.clone());
        html! {
            <g class={classes!("store", self.marks.classes())} role={label.is_some().then_some("img")} aria-label={label}>
                if self.marks.is_marked { {self.outline(2.0, "mark")} }
                {self.contents()}
            </g>
        }
    }

    fn pit(&self, pit: Pit) -> Html {
        let marks = &self.marks;
        let class = classes!("pit", marks.classes());
        let drawing = html! {
            <>
                {self.outline(3.0, "halo")}
                {self.outline(3.0, "ring")}
                if marks.is_marked || marks.is_suggested { {self.outline(2.0, "mark")} }
                if marks.is_played { {self.played_sign(pit)} }
                {self.contents()}
                if let Some(label) = self.label(pit) { {label} }
                if let Some(note) = &marks.note { {self.note(note)} }
            </>
        };
        let Some(access) = &self.access else {
            return html! { <g {class}>{drawing}</g> };
        };
        let half = |direction: Direction| {
            let target = rounded(self.geometry().half_target(pit, direction), 0.0, "half");
            html! { <g data-half={direction.letter().to_string()}>{target}</g> }
        };
        html! {
            <g {class} data-pit={pit.to_string()} role="button" tabindex={if access.is_tab_stop { "0" } else { "-1" }}
                aria-label={access.label.clone()} aria-disabled={(!marks.is_playable).to_string()}>
                {rounded(self.geometry().target(pit), 18.0, "target")}
                <g aria-hidden="true">{drawing}</g>
                if marks.is_two_way { {for Direction::BOTH.map(half)} }
            </g>
        }
    }

    /// An arrowhead at the count, which points the way that the pit was sown.
    fn played_sign(&self, pit: Pit) -> Html {
        let geometry = self.geometry();
        let direction = self.marks.direction.unwrap_or(geometry.usual_direction());
        let degrees = geometry.heading(pit.side(), direction);
        let place = translate(geometry.after_count(pit, direction));
        let size = factor(geometry.count_size.min(40.0) / 29.0);
        html! { <path class="arrow" d="M2-11 18 0 2 11z" transform={format!("{place}rotate({degrees})scale({size})")} /> }
    }

    /// A pit's number, which is always there, or its letter, if that is asked for.
    fn label(&self, pit: Pit) -> Option<Html> {
        let appearance = self.stage.appearance();
        let class = if appearance.layout.numbered_pits {
            "number"
        } else if appearance.has_letters {
            "letter"
        } else {
            return None;
        };
        let text = match (self.geometry().has_short_labels(), pit.row()) {
            (false, _) => appearance.layout.label(pit),
            (true, Row::Back) => (pit.column() + 1).to_string(),
            (true, _) => return None,
        };
        let chip = Chip {
            class: class.into(),
            centre: self.geometry().label(pit),
            text: &text,
            room: 1,
            font_size: self.geometry().small_size,
            is_upside_down: self.numerals.are_upside_down,
        };
        Some(chip.view())
    }

    fn note(&self, note: &Note) -> Html {
        let text = if self.geometry().has_short_notes() {
            &note.short_text
        } else {
            &note.text
        };
        let chip = Chip {
            class: classes!(
                "note",
                note.is_certain.then_some("certain"),
                note.is_best.then_some("best")
            ),
            centre: self.geometry().note(note.pit),
            text,
            room: self.geometry().note_characters - 1,
            font_size: self.geometry().note_size(),
            is_upside_down: self.numerals.are_upside_down,
        };
        chip.view()
    }
}
