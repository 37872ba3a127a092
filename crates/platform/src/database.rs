//! Text under text keys, in IndexedDB.
//!
//! IndexedDB rather than `localStorage`, which browsers write to disk seconds late, read whole at
//! start-up, and limit to 5 MB.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::ops::Range;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::window;
use js_sys::{Array, JSON, Promise};
use mancala_protocol::Failure;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, future_to_promise};
use web_sys::{
    Event, EventTarget, IdbDatabase, IdbKeyRange, IdbObjectStore, IdbRequest, IdbTransaction,
    IdbTransactionMode,
};

use crate::js::failure;

const NAME: &str = "mancala";
const VERSION: u32 = 1;
const STORE: &str = "entries";
/// Some browsers leave a request to open unanswered for ever.
const OPEN_WITHIN_MS: u32 = 4_000;

/// The app's database, opened when first needed and again after it has closed. Clones share it.
#[derive(Clone, Default)]
pub struct Database(Rc<Shared>);

#[derive(Default)]
struct Shared {
    connection: RefCell<Option<Connection>>,
    /// The requests to open that have not been answered.
    openings: RefCell<Vec<Promise>>,
    on_doubt: RefCell<Option<Rc<dyn Fn()>>>,
}

struct Connection {
    database: IdbDatabase,
    _listeners: [EventListener; 2],
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.database.close();
    }
}

impl Database {
    /// `listener` is called when the connection has been lost, since the contents may have gone with it.
    pub fn watch(&self, listener: impl Fn() + 'static) {
        self.0.on_doubt.replace(Some(Rc::new(listener)));
    }

    /// The entries in some ranges of keys, and with empty texts the keys in another.
    pub async fn read(
        &self,
        entries: &[Range<String>],
        keys_only: Option<&Range<String>>,
    ) -> Result<BTreeMap<String, String>, Failure> {
        self.with_store(IdbTransactionMode::Readonly, async |store| {
            let mut requests = Vec::new();
            for range in entries {
                let range = key_range(range)?;
                let texts = store.get_all_with_key(&range)?;
                requests.push((store.get_all_keys_with_key(&range)?, Some(texts)));
            }
            if let Some(range) = keys_only {
                let range = key_range(range)?;
                requests.push((store.get_all_keys_with_key(&range)?, None));
            }
            completion(&store.transaction()).await?;

            let mut found = BTreeMap::new();
            for (keys, texts) in requests {
                let mut texts = match texts {
                    Some(texts) => results(&texts)?,
                    None => Vec::new(),
                }
                .into_iter();
                for key in results(&keys)? {
                    found.insert(key, texts.next().unwrap_or_default());
                }
            }
            Ok(found)
        })
        .await
    }

    /// Sets or removes entries, all or none. On an open database they are on their way at the first
    /// poll, so they survive a page that closes at once.
    pub async fn write(&self, changes: &BTreeMap<String, Option<Rc<str>>>) -> Result<(), Failure> {
        self.with_store(IdbTransactionMode::Readwrite, async |store| {
            let transaction = store.transaction();
            for (key, text) in changes {
                let key = JsValue::from(key);
                let request = match text {
                    Some(text) => store.put_with_key(&JsValue::from_str(text), &key),
                    None => store.delete(&key),
                };
                if let Err(error) = request {
                    transaction.abort()?;
                    return Err(error);
                }
            }
            #[expect(deprecated, reason = "it is standard, and only web-sys says otherwise")]
            transaction.commit()?;
            completion(&transaction).await
        })
        .await
    }

    /// Safari drops the connection of a tab that was long in the background, so whatever fails is
    /// tried once more on a new one.
    async fn with_store<T>(
        &self,
        mode: IdbTransactionMode,
        work: impl AsyncFn(IdbObjectStore) -> Result<T, JsValue>,
    ) -> Result<T, Failure> {
        let attempt = async || work(self.store(mode)?).await;
        let was_connected = self.0.connection.borrow().is_some();
        if was_connected && let Ok(result) = attempt().await {
            return Ok(result);
        }
        self.connect().await.map_err(failure)?;
        let result = attempt().await.map_err(failure)?;
        if was_connected {
            self.report_doubt();
        }
        Ok(result)
    }

