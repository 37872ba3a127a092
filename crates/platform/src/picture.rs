//! A drawing on the page as a file that needs no style sheet.

use gloo::utils::{document, window};
use js_sys::Promise;
use mancala_protocol::Failure;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Blob, CanvasRenderingContext2d, Element, HtmlCanvasElement, HtmlImageElement, XmlSerializer,
};

use crate::files;
use crate::js::failure;

/// All that the style sheets set on a board at rest.
const STYLE_PROPERTIES: [&str; 16] = [
    "fill",
    "fill-opacity",
    "font-family",
    "font-weight",
    "opacity",
    "paint-order",
    "stop-color",
    "stop-opacity",
    "stroke",
    "stroke-dasharray",
    "stroke-linecap",
    "stroke-linejoin",
    "stroke-opacity",
    "stroke-width",
    "text-anchor",
    "visibility",
];
/// The value of each of those on one element.
type StyleValues = [String; STYLE_PROPERTIES.len()];

/// Pixels of a PNG to one of the drawing, which is enough for print.
const PNG_SCALE: u32 = 2;

pub fn save_svg(drawing: &Element, name: &str) -> Result<(), Failure> {
    let svg = standalone(drawing).map_err(failure)?;
    files::download(name, "image/svg+xml", &svg);
    Ok(())
}

pub async fn save_png(drawing: &Element, name: &str) -> Result<(), Failure> {
    let png = render_png(drawing).await.map_err(failure)?;
    files::download_blob(name, &png).map_err(failure)
}

async fn render_png(drawing: &Element) -> Result<Blob, JsValue> {
    let image = HtmlImageElement::new()?;
    let svg = js_sys::encode_uri_component(&standalone(drawing)?);
    image.set_src(&format!("data:image/svg+xml,{svg}"));
    JsFuture::from(image.decode()).await?;

    let width = PNG_SCALE * image.natural_width();
    let height = PNG_SCALE * image.natural_height();
    let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
    canvas.set_width(width);
    canvas.set_height(height);
    let context = canvas.get_context("2d")?.ok_or("there is no canvas")?;
    let context: CanvasRenderingContext2d = context.unchecked_into();
    context.draw_image_with_html_image_element_and_dw_and_dh(
        &image,
        0.0,
        0.0,
        width.into(),
        height.into(),
    )?;

    let blob = Promise::new(&mut |resolve, reject| {
        if let Err(error) = canvas.to_blob(&resolve) {
            let _ = reject.call1(&JsValue::NULL, &error);
        }
    });
    JsFuture::from(blob).await?.dyn_into()
}

fn standalone(drawing: &Element) -> Result<String, JsValue> {
    let copy: Element = drawing.clone_node_with_deep(true)?.unchecked_into();
    copy_styles(drawing, &copy, &StyleValues::default())?;
    XmlSerializer::new()?.serialize_to_string(&copy)
}

/// Writes on `copy` how `shown` differs from its parent, and likewise for all within them.
fn copy_styles(shown: &Element, copy: &Element, parent: &StyleValues) -> Result<(), JsValue> {
    let style = window()
        .get_computed_style(shown)?
        .ok_or("it is not shown")?;
    if style.get_property_value("display")? == "none" {
        copy.remove();
        return Ok(());
    }
    let values = STYLE_PROPERTIES.map(|name| style.get_property_value(name).unwrap_or_default());
    for (index, name) in STYLE_PROPERTIES.into_iter().enumerate() {
        let value = &values[index];
        // A browser may spell a paint's address out in full, which would name this page.
        if value.starts_with("url(") {
            continue;
        }
        if *value == parent[index] {
            copy.remove_attribute(name)?;
        } else {
            copy.set_attribute(name, value)?;
        }
    }
    copy.remove_attribute("class")?;
    for (shown, copy) in children(shown).iter().zip(children(copy)) {
        copy_styles(shown, &copy, &values)?;
    }
    Ok(())
}

fn children(parent: &Element) -> Vec<Element> {
    std::iter::successors(parent.first_element_child(), Element::next_element_sibling).collect()
}
