//! The seeds that lie in one hole. They are drawn again only when one comes or goes.

use mancala_rules::Hole;
use yew::prelude::*;

use super::seeds::Seeds;

#[derive(PartialEq, Properties)]
pub struct HeapProps {
    pub hole: Hole,
    /// The lowest first.
    pub within: Vec<usize>,
    pub seeds: Seeds,
    /// Whether a seed is seen falling in, and so will shake the heap.
    pub catching: bool,
}

pub struct Heap {
    /// How often a seed has fallen in, each time shaking the heap.
    landings: usize,
}

impl Component for Heap {
    type Message = ();
    type Properties = HeapProps;

    fn create(_: &Context<Self>) -> Self {
        Self { landings: 0 }
    }

    fn changed(&mut self, ctx: &Context<Self>, old: &HeapProps) -> bool {
        let new = ctx.props();
        if old.catching && new.within.len() > old.within.len() {
            self.landings += 1;
        }
        new.hole != old.hole || new.within != old.within || new.seeds != old.seeds
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let props = ctx.props();
        let places = props.seeds.geometry.heap(props.hole, props.within.len());
        let draw = |(&seed, place)| props.seeds.one(seed, place, 1.0);
        // An animation starts again only when its name changes.
        let nudged =
            (self.landings > 0).then(|| ["nudged-left", "nudged-right"][self.landings % 2]);
        html! {
            <g class={classes!("seeds", nudged)} aria-hidden="true">{for props.within.iter().zip(places).map(draw)}</g>
        }
    }
}
