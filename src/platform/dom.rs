//! The few things that components need from their own elements.

use js_sys::Array;
use wasm_bindgen::prelude::*;
use web_sys::{Element, FocusOptions, ResizeObserver, ResizeObserverEntry};

/// Gives an HTML or SVG element the focus without scrolling the page.
pub fn focus(element: &Element) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    let _ = super::js::call(element, "focus", &[options.into()]);
}

/// Calls `draw` once, before the browser next paints.
pub fn before_next_paint(draw: impl FnOnce() + 'static) {
    let _ =
        gloo::utils::window().request_animation_frame(Closure::once_into_js(draw).unchecked_ref());
}

/// Reports an element's width and height in CSS pixels, at first and on each change, until dropped.
pub struct SizeWatch {
    observer: ResizeObserver,
    _listener: Closure<dyn Fn(Array)>,
}

impl SizeWatch {
    /// Starts watching.
    pub fn new(element: &Element, listener: impl Fn(f64, f64) + 'static) -> Option<Self> {
        let listener = Closure::<dyn Fn(Array)>::new(move |entries: Array| {
            let size = entries
                .pop()
                .unchecked_into::<ResizeObserverEntry>()
                .content_rect();
            listener(size.width(), size.height());
        });
        let observer = ResizeObserver::new(listener.as_ref().unchecked_ref()).ok()?;
        observer.observe(element);
        Some(Self {
            observer,
            _listener: listener,
        })
    }
}

impl Drop for SizeWatch {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}
