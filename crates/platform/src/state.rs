//! A game as plain JavaScript values, for the element and the npm package.

use js_sys::Array;
use mancala_rules::{Game, Move, Side};
use wasm_bindgen::JsValue;

use crate::object;

/// `{rules, position, moves, legal, result}`.
pub fn of(game: &Game) -> JsValue {
    object(&[
        ("rules", game.rules().to_string().into()),
        ("position", game.position().to_string().into()),
        ("moves", Move::text(game.moves()).into()),
        ("legal", legal(game).into()),
        ("result", result(game)),
    ])
}

pub fn legal(game: &Game) -> Array {
    game.legal_moves()
        .map(|mv| JsValue::from(mv.to_string()))
        .collect()
}

/// `{winner, south, north, reason}`, or `null` while the game goes on.
pub fn result(game: &Game) -> JsValue {
    let Some(outcome) = game.outcome() else {
        return JsValue::NULL;
    };
    object(&[
        ("winner", side(outcome.winner())),
        ("south", outcome.score(Side::South).into()),
        ("north", outcome.score(Side::North).into()),
        ("reason", outcome.reason().name().into()),
    ])
}

/// `"south"`, `"north"` or `null`.
pub fn side(side: Option<Side>) -> JsValue {
    side.map_or(JsValue::NULL, |side| side.name().into())
}
