//! Text under text keys, in IndexedDB.
//!
//! IndexedDB rather than `localStorage`, which browsers write to disk seconds late, read whole at
//! start-up, and limit to 5 MB.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use gloo::timers::callback::Timeout;
use idb::{
    DatabaseEvent, Error, Factory, KeyRange, ObjectStore, ObjectStoreParams, TransactionMode,
};
use js_sys::{Array, JSON, Promise};
use mancala_protocol::Failure;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, future_to_promise};
use web_sys::EventTarget;

use crate::js::{failure, get};

const NAME: &str = "mancala";
const STORE: &str = "entries";
/// Some browsers leave a request to open unanswered for ever.
const OPEN_WITHIN_MS: u32 = 4_000;

/// The app's database, opened when first needed and again after it has closed. Clones share it.
#[derive(Clone, Default)]
pub struct Database(Rc<RefCell<Option<idb::Database>>>);

impl Database {
    /// The entries whose keys begin with any of `prefixes`.
    pub async fn read(&self, prefixes: &[&str]) -> Result<BTreeMap<String, String>, Failure> {
        let ends = Vec::from_iter(prefixes.iter().map(|prefix| last_key(prefix)));
        let ranges = prefixes
            .iter()
            .zip(&ends)
            .map(|(&first, last)| (first, &**last));
        self.read_ranges(&Vec::from_iter(ranges)).await
    }

    /// The entries from the first key of each pair to the second.
    pub async fn read_ranges(
        &self,
        ranges: &[(&str, &str)],
    ) -> Result<BTreeMap<String, String>, Failure> {
        self.with_store(TransactionMode::ReadOnly, async |store| {
            let mut requests = Vec::new();
            for &(first, last) in ranges {
                let range = KeyRange::bound(&first.into(), &last.into(), None, None)?;
                let keys = store.get_all_keys(Some(range.clone().into()), None)?;
                let values = store.get_all(Some(range.into()), None)?;
                requests.push((keys.into_future(), values.into_future()));
            }
            let mut entries = BTreeMap::new();
            for (keys, values) in requests {
                let (keys, values) = (keys.await?, values.await?);
                entries.extend(keys.iter().map(as_text).zip(values.iter().map(as_text)));
            }
            Ok(entries)
        })
        .await
    }

    /// The keys that begin with `prefix`.
    pub async fn keys(&self, prefix: &str) -> Result<Vec<String>, Failure> {
        self.with_store(TransactionMode::ReadOnly, async |store| {
            let range = KeyRange::bound(&prefix.into(), &last_key(prefix).into(), None, None)?;
            let keys = store.get_all_keys(Some(range.into()), None)?.await?;
            Ok(keys.iter().map(as_text).collect())
        })
        .await
    }

    /// Sets or removes entries, all or none. On an open database they are on their way at the first
    /// poll, so they survive a page that closes at once.
    pub async fn write(&self, changes: &BTreeMap<String, Option<String>>) -> Result<(), Failure> {
        self.with_store(TransactionMode::ReadWrite, async |store| {
            for (key, text) in changes {
                let key = JsValue::from(key);
                let requested = match text {
                    Some(text) => store.put(&text.into(), Some(&key)).map(drop),
                    None => store.delete(key).map(drop),
                };
                requested.inspect_err(|_| drop(store.transaction().abort()))?;
            }
            // The library's own future cannot take the several events of an abort.
            let transaction = JsValue::from(store.transaction().commit()?);
            let events: &EventTarget = transaction.unchecked_ref();
            let ended = Promise::new(&mut |end, _| {
                let _ = events.add_event_listener_with_callback("complete", &end);
                let _ = events.add_event_listener_with_callback("abort", &end);
            });
            match JsFuture::from(ended).await {
                Ok(event) if get(&event, "type") == "complete" => Ok(()),
                _ => Err(Error::TransactionCommitError(get(&transaction, "error"))),
            }
        })
        .await
    }

    /// Safari drops the connection of a tab that was long in the background, so whatever fails is
    /// tried once more on a new one.
    async fn with_store<T>(
        &self,
        mode: TransactionMode,
        work: impl AsyncFn(ObjectStore) -> Result<T, Error>,
    ) -> Result<T, Failure> {
        let attempt = async || {
            let transaction = match &*self.0.borrow() {
                Some(open) => open.transaction(&[STORE], mode)?,
                None => return Err(Error::IndexedDbNotFound(JsValue::UNDEFINED)),
            };
            work(transaction.object_store(STORE)?).await
        };
        if let Ok(result) = attempt().await {
            return Ok(result);
        }
        let opening = future_to_promise(self.clone().open());
        let deadline = Promise::new(&mut |_, reject| {
            let give_up = move || drop(reject.call1(&JsValue::NULL, &"no answer".into()));
            Timeout::new(OPEN_WITHIN_MS, give_up).forget();
        });
        let first = Promise::race(&Array::of2(&opening, &deadline));
        JsFuture::from(first).await.map_err(failure)?;
        attempt().await.map_err(|error| failure(cause(error)))
    }

    async fn open(self) -> Result<JsValue, JsValue> {
        let factory = Factory::new().map_err(cause)?;
        let mut request = factory.open(NAME, Some(1)).map_err(cause)?;
        let create = |new: idb::Database| new.create_object_store(STORE, ObjectStoreParams::new());
        request.on_upgrade_needed(move |event| drop(event.database().map(create)));
        let mut database = request.await.map_err(cause)?;
        // An open connection would hold up the newer release in another tab.
        database.on_version_change(|event| drop(event.database().map(|old| old.close())));
        self.0.replace(Some(database)).inspect(idb::Database::close);
        Ok(JsValue::UNDEFINED)
    }
}

fn last_key(prefix: &str) -> String {
    format!("{prefix}\u{ffff}")
}

/// What the browser said, without the words that the library puts before it.
fn cause(error: Error) -> JsValue {
    match error {
        Error::IndexedDbNotFound(thrown) if thrown.is_object() => thrown,
        _ => error.to_string().rsplit(": ").next().into(),
    }
}

/// Whatever else is found is kept as JSON, to be reported as damaged.
fn as_text(value: &JsValue) -> String {
    let json = || JSON::stringify(value).ok()?.as_string();
    value.as_string().or_else(json).unwrap_or_default()
}
