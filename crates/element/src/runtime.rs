//! What all the boards of a page share.

use std::rc::Rc;

use js_sys::{Function, Promise};
use mancala_platform::{Computer, Host};
use wasm_bindgen::prelude::*;
use web_sys::{Element, Node};

use crate::Handle;
use crate::handle::Listeners;
use crate::languages::Languages;
use crate::mount::SpareMounts;

/// One computer, one copy of each language, and the mounts of boards that have been removed.
#[wasm_bindgen]
#[derive(Clone)]
pub struct Runtime {
    pub(crate) computer: Computer,
    pub(crate) languages: Rc<Languages>,
    pub(crate) spare_mounts: Rc<SpareMounts>,
}

#[wasm_bindgen]
impl Runtime {
    /// Starts nothing: the worker waits for the first computer that has to move.
    #[wasm_bindgen(constructor)]
    pub fn new(host: Host) -> Self {
        Self {
            computer: Computer::new(host.clone()),
            languages: Rc::new(Languages::new(host)),
            spare_mounts: Rc::default(),
        }
    }

    /// Loads the language of `element`. If that fails, its board speaks English.
    pub fn prepare(&self, element: &Element) -> Promise {
        self.languages.load_for(element)
    }

    /// Draws the game of `element` in `root`, resuming `kept` if it began from the same attributes.
    /// Events go to `emit(type, detail)`, which must not call the handle. `allows(move)` is asked
    /// before a visitor's move, and may call it.
    pub fn open(
        &self,
        element: Element,
        root: &Node,
        emit: Function,
        allows: Function,
        kept: Option<String>,
    ) -> Handle {
        let listeners = Listeners { emit, allows };
        Handle::open(self.clone(), element, root, listeners, kept)
    }
}