    fn store(&self, mode: IdbTransactionMode) -> Result<IdbObjectStore, JsValue> {
        let connection = self.0.connection.borrow();
        let database = &connection.as_ref().ok_or("not connected")?.database;
        let transaction = database.transaction_with_str_and_mode(STORE, mode)?;
        transaction.object_store(STORE)
    }

    /// An earlier request that is answered late is as good as the new one.
    async fn connect(&self) -> Result<(), JsValue> {
        let opening = future_to_promise(self.clone().open());
        self.0.openings.borrow_mut().push(opening);
        let rivals = Array::from_iter(self.0.openings.borrow().iter());
        rivals.push(&deadline());
        JsFuture::from(Promise::race(&rivals)).await?;
        Ok(())
    }

    async fn open(self) -> Result<JsValue, JsValue> {
        let opened = open_database().await;
        self.0.openings.borrow_mut().clear();
        let database = opened?;
        let to_close = database.clone();
        let shared = Rc::downgrade(&self.0);
        let _listeners = [
            // An open connection would hold up the newer release in another tab.
            EventListener::new(&database, "versionchange", move |_| to_close.close()),
            // The browser has closed it, as it does to clear the site's data.
            EventListener::new(&database, "close", move |_| {
                if let Some(shared) = shared.upgrade() {
                    Self(shared).report_doubt();
                }
            }),
        ];
        self.0.connection.replace(Some(Connection {
            database,
            _listeners,
        }));
        Ok(JsValue::UNDEFINED)
    }

    fn report_doubt(&self) {
        let listener = self.0.on_doubt.borrow().clone();
        if let Some(listener) = listener {
            listener();
        }
    }
}

async fn open_database() -> Result<IdbDatabase, JsValue> {
    let factory = window().indexed_db()?.ok_or("no IndexedDB")?;
    let request = factory.open_with_u32(NAME, VERSION)?;
    let upgrading = request.clone();
    let _upgrade = EventListener::new(&request, "upgradeneeded", move |_| {
        if let Ok(database) = upgrading.result() {
            // Without the store, the first transaction reports the failure.
            let _ = IdbDatabase::from(database).create_object_store(STORE);
        }
    });
    if first_event(&request, ["success", "error"]).await? == "error" {
        return Err(request.error()?.into());
    }
    Ok(request.result()?.unchecked_into())
}

async fn completion(transaction: &IdbTransaction) -> Result<(), JsValue> {
    if first_event(transaction, ["complete", "abort"]).await? == "complete" {
        return Ok(());
    }
    match transaction.error() {
        Some(error) => Err(error.into()),
        None => Err("AbortError".into()),
    }
}

/// The type of whichever of two events comes first.
async fn first_event(target: &EventTarget, types: [&str; 2]) -> Result<String, JsValue> {
    let arrival = Promise::new(&mut |resolve, _| {
        for event_type in types {
            let _ = target.add_event_listener_with_callback(event_type, &resolve);
        }
    });
    let event: Event = JsFuture::from(arrival).await?.unchecked_into();
    Ok(event.type_())
}

fn deadline() -> Promise {
    Promise::new(&mut |_, reject| {
        let give_up = move || {
            let _ = reject.call1(&JsValue::NULL, &"no answer".into());
        };
        Timeout::new(OPEN_WITHIN_MS, give_up).forget();
    })
}

fn key_range(range: &Range<String>) -> Result<IdbKeyRange, JsValue> {
    let start = JsValue::from(&range.start);
    let end = JsValue::from(&range.end);
    IdbKeyRange::bound_with_lower_open_and_upper_open(&start, &end, false, true)
}

fn results(request: &IdbRequest) -> Result<Vec<String>, JsValue> {
    let values: Array = request.result()?.unchecked_into();
    Ok(values.iter().map(|value| as_text(&value)).collect())
}

/// Whatever else is found is kept as JSON, to be reported as damaged.
fn as_text(value: &JsValue) -> String {
    if let Some(text) = value.as_string() {
        return text;
    }
    let json = JSON::stringify(value).ok();
    json.and_then(|json| json.as_string()).unwrap_or_default()
}
