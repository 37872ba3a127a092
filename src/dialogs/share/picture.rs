//! The position as a picture to save.

use std::rc::Rc;

use mancala_platform::picture;
use mancala_play::TableView;
use mancala_shell::{Msg, ShareForm, ShareMsg};
use mancala_table::words::{self, Narrator};
use mancala_table::{Button, Diagram, Drawing, Icon};
use mancala_text::{Key, Text, t};
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::forms::{Choices, CopyRow, segmented, text_area};
use crate::view::View;

pub fn view(view: View, form: &ShareForm) -> Html {
    let (text, diagram, preset) = (view.text, form.picture(), form.game().rules().preset());
    let table = Rc::new(diagram.view().table);
    let spoken = Narrator::new(text, &table.names).speak(&diagram.description());
    let label = format!("{}. {spoken}", words::game_name(text, preset));
    let drawing = match form.is_line_art {
        true => Drawing::LineArt,
        false => Drawing::Colour(view.shell.settings.set_for(preset)),
    };
    let style = |line_art| {
        text.get(if line_art {
            Key::ShareLineArt
        } else {
            Key::ShareColour
        })
    };
    let choose = view.on.reform(|on| Msg::Share(ShareMsg::LineArt(on)));
    html! {
        <>
            <Picture {table} text={text.clone()} {drawing} label={label.clone()} name={preset.name()} />
            {segmented(t!(text, ShareStyle), "picture-style", Choices::new([false, true], form.is_line_art, style, &choose))}
            {super::marks(view, form)}
            {super::labels(view, form)}
            {text_area(t!(text, ShareAlt), label.clone(), 3, None)}
            <CopyRow text={text.clone()} label={Key::ExportCopy} contents={label} />
        </>
    }
}

#[derive(PartialEq, Properties)]
struct PictureProps {
    table: Rc<TableView>,
    text: Text,
    drawing: Drawing,
    label: AttrValue,
    /// Of the file, without its ending.
    name: &'static str,
}

/// The files are made of the very drawing that is shown.
#[component]
fn Picture(props: &PictureProps) -> Html {
    let (node, failure, text) = (use_node_ref(), use_state(|| None), &props.text);
    let save = |format: &'static str| {
        let (node, failure) = (node.clone(), failure.clone());
        let name = format!("{}.{}", props.name, format.to_ascii_lowercase());
        let save = move |()| {
            let (drawing, failure, name) = (node.cast(), failure.clone(), name.clone());
            spawn_local(async move {
                failure.set(match (drawing, format) {
                    (Some(drawing), "PNG") => picture::save_png(&drawing, &name).await.err(),
                    (drawing, _) => drawing.and_then(|svg| picture::save_svg(&svg, &name).err()),
                })
            });
        };
        Button::new(t!(text, ShareSave, text = format), save.into()).icon(Icon::EXPORT)
    };
    html! {
        <>
            <Diagram view={&props.table} text={text.clone()} drawing={props.drawing} label={&props.label} node={&node} />
            <div class="halves">{save("PNG").class("primary")}{save("SVG")}</div>
            if let Some(failure) = &*failure { <p class="fault" role="alert">{t!(text, ShareNotSaved, cause = failure.detail)}</p> }
        </>
    }
}
