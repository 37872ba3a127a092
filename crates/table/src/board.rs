//! A table's board: its view as a scene, with words for screen readers, and its gestures as inputs.

use std::rc::Rc;

use mancala_board::{Appearance, Colours, Gesture, Labels, Note, Scene, Sign};
use mancala_play::{Input, Reward, TableView};
use mancala_record::BoardSet;
use mancala_rules::{Holds, Hole, Pit, Side};
use mancala_text::{Key, Text, t};
use yew::prelude::*;

use crate::words::{self, Narrator};

/// What a [`Board`] shows. It fills the box that CSS gives it, and stands upright in a tall one.
#[derive(PartialEq, Properties)]
pub struct BoardProps {
    pub view: Rc<TableView>,
    pub text: Text,
    #[prop_or_default]
    pub set: BoardSet,
    /// Whether every pit takes a tap, as in setting up a position.
    #[prop_or_default]
    pub editing: bool,
    /// Hears the user. Without it the board is a picture, hidden from screen readers.
    #[prop_or_default]
    pub on_input: Option<Callback<Input>>,
    /// The box in CSS pixels, for a board that is not to measure its own.
    #[prop_or_default]
    pub size: Option<(f32, f32)>,
}

#[component]
pub fn Board(props: &BoardProps) -> Html {
    let mut scene = scene(&props.view, &props.text, props.set);
    let Some(on_input) = &props.on_input else {
        return html! { <mancala_board::Board {scene} size={props.size} /> };
    };
    let mut labels = labels(&props.view, &props.text);
    if props.editing {
        scene.playable = scene.appearance.layout.pits().collect();
        labels.tab_stops.clone_from(&scene.playable);
    }
    html! { <mancala_board::Board {scene} {labels} on_gesture={on_input.reform(input_of)} size={props.size} /> }
}

fn input_of(gesture: Gesture) -> Input {
    let spot = match gesture {
        Gesture::Tap(None) => return Input::Tap(None),
        Gesture::Leave => return Input::Leave,
        Gesture::Tap(Some(spot)) | Gesture::Hover(spot) | Gesture::Focus(spot) => spot,
    };
    match (gesture, spot.direction) {
        (Gesture::Tap(_), Some(direction)) => Input::TapTowards(spot.pit, direction),
        (Gesture::Tap(_), None) => Input::Tap(Some(spot.pit)),
        (_, Some(direction)) => Input::Aim(spot.pit, direction),
        (Gesture::Focus(_), None) => Input::Focus(spot.pit),
        (_, None) => Input::Hover(spot.pit),
    }
}

pub(crate) fn scene(view: &TableView, text: &Text, set: BoardSet) -> Scene {
    let frame = &view.frame;
    let sign = |(side, reward)| match reward {
        Reward::FreeTurn => (side, Sign::Again(t!(text, RewardAgain))),
        Reward::Seeds(seeds) => (side, Sign::Seeds(seeds)),
    };
    Scene {
        appearance: Appearance {
            layout: view.position.layout(),
            set,
            bottom: view.bottom,
            colours: view.sun.map_or(Colours::None, Colours::SunFor),
            has_letters: view.lettered,
            has_room_for_notes: view.is_rated,
            is_clear: view.is_clear,
            is_line_art: false,
        },
        playback: frame.playback.clone(),
        reader: reader(view),
        is_read_from_both_sides: view.face_to_face,
        is_being_dealt: view.dealt,
        playable: view.playable.clone(),
        two_way: view.two_way.clone(),
        chosen: chosen_pit(view),
        asks_direction: view.asks_direction.is_some(),
        suggested: view.suggested,
        suggested_direction: view.suggested_direction,
        marked: view
            .marked
            .iter()
            .map(|&pit| pit.into())
            .chain(view.asked)
            .collect(),
        played: frame.marks.played.clone(),
        captured: frame.marks.captured.clone(),
        preview: view.preview.clone(),
        notes: notes(view, text),
        sign: frame.reward.map(sign),
    }
}

