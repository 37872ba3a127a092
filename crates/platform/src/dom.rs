//! The few things that components need from their own elements.

use js_sys::Array;
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, FocusOptions, ResizeObserver, ResizeObserverEntry};

use crate::js::{call, get};

/// Gives an HTML or SVG element the focus without scrolling the page.
pub fn focus(element: &Element) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    let _ = call(element, "focus", &[options.into()]);
}

/// The element within `root` that has the focus, even while its window is in the background.
pub fn focused_within(root: &Element) -> Option<Element> {
    let active: Element = get(&root.get_root_node(), "activeElement")
        .dyn_into()
        .ok()?;
    root.contains(Some(&active)).then_some(active)
}

/// Whether the focus is on or within an element.
pub fn holds_focus(element: &Element) -> bool {
    focused_within(element).is_some()
}

/// The element of the same document or shadow root as `near` that lies at a point of the viewport.
pub fn element_at(near: &Element, (x, y): (i32, i32)) -> Option<Element> {
    let root = near.get_root_node();
    let found = call(&root, "elementFromPoint", &[x.into(), y.into()]);
    found.ok()?.dyn_into().ok()
}

/// Where an event began, even inside a shadow root.
pub fn origin(event: &Event) -> Option<Element> {
    event.composed_path().get(0).dyn_into().ok()
}

/// Whether an event is meant for a field of a form.
pub fn is_in_field(event: &Event) -> bool {
    origin(event).is_some_and(|target| target.matches("input, select, textarea") == Ok(true))
}

#[wasm_bindgen]
extern "C" {
    type Animated;
    type Running;

    #[wasm_bindgen(method, catch)]
    fn animate(this: &Animated, keyframes: &JsValue, timing: &JsValue) -> Result<Running, JsValue>;

    #[wasm_bindgen(method)]
    fn cancel(this: &Running);
}

/// Where an element is at one moment of a [`Motion`], in CSS pixels from its own place.
pub struct Keyframe {
    /// The moment, from 0 to 1.
    pub offset: f64,
    pub x: f32,
    pub y: f32,
    pub scale: f32,
}

/// Moves an element and holds it at either end, until dropped.
pub struct Motion(Running);

impl Motion {
    /// Starts after `delay` milliseconds, or that far in if it is negative.
    pub fn start(
        element: &Element,
        keyframes: &[Keyframe],
        delay: f64,
        millis: f64,
        easing: &str,
    ) -> Option<Self> {
        // One text crosses to JavaScript faster than a property at a time.
        let keyframe = |Keyframe {
                            offset,
                            x,
                            y,
                            scale,
                        }: &Keyframe| {
            let [offset, x, y, scale] =
                [*offset as f32 * 1e4, *x, *y, scale * 100.0].map(|value| value.round() as i32);
            format!(
                r#"{{"offset":{offset}e-4,"transform":"translate({x}px,{y}px)scale({scale}%)"}}"#
            )
        };
        let keyframes = Vec::from_iter(keyframes.iter().map(keyframe)).join(",");
        let (delay, millis) = (delay as i32, millis as i32);
        let json = format!(
            r#"[[{keyframes}],{{"delay":{delay},"duration":{millis},"easing":"{easing}","fill":"both"}}]"#
        );
        let arguments: Array = js_sys::JSON::parse(&json).ok()?.unchecked_into();
        element
            .unchecked_ref::<Animated>()
            .animate(&arguments.get(0), &arguments.get(1))
            .ok()
            .map(Self)
    }
}

impl Drop for Motion {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

/// Reports an element's width and height in CSS pixels, at first and on each change, until dropped.
pub struct SizeWatch {
    observer: ResizeObserver,
    _listener: Closure<dyn Fn(Array)>,
}

impl SizeWatch {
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
