//! A drawing on the page as a file that needs no style sheet.

use gloo::utils::{document, window};
use js_sys::Promise;
use mancala_protocol::Failure;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    CanvasRenderingContext2d, Element, HtmlCanvasElement, HtmlImageElement, XmlSerializer,
};

use crate::files;
use crate::js::failure;

/// All that the style sheets set on a board at rest.
const PAINTED: [&str; 16] = [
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
/// Pixels of a PNG to one of the drawing, which is enough for print.
const PNG_SCALE: u32 = 2;

pub fn save_svg(drawing: &Element, name: &str) -> Result<(), Failure> {
    let svg = standalone(drawing).map_err(failure)?;
    files::download(name, "image/svg+xml", &svg);
    Ok(())
}

pub async fn save_png(drawing: &Element, name: &str) -> Result<(), Failure> {
    let save = async {
        let image = HtmlImageElement::new()?;
        let svg = js_sys::encode_uri_component(&standalone(drawing)?);
        image.set_src(&format!("data:image/svg+xml,{svg}"));
        JsFuture::from(image.decode()).await?;
        let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
        canvas.set_width(PNG_SCALE * image.natural_width());
        canvas.set_height(PNG_SCALE * image.natural_height());
        let context = canvas.get_context("2d")?.ok_or("there is no canvas")?;
        let context: CanvasRenderingContext2d = context.unchecked_into();
        let (width, height) = (canvas.width().into(), canvas.height().into());
        context
            .draw_image_with_html_image_element_and_dw_and_dh(&image, 0.0, 0.0, width, height)?;
        let blob = Promise::new(&mut |resolve, reject| {
            if let Err(error) = canvas.to_blob(&resolve) {
                drop(reject.call1(&JsValue::NULL, &error));
            }
        });
        files::download_blob(name, &JsFuture::from(blob).await?.dyn_into()?)
    };
    save.await.map_err(failure)
}

fn standalone(drawing: &Element) -> Result<String, JsValue> {
    let copy: Element = drawing.clone_node_with_deep(true)?.unchecked_into();
    paint(drawing, &copy, &Default::default())?;
    XmlSerializer::new()?.serialize_to_string(&copy)
}

/// Writes on `copy` how `shown` differs from its parent, and likewise for all within them.
fn paint(shown: &Element, copy: &Element, parent: &[String; PAINTED.len()]) -> Result<(), JsValue> {
    let style = window()
        .get_computed_style(shown)?
        .ok_or("it is not shown")?;
    if style.get_property_value("display")? == "none" {
        copy.remove();
        return Ok(());
    }
    let values = PAINTED.map(|name| style.get_property_value(name).unwrap_or_default());
    for ((name, value), inherited) in PAINTED.iter().zip(&values).zip(parent) {
        // A browser may spell a paint's address out in full, which would name this page.
        let is_address = value.starts_with("url(");
        if value != inherited && !is_address {
            copy.set_attribute(name, value)?;
        } else if !is_address {
            copy.remove_attribute(name)?;
        }
    }
    copy.remove_attribute("class")?;
    let children = |of: &Element| {
        std::iter::successors(of.first_element_child(), Element::next_element_sibling)
    };
    let mut pairs = children(shown).zip(children(copy));
    pairs.try_for_each(|(shown, copy)| paint(&shown, &copy, &values))
}
