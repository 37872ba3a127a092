//! What every layer of one board draws with. It is worked out once for each size and appearance.

use std::cell::OnceCell;
use std::sync::atomic::{AtomicU32, Ordering};

use mancala_rules::Hole;
use mancala_timeline::{Seed, Slot};
use yew::prelude::*;

use crate::Appearance;
use crate::art::seeds::LOOKS;
use crate::geometry::{COUNTABLE, Geometry, Point};
use crate::svg::number;

/// Gives the paints of each board ids of their own.
pub fn fresh_id() -> AttrValue {
    static BOARDS_MADE: AtomicU32 = AtomicU32::new(0);
    format!("board-{}", BOARDS_MADE.fetch_add(1, Ordering::Relaxed)).into()
}

pub struct Stage {
    pub geometry: Geometry,
    pub id: AttrValue,
    /// CSS pixels to one unit of the board.
    pub scale: f32,
    pub view_box: AttrValue,
    /// The address of each look that a seed can have.
    looks: [AttrValue; LOOKS],
    /// For each hole, the places of a heap that is too big to count at a glance.
    piles: Vec<(Hole, OnceCell<Vec<Point>>)>,
}

impl PartialEq for Stage {
    fn eq(&self, other: &Self) -> bool {
        self.geometry == other.geometry && self.scale == other.scale && self.id == other.id
    }
}

impl Stage {
    /// The largest board for a space in CSS pixels.
    pub fn new(appearance: Appearance, space: (f32, f32), id: AttrValue) -> Self {
        let geometry = Geometry::fitting(appearance, space);
        let holes = appearance.layout.holes();
        Self {
            geometry,
            scale: geometry.scale(space),
            view_box: geometry.view().view_box().into(),
            looks: std::array::from_fn(|look| format!("#{id}-seed-{look}").into()),
            piles: holes.map(|hole| (hole, OnceCell::new())).collect(),
            id,
        }
    }

    pub const fn appearance(&self) -> &Appearance {
        &self.geometry.appearance
    }

    /// One of the gradients that the slab defines.
    pub fn paint(&self, name: &str) -> String {
        format!("url(#{}-{name})", self.id)
    }

    pub fn seed(&self, seed: Seed, centre: Point) -> Html {
        // Neighbours differ, and the order shifts so that pits do not look alike.
        let look = (usize::from(seed) * 5 + usize::from(seed) / LOOKS * 7) % LOOKS;
        html! { <use href={&self.looks[look]} data-seed={seed.to_string()} x={number(centre.x)} y={number(centre.y)} /> }
    }

    /// Where the seeds of a heap of so many lie, the lowest first.
    pub fn places(&self, hole: Hole, seeds: usize) -> Vec<Point> {
        let geometry = &self.geometry;
        if geometry.appearance.layout.seeds_in_pairs {
            return geometry.pairs(hole, seeds);
        }
        if hole.pit().is_some() && seeds <= COUNTABLE {
            return geometry.pattern(hole, seeds);
        }
        let Some((_, pile)) = self.piles.iter().find(|(known, _)| *known == hole) else {
            return Vec::new();
        };
        let pile = pile.get_or_init(|| geometry.pile(hole));
        pile.iter().copied().cycle().take(seeds).collect()
    }

    pub fn place_of_top(&self, slot: Slot) -> Point {
        let top = self.places(slot.hole, slot.seeds).pop();
        top.unwrap_or(self.geometry.hole(slot.hole).centre)
    }
}