/// Face to face, all the counts turn to whoever's turn is on screen.
fn reader(view: &TableView) -> Side {
    match view.frame.actor.or(view.position.mover()) {
        Some(side) if view.face_to_face => side,
        _ => view.bottom,
    }
}

fn chosen_pit(view: &TableView) -> Option<Pit> {
    if view.frame.actor.is_some() {
        return view.frame.marks.played.last()?.pit();
    }
    let previewed = view.preview.as_ref().and_then(|preview| preview.origin);
    view.asks_direction.or(previewed).or(view.waiting)
}

fn notes(view: &TableView, text: &Text) -> Vec<Note> {
    let mut notes = Vec::new();
    for &(pit, score) in &view.scores {
        notes.push(Note {
            pit,
            text: words::score(text, score, &view.position),
            short_text: words::short_score(score, &view.position),
            is_best: score.value == view.scores[0].1.value,
            is_certain: score.exact,
        });
    }
    notes
}

/// They tell of the position after the move, and so do not change with each seed.
fn labels(view: &TableView, text: &Text) -> Labels {
    let layout = view.position.layout();
    let asked = view.asks_direction.map(|pit| layout.label(pit));
    let direction = |key| match &asked {
        Some(pit) => text.with(key, &[("pit", pit)]),
        None => String::new(),
    };
    let directions = if view.names_an_end {
        [Key::BoardEnterLeft, Key::BoardEnterRight]
    } else {
        [Key::BoardSowLeft, Key::BoardSowRight]
    };
    let mover = view.position.mover().unwrap_or(view.bottom);
    let label = |hole| (hole, label(view, text, hole));
    Labels {
        board: t!(text, BoardName),
        position: view.position.to_string(),
        holes: layout.holes().map(label).collect(),
        directions: directions.map(direction),
        tab_stops: layout.pits_of(mover).collect(),
    }
}

fn label(view: &TableView, text: &Text, hole: Hole) -> String {
    let mut parts = vec![contents(view, text, hole)];
    for mark in view.seen_position.marks_on(hole) {
        if mark.holds != Holds::Nothing {
            parts.push(text.named(&["board", mark.name]));
        }
    }
    let Hole::Pit(pit) = hole else {
        return parts.join(". ");
    };
    if view.marked.contains(&pit) || view.suggested == Some(pit) || view.waiting == Some(pit) {
        parts.push(t!(text, BoardMarked));
    }
    if let Some(&(_, score)) = view.scores.iter().find(|(rated, _)| *rated == pit) {
        let key = if !view.position.layout().has_stores() {
            Key::AnalysisPitChance
        } else if score.exact {
            Key::AnalysisPitExact
        } else {
            Key::AnalysisPitEstimate
        };
        parts.push(text.with(
            key,
            &[("score", &words::score(text, score, &view.position))],
        ));
    }
    parts.join(". ")
}

/// What a hole is, whose, and how many seeds it has.
fn contents(view: &TableView, text: &Text, hole: Hole) -> String {
    let narrator = Narrator::new(text, &view.names);
    let position = &view.seen_position;
    let seeds = position.seeds(hole);
    let Some(side) = hole.owner() else {
        return t!(text, BoardEnd, seeds = seeds);
    };
    let owner = narrator.about(side, Key::BoardOwner, &[]);
    let debt = -position.score(side);
    let pit = match hole {
        Hole::Pit(pit) => position.layout().label(pit),
        Hole::Reserve(_) => return t!(text, BoardReserve, owner = owner, seeds = seeds),
        _ if debt > 0 => return t!(text, BoardDebt, owner = owner, seeds = debt),
        _ => return t!(text, BoardStore, owner = owner, seeds = seeds),
    };
    let mut marks = position.marks_on(hole);
    match marks.find(|mark| mark.holds == Holds::Nothing) {
        Some(claim) => {
            let id = format!("board-{}", claim.name);
            narrator.about_by_id(side.opponent(), &id, &[("pit", &pit)])
        }
        None => t!(text, BoardPit, pit = pit, owner = owner, seeds = seeds),
    }
}
