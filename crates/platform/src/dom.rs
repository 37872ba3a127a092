//! The few things that components need from their own elements.

use gloo::utils::document;
use js_sys::{Array, JSON};
use wasm_bindgen::prelude::*;
use web_sys::{
    Element, Event, FocusOptions, HtmlElement, ResizeObserver, ResizeObserverEntry, ShadowRoot,
};

/// Gives an HTML or SVG element the focus without scrolling the page.
pub fn focus(element: &Element) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    // An SVG element has the same method, but web-sys gives it no options there.
    let _ = element
        .unchecked_ref::<HtmlElement>()
        .focus_with_options(&options);
}

/// The element within `root` that has the focus, even while its window is in the background.
pub fn focused_within(root: &Element) -> Option<Element> {
    let active = match shadow_root_of(root) {
        Some(shadow_root) => shadow_root.active_element()?,
        None => document().active_element()?,
    };
    root.contains(Some(&active)).then_some(active)
}

/// Whether the focus is on or within an element.
pub fn holds_focus(element: &Element) -> bool {
    focused_within(element).is_some()
}

/// The element of the same document or shadow root as `near` that lies at a point of the viewport.
pub fn element_at(near: &Element, (x, y): (i32, i32)) -> Option<Element> {
    match shadow_root_of(near) {
        Some(root) => root.element_from_point(x as f32, y as f32),
        None => document().element_from_point(x as f32, y as f32),
    }
}

fn shadow_root_of(element: &Element) -> Option<ShadowRoot> {
    element.get_root_node().dyn_into().ok()
}

/// Where an event began, even inside a shadow root.
pub fn origin(event: &Event) -> Option<Element> {
    event.composed_path().get(0).dyn_into().ok()
}

/// Whether an event is meant for a field of a form.
pub fn is_in_field(event: &Event) -> bool {
    origin(event).is_some_and(|target| target.matches("input, select, textarea") == Ok(true))
}

// web-sys has this API only behind a flag for unstable ones.
#[wasm_bindgen]
extern "C" {
    type Animated;
    type Animation;

    #[wasm_bindgen(method, catch)]
    fn animate(
        this: &Animated,
        keyframes: &JsValue,
        timing: &JsValue,
    ) -> Result<Animation, JsValue>;

    #[wasm_bindgen(method)]
    fn cancel(this: &Animation);
}

/// Where an element is at one moment of a [`Motion`], in CSS pixels from its own place.
pub struct Keyframe {
    /// The moment, from 0 to 1.
    pub offset: f64,
    pub x: f32,
    pub y: f32,
    pub scale: f32,
}

impl Keyframe {
    /// It has only whole numbers, since the code that writes fractions is large.
    fn json(&self) -> String {
        let millionths = (self.offset as f32 * 1e6).round() as i32;
        let x = self.x.round() as i32;
        let y = self.y.round() as i32;
        let percent = (self.scale * 100.0).round() as i32;
        format!(
            r#"{{"offset":{millionths}e-6,"transform":"translate({x}px,{y}px)scale({percent}%)"}}"#
        )
    }
}

/// When a [`Motion`] happens, in milliseconds.
#[derive(Clone, Copy)]
pub struct Timing {
    /// If it is negative, the motion begins that far in.
    pub delay: f64,
    pub millis: f64,
    /// Whether the element also stays at either end, before and after.
    pub stays: bool,
}

/// Moves an element, until dropped.
pub struct Motion(Animation);

impl Motion {
    pub fn start(element: &Element, keyframes: &[Keyframe], timing: Timing) -> Option<Self> {
        // One text crosses to JavaScript faster than a property at a time.
        let keyframes: Vec<String> = keyframes.iter().map(Keyframe::json).collect();
        let keyframes = keyframes.join(",");
        let delay = timing.delay as i32;
        let millis = timing.millis as i32;
        let fill = if timing.stays { "both" } else { "none" };
        let timing = format!(r#"{{"delay":{delay},"duration":{millis},"fill":"{fill}"}}"#);
        let parsed = JSON::parse(&format!("[[{keyframes}],{timing}]")).ok()?;
        let arguments: Array = parsed.unchecked_into();
        let element: &Animated = element.unchecked_ref();
        let animation = element.animate(&arguments.get(0), &arguments.get(1)).ok()?;
        Some(Self(animation))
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
            let latest: ResizeObserverEntry = entries.pop().unchecked_into();
            let size = latest.content_rect();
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
