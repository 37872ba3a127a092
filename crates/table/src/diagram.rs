//! A position as one drawing, for a file or for paper. It is made of the board's own layers.

use std::rc::Rc;

use mancala_board::{Colours, Still, fresh_id, number};
use mancala_play::TableView;
use mancala_record::BoardSet;
use mancala_rules::Side;
use mancala_text::Text;
use yew::prelude::*;

use crate::board::scene;
use crate::words::Narrator;

/// A small box, so that the counts can still be read when the drawing is printed small.
const FLAT_BOX: (f32, f32) = (340.0, 230.0);
/// Four rows need more, for each pit to have its whole name.
const FOUR_ROWS_BOX: (f32, f32) = (640.0, 420.0);
/// A whole page.
const UPRIGHT_BOX: (f32, f32) = (640.0, 800.0);
const MARGIN: f32 = 16.0;
const CAPTION_HEIGHT: f32 = 64.0;
const CAPTION_SIZE: f32 = 38.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Drawing {
    Colour(BoardSet),
    LineArt,
    /// Line art of an empty board to play on: upright, with arrows and without words.
    Blank,
}

#[derive(PartialEq, Properties)]
pub struct DiagramProps {
    pub view: Rc<TableView>,
    pub text: Text,
    pub drawing: Drawing,
    /// Its alternative text.
    pub label: AttrValue,
    #[prop_or_default]
    pub node: NodeRef,
}

#[component]
pub fn Diagram(props: &DiagramProps) -> Html {
    let id = (*use_state(fresh_id)).clone();
    let view = &props.view;
    let has_four_rows = view.position.layout().back_rows;
    let flat_box = if has_four_rows {
        FOUR_ROWS_BOX
    } else {
        FLAT_BOX
    };
    let (set, style, space, edge) = match props.drawing {
        Drawing::Colour(set) => (set, set.name(), flat_box, CAPTION_HEIGHT),
        Drawing::LineArt => (BoardSet::Glass, "line-art", flat_box, CAPTION_HEIGHT),
        Drawing::Blank => (BoardSet::Glass, "line-art blank", UPRIGHT_BOX, 0.0),
    };
    let mut scene = scene(view, &props.text, set);
    scene.appearance.colours = Colours::None;
    scene.appearance.is_clear = false;
    scene.appearance.is_line_art = !matches!(props.drawing, Drawing::Colour(_));
    let board = Still::new(scene, space, id);
    let (width, height) = board.size();
    let whole = [width + 2.0 * MARGIN, height + 2.0 * edge].map(number);
    let narrator = Narrator::new(&props.text, &view.names);
    let caption = |side: Side, y: f32| {
        let class = classes!(
            "caption",
            (view.position.mover() == Some(side)).then_some("to-move")
        );
        html! { <text {class} x={number(MARGIN + width / 2.0)} y={number(y)} font-size={number(CAPTION_SIZE)}>{narrator.caption(view, side)}</text> }
    };
    html! {
        <svg class={classes!("figure", style)} ref={&props.node} role="img" aria-label={&props.label}
            width={whole[0].clone()} height={whole[1].clone()} viewBox={format!("0 0 {}", whole.join(" "))}>
            <rect class="ground" width="100%" height="100%" />
            <svg x={number(MARGIN)} y={number(edge)} width={number(width)} height={number(height)}>
                {board.view()}
                if props.drawing == Drawing::Blank { {board.arrows()} }
            </svg>
            if props.drawing != Drawing::Blank {
                {caption(view.bottom.opponent(), 0.75 * edge)}
                {caption(view.bottom, height + 1.6 * edge)}
            }
        </svg>
    }
}
