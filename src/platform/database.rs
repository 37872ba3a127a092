//! Text under text keys, in IndexedDB.
//!
//! IndexedDB rather than `localStorage`, which browsers write to disk seconds late, read whole at
//! start-up, and limit to 5 MB.

use gloo::utils::window;
use js_sys::{Array, JSON, Promise};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Event, EventTarget, IdbDatabase, IdbKeyRange, IdbObjectStore, IdbRequest, IdbTransactionMode,
};

use super::js::{call, describe, get};

const NAME: &str = "mancala";
const STORE: &str = "entries";
/// Some browsers leave a request to open unanswered for ever.
const OPEN_WITHIN_MS: i32 = 4_000;

#[derive(Clone)]
pub(super) struct Database(IdbDatabase);

impl Database {
    pub async fn open() -> Result<Self, String> {
        Self::try_open().await.map_err(describe)
    }

    async fn try_open() -> Result<Self, JsValue> {
        let request = window()
            .indexed_db()?
            .ok_or("this browser has no IndexedDB")?
            .open_with_u32(NAME, 1)?;
        let create_store = Closure::once_into_js(|event: Event| {
            call(
                &get(&get(&event, "target"), "result"),
                "createObjectStore",
                &[STORE.into()],
            )
            .map(drop)
        });
        request.set_onupgradeneeded(Some(create_store.unchecked_ref()));
        let opened = Promise::new(&mut |resolve, reject| {
            request.set_onsuccess(Some(&resolve));
            request.set_onerror(Some(&reject));
            let _ = window().set_timeout_with_callback_and_timeout_and_arguments_1(
                &reject,
                OPEN_WITHIN_MS,
                &"the database does not answer".into(),
            );
        });
        JsFuture::from(opened).await.map_err(cause)?;
        Ok(Self(request.result()?.unchecked_into()))
    }

    pub async fn get(&self, key: &str) -> Result<Option<String>, String> {
        let value = answer(
            self.store(IdbTransactionMode::Readonly)
                .and_then(|store| store.get(&key.into())),
        )
        .await?;
        Ok((!value.is_undefined()).then(|| as_text(&value)))
    }

    /// The entries whose keys begin with `prefix`, in the order of their keys.
    pub async fn entries(&self, prefix: &str) -> Result<Vec<(String, String)>, String> {
        let store = self.store(IdbTransactionMode::Readonly).map_err(describe)?;
        let range = IdbKeyRange::bound(&prefix.into(), &format!("{prefix}\u{ffff}").into())
            .map_err(describe)?;
        let (keys, values) = (
            answer(store.get_all_keys_with_key(&range)),
            answer(store.get_all_with_key(&range)),
        );
        let (keys, values): (Array, Array) =
            (keys.await?.unchecked_into(), values.await?.unchecked_into());
        Ok(keys
            .iter()
            .zip(values.iter())
            .map(|(key, value)| (as_text(&key), as_text(&value)))
            .collect())
    }

    /// Makes all the changes or none. They are on their way before this returns, so they survive a
    /// page that closes at once.
    pub fn write(
        &self,
        put: &[(String, String)],
        remove: &[String],
    ) -> impl Future<Output = Result<(), String>> + use<> {
        let written = self.store(IdbTransactionMode::Readwrite).and_then(|store| {
            let transaction = store.transaction();
            // Puts come first: if one throws, nothing has been removed.
            for (key, text) in put {
                store.put_with_key(&text.into(), &key.into())?;
            }
            for key in remove {
                store.delete(&key.into())?;
            }
            let _ = call(&transaction, "commit", &[]);
            Ok(next_event(&transaction, "complete", "abort"))
        });
        async move {
            written
                .map_err(describe)?
                .await
                .map(drop)
                .map_err(|error| describe(cause(error)))
        }
    }

    fn store(&self, mode: IdbTransactionMode) -> Result<IdbObjectStore, JsValue> {
        self.0
            .transaction_with_str_and_mode(STORE, mode)?
            .object_store(STORE)
    }
}

fn next_event(target: &EventTarget, success: &str, failure: &str) -> JsFuture {
    JsFuture::from(Promise::new(&mut |resolve, reject| {
        let _ = target.add_event_listener_with_callback(success, &resolve);
        let _ = target.add_event_listener_with_callback(failure, &reject);
    }))
}

fn answer(request: Result<IdbRequest, JsValue>) -> impl Future<Output = Result<JsValue, String>> {
    let pending = request.map(|request| (next_event(&request, "success", "error"), request));
    async move {
        let (done, request) = pending.map_err(describe)?;
        done.await
            .map_err(cause)
            .and_then(|_| request.result())
            .map_err(describe)
    }
}

/// The exception behind an error event.
fn cause(failure: JsValue) -> JsValue {
    let error = get(&get(&failure, "target"), "error");
    if error.is_object() { error } else { failure }
}

/// Whatever else is found is kept as JSON, to be reported as damaged.
fn as_text(value: &JsValue) -> String {
    value
        .as_string()
        .or_else(|| JSON::stringify(value).ok()?.as_string())
        .unwrap_or_default()
}
