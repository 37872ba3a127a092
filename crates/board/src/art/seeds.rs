//! The seeds of each set. A board draws each look once, and uses it for all its seeds.

use mancala_record::BoardSet;
use yew::prelude::*;

use crate::geometry::{Point, wobble};
use crate::stage::Stage;
use crate::svg::{blob, factor, number, stops};

/// How many different seeds a set has.
pub const LOOKS: usize = 12;
/// The classes that a set gives its colours to.
const TONES: [&str; 6] = ["tone-1", "tone-2", "tone-3", "tone-4", "tone-5", "tone-6"];
/// Seeds are drawn with this radius, large enough for whole numbers, and then scaled.
const RADIUS: f32 = 100.0;

/// Light that goes through glass gathers on its far side.
const THROUGH: [(&str, &str); 3] = [
    ("0", "seed-light"),
    ("0.55", "seed-body"),
    ("1", "seed-dark"),
];
const UPON: [(&str, &str); 3] = [
    ("0.05", "seed-light"),
    ("0.6", "seed-body"),
    ("1", "seed-dark"),
];

/// The paints and the drawings, for a board's `defs`.
pub fn definitions(stage: &Stage) -> Html {
    let id = &stage.id;
    let paint = |tone: &'static str| {
        let id = format!("{id}-{tone}");
        match stage.appearance().set {
            BoardSet::Glass => {
                html! { <radialGradient {id} class={tone} cx="0.58" cy="0.7" r="0.72">{stops(&THROUGH)}</radialGradient> }
            }
            _ => {
                html! { <radialGradient {id} class={tone} cx="0.4" cy="0.32" r="0.74">{stops(&UPON)}</radialGradient> }
            }
        }
    };
    let transform = format!("scale({})", factor(stage.geometry.seed_radius() / RADIUS));
    let look = |look: usize| {
        html! { <g id={format!("{id}-seed-{look}")} transform={transform.clone()}>{Look::new(stage, look).view()}</g> }
    };
    html! { <>{for TONES.map(paint)}{for (0..LOOKS).map(look)}</> }
}

struct Look<'a> {
    stage: &'a Stage,
    number: u32,
    /// How it lies, as a share of a turn.
    turns: f32,
}

impl<'a> Look<'a> {
    fn new(stage: &'a Stage, look: usize) -> Self {
        let number = look as u32;
        Self {
            stage,
            number,
            turns: 0.382 * number as f32,
        }
    }

    fn view(&self) -> Html {
        if self.stage.appearance().is_flat() {
            return html! { <circle class="dot" r="94" /> };
        }
        match self.stage.appearance().set {
            BoardSet::Glass => self.marble(),
            BoardSet::Nickernuts => self.nut(),
            BoardSet::Pebbles | BoardSet::Chalk => self.pebble(),
            BoardSet::Kumalaks => self.ball(),
            BoardSet::Cowries => self.cowrie(),
        }
    }

    /// A cat's eye, with a window's light on it.
    fn marble(&self) -> Html {
        html! {
            <>
                {self.body(&self.oval(1.0, 1.0, 0.0))}
                {self.detail("M-74 14C-40-52 10 36 74-16 36 66-18-14-74 14z", "swirl")}
                <path class="glint" d="M-66-30C-60-56-36-74-10-76 0-64-6-54-18-50-34-46-44-36-50-22-58-18-66-22-66-30z" />
            </>
        }
    }

    /// Grey and hard, with fine cracks round it and a brown scar at one end.
    fn nut(&self) -> Html {
        html! {
            <>
                {self.body(&self.oval(1.12, 0.92, 0.05))}
                {self.detail("M46-76q-34 76 0 152M6-86q-32 86 0 172M-38-78q-24 78 0 156", "cracks")}
                {self.detail("M80 0h6", "scar")}
            </>
        }
    }

    /// No two alike. Some have a vein of quartz.
    fn pebble(&self) -> Html {
        let long = 1.1 + 0.08 * wobble(self.number, 3);
        html! {
            <>
                {self.body(&self.oval(long, 1.98 - long, 0.17))}
                if self.number % 5 == 1 { {self.detail("M22-72q-34 66-14 144", "vein")} }
                if self.number.is_multiple_of(3) { {self.detail("M-40-20h1M14 30h1M36-26h1M-14 44h1M-6-46h1", "specks")} }
            </>
        }
    }

    fn ball(&self) -> Html {
        html! { <>{self.body(&self.oval(0.98, 0.98, 0.0))}<circle class="glint" cx="-30" cy="-40" r="17" /></> }
    }

    /// Some lie on their backs and show their toothed mouths, and the rest their golden rings.
    fn cowrie(&self) -> Html {
        const TEETH: &str = "M-66-16v30M-44-24v42M-22-28v46M0-26v48M22-20v46M44-16v40M64-14v28";
        let corners = [
            (-134, 0),
            (-88, -70),
            (14, -96),
            (100, -62),
            (130, 0),
            (100, 62),
            (14, 96),
            (-88, 70),
        ];
        let outline = corners
            .map(|(x, y): (i16, i16)| Point::new(x.into(), y.into()).times(0.9).turned(self.turns));
        html! {
            <>
                {self.body(&outline)}
                if self.number.is_multiple_of(3) {
                    {self.detail("M-72 0C-60-56 76-66 78 0 76 66-60 56-72 0z", "girdle")}
                    <circle class="glint" cx="-14" cy="-20" r="15" />
                } else {
                    {self.detail(TEETH, "teeth")}
                    {self.detail("M-94 2C-46-15 36 15 94-2", "mouth")}
                }
            </>
        }
    }

    /// The corners of a polygon that rounds off to an oval, or with `unevenness` to a stone.
    fn oval(&self, long: f32, wide: f32, unevenness: f32) -> [Point; 8] {
        std::array::from_fn(|corner| {
            let reach =
                1.07 * RADIUS * (1.0 + unevenness * wobble(self.number, 20 + corner as u32));
            let Point { x, y } = Point::polar(reach, corner as f32 / 8.0);
            Point::new(long * x, wide * y).turned(self.turns)
        })
    }

    /// The seed itself, and its shadow.
    fn body(&self, corners: &[Point]) -> Html {
        let outline = blob(corners);
        let tone = TONES[self.number as usize % TONES.len()];
        html! {
            <>
                <path class="seed-shadow" d={outline.clone()} transform="translate(7 16)" />
                <path d={outline} fill={self.stage.paint(tone)} />
            </>
        }
    }

    /// Something on the seed, which turns with it.
    fn detail(&self, d: &'static str, class: &'static str) -> Html {
        html! { <path {class} {d} transform={format!("rotate({})", number(360.0 * self.turns))} /> }
    }
}
