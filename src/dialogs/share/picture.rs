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
    let text = view.text;
    let diagram = form.picture();
    let preset = form.game().rules().preset();
    let table = Rc::new(diagram.view().table);
    let spoken = Narrator::new(text, &table.names).speak(&diagram.description());
    let label = format!("{}. {spoken}", words::game_name(text, preset));
    let drawing = if form.is_line_art() {
        Drawing::LineArt
    } else {
        Drawing::Colour(view.shell.settings().set_for(preset))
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
            {segmented(t!(text, ShareStyle), "picture-style", Choices::new([false, true], form.is_line_art(), style, &choose))}
            {super::marks(view, form)}
            {super::labels(view, form)}
            {text_area(t!(text, ShareAlt), label.clone(), 3, None)}
            <CopyRow text={text.clone()} label={Key::ExportCopy} contents={label} />
        </>
    }
}

#[derive(Clone, Copy)]
enum Format {
    Png,
    Svg,
}

impl Format {
    const fn name(self) -> &'static str {
        match self {
            Self::Png => "PNG",
            Self::Svg => "SVG",
        }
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
    let text = &props.text;
    let node = use_node_ref();
    let failure = use_state(|| None);
    let save = |format: Format| {
        let node = node.clone();
        let on_saved = failure.setter();
        let name = format!("{}.{}", props.name, format.name().to_ascii_lowercase());
        let save = move |()| {
            let Some(drawing) = node.cast() else {
                return;
            };
            let on_saved = on_saved.clone();
            let name = name.clone();
            spawn_local(async move {
                let result = match format {
                    Format::Png => picture::save_png(&drawing, &name).await,
                    Format::Svg => picture::save_svg(&drawing, &name),
                };
                on_saved.set(result.err());
            });
        };
        Button::new(t!(text, ShareSave, text = format.name()), save.into()).icon(Icon::EXPORT)
    };
    html! {
        <>
            <Diagram view={&props.table} text={text.clone()} drawing={props.drawing} label={&props.label} node={&node} />
            <div class="halves">{save(Format::Png).class("primary")}{save(Format::Svg)}</div>
            if let Some(failure) = &*failure { <p class="fault" role="alert">{t!(text, ShareNotSaved, cause = failure.detail)}</p> }
        </>
    }
}
