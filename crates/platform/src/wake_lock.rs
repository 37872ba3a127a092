//! Keeps the screen on while a game is being played.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo::timers::callback::Timeout;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

/// Longer than anyone thinks about a move.
const IDLE_MS: u32 = 5 * 60_000;

// web-sys has this API only behind a flag for unstable ones.
#[wasm_bindgen]
extern "C" {
    type Sentinel;

    #[wasm_bindgen(catch, js_namespace = ["navigator", "wakeLock"])]
    fn request(kind: &str) -> Result<js_sys::Promise, JsValue>;

    #[wasm_bindgen(method, getter)]
    fn released(this: &Sentinel) -> bool;

    #[wasm_bindgen(method)]
    fn release(this: &Sentinel);
}

/// A handle to the lock. Clones share it.
#[derive(Clone, Default)]
pub struct WakeLock(Rc<State>);

#[derive(Default)]
struct State {
    is_wanted: Cell<bool>,
    sentinel: RefCell<Option<Sentinel>>,
    idle_timer: Cell<Option<Timeout>>,
}

impl WakeLock {
    pub fn want(&self, is_wanted: bool) {
        if self.0.is_wanted.get() == is_wanted {
            return;
        }
        self.0.is_wanted.set(is_wanted);
        self.release();
        self.renew();
    }

    /// Call on every input. The lock goes after some idle minutes and whenever the page is hidden,
    /// and Safari grants it only during a gesture.
    pub fn renew(&self) {
        let lock = self.clone();
        let idle_timer = Timeout::new(IDLE_MS, move || lock.release());
        self.0.idle_timer.set(Some(idle_timer));
        if self.0.is_wanted.get() && !self.is_held() {
            self.acquire();
        }
    }

    fn is_held(&self) -> bool {
        let sentinel = self.0.sentinel.borrow();
        sentinel.as_ref().is_some_and(|held| !held.released())
    }

    fn acquire(&self) {
        let Ok(answer) = request("screen") else {
            return;
        };
        let lock = self.clone();
        spawn_local(async move {
            if let Ok(sentinel) = JsFuture::from(answer).await {
                lock.release();
                lock.0.sentinel.replace(Some(sentinel.unchecked_into()));
            }
            // The wish may have changed while the request was out.
            if !lock.0.is_wanted.get() {
                lock.release();
            }
        });
    }

    fn release(&self) {
        if let Some(sentinel) = self.0.sentinel.take() {
            sentinel.release();
        }
    }
}
