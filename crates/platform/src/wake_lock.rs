//! Keeps the screen on while a game is being played.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo::timers::callback::Timeout;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::spawn_local;

use crate::js::{call, call_async, get, navigator};

/// Longer than anyone thinks about a move.
const IDLE_MS: u32 = 5 * 60_000;

/// A handle to the lock. Clones share it.
#[derive(Clone, Default)]
pub struct WakeLock(Rc<State>);

#[derive(Default)]
struct State {
    wanted: Cell<bool>,
    sentinel: RefCell<JsValue>,
    idle: Cell<Option<Timeout>>,
}

impl WakeLock {
    pub fn want(&self, wanted: bool) {
        if self.0.wanted.replace(wanted) != wanted {
            self.hold(JsValue::UNDEFINED);
            self.renew();
        }
    }

    /// Call on every input. The lock goes after some idle minutes and whenever the page is hidden,
    /// and Safari grants it only during a gesture.
    pub fn renew(&self) {
        let (idle, granted) = (self.clone(), self.clone());
        self.0.idle.set(Some(Timeout::new(IDLE_MS, move || {
            idle.hold(JsValue::UNDEFINED)
        })));
        if self.0.wanted.get() && get(&self.0.sentinel.borrow(), "released") != false {
            let lock = get(&navigator(), "wakeLock");
            let request = call_async(&lock, "request", &["screen".into()]);
            spawn_local(async move {
                if let Ok(sentinel) = request.await {
                    granted.hold(sentinel);
                }
                // The wish may have changed while the request was out.
                if !granted.0.wanted.get() {
                    granted.hold(JsValue::UNDEFINED);
                }
            });
        }
    }

    fn hold(&self, sentinel: JsValue) {
        let _ = call(&self.0.sentinel.replace(sentinel), "release", &[]);
    }
}
