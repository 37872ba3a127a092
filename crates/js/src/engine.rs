//! Searches for JavaScript, through the same worker client as the app's.

use js_sys::{Array, Function};
use mancala_games::Move;
use mancala_platform::{Computer, Host, object, random_seed};
use mancala_protocol::{Answer, Level, Line, Query, SEED, Task};
use wasm_bindgen::prelude::*;

use crate::error;
use crate::game::Game;

const LONGEST_MILLIS: f64 = 3_600_000.0;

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
        let seed = random_seed() as u32;
        self.search(
            game,
            Task::Play {
                level,
                seed,
                millis: None,
            },
            settle,
        )
    }

    pub fn analyse(
        &self,
        game: &Game,
        time: &JsValue,
        settle: Function,
    ) -> Result<Search, JsValue> {
        let millis = time
            .as_f64()
            .filter(|millis| (1.0..=LONGEST_MILLIS).contains(millis))
            .ok_or_else(|| {
                error(
                    "time",
                    format!("time is 1 to {} milliseconds", LONGEST_MILLIS as u32),
                )
            })? as u32;
        self.search(game, Task::Analyse { millis }, settle)
    }

    fn search(&self, game: &Game, task: Task, settle: Function) -> Result<Search, JsValue> {
        if game.0.outcome().is_some() {
            return Err(error("game", "the game is over"));
        }
        let listener = move |answer| {
            let (failure, lines) = match answer {
                Answer::Progress(_) => return,
                Answer::Done(found) => (JsValue::NULL, found.lines.iter().map(line).collect()),
                Answer::Failed(failure) => (error("engine", failure.detail), Array::new()),
            };
            let _ = settle.call2(&JsValue::NULL, &failure, &lines);
        };
        let _running = self.0.search(Query::new(&game.0, task), listener);
        Ok(Search { _running })
    }
}

fn line(line: &Line) -> JsValue {
    object(&[
        ("move", line.first_move().map(|mv| mv.to_string()).into()),
        ("score", (f64::from(line.score) / f64::from(SEED)).into()),
        ("exact", line.exact.into()),
        ("line", Move::text(&line.moves).into()),
    ])
}
