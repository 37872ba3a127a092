//! Loads each language once, however many boards speak it.

use std::cell::RefCell;
use std::rc::Rc;

use js_sys::Promise;
use mancala_platform::{Host, device};
use mancala_text::{Language, Text};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::future_to_promise;
use web_sys::Element;

pub struct Languages {
    host: Host,
    requests: RefCell<Vec<(Language, Promise)>>,
    loaded: RefCell<Vec<Text>>,
    english: Text,
}

impl Languages {
    pub fn new(host: Host) -> Self {
        Self {
            host,
            requests: RefCell::default(),
            loaded: RefCell::default(),
            english: Text::embedded(Language::English, ""),
        }
    }

    /// The promise is fulfilled once the language of `element` has loaded or failed to.
    pub fn load_for(self: &Rc<Self>, element: &Element) -> Promise {
        let language = language_of(element);
        let mut requests = self.requests.borrow_mut();
        if let Some((_, loading)) = requests.iter().find(|(asked, _)| *asked == language) {
            return loading.clone();
        }
        let languages = Rc::clone(self);
        let loading = future_to_promise(async move {
            languages.load(language).await;
            Ok(JsValue::UNDEFINED)
        });
        requests.push((language, loading.clone()));
        loading
    }

    async fn load(&self, language: Language) {
        if language == Language::English {
            return;
        }
        if let Ok(file) = self.host.load_text(&language.path()).await {
            let text = Text::embedded(language, &file);
            self.loaded.borrow_mut().push(text);
        }
    }

    /// The messages in the language of `element`, or in English until that has loaded.
    pub fn text_for(&self, element: &Element) -> Text {
        let language = language_of(element);
        let loaded = self.loaded.borrow();
        let text = loaded.iter().find(|text| text.language() == language);
        text.unwrap_or(&self.english).clone()
    }
}

fn language_of(element: &Element) -> Language {
    let given = element.get_attribute("lang");
    Language::preferred(given.iter().chain(&device::languages()))
}
