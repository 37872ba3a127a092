//! The engine behind `postMessage`.

mod clock;
mod uci;

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use js_sys::{Array, Uint8Array};
use mancala_engine::Service;
use mancala_protocol::Reply;
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageChannel, MessageEvent};

use crate::clock::now;

struct Worker {
    scope: DedicatedWorkerGlobalScope,
    service: RefCell<Service>,
    /// A message to itself lets the page's messages in between slices, without a timer's delay.
    alarm: MessageChannel,
    alarm_is_set: Cell<bool>,
}

impl Worker {
    fn post(&self, reply: &Reply) -> Result<(), JsValue> {
        let json = serde_json::to_string(reply).map_err(JsError::from)?;
        self.scope.post_message(&json.into())
    }

    fn receive(&self, message: JsValue) -> Result<(), JsValue> {
        if let Some(json) = message.as_string() {
            let request = serde_json::from_str(&json).map_err(JsError::from)?;
            if let Some(reply) = self.service.borrow_mut().request(request) {
                self.post(&reply)?;
            }
        } else {
            let file: Array = message.dyn_into()?;
            let name = file.get(0).as_string().unwrap_or_default();
            let bytes = Uint8Array::new(&file.get(1)).to_vec();
            let added = self.service.borrow_mut().add_file(&name, bytes);
            added.map_err(JsError::from)?;
        }
        self.keep_working()
    }

    fn work_a_slice(&self, _: JsValue) -> Result<(), JsValue> {
        self.alarm_is_set.set(false);
        let replies = self.service.borrow_mut().work(&now);
        for reply in &replies {
            self.post(reply)?;
        }
        self.keep_working()
    }

    fn keep_working(&self) -> Result<(), JsValue> {
        if self.service.borrow().is_busy() && !self.alarm_is_set.get() {
            self.alarm_is_set.set(true);
            self.alarm.port2().post_message(&JsValue::NULL)?;
        }
        Ok(())
    }

    /// A message handler that lives as long as the worker. What it throws reaches the page.
    fn handler(self: &Rc<Self>, handle: fn(&Self, JsValue) -> Result<(), JsValue>) -> JsValue {
        let worker = Rc::clone(self);
        let handler = move |event: MessageEvent| handle(&worker, event.data());
        Closure::<dyn Fn(MessageEvent) -> Result<(), JsValue>>::new(handler).into_js_value()
    }
}

fn serve(scope: DedicatedWorkerGlobalScope) -> Result<(), JsValue> {
    let worker = Rc::new(Worker {
        scope,
        service: RefCell::default(),
        alarm: MessageChannel::new()?,
        alarm_is_set: Cell::new(false),
    });
    let on_message = worker.handler(Worker::receive);
    worker.scope.set_onmessage(Some(on_message.unchecked_ref()));
    let on_alarm = worker.handler(Worker::work_a_slice);
    let alarm_port = worker.alarm.port1();
    alarm_port.set_onmessage(Some(on_alarm.unchecked_ref()));
    worker.post(&Reply::Alive)
}

fn main() {
    // Under Node there is no such scope, and only the UCI session is used.
    if let Ok(scope) = js_sys::global().dyn_into()
        && let Err(error) = serve(scope)
    {
        wasm_bindgen::throw_val(error);
    }
}
