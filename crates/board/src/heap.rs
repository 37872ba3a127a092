//! What a hole holds, and its count. This is all that is drawn again when a seed lands.

use std::rc::Rc;

use mancala_rules::Hole;
use mancala_timeline::{Heap, Playback};
use yew::prelude::*;

use crate::art::marks;
use crate::cursor::{Cursor, Tick};
use crate::stage::Stage;
use crate::svg::Chip;
use crate::tally::count_text;

#[derive(PartialEq, Properties)]
pub struct HeapProps {
    pub hole: Hole,
    pub stage: Rc<Stage>,
    pub playback: Playback,
    pub numerals: Numerals,
}

/// How counts are written.
#[derive(Clone, Copy, PartialEq)]
pub struct Numerals {
    pub are_upside_down: bool,
    /// Across a table, a 6 and a 9 need the dot that dice give them.
    pub have_dots: bool,
}

pub struct HeapView {
    heap: Heap,
    cursor: Cursor,
}

impl Component for HeapView {
    type Message = Tick;
    type Properties = HeapProps;

    fn create(ctx: &Context<Self>) -> Self {
        let mut view = Self {
            heap: Heap::default(),
            cursor: Cursor::default(),
        };
        Component::update(&mut view, ctx, Tick);
        view
    }

    fn update(&mut self, ctx: &Context<Self>, _: Tick) -> bool {
        let HeapProps { hole, playback, .. } = ctx.props();
        let Some(track) = playback.timeline.heap(*hole) else {
            return false;
        };
        let heap = self.cursor.follow(track, playback.started, ctx.link());
        let has_changed = self.heap != *heap;
        self.heap.clone_from(heap);
        has_changed
    }

    fn changed(&mut self, ctx: &Context<Self>, old: &HeapProps) -> bool {
        let new = ctx.props();
        let has_other_seeds = Component::update(self, ctx, Tick);
        has_other_seeds
            || new.hole != old.hole
            || new.stage != old.stage
            || new.numerals != old.numerals
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let HeapProps { hole, stage, .. } = ctx.props();
        let places = stage.places(*hole, self.heap.seeds.len());
        let seeds = self.heap.seeds.iter().zip(places);
        // Yew matches unkeyed children from the last one back, and a seed lands on the last.
        let seed =
            |(slot, (&seed, place)): (usize, _)| html! { <key={slot}>{stage.seed(seed, place)}</> };
        html! {
            <>
                <g class="seeds">{for seeds.enumerate().map(seed)}</g>
                <g>{for self.heap.marks.iter().map(|&mark| marks::view(stage, *hole, mark))}</g>
                if !self.heap.marks.iter().any(|&mark| marks::is_claim(mark)) { {self.count(ctx.props())} }
            </>
        }
    }
}

impl HeapView {
    fn count(&self, props: &HeapProps) -> Html {
        let geometry = &props.stage.geometry;
        let count = self.heap.count();
        let mut text = count_text(count);
        if props.numerals.have_dots && matches!(count, 6 | 9) {
            text.push('.');
        }
        let (class, font_size) = match props.hole {
            Hole::Pit(_) => ("count", geometry.count_size),
            _ => ("total", geometry.total_size()),
        };
        let chip = Chip {
            class: classes!(class, (count == 0).then_some("empty")),
            centre: geometry.count(props.hole),
            text: &text,
            room: 1,
            font_size,
            is_upside_down: props.numerals.are_upside_down,
        };
        chip.view()
    }
}
