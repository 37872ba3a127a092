//! What runs inside `<mancala-game>`: the app's own table, set up by attributes.
//!
//! `web/element/define.js` is the element itself, and opens a [`Handle`] for as long as it is in a page.

mod handle;
mod mount;
mod storage;
mod view;

use std::cell::RefCell;
use std::rc::Rc;

use js_sys::{Function, Promise};
use mancala_platform::{Computer, Host, device};
use mancala_text::{Language, Text};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::future_to_promise;
use web_sys::{Element, Node};

pub use handle::Handle;
use mount::Spares;

/// What all the boards of a page share: one computer, and one copy of each language.
#[wasm_bindgen]
#[derive(Clone)]
pub struct Page(Rc<Shared>);

struct Shared {
    host: Host,
    computer: Computer,
    requested: RefCell<Vec<(Language, Promise)>>,
    loaded: RefCell<Vec<Text>>,
    english: Text,
    spares: Spares,
}

#[wasm_bindgen]
impl Page {
    /// Starts nothing: the worker waits for the first computer that has to move.
    #[wasm_bindgen(constructor)]
    pub fn new(host: Host) -> Self {
        Self(Rc::new(Shared {
            computer: Computer::new(host.clone()),
            host,
            requested: RefCell::default(),
            loaded: RefCell::default(),
            english: Text::embedded(Language::English, ""),
            spares: Spares::default(),
        }))
    }

    /// Loads the language of `element`. If that fails, its board speaks English.
    pub fn prepare(&self, element: &Element) -> Promise {
        let language = language(element);
        let mut requested = self.0.requested.borrow_mut();
        if let Some((_, loading)) = requested.iter().find(|request| request.0 == language) {
            return loading.clone();
        }
        let shared = Rc::clone(&self.0);
        let loading = future_to_promise(async move {
            if language != Language::English
                && let Ok(file) = shared.host.load_text(&language.path()).await
            {
                shared
                    .loaded
                    .borrow_mut()
                    .push(Text::embedded(language, &file));
            }
            Ok(JsValue::UNDEFINED)
        });
        requested.push((language, loading.clone()));
        loading
    }

    /// Draws the game of `element` in `root`, resuming `kept` if it began from the same attributes.
    /// Events go to `emit(type, detail)`, which must not call back. `allows(move)` is asked before a
    /// visitor's move, and may.
    pub fn open(
        &self,
        element: Element,
        root: &Node,
        emit: Function,
        allows: Function,
        kept: Option<String>,
    ) -> Handle {
        Handle::open(self.clone(), element, root, emit, allows, kept)
    }
}

impl Page {
    fn text(&self, element: &Element) -> Text {
        let language = language(element);
        let loaded = self.0.loaded.borrow();
        let text = loaded.iter().find(|text| text.language() == language);
        text.unwrap_or(&self.0.english).clone()
    }
}

fn language(element: &Element) -> Language {
    let given = element.get_attribute("lang");
    Language::preferred(given.iter().chain(&device::languages()))
}

fn main() {}
