//! Searches for JavaScript, through the same worker client as the app's.

use js_sys::{Array, Function};
use mancala_platform::{Computer, Host, object, random_seed};
use mancala_protocol::{Answer, Level, Line, Query, SEED, Task};
use mancala_rules::Move;
use wasm_bindgen::prelude::*;

use crate::error;
use crate::game::Game;

const LONGEST_MILLIS: u32 = 3_600_000;

/// Freeing it stops the worker.
#[wasm_bindgen]
pub struct Client(Computer);

/// Freeing it cancels the search.
#[wasm_bindgen]
pub struct Search {
    _running: mancala_platform::Search,
}

/// Each search ends by calling `settle(error, lines)`, once.
#[wasm_bindgen]
impl Client {
    #[wasm_bindgen(constructor)]
    pub fn new(host: Host) -> Self {
        Self(Computer::new(host))
    }

    pub fn play(&self, game: &Game, level: &JsValue, settle: Function) -> Result<Search, JsValue> {
        let level = Level::all()
            .find(|known| level.as_f64() == Some(known.number().into()))
            .ok_or_else(|| error("level", "level is a whole number from 1 to 8"))?;
        let task = Task::Play {
            level,
            seed: random_seed() as u32,
            millis: None,
        };
        self.search(game, task, settle)
    }

    pub fn analyse(
        &self,
        game: &Game,
        time: &JsValue,
        settle: Function,
    ) -> Result<Search, JsValue> {
        let millis = time.as_f64().unwrap_or_default();
        if !(1.0..=f64::from(LONGEST_MILLIS)).contains(&millis) {
            let message = format!("time is 1 to {LONGEST_MILLIS} milliseconds");
            return Err(error("time", message));
        }
        let task = Task::Analyse {
            millis: millis as u32,
        };
        self.search(game, task, settle)
    }

    fn search(&self, game: &Game, task: Task, settle: Function) -> Result<Search, JsValue> {
        if game.0.outcome().is_some() {
            return Err(error("game", "the game is over"));
        }
        let listener = move |answer| match answer {
            Answer::Progress(_) => {}
            Answer::Done(found) => {
                let scores: Array = found.lines.iter().map(move_score).collect();
                let _ = settle.call2(&JsValue::NULL, &JsValue::NULL, &scores);
            }
            Answer::Failed(failure) => {
                let _ = settle.call1(&JsValue::NULL, &error("engine", failure.detail));
            }
        };
        let _running = self.0.search(Query::new(&game.0, task), listener);
        Ok(Search { _running })
    }
}

/// `{move, score, exact, line}`.
fn move_score(line: &Line) -> JsValue {
    object(&[
        ("move", line.first_move().map(|mv| mv.to_string()).into()),
        ("score", (f64::from(line.score) / f64::from(SEED)).into()),
        ("exact", line.exact.into()),
        ("line", Move::text(&line.moves).into()),
    ])
}
