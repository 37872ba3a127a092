//! Pieces of SVG that the layers share.

use yew::prelude::*;

use crate::geometry::{Area, Point};

/// Corners as round as the sides allow.
pub const ROUND: f32 = f32::MAX;

/// A coordinate as an attribute. Whole units are finer than the eye, and cheap to print.
pub fn number(value: f32) -> String {
    (value.round() as i32).to_string()
}

/// A factor to two places. The code that prints any fraction is large.
pub fn factor(value: f32) -> String {
    number(100.0 * value) + "e-2"
}

pub fn pair(point: Point) -> String {
    format!("{} {}", number(point.x), number(point.y))
}

pub fn translate(point: Point) -> String {
    format!("translate({})", pair(point))
}

/// Straight lines through points.
pub fn polyline(points: impl IntoIterator<Item = Point>) -> String {
    let pairs: Vec<String> = points.into_iter().map(pair).collect();
    format!("M{}", pairs.join("L"))
}

/// A closed curve that rounds off the corners of a polygon.
pub fn blob(corners: &[Point]) -> String {
    let middle_after =
        |index: usize| corners[index].towards(corners[(index + 1) % corners.len()], 0.5);
    let mut path = format!("M{}", pair(middle_after(corners.len() - 1)));
    for (index, &corner) in corners.iter().enumerate() {
        path += &format!("Q{} {}", pair(corner), pair(middle_after(index)));
    }
    path + "z"
}

/// A rectangle with round corners, which CSS colours.
pub fn rounded(area: Area, corner: f32, class: &'static str) -> Html {
    painted(area, corner, class, None)
}

/// The same, filled with a gradient.
pub fn painted(area: Area, corner: f32, class: &'static str, fill: Option<String>) -> Html {
    let Area {
        centre,
        half_width,
        half_height,
    } = area;
    html! {
        <rect {class} {fill} x={number(centre.x - half_width)} y={number(centre.y - half_height)}
            width={number(2.0 * half_width)} height={number(2.0 * half_height)}
            rx={number(corner.min(half_width).min(half_height))} />
    }
}

/// Gradient stops, each an offset and the class that colours it.
pub fn stops(stops: &[(&'static str, &'static str)]) -> Html {
    let stop =
        |&(offset, class): &(&'static str, &'static str)| html! { <stop {offset} {class} /> };
    stops.iter().map(stop).collect()
}

/// A few characters on a plate.
pub struct Chip<'a> {
    pub class: Classes,
    pub centre: Point,
    pub text: &'a str,
    /// The plate is wide enough for at least so many characters.
    pub room: usize,
    pub font_size: f32,
    pub is_upside_down: bool,
}

impl Chip<'_> {
    /// Half the width and half the height of the plate for so many characters.
    pub fn half_size(characters: usize, font_size: f32) -> (f32, f32) {
        let half_height = 0.7 * font_size;
        let half_width = font_size * (0.33 * characters as f32 + 0.18);
        (half_width.max(half_height), half_height)
    }

    pub fn view(self) -> Html {
        let characters = self.text.chars().count().max(self.room);
        let (half_width, half_height) = Self::half_size(characters, self.font_size);
        let plate = Area {
            centre: Point::ORIGIN,
            half_width,
            half_height,
        };
        let turn = if self.is_upside_down {
            "rotate(180)"
        } else {
            ""
        };
        html! {
            <g class={self.class} transform={translate(self.centre) + turn}>
                {rounded(plate, ROUND, "plate")}
                <text y={number(0.36 * self.font_size)} font-size={number(self.font_size)}>{self.text}</text>
            </g>
        }
    }
}
