//! A game for JavaScript.

use js_sys::{Array, Object, Reflect};
use mancala_platform::state;
use mancala_record::{Link, LinkError};
use mancala_rules::{Excerpt, Move};
use wasm_bindgen::prelude::*;

use crate::error;

const OPTIONS: [&str; 4] = ["rules", "position", "moves", "end"];

/// A game in progress or finished.
#[wasm_bindgen(inspectable)]
pub struct Game(pub(crate) mancala_rules::Game);

#[wasm_bindgen]
impl Game {
    #[wasm_bindgen(constructor)]
    pub fn new(options: &JsValue) -> Result<Self, JsValue> {
        let given = text_options(options)?;
        let lookup = |wanted: &str| {
            let (_, value) = given.iter().find(|(name, _)| *name == wanted)?;
            Some(value.clone())
        };
        match Link::from_parts(&lookup) {
            Ok(link) => Ok(Self(link.game)),
            Err(fault) => Err(error(option_at_fault(&fault), fault)),
        }
    }

    #[wasm_bindgen(getter)]
    pub fn rules(&self) -> String {
        self.0.rules().to_string()
    }

    #[wasm_bindgen(getter)]
    pub fn position(&self) -> String {
        self.0.position().to_string()
    }

    #[wasm_bindgen(getter)]
    pub fn moves(&self) -> String {
        Move::text(self.0.moves())
    }

    #[wasm_bindgen(getter)]
    pub fn turn(&self) -> JsValue {
        state::side(self.0.position().mover())
    }

    #[wasm_bindgen(getter)]
    pub fn legal(&self) -> Array {
        state::legal(&self.0)
    }

    #[wasm_bindgen(getter)]
    pub fn result(&self) -> JsValue {
        state::result(&self.0)
    }

    pub fn play(&mut self, value: &JsValue) -> Result<(), JsValue> {
        let Some(text) = value.as_string() else {
            return Err(error("move", "a move is a string, such as \"A\""));
        };
        let Some(mv) = self.0.parse_move(&text) else {
            let text = Excerpt::from(text.as_str());
            let pits = self.0.position().layout().move_ranges();
            let message = format!("\"{text}\" is not one of {pits}, r and s");
            return Err(error("move", message));
        };
        self.0
            .play(mv)
            .map_err(|cause| error("move", format!("{mv} is illegal: {cause}")))
    }

    pub fn undo(&mut self) -> bool {
        self.0.undo()
    }
}

/// The name and value of each option that is given.
fn text_options(options: &JsValue) -> Result<Vec<(&'static str, String)>, JsValue> {
    if options.is_undefined() {
        return Ok(Vec::new());
    }
    let misuse = || {
        error(
            "options",
            "a game takes { rules, position, moves, end }, all optional",
        )
    };
    let object = Object::try_from(options).ok_or_else(misuse)?;
    let mut given = Vec::new();
    for key in Object::keys(object).iter() {
        let name = OPTIONS
            .into_iter()
            .find(|&name| key == name)
            .ok_or_else(misuse)?;
        let value = Reflect::get(object, &key)?;
        if value.is_undefined() {
            continue;
        }
        let Some(text) = value.as_string() else {
            return Err(error(name, format!("{name} must be a string")));
        };
        given.push((name, text));
    }
    Ok(given)
}

const fn option_at_fault(fault: &LinkError) -> &'static str {
    match fault {
        LinkError::Rules(_) => "rules",
        LinkError::Position(_) => "position",
        LinkError::Moves(_) | LinkError::TooManyMoves => "moves",
        LinkError::UnknownEnd(_) | LinkError::EndAfterEnd => "end",
        _ => "options",
    }
}
